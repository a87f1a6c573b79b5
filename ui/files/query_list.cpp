#include "ui/files/query_list.h"

#include "ui/controls/data_table.h"
#include "ui/controls/paragraph.h"
#include "ui/look/look.h"
#include "ui/text/words.h"
#include "ui/widgets/layout.h"

#include <QIdentityProxyModel>
#include <QListView>

namespace knightline::ui {
namespace {

enum QueryColumn { NumberColumn, PositionColumn, FoundColumn, TruthColumn, PublishedColumn };

QString answerText(double answer) {
    return answer == QueryAnswers::kUnknown       ? "?"
           : answer == QueryAnswers::kUnreachable ? "−1"
           : answer == QueryAnswers::kPending     ? "…"
                                                  : numberText(answer);
}

/// On show until the whole list is answered.
QPushButton* makeCancelButton(QuerySolver& solver) {
    QPushButton* button =
        pushButton("cancelQueries", {}, [&solver] { solver.progress() ? solver.cancel() : solver.resume(); });
    const auto follow = [button, &solver] {
        const std::optional<double> done = solver.progress();
        button->setText(done ? Tr::tr("Cancel (%1%)").arg(static_cast<int>(100 * *done)) : Tr::tr("Resume"));
        button->setVisible(!solver.isComplete());
    };
    button->hide();
    QObject::connect(&solver, &QuerySolver::progressed, button, follow);
    QTimer::singleShot(0, button, follow); // Once it has a parent.
    return button;
}

class QueryList : public QFrame {
public:
    QueryList(Session& session, Files& files) : session_(session), files_(files) {
        setProperty("role", "card");
        auto* close = new QAction(icon("close"), Tr::tr("Close the list"), this);
        setLayout(column(
            {row({{title_, 1}, makeCancelButton(files.querySolver()), toolButton(close)}), {table_, 1}, totals_}, 2));
        layout()->setContentsMargins(6, 2, 4, 6);
        table_->setFocusPolicy(Qt::StrongFocus);
        connect(close, &QAction::triggered, &files, &Files::closeQueries);
        connect(&files, &Files::queriesChanged, this, &QueryList::load);
        connect(&session, &Session::changed, this, &QueryList::refresh);
        connect(&files.querySolver(), &QuerySolver::progressed, this, &QueryList::showAnswers);
        connect(table_, &DataTable::picked, this, [this](int row) { files_.showQuery(row); });
        connect(table_, &DataTable::movedTo, this, [this](int row) { files_.showQuery(row); });
        load();
    }

    QAbstractItemModel* rows() const { return table_->model(); }

private:
    void load() {
        table_->setRowCount(0);
        table_->scrollToTop();
        answers_.reset();
        input_ = files_.queries();
        if (input_)
            title_->setText(Tr::tr("%1 queries").arg(countText(std::ssize(input_->queries))));
        refresh();
    }

    void refresh() {
        const Setup& own = session_.ownDocument().setup();
        files_.querySolver().want(input_, own.scenario.board.piece(), own.settings);
        if (!input_ || input_ != files_.queries())
            return;
        isPainted_ = isPaintedOver(own.scenario.board, input_->boardOf(input_->queries[files_.currentQuery()]));
        if (answers_ != files_.querySolver().answers())
            makeColumns();
        table_->setCurrentIndex(rows()->index(files_.currentQuery(), PositionColumn));
        table_->reveal(files_.currentQuery());
        showAnswers();
    }

    void makeColumns() {
        answers_ = files_.querySolver().answers();
        QList<TableColumn> columns{{"#", 1}, {Tr::tr("query"), answers_->published(0) ? 2 : 0}};
        if (answers_->triesSettings())
            columns << Tr::tr("found") << Tr::tr("true");
        else
            columns << Tr::tr("answer");
        if (answers_->published(0))
            columns << Tr::tr("published");
        table_->setColumns(columns);
        table_->setRowCount(static_cast<int>(input_->queries.size()));
    }

    void showAnswers() {
        if (const QModelIndex current = table_->currentIndex(); current.isValid())
            Q_EMIT rows()->dataChanged(current, current);
        table_->viewport()->update();
        const QString caveat = isPainted_ ? Tr::tr("These answers are for the board without your changes.") : QString();
        if (!answers_ || !answers_->triesSettings() || session_.view().hideAnswers)
            return totals_->display(caveat, theme().faintText);
        QStringList facts{Tr::tr("Wrong with these settings: %1 of %2.")
                              .arg(countText(answers_->differing()), countText(answers_->searched())),
                          Tr::tr("Expansions in all: %1.").arg(countText(answers_->expansions()))};
        if (answers_->failed() > 0)
            facts << Tr::tr("No answer: %1.").arg(countText(answers_->failed()));
        if (isPainted_)
            facts << caveat;
        totals_->display(facts.join('\n'), answers_->differing() > 0 ? theme().bad : theme().faintText);
    }

    QString positionText(const Query& query) const {
        const auto name = [this](Square square) {
            return nameOf(square, notationFor(input_->board, session_.setup().notation));
        };
        return query.target ? name(*query.knight) + " → " + name(*query.target)
                            : Tr::tr("%1, pawns: %2").arg(name(*query.knight)).arg(query.pawns.size());
    }

    Cell cellAt(int row, int column) const {
        const Query& query = input_->queries[row];
        const Scenario& shown = session_.model().scenario();
        const bool current = shown.knight == query.knight && shown.target == query.target &&
                             shown.pawns == query.pawns && shown.board.width() == input_->boardOf(query).width();
        Cell cell{{}, theme().text, current ? theme().accentWash : QColor(), column == FoundColumn};
        const QueryAnswers::Row& answer = answers_->row(row);
        if (column < FoundColumn) {
            cell.text = column == NumberColumn ? QString::number(row + 1) : positionText(query);
        } else if (session_.view().hideAnswers) {
            cell.text = "?";
        } else {
            const bool isFound = column == FoundColumn && answers_->triesSettings();
            const bool isWrong =
                isFound ? answers_->differs(row) : column == PublishedColumn && answers_->differsFromPublished(row);
            cell.text =
                (isWrong ? "✗ " : "") + answerText(isFound                     ? answer.found.load()
                                                   : column == PublishedColumn ? answers_->published(row).value_or(0)
                                                                               : answer.truth.load());
            cell.ink = isWrong ? theme().bad : cell.ink;
        }
        return cell;
    }

    Session& session_;
    Files& files_;
    std::shared_ptr<const Input> input_;
    std::shared_ptr<const QueryAnswers> answers_;
    bool isPainted_ = false;
    QLabel* title_ = plainLabel();
    DataTable* table_ =
        new DataTable("queryList", Tr::tr("Queries"), [this](int row, int column) { return cellAt(row, column); });
    Paragraph* totals_ = new Paragraph("queryTotals", fontOf(smallestText()));
};

/// The table's rows, each as one text.
class JoinedRows : public QIdentityProxyModel {
public:
    using QIdentityProxyModel::QIdentityProxyModel;

    QVariant data(const QModelIndex& row, int role) const override {
        if (role != Qt::DisplayRole || !row.isValid())
            return {};
        const auto cell = [&](int column) { return sourceModel()->index(row.row(), column).data().toString(); };
        QString text = Tr::tr("Query %1 of %2: %3, answer %4")
                           .arg(cell(NumberColumn), countText(rowCount()), cell(PositionColumn), cell(FoundColumn));
        if (isPhoneLook()) // The answer is beside it.
            return cell(NumberColumn) + " / " + countText(rowCount());
        if (columnCount() > TruthColumn && cell(TruthColumn) != cell(FoundColumn))
            text += " · " + Tr::tr("true") + ' ' + cell(TruthColumn);
        if (columnCount() > PublishedColumn)
            text += " · " + Tr::tr("published") + ' ' + cell(PublishedColumn);
        return text;
    }
};

QWidget* makeQueryDropDown(Session& session, Files& files, QAbstractItemModel* rows) {
    QComboBox* box = comboBox("queryBox", Tr::tr("Queries"), {}, [&files](int row) { files.showQuery(row); });
    auto* joined = new JoinedRows(box);
    joined->setSourceModel(rows);
    box->setModel(joined);
    // Or the list would measure a million rows before it opens.
    box->setStyleSheet("combobox-popup: 0");
    static_cast<QListView*>(box->view())->setUniformItemSizes(true);
    const auto follow = [box, &files] {
        box->setCurrentIndex(files.currentQuery());
        box->update();
    };
    QObject::connect(&session, &Session::changed, box, follow);
    QObject::connect(rows, &QAbstractItemModel::dataChanged, box, follow);
    QObject::connect(&files, &Files::queriesChanged, box, follow);
    follow();
    auto* close = new QAction(icon("close"), Tr::tr("Close the list"), box);
    QObject::connect(close, &QAction::triggered, &files, &Files::closeQueries);
    return framed(row({{box, 1}, makeCancelButton(files.querySolver()), toolButton(close)}, 2));
}

} // namespace

QueryViews makeQueryViews(Session& session, Files& files) {
    auto* list = new QueryList(session, files);
    return {list, makeQueryDropDown(session, files, list->rows())};
}

} // namespace knightline::ui
