#include "ui/marking/marks_page.h"

#include "ui/controls/notice.h"
#include "ui/controls/paragraph.h"
#include "ui/controls/ranked_column.h"
#include "ui/judge/program_message.h"
#include "ui/look/look.h"
#include "ui/marking/marks_table.h"
#include "ui/platform/abilities.h"
#include "ui/text/words.h"
#include "ui/widgets/layout.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QProgressBar>
#include <QPushButton>

namespace knightline::ui {

namespace {

/// The chosen mark: why it is so, and the lecturer's say.
class MarkDetails : public QFrame {
public:
    MarkDetails(Marker& marker, MarksTable& table) : marker_(marker), table_(table) {
        setProperty("role", "card");
        points_->setObjectName("markPoints");
        points_->setAccessibleName(Tr::tr("Points"));
        points_->setKeyboardTracking(false);
        points_->setSingleStep(0.5);
        connect(points_, &QDoubleSpinBox::valueChanged, this,
                [this](double points) { overrule(std::max(0.0, points)); });
        setLayout(column({row({{title_, 1}, restore_, plainLabel(Tr::tr("Points")), points_, review_}),
                          {new Scroller(framed(column({account_, remarks_, Item::space()}, 3))), 1}},
                         3));
        layout()->setContentsMargins(10, 6, 10, 6);
        setFixedHeight(scaled(128));
        connect(&marker, &Marker::rowsChanged, this, &MarkDetails::refresh);
        connect(table.selectionModel(), &QItemSelectionModel::currentChanged, this, &MarkDetails::refresh);
        connect(&table, &QTableView::doubleClicked, this, &MarkDetails::review);
        refresh();
    }

private:
    void overrule(std::optional<double> points) {
        if (const auto chosen = table_.chosen())
            marker_.overrule(chosen->row, chosen->task, points);
    }

    void review() {
        if (const auto chosen = table_.chosen())
            marker_.review(chosen->row, chosen->task);
    }

    void refresh() {
        const std::optional<MarksTable::Choice> chosen = table_.chosen();
        const MarkRow* row = chosen ? &marker_.rows()[chosen->row] : nullptr;
        const TaskMark mark = chosen ? row->marks[chosen->task] : TaskMark();
        const SetTask& task = marker_.book().assignment.tasks[chosen ? chosen->task : 0];
        title_->display(chosen ? row->student.name + " · " + task.title + " · " + mark.verdictText()
                               : Tr::tr("Click a mark to see why, or to change it."),
                        chosen ? colourOf(mark) : theme().faintText);
        const std::optional<Checked> checked =
            mark.work != nullptr && mark.work->judgement ? mark.work->judgement->checked : std::nullopt;
        account_->display((mark.account() + '\n' +
                           (checked ? excerptOf(QString::fromStdString(checked->report.account.message)) : QString()))
                              .trimmed());
        QStringList remarks = chosen ? row->remarks : marker_.book().notes;
        remarks.removeIf(
            [account = mark.account()](const QString& each) { return !account.isEmpty() && each.endsWith(account); });
        remarks_->display(remarks.join(' '), theme().faintText);
        const QSignalBlocker quiet(points_);
        points_->setEnabled(chosen.has_value());
        // Unknown points lie below 0, so that giving 0 is a change.
        points_->setRange(mark.points ? 0 : -points_->singleStep(), task.task.points);
        points_->setSpecialValueText(mark.points ? "" : "?");
        points_->setSuffix(" / " + numberText(task.task.points));
        if (!points_->hasFocus() || points_->value() != mark.points)
            points_->setValue(mark.points.value_or(points_->minimum()));
        restore_->setVisible(mark.isOverruled);
        review_->setEnabled(mark.work != nullptr);
    }

    Marker& marker_;
    MarksTable& table_;
    Paragraph* title_ = new Paragraph("markTitle", fontOf(scaled(15), true), 1, Qt::AlignVCenter);
    Paragraph* account_ = new Paragraph("markAccount", fontOf(scaled(14)));
    Paragraph* remarks_ = new Paragraph("markRemarks", fontOf(smallestText()));
    QDoubleSpinBox* points_ = new QDoubleSpinBox;
    QPushButton* restore_ =
        pushButton("restoreMark", Tr::tr("Take my change back"), [this] { overrule(std::nullopt); });
    QPushButton* review_ = pushButton("reviewWork", Tr::tr("Show on the board"), [this] { review(); });
};

class MarksPage : public QFrame {
public:
    explicit MarksPage(Marker& marker)
        : marker_(marker), table_(new MarksTable(marker)), details_(new MarkDetails(marker, *table_)) {
        setProperty("work", kMarksKey);
        homework_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        homework_->setMaximumWidth(scaled(320));
        bar_->setObjectName("markingProgress");
        bar_->setAccessibleName(Tr::tr("Progress"));
        auto* title = new Paragraph("marksTitle", fontOf(scaled(20), true), 1, Qt::AlignVCenter);
        title->display(Tr::tr("Mark a class"));
        empty_->display(
            Tr::tr("Drop the zip from Moodle, Canvas or Chaoxing here, or a folder of hand-ins. Then press Mark."),
            theme().faintText);
        setLayout(column(
            {row({{title, 1}, resume_, anew_, pushButton("closeMarks", Tr::tr("Close"), [this] { marker_.close(); })}),
             row({homework_, addFiles_, addFolder_, roster_, Item::space(), mark_}),
             {empty_, 1},
             {table_, 1},
             details_,
             new Notice(marker.session(), this),
             row({{summary_, 2}, {bar_, 1}, cancel_, mistakes_, save_})}));
        for (QPushButton* button : findChildren<QPushButton*>())
            button->setMinimumWidth(1);
        addFolder_->setVisible(abilities().reopensFiles);
        connect(&marker, &Marker::changed, this, &MarksPage::showProgress);
        connect(&marker, &Marker::rowsChanged, this, &MarksPage::showBook);
        showBook();
    }

private:
    void chooseHomework(int index) {
        const QVariant id = homework_->itemData(index);
        showBook(); // Until the other has been read.
        if (id.isValid())
            return marker_.setAssignment(
                shippedLesson(id.toString()) != nullptr ? Assignment(*shippedLesson(id.toString())) : Assignment());
        if (index + 1 == homework_->count())
            askForFileToOpen(this, Tr::tr("Choose the homework"),
                             {Tr::tr("Knightline lesson (*.lesson)"), Tr::tr("All files (*)")},
                             [this](const QString& path) { marker_.openHomework(path); });
    }

    void listHomework() {
        const std::optional<Lesson>& chosen = marker_.book().assignment.lesson;
        if (homework_->view()->isVisible())
            return;
        homework_->clear();
        homework_->addItem(Tr::tr("Programs for the two judges"), "");
        for (const Lesson& lesson : shippedLessons())
            if (lesson.isHomework())
                homework_->addItem(lesson.worded(lesson.title), lesson.id);
        if (chosen && chosen->id.isEmpty())
            homework_->addItem(chosen->title.isEmpty() ? Tr::tr("My lesson") : chosen->title);
        homework_->setCurrentIndex(!chosen                ? 0
                                   : chosen->id.isEmpty() ? homework_->count() - 1
                                                          : homework_->findData(chosen->id));
        homework_->addItem(Tr::tr("A homework from a file…"));
    }

    void showBook() {
        const Gradebook& book = marker_.book();
        const std::vector<MarkRow>& rows = marker_.rows();
        listHomework();
        roster_->setText(book.roster.empty() ? Tr::tr("Roster…") : Tr::tr("Roster: %1…").arg(book.roster.size()));
        empty_->setVisible(rows.empty());
        resume_->setVisible(rows.empty() && marker_.hasLast());
        for (QWidget* part : std::initializer_list<QWidget*>{table_, details_, anew_})
            part->setHidden(rows.empty());
        unmarked_ = std::ranges::count_if(rows, [](const MarkRow& row) {
            return std::ranges::count(row.marks, TaskMark::Kind::NotMarked, &TaskMark::kind) > 0;
        });
        canMark_ = !book.unjudged().empty();
        summary_->display(summaryOfClass(rows));
        showProgress();
    }

    QString summaryOfClass(const std::vector<MarkRow>& rows) const {
        int handedIn = 0;
        int totals = 0;
        double sum = 0;
        for (const MarkRow& row : rows) {
            if (row.student.submissions.empty())
                continue;
            ++handedIn;
            totals += row.total ? 1 : 0;
            sum += row.total.value_or(0);
        }
        if (handedIn == 0)
            return {};
        QStringList sentences{Tr::tr("%1 of %2 students have handed in.").arg(handedIn).arg(rows.size())};
        if (unmarked_ > 0)
            return (sentences << Tr::tr("Not marked yet: %1.").arg(unmarked_)).join(' ');
        if (totals > 0)
            sentences << Tr::tr("Their mean is %1 of %2.")
                             .arg(numberText(sum / totals), numberText(marker_.book().assignment.mostPoints()));
        if (totals < handedIn)
            sentences << Tr::tr("Not run here, so without a total: %1.").arg(handedIn - totals);
        return sentences.join(' ');
    }

    void showProgress() {
        const std::optional<double> done = marker_.progress();
        bar_->setVisible(done.has_value());
        cancel_->setVisible(done.has_value());
        bar_->setValue(qRound(100 * done.value_or(0)));
        for (QWidget* control : std::initializer_list<QWidget*>{homework_, addFiles_, addFolder_, roster_})
            control->setEnabled(!done);
        mark_->setEnabled(!done && canMark_);
        for (QPushButton* button : {mistakes_, save_})
            button->setEnabled(!done && !marker_.rows().empty());
        for (QPushButton* button : {mark_, save_}) {
            if (const char* role = button->isEnabled() && (button == mark_) == (unmarked_ > 0) ? "primary" : "";
                button->property("role") != role) {
                button->setProperty("role", role);
                button->style()->polish(button);
            }
        }
    }

    Marker& marker_;
    std::ptrdiff_t unmarked_ = 0;
    bool canMark_ = false;
    MarksTable* table_;
    MarkDetails* details_;
    Paragraph* empty_ = new Paragraph("marksHint", fontOf(scaled(20)), 1, Qt::AlignCenter);
    Paragraph* summary_ = new Paragraph("marksSummary", fontOf(scaled(14)), 1, Qt::AlignVCenter);
    QProgressBar* bar_ = new QProgressBar;
    QComboBox* homework_ =
        comboBox("markedHomework", Tr::tr("Homework"), {}, [this](int index) { chooseHomework(index); });
    QPushButton* addFiles_ = pushButton("addHandIns", Tr::tr("Add a zip or files…"), [this] {
        askForFilesToOpen(this, Tr::tr("Add hand-ins"), {Tr::tr("All files (*)")},
                          [this](const QStringList& paths) { marker_.addFiles(paths); });
    });
    QPushButton* addFolder_ = pushButton("addFolder", Tr::tr("Add a folder…"), [this] {
        askForFolder(this, Tr::tr("Add hand-ins"), [this](const QString& path) { marker_.addFiles({path}); });
    });
    QPushButton* roster_ = pushButton("chooseRoster", {}, [this] {
        askForFileToOpen(this, Tr::tr("Choose the roster"), {Tr::tr("Spreadsheet (*.csv)"), Tr::tr("All files (*)")},
                         [this](const QString& path) { marker_.openRoster(path); });
    });
    QPushButton* mark_ = pushButton("mark", Tr::tr("Mark"), [this] { marker_.mark(); });
    QPushButton* cancel_ = pushButton("cancelMarking", Tr::tr("Cancel"), [this] { marker_.cancel(); });
    QPushButton* mistakes_ =
        pushButton("commonMistakes", Tr::tr("Commonest mistakes"), [this] { marker_.showCommonMistakes(); });
    QPushButton* save_ = pushButton("saveMarks", Tr::tr("Save marks and feedback…"), [this] { marker_.save(); });
    QPushButton* resume_ =
        pushButton("resumeClass", Tr::tr("Go on with the last class"), [this] { marker_.resumeLast(); });
    QPushButton* anew_ = pushButton("markAnother", Tr::tr("Begin another class"), [this] { marker_.startAnew(); });
};

class LazyMarksPage : public QWidget {
public:
    explicit LazyMarksPage(Marker& marker) : marker_(marker) {
        setLayout(column({}));
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }

private:
    void showEvent(QShowEvent* /*event*/) override {
        if (layout()->count() > 0)
            return;
        auto* page = new MarksPage(marker_);
        layout()->addWidget(page);
        page->show();
    }

    Marker& marker_;
};

} // namespace

QWidget* makeMarksPage(Marker& marker) {
    return new LazyMarksPage(marker);
}

} // namespace knightline::ui
