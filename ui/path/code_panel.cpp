// The search as pseudocode, with the current line lit.
#include "ui/controls/code_view.h"
#include "ui/controls/session_panel.h"
#include "ui/path/panels.h"
#include "ui/path/words.h"

#include <QCheckBox>

namespace knightline::ui {
namespace {

/// The lines that stand for each moment count from 0.
struct Listing {
    QStringList lines;
    QList<int> take;
    int found;
    int notFound;
    int obstacle;
    int closed;   ///< Or on the path.
    int noBetter; ///< Or cut off.
    QList<int> opened;

    QList<int> linesFor(Outcome outcome) const {
        if (opens(outcome))
            return opened;
        return {isObstacle(outcome)                                        ? obstacle
                : outcome == Outcome::Closed || outcome == Outcome::OnPath ? closed
                                                                           : noBetter};
    }
};

QString costOfMove(const Setup& setup) {
    const double cost = setup.settings.moveCost;
    if (hasUniformCosts(setup.scenario.board) || setup.settings.algorithm == Algorithm::Bfs)
        return QString::number(cost);
    return (cost == 1 ? QString() : QString::number(cost) + "×") + Tr::tr("the move's cost");
}

Listing bestFirstListing(const Setup& setup) {
    const Revisit revisit = setup.settings.revisit;
    return {.lines = {Tr::tr("open = {start}"), Tr::tr("while open is not empty:"),
                      "  " + Tr::tr("cur = pop lowest f; close cur"),
                      "  " + Tr::tr("if cur is the target: return route"),
                      "  " + Tr::tr("for each neighbour n of cur:"), "    " + Tr::tr("if off the board or wall: skip"),
                      "    g = g[cur] + " + costOfMove(setup),
                      "    " + (revisit == Revisit::Reopen ? Tr::tr("if n closed and g ≥ g[n]: skip")
                                                           : Tr::tr("if n closed: skip")),
                      "    " + (revisit == Revisit::Never ? Tr::tr("if n open: skip")
                                                          : Tr::tr("if n open and g ≥ g[n]: skip")),
                      "    g[n] = g; parent[n] = cur",
                      "    " + Tr::tr("put n in open with f = %1").arg(priorityFormula(setup.settings)),
                      Tr::tr("return unreachable")},
            .take = {2},
            .found = 3,
            .notFound = 11,
            .obstacle = 5,
            .closed = 7,
            .noBetter = 8,
            .opened = {9, 10}};
}

Listing twoFrontsListing(const Setup& setup) {
    return {.lines = {Tr::tr("F = {start}; B = {target}; best = ∞"), Tr::tr("while low(F) + low(B) < best:"),
                      "  " + Tr::tr("cur = pop lowest g of F and B"), "  " + Tr::tr("for each neighbour n of cur:"),
                      "    " + Tr::tr("if off the board or wall: skip"), "    g = g[cur] + " + costOfMove(setup),
                      "    " + Tr::tr("if this front has n as cheaply: skip"),
                      "    " + Tr::tr("put n in this front, with g"), "    " + Tr::tr("if the other front has n:"),
                      "      best = min(best, gF[n] + gB[n])", Tr::tr("return the best route")},
            .take = {2},
            .found = 10,
            .notFound = 10,
            .obstacle = 4,
            .closed = 6,
            .noBetter = 6,
            .opened = {7}};
}
constexpr int kMeetingLine = 9;

Listing deepeningListing(const Setup& setup) {
    return {.lines = {Tr::tr("bound = f of the start"), Tr::tr("until search(start) finds the target:"),
                      "  " + Tr::tr("bound = lowest f that was cut off"),
                      "search(cur):", "  " + Tr::tr("if cur is the target: return route"),
                      "  " + Tr::tr("for each neighbour n of cur:"), "    " + Tr::tr("if off the board or wall: skip"),
                      "    " + Tr::tr("if n is on the path: skip"),
                      "    " + Tr::tr("if n's %1 > bound: cut off").arg(priorityFormula(setup.settings)),
                      "    search(n)"},
            .take = {3},
            .found = 4,
            .notFound = 2,
            .obstacle = 6,
            .closed = 7,
            .noBetter = 8,
            .opened = {9}};
}
constexpr int kNewBoundLine = 2;

QList<int> litLines(const Listing& listing, const SearchTrace& trace, Tick tick, bool isFine) {
    const int step = stepOf(tick);
    if (tick == trace.lastTick())
        return {trace.route().empty() ? listing.notFound : listing.found};
    const int visited = isFine ? std::min(neighboursVisited(tick), trace.neighbourCount()) : 0;
    QList<int> lit = visited > 0 ? listing.linesFor(trace.visitsOf(step)[visited - 1].outcome) : listing.take;
    if (const auto meeting = trace.bestMeetingAt(tick);
        meeting && (isFine ? meeting->tick == tick : stepOf(meeting->tick) == step))
        lit << kMeetingLine;
    if (trace.isDepthFirst() && visited == 0 && step > 1 && trace.roundOf(step).firstStep == step)
        lit.prepend(kNewBoundLine);
    return lit;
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
        const Setup& setup = *model().setup;
        const Algorithm algorithm = setup.settings.algorithm;
        const Listing listing = (isBestFirst(algorithm)        ? bestFirstListing
                                 : algorithm == Algorithm::Ida ? deepeningListing
                                                               : twoFrontsListing)(setup);
        code_->display(listing.lines.join('\n'), model().path && tick() > 0 ? litLines(listing, model().path->trace,
                                                                                       tick(), model().view.fineSteps)
                                                                            : QList<int>{0});
    }

    CodeView* code_ = new CodeView("searchCode");
    QCheckBox* fine_ = new QCheckBox(Tr::tr("Step through the neighbours"));
};

} // namespace

QWidget* makeSearchCodePanel(Session& session) {
    return new SearchCodePanel(session);
}

} // namespace knightline::ui
