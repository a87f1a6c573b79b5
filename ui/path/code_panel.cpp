// The search as code, with the current line lit.
#include "ui/controls/code_box.h"
#include "ui/controls/session_panel.h"
#include "ui/path/model.h"
#include "ui/path/panels.h"
#include "ui/path/words.h"

#include <QCheckBox>

namespace knightline::ui {
namespace {

QString markOf(Outcome outcome) {
    if (opens(outcome))
        return "open";
    return isObstacle(outcome)                                        ? "obstacle"
           : outcome == Outcome::Closed || outcome == Outcome::OnPath ? "closed"
                                                                      : "worse";
}

QString costOfMove(const Setup& setup) {
    const double cost = setup.settings.moveCost;
    if (hasUniformCosts(setup.scenario.board) || setup.settings.algorithm == Algorithm::Bfs)
        return QString::number(cost);
    return (cost == 1 ? QString() : QString::number(cost) + "×") + Tr::tr("the move's cost");
}

CodeListing bestFirstListing(const Setup& setup) {
    const Revisit revisit = setup.settings.revisit;
    return {setup.settings.algorithm == Algorithm::AStar ? "astar" : "",
            {{Tr::tr("open = {start}"), "start"},
             {Tr::tr("while open is not empty:")},
             {"  " + Tr::tr("cur = pop lowest f; close cur"), "take"},
             {"  " + Tr::tr("if cur is the target: return route"), "found"},
             {"  " + Tr::tr("for each neighbour n of cur:")},
             {"    " + Tr::tr("if off the board or wall: skip"), "obstacle"},
             {"    g = g[cur] + " + costOfMove(setup)},
             {"    " +
                  (revisit == Revisit::Reopen ? Tr::tr("if n closed and g ≥ g[n]: skip") : Tr::tr("if n closed: skip")),
              "closed"},
             {"    " + (revisit == Revisit::Never ? Tr::tr("if n open: skip") : Tr::tr("if n open and g ≥ g[n]: skip")),
              "worse"},
             {"    g[n] = g; parent[n] = cur", "open"},
             {"    " + Tr::tr("put n in open with f = %1").arg(priorityFormula(setup.settings)), "open"},
             {Tr::tr("return unreachable"), "none"}}};
}

CodeListing twoFrontsListing(const Setup& setup) {
    return {{},
            {{Tr::tr("F = {start}; B = {target}; best = ∞"), "start"},
             {Tr::tr("while low(F) + low(B) < best:"), "none"},
             {"  " + Tr::tr("cur = pop lowest g of F and B"), "take"},
             {"  " + Tr::tr("for each neighbour n of cur:")},
             {"    " + Tr::tr("if off the board or wall: skip"), "obstacle"},
             {"    g = g[cur] + " + costOfMove(setup)},
             {"    " + Tr::tr("if this front has n as cheaply: skip"), "worse"},
             {"    " + Tr::tr("put n in this front, with g"), "open"},
             {"    " + Tr::tr("if the other front has n:")},
             {"      best = min(best, gF[n] + gB[n])", "meet"},
             {Tr::tr("return the best route"), "found"}}};
}

CodeListing deepeningListing(const Setup& setup) {
    return {{},
            {{Tr::tr("bound = f of the start"), "start"},
             {Tr::tr("until search(start) finds the target:"), "none"},
             {"  " + Tr::tr("bound = lowest f that was cut off"), "round"},
             {"search(cur):", "take"},
             {"  " + Tr::tr("if cur is the target: return route"), "found"},
             {"  " + Tr::tr("for each neighbour n of cur:")},
             {"    " + Tr::tr("if off the board or wall: skip"), "obstacle"},
             {"    " + Tr::tr("if n is on the path: skip"), "closed"},
             {"    " + Tr::tr("if n's %1 > bound: cut off").arg(priorityFormula(setup.settings)), "worse"},
             {"    search(n)", "open"}}};
}

QStringList marksAt(const PathResult& search, Tick tick, bool isFine) {
    const SearchTrace& trace = search.trace;
    const int step = stepOf(tick);
    if (tick == trace.lastTick() && search.isComplete())
        return {trace.route().empty() ? "none" : "found"};
    const std::vector<SearchTrace::Visit> visits = isFine ? trace.visitsAt(tick) : std::vector<SearchTrace::Visit>();
    QStringList marks{visits.empty() ? "take" : markOf(visits.back().outcome)};
    if (trace.hasTwoFronts() && marks.contains("closed")) // One line skips both.
        marks << "worse";
    if (const auto meeting = trace.bestMeetingAt(tick);
        meeting && (isFine ? meeting->tick == tick : stepOf(meeting->tick) == step))
        marks << "meet";
    if (trace.isDepthFirst() && visits.empty() && step > 1 && trace.roundOf(step).firstStep == step)
        marks << "round";
    return marks;
}

class SearchCodePanel : public SessionPanel {
public:
    explicit SearchCodePanel(Session& session) : SessionPanel(session) {
        setLayout(column({{code_, 1}, fine_}, 3));
        fine_->setVisible(!session.isPresenting());
        fine_->setObjectName("fineSteps");
        fine_->setFocusPolicy(Qt::TabFocus);
        connect(fine_, &QCheckBox::clicked, this,
                [this](bool on) { this->session().setOption(&SearchOptions::fineSteps, on); });
    }

private:
    void refresh() override {
        fine_->setChecked(searchOptions(model().view).fineSteps);
        const Setup& setup = *model().setup;
        const Algorithm algorithm = setup.settings.algorithm;
        code_->display(
            (isBestFirst(algorithm)        ? bestFirstListing
             : algorithm == Algorithm::Ida ? deepeningListing
                                           : twoFrontsListing)(setup),
            searchResults(model()).path && tickOnShow(session()) > 0
                ? marksAt(*searchResults(model()).path, tickOnShow(session()), searchOptions(model().view).fineSteps)
                : QStringList{"start"});
    }

    CodeBox* code_ = new CodeBox(session(), "searchCode");
    QCheckBox* fine_ = new QCheckBox(Tr::tr("Step through the neighbours"));
};

} // namespace

QWidget* makeSearchCodePanel(Session& session) {
    return new SearchCodePanel(session);
}

} // namespace knightline::ui
