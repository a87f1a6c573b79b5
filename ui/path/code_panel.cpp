// BestFirstSearch as pseudocode, with the current line lit.
#include "ui/controls/code_view.h"
#include "ui/controls/session_panel.h"
#include "ui/path/panels.h"
#include "ui/path/words.h"

#include <QCheckBox>

namespace knightline::ui {
namespace {

/// Their places in codeFor(), from 0.
enum CodeLine {
    Start = 0,
    Take = 2,
    IfTarget = 3,
    IfBlocked = 5,
    IfClosed = 7,
    IfOpen = 8,
    Remember = 9,
    Add = 10,
    NoRoute = 11
};

QString codeFor(const SearchSettings& settings) {
    const QString priority = settings.algorithm == Algorithm::AStar ? "g + h"
                             : settings.algorithm == Algorithm::Bfs ? "g"
                                                                    : "h";
    const bool reopens = settings.revisit == Revisit::Reopen;
    return QStringList{Tr::tr("open = {start}"),
                       Tr::tr("while open is not empty:"),
                       "  " + Tr::tr("cur = pop lowest f; close cur"),
                       "  " + Tr::tr("if cur is the target: return route"),
                       "  " + Tr::tr("for each of cur's 8 neighbours n:"),
                       "    " + Tr::tr("if off the board or wall: skip"),
                       QStringLiteral("    g = g[cur] + %1").arg(settings.moveCost),
                       "    " + (reopens ? Tr::tr("if n closed and g ≥ g[n]: skip") : Tr::tr("if n closed: skip")),
                       "    " + (settings.revisit == Revisit::Never ? Tr::tr("if n open: skip")
                                                                    : Tr::tr("if n open and g ≥ g[n]: skip")),
                       QStringLiteral("    g[n] = g; parent[n] = cur"),
                       "    " + Tr::tr("put n in open with f = %1").arg(priority),
                       Tr::tr("return unreachable")}
        .join('\n');
}

QList<int> linesFor(Outcome outcome) {
    if (outcome == Outcome::OffBoard || outcome == Outcome::Wall)
        return {IfBlocked};
    if (opens(outcome))
        return {Remember, Add};
    return {outcome == Outcome::Closed ? IfClosed : IfOpen};
}

class SearchCodePanel : public SessionPanel {
public:
    explicit SearchCodePanel(Session& session) : SessionPanel(session) {
        setLayout(column({{code_, 1}, fine_}, 3));
        fine_->setVisible(!session.isPresenting());
        fine_->setObjectName("fineSteps");
        fine_->setFocusPolicy(Qt::TabFocus);
        connect(fine_, &QCheckBox::clicked, this,
                [this](bool on) { this->session().setView(&ViewState::fineSteps, on); });
    }

private:
    void refresh() override {
        fine_->setChecked(model().view.fineSteps);
        const Tick now = model().path ? tick() : 0;
        const auto visits = now > 0 ? model().path->trace.visitsOf(stepOf(now)) : std::vector<SearchTrace::Visit>();
        const int visited = visits.empty() ? 0 : neighboursVisited(now);

        QList<int> lit{Start};
        if (now > 0 && now == model().path->trace.lastTick())
            lit = {visits.empty() ? IfTarget : NoRoute};
        else if (now > 0)
            lit = model().view.fineSteps && visited > 0 ? linesFor(visits[visited - 1].outcome) : QList<int>{Take};
        code_->display(codeFor(model().setup->settings), lit);
    }

    CodeView* code_ = new CodeView("searchCode");
    QCheckBox* fine_ = new QCheckBox(Tr::tr("Step through the neighbours"));
};

} // namespace

QWidget* makeSearchCodePanel(Session& session) {
    return new SearchCodePanel(session);
}

} // namespace knightline::ui
