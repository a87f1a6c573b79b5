// Why not this square?
#include "ui/path/captions.h"
#include "ui/path/model.h"

namespace knightline::ui {
namespace {

QString routeText(const Route& route, Notation notation) {
    QStringList names;
    constexpr std::size_t kMostNames = 7;
    for (std::size_t i = 0; i < route.size(); ++i) {
        if (route.size() > kMostNames && i == 1) {
            names << QStringLiteral("…");
            i = route.size() - 2;
        }
        names << nameOf(route[i], notation);
    }
    return names.join(QStringLiteral(" → "));
}

QString timesText(const SearchTrace& trace, Square square, Tick tick) {
    QStringList events;
    const SearchTrace::Stay* previous = nullptr;
    for (const SearchTrace::Stay* stay : trace.history(square)) {
        if (stay->entered > tick)
            break;
        const QString pattern = previous == nullptr            ? Tr::tr("opened at step %1")
                                : trace.expansionOf(*previous) ? Tr::tr("reopened at step %1")
                                                               : Tr::tr("improved at step %1");
        events << pattern.arg(countText(stepOf(stay->entered)));
        if (trace.expansionOf(*stay) && stay->left <= tick)
            events << Tr::tr("closed at step %1").arg(countText(stepOf(stay->left)));
        previous = stay;
    }
    if (events.size() > 3)
        events = {events.front(), QStringLiteral("…"), events.back()};
    return events.join(QStringLiteral(" · "));
}

/// An open square's place, against the one that goes next.
QString waitingText(const ViewModel& model, const Node& node, Tick tick) {
    const SearchTrace& trace = searchResults(model).path->trace;
    const Node next = trace.node(*searchResults(model).path->openAt(tick)->front(), tick);
    const QString name = nameOf(next.square, model.notation());
    if (next.square == node.square)
        return Tr::tr("It goes next: no open square has an f below its %1.").arg(costText(node.f));
    if (next.f != node.f)
        return Tr::tr("It waits: its f = %1 is above the %2 of %3.")
            .arg(costText(node.f, next.f), costText(next.f, node.f), name);
    return Tr::tr("It waits: %1 also has f = %2, and %3.").arg(name, costText(node.f), tieReason(model, next, node));
}

QString whyNotText(const ViewModel& model, const Node& node, Tick tick) {
    const SearchTrace& trace = searchResults(model).path->trace;
    if (tick == 0)
        return waitingText(model, node, tick);
    const int step = stepOf(tick);
    const Node chosen = trace.node(trace.expandedAt(step), startOfStep(step));
    const Node then = trace.node(node.square, startOfStep(step));
    const QString name = nameOf(chosen.square, model.notation());
    if (chosen.square == node.square)
        return Tr::tr("It is the one chosen now: no open square had an f below its %1.").arg(costText(chosen.f));
    if (node.state == SquareState::Closed)
        return Tr::tr("Not chosen now: it was expanded earlier, with f = %1.").arg(costText(node.f));
    if (then.state != SquareState::Open || then.g != node.g)
        return Tr::tr("%1 has just given it %2.").arg(name, priorityText(node, trace.settings())) + ' ' +
               waitingText(model, node, tick);
    if (then.f != chosen.f)
        return Tr::tr("Not chosen now: its f was %1, above the %2 of %3.")
            .arg(costText(then.f, chosen.f), costText(chosen.f, then.f), name);
    return Tr::tr("Not chosen now: %1 also has f = %2, and %3.")
        .arg(name, costText(then.f), tieReason(model, chosen, then));
}

QString depthFirstStory(const SearchTrace& trace, const Node& node, Tick tick) {
    const QString bound = costText(trace.roundOf(stepOf(tick)).bound);
    if (node.state == SquareState::Unseen)
        return Tr::tr("This round has not entered it: it enters only squares with f up to %1, depth first.").arg(bound);
    const std::vector<const SearchTrace::Stay*> stays = trace.history(node.square);
    const QString times =
        countText(std::ranges::count_if(stays, [&](auto* stay) { return trace.expansionOf(*stay) <= stepOf(tick); }));
    return (node.state == SquareState::Open
                ? Tr::tr("It is on the current path. Times expanded so far: %1.")
                : Tr::tr("The search has backed out of it, and forgotten it. Times expanded so far: %1."))
        .arg(times);
}

QString twoFrontsStory(const SearchTrace& trace, Square square, Tick tick) {
    QStringList parts;
    for (const Front front : {Front::Forward, Front::Backward})
        if (const Node node = trace.node(square, tick, front); node.state != SquareState::Unseen)
            parts << (front == Front::Forward ? Tr::tr("From the start: g = %1, %2.")
                                              : Tr::tr("From the target: g = %1, %2."))
                         .arg(costText(node.g), node.state == SquareState::Open ? Tr::tr("open") : Tr::tr("closed"));
    return parts.join(' ');
}

} // namespace

QStringList squareStory(const ViewModel& model, Square square, Tick tick) {
    const SearchTrace& trace = searchResults(model).path->trace;
    const Board& board = trace.scenario().board;
    QString name = nameOf(square, model.notation());
    if (board.isWall(square))
        return {name, board.piece().kind() == PathPiece::Kind::Leaper
                          ? Tr::tr("A wall: the piece jumps over it, but never lands on it.")
                          : Tr::tr("A wall: the piece must go round it.")};
    if (board.terrainAt(square) > 1)
        name += QStringLiteral(" ×%1").arg(board.terrainAt(square));
    const Node node = trace.node(square, tick);
    if (node.state == SquareState::Unseen && shownRecord(model) != nullptr)
        return {name, Tr::tr("It has not been opened.")};
    if (node.state == SquareState::Unseen)
        return {name,
                trace.isDepthFirst()
                    ? depthFirstStory(trace, node, tick)
                    : Tr::tr("Not chosen now: the search has not reached it, and only open squares can be chosen.")};
    QStringList story{
        QStringLiteral("%1   g = %2   h = %3   f = %4").arg(name, costText(node.g), costText(node.h), costText(node.f)),
        routeText(trace.routeTo(square, tick), model.notation())};
    if (shownRecord(model) != nullptr) // It does not say why it chose a square.
        return story << timesText(trace, square, tick);
    if (trace.isDepthFirst())
        return story << depthFirstStory(trace, node, tick);
    if (!trace.hasTwoFronts())
        return story << timesText(trace, square, tick) << whyNotText(model, node, tick);
    story << twoFrontsStory(trace, square, tick);
    return node.state == SquareState::Open && tick < trace.lastTick() ? story << waitingText(model, node, tick) : story;
}

} // namespace knightline::ui
