#include "ui/marking/marks_table.h"

#include "ui/look/look.h"
#include "ui/text/tr.h"
#include "ui/text/words.h"
#include "ui/widgets/layout.h"

#include <QHeaderView>
#include <QSortFilterProxyModel>

namespace knightline::ui {

namespace {

enum MarksColumn { StudentsName, StudentsId, StudentsTotal, FirstTask };

class MarksModel : public QAbstractTableModel {
public:
    MarksModel(Marker& marker, QObject* parent) : QAbstractTableModel(parent), marker_(marker) {
        connect(&marker, &Marker::rowsChanged, this, &MarksModel::follow);
        follow();
    }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : size_.height(); }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : size_.width(); }

    QVariant headerData(int column, Qt::Orientation orientation, int role) const override {
        const std::vector<SetTask>& tasks = marker_.book().assignment.tasks;
        const int task = column - FirstTask;
        if (orientation != Qt::Horizontal || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
            return {};
        if (task < 0 || task >= std::ssize(tasks))
            return role == Qt::ToolTipRole
                       ? QVariant()
                       : QStringList{Tr::tr("Name"), Tr::tr("Student number"), Tr::tr("Total")}.value(
                             column, Tr::tr("Remarks"));
        return role == Qt::ToolTipRole            ? plainTooltip(tasks[task].title)
               : marker_.book().assignment.lesson ? Tr::tr("Task %1").arg(task + 1)
                                                  : tasks[task].title;
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (index.row() >= std::ssize(marker_.rows()))
            return {};
        const MarkRow& row = marker_.rows()[index.row()];
        if (const int task = index.column() - FirstTask; task >= 0 && task < std::ssize(row.marks))
            return markData(row.marks[task], role);
        if (index.column() == StudentsTotal)
            return role == Qt::UserRole            ? QVariant(row.total.value_or(-1))
                   : role == Qt::DisplayRole       ? (row.total ? numberText(*row.total) : "?")
                   : role == Qt::FontRole          ? fontOf(scaled(14), true)
                   : role == Qt::TextAlignmentRole ? QVariant(Qt::AlignCenter)
                                                   : QVariant();
        if (role != Qt::DisplayRole && role != Qt::UserRole)
            return {};
        return index.column() == StudentsName ? row.student.name
               : index.column() == StudentsId ? row.student.id()
                                              : row.remarks.join(' ').simplified();
    }

private:
    static QVariant markData(const TaskMark& mark, int role) {
        const bool isJudged = mark.kind == TaskMark::Kind::Judged || mark.kind == TaskMark::Kind::Unfinished;
        switch (role) {
        case Qt::DisplayRole:
            return mark.isOverruled                       ? numberText(*mark.points) + " *"
                   : isJudged                             ? (mark.isAccepted() ? "✓ " : "✗ ") + numberText(*mark.points)
                   : mark.kind == TaskMark::Kind::Missing ? "–"
                   : mark.kind == TaskMark::Kind::NotMarked ? "…"
                                                            : mark.verdictText();
        case Qt::UserRole: return mark.points.value_or(-1);
        case Qt::ToolTipRole: return plainTooltip(mark.verdictText());
        case Qt::ForegroundRole: return colourOf(mark);
        case Qt::TextAlignmentRole: return Qt::AlignCenter;
        default: return {};
        }
    }

    // A reset would lose the chosen cell, so it is only for other rows or columns.
    void follow() {
        const QSize size(FirstTask + static_cast<int>(marker_.book().assignment.tasks.size()) + 1,
                         static_cast<int>(marker_.rows().size()));
        if (size != size_) {
            beginResetModel();
            size_ = size;
            endResetModel();
        } else if (!size.isEmpty()) {
            Q_EMIT dataChanged(index(0, 0), index(size.height() - 1, size.width() - 1));
            Q_EMIT headerDataChanged(Qt::Horizontal, 0, size.width() - 1);
        }
    }

    Marker& marker_;
    QSize size_{0, 0};
};

} // namespace

QColor colourOf(const TaskMark& mark) {
    return mark.isOverruled                                       ? theme().accent
           : mark.isAccepted()                                    ? theme().good
           : mark.kind == TaskMark::Kind::Missing || !mark.points ? theme().faintText
                                                                  : theme().bad;
}

MarksTable::MarksTable(Marker& marker) : marker_(marker) {
    setObjectName("classTable");
    setAccessibleName(Tr::tr("The class's results"));
    auto* sorted = new QSortFilterProxyModel(this);
    sorted->setSourceModel(new MarksModel(marker, this));
    sorted->setSortRole(Qt::UserRole);
    sorted->setSortLocaleAware(true);
    sorted->setDynamicSortFilter(false); // A row must not leave while its mark is being changed.
    setModel(sorted);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setHighlightSections(false);
    setSortingEnabled(true);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(scaled(26));
    setSelectionMode(SingleSelection);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setWordWrap(false);
    setHorizontalScrollMode(ScrollPerPixel);
    connect(&marker, &Marker::rowsChanged, this, &MarksTable::fitColumns);
}

std::optional<MarksTable::Choice> MarksTable::chosen() const {
    const QModelIndex index = static_cast<QSortFilterProxyModel*>(model())->mapToSource(currentIndex());
    if (!index.isValid() || index.row() >= std::ssize(marker_.rows()))
        return std::nullopt;
    const std::vector<TaskMark>& marks = marker_.rows()[index.row()].marks;
    if (const int task = index.column() - FirstTask; task >= 0 && task < std::ssize(marks))
        return Choice{index.row(), task};
    const auto telling = std::ranges::max_element(
        marks, {}, [](const TaskMark& mark) { return std::pair(mark.work != nullptr, !mark.isAccepted()); });
    return Choice{index.row(), static_cast<int>(telling - marks.begin())};
}

void MarksTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitColumns();
}

void MarksTable::fitColumns() {
    // Qt measures only some of the rows, and no name may be cut short.
    for (int column = 0; column + 1 < model()->columnCount(); ++column) {
        QSet<QString> texts;
        for (int row = 0; row < model()->rowCount(); ++row)
            texts << model()->index(row, column).data().toString();
        int widest = horizontalHeader()->sectionSizeHint(column);
        for (const QString& text : texts)
            widest = std::max(widest, fontMetrics().horizontalAdvance(text) + scaled(20));
        setColumnWidth(column, std::min(widest, scaled(480)));
    }
}

} // namespace knightline::ui
