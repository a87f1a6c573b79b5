// One program's result, and a class's.
#include "ui/check/failing_case.h"
#include "ui/check/panels.h"
#include "ui/controls/copying.h"
#include "ui/controls/data_table.h"
#include "ui/controls/layout.h"
#include "ui/controls/paragraph.h"
#include "ui/judge/wording.h"
#include "ui/platform/speech.h"
#include "ui/text/words.h"

#include <QtWidgets>

namespace knightline::ui {
namespace {

QColor colourOf(check::Verdict verdict) {
    return verdict == check::Verdict::Accepted  ? theme().good
           : verdict == check::Verdict::TooSlow ? theme().text
                                                : theme().bad;
}

/// A method's line of code, and what it does on this case.
struct MethodColumn {
    explicit MethodColumn(const char* name) : working(new Paragraph(name, fontOf(smallestText()))) {}

    void display(const QString& heading, const QColor& colour, const QString& line, const QString& steps) const {
        title->display(heading, colour);
        code->display(line);
        working->display(steps);
    }

    Paragraph* title = new Paragraph("methodTitle", fontOf(smallestText(), true));
    Paragraph* code = new Paragraph("methodCode", codeFont(smallestText()));
    Paragraph* working;
    QFrame* frame = framed(column({title, code, working, Item::space()}, 2), "caption", 6);
};

class ReportCard : public QFrame {
public:
    explicit ReportCard(Checker& checker) : checker_(checker) {
        setLayout(column({verdict_, summary_, mistake_, change_, row({{yours_.frame, 1}, {right_.frame, 1}}), message_,
                          row({showMistake_, showRight_, copy_, Item::space()}, 4)},
                         4));
        for (QPushButton* button : {showMistake_, showRight_, copy_})
            button->setMinimumWidth(1);
        connect(&checker, &Checker::changed, this, &ReportCard::refresh);
        refresh();
    }

private:
    void refresh() {
        if (checker_.selected() == nullptr)
            return spoken_.clear();
        const auto& [name, report] = *checker_.selected();
        verdict_->display(nameOf(report.verdict) + (name.isEmpty() ? "" : " · " + name), colourOf(report.verdict));
        summary_->display(summaryOf(report));
        const Advice advice = report.diagnosis ? adviceOn(*report.diagnosis, report.mode) : Advice{};
        const bool isWrong = report.verdict == check::Verdict::Wrong;
        mistake_->display(advice.title);
        change_->display(
            isWrong && !report.diagnosis && report.failing == 0
                ? Tr::tr("No known mistake explains all its answers. Follow your program through this case.")
                : advice.change);
        message_->display(QString::fromStdString(report.message));
        const bool hasMethod = report.diagnosis && report.diagnosis->working;
        if (isWrong) {
            const check::Case& one = report.input[report.failing];
            right_.display("✓ " + Tr::tr("The right way: %1").arg(*report.expected), theme().good, advice.right,
                           workingText(report.mode, one, check::rightWorking(report.mode, one)));
            if (hasMethod)
                yours_.display("✗ " + Tr::tr("With this mistake: %1").arg(*report.got), theme().bad, advice.mistaken,
                               workingText(report.mode, one, *report.diagnosis->working));
        }
        right_.frame->setVisible(isWrong);
        yours_.frame->setVisible(hasMethod);
        for (Paragraph* part : {mistake_, change_, message_, right_.code})
            part->setVisible(!part->shown().isEmpty());
        showMistake_->setText(report.mode == Mode::Path ? Tr::tr("Race the two") : Tr::tr("Show yours"));
        showMistake_->setVisible(canShowMistake(report));
        showRight_->setVisible(!report.input.empty());
        copy_->setVisible(!report.input.empty());
        if (const QString news = verdict_->shown() + ". " + summary_->shown();
            !checker_.isRunning() && std::exchange(spoken_, news) != news)
            speak(*this, news);
    }

    void copyInput() {
        const check::Report& report = checker_.selected()->report;
        copyText(QString::fromStdString(inputTextOf(report)), announceCopy(checker_.session()));
    }

    Checker& checker_;
    QString spoken_;
    Paragraph* verdict_ = new Paragraph("checkVerdict", fontOf(scaled(20), true));
    Paragraph* summary_ = new Paragraph("checkSummary", fontOf(scaled(15)));
    Paragraph* mistake_ = new Paragraph("mistake", fontOf(scaled(15), true));
    Paragraph* change_ = new Paragraph("change", fontOf(scaled(14)));
    Paragraph* message_ = new Paragraph("programMessage", codeFont(smallestText()));
    MethodColumn yours_{"yourWorking"};
    MethodColumn right_{"rightWorking"};
    QPushButton* showMistake_ = pushButton("showMistake", {}, [this] { checker_.showCase(true); });
    QPushButton* showRight_ = pushButton("showRight", Tr::tr("Show right"), [this] { checker_.showCase(false); });
    QPushButton* copy_ = pushButton("copyInput", Tr::tr("Copy input"), [this] { copyInput(); });
};

Cell classCell(const Checker& checker, int row, int column) {
    const std::vector<Checked>& results = checker.results();
    if (row >= std::ssize(results))
        return {};
    const auto& [name, report] = results[row];
    const QColor fill = &results[row] == checker.selected() ? theme().accentWash : QColor();
    constexpr qsizetype kLongestName = 24;
    if (column == 1)
        return {name.size() > kLongestName ? u'…' + name.right(kLongestName - 1) : name, {}, fill};
    if (column == 2)
        return {report.got ? QStringLiteral("%1 ≠ %2").arg(*report.got).arg(*report.expected) : QString(), {}, fill};
    const auto isAlike = [group = groupOf(report)](const Checked& other) { return groupOf(other.report) == group; };
    if (row > 0 && isAlike(results[row - 1]))
        return {.fill = fill};
    return {QStringLiteral("%1 (%2)").arg(groupOf(report), QString::number(std::ranges::count_if(results, isAlike))),
            colourOf(report.verdict), fill, true};
}

} // namespace

QWidget* makeReportCard(Checker& checker) {
    return new ReportCard(checker);
}

QWidget* makeClassTable(Checker& checker) {
    auto* table = new DataTable("classTable", Tr::tr("The class's results"),
                                [&checker](int row, int column) { return classCell(checker, row, column); });
    table->setColumns({Tr::tr("verdict"), Tr::tr("program"), {Tr::tr("answer"), 1}});
    table->setMinimumHeight(scaled(150));
    const auto follow = [&checker, table] { table->setRowCount(static_cast<int>(checker.results().size())); };
    follow();
    QObject::connect(&checker, &Checker::changed, table, follow);
    QObject::connect(table, &DataTable::picked, &checker, [&checker](int row) { checker.select(row); });
    QObject::connect(table, &DataTable::movedTo, &checker, &Checker::select);
    return table;
}

} // namespace knightline::ui
