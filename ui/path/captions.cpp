#include "ui/path/captions.h"

#include "core/search/router.h"
#include "core/search/settings.h"

#include <algorithm>

namespace knightline::ui {
namespace {

QString astrayText(const ViewModel& model, const Node& chosen, Tick before) {
    const SearchTrace& trace = model.path->trace;
    const Detour& detour = *model.path->detour;
    QString text =
        Tr::tr("Step %1 goes astray: it expands %2 (%3), from where the route takes at least %4, though %5 would do.")
            .arg(countText(detour.step), nameOf(chosen.square, model.notation()),
                 priorityText(chosen, trace.settings().algorithm), movesText(detour.bestFromThere),
                 countText(*movesOf(detour.shortest)));
    if (!detour.passedOver)
        return text;
    const Node waiting = trace.node(*detour.passedOver, before);
    const QString name = nameOf(waiting.square, model.notation());
    if (waiting.f == chosen.f)
        return text + ' ' +
               Tr::tr("A tie decided it: %1 is on a shortest route and has the same f, but %2 goes first, as %3.")
                   .arg(name, nameOf(chosen.square, model.notation()), tieReason(trace.settings(), chosen, waiting));
    return text + ' ' +
           Tr::tr("%1 is on a shortest route, but waits with %2.")
               .arg(name, priorityText(waiting, trace.settings().algorithm));
}

QString expansionText(const ViewModel& model, int step) {
    const SearchTrace& trace = model.path->trace;
    const Tick before = endOfStep(step - 1);
    const Node chosen = trace.node(trace.expandedAt(step), before);
    const QString number = countText(step);
    const QString name = nameOf(chosen.square, model.notation());
    if (model.path->detour && model.path->detour->step == step && !model.view.hideAnswers)
        return astrayText(model, chosen, before);
    if (chosen.square == trace.scenario().target)
        return Tr::tr("Step %1: the target %2 comes first in the open list, so the search ends with a route of %3.")
            .arg(number, name, movesText(*movesOf(trace.route())));
    const int openCount = trace.openCountAfter(step - 1);
    const QString priority = priorityText(chosen, trace.settings().algorithm);
    if (openCount == 1)
        return Tr::tr("Step %1: expand %2, the only open square, with %3.").arg(number, name, priority);
    // The runner-up was open before this step; it may be improved during it.
    const Node runnerUp = trace.node(*model.path->openAt(before)->at(1), before);
    if (runnerUp.f != chosen.f && costText(runnerUp.f) == costText(chosen.f))
        return Tr::tr("Step %1: expand %2, because its f = %3 is just below the %4 of %5.")
            .arg(number, name, costText(chosen.f, runnerUp.f), costText(runnerUp.f, chosen.f),
                 nameOf(runnerUp.square, model.notation()));
    if (runnerUp.f != chosen.f)
        return Tr::tr("Step %1: expand %2, because its %3 is the lowest of %4 open squares.")
            .arg(number, name, priority, countText(openCount));
    return Tr::tr("Step %1: expand %2, because its %3 ties for the lowest of %4 open squares, and %5.")
        .arg(number, name, priority, countText(openCount), tieReason(trace.settings(), chosen, runnerUp));
}

QString raceText(const ViewModel& model, int step) {
    const auto side = [&](const PathResult& result) {
        const PathMoment moment = model.pathMoment(result, step);
        const int expansion = stepOf(moment.tick);
        if (moment.finished)
            return Tr::tr("has finished after %1 expansions").arg(countText(expansion));
        const Node node = result.trace.node(result.trace.expandedAt(expansion), moment.tick);
        return Tr::tr("expands %1, whose f = %2 is its lowest")
            .arg(nameOf(node.square, model.notation()), costText(node.f));
    };
    return Tr::tr("Step %1: the left search %2; the right search %3.")
        .arg(countText(step), side(*model.path), side(*model.rival));
}

QString walkText(const ViewModel& model, int move) {
    const Route& route = model.path->trace.route();
    const int moves = *movesOf(route);
    if (move < moves)
        return Tr::tr(
                   "Move %1 of %2: the knight hops to %3, along the chain of parents that leads back from the target.")
            .arg(countText(move), countText(moves), nameOf(route[move], model.notation()));
    const QString target = nameOf(route.back(), model.notation());
    if (model.path->detour)
        return Tr::tr("The knight reaches %1 in %2, but that is not the shortest: the dashed route takes %3.")
            .arg(target, movesText(moves), countText(*movesOf(model.path->detour->shortest)));
    return Tr::tr("The knight reaches %1 in %2, and no route is shorter.").arg(target, movesText(moves));
}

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
        const QString pattern = previous == nullptr           ? Tr::tr("opened at step %1")
                                : previous->endsInExpansion() ? Tr::tr("reopened at step %1")
                                                              : Tr::tr("improved at step %1");
        events << pattern.arg(countText(stepOf(stay->entered)));
        if (stay->endsInExpansion() && stay->left <= tick)
            events << Tr::tr("closed at step %1").arg(countText(stepOf(stay->left)));
        previous = stay;
    }
    if (events.size() > 3)
        events = {events.front(), QStringLiteral("…"), events.back()};
    return events.join(QStringLiteral(" · "));
}

/// An open square's place, against the one that goes next.
QString waitingText(const ViewModel& model, const Node& node, Tick tick) {
    const SearchTrace& trace = model.path->trace;
    const Node next = trace.node(*model.path->openAt(tick)->front(), tick);
    const QString name = nameOf(next.square, model.notation());
    if (next.square == node.square)
        return Tr::tr("It goes next: no open square has an f below its %1.").arg(costText(node.f));
    if (next.f != node.f)
        return Tr::tr("It waits: its f = %1 is above the %2 of %3.")
            .arg(costText(node.f, next.f), costText(next.f, node.f), name);
    return Tr::tr("It waits: %1 also has f = %2, and %3.")
        .arg(name, costText(node.f), tieReason(trace.settings(), next, node));
}

QString whyNotText(const ViewModel& model, const Node& node, Tick tick) {
    const SearchTrace& trace = model.path->trace;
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
        return Tr::tr("%1 has just given it %2.").arg(name, priorityText(node, trace.settings().algorithm)) + ' ' +
               waitingText(model, node, tick);
    if (then.f != chosen.f)
        return Tr::tr("Not chosen now: its f was %1, above the %2 of %3.")
            .arg(costText(then.f, chosen.f), costText(chosen.f, then.f), name);
    return Tr::tr("Not chosen now: %1 also has f = %2, and %3.")
        .arg(name, costText(then.f), tieReason(trace.settings(), chosen, then));
}

} // namespace

QString priorityText(const Node& node, Algorithm algorithm) {
    if (algorithm == Algorithm::AStar)
        return QStringLiteral("f = %1 + %2 = %3")
            .arg(costText(node.g), costText(node.h), costText(node.f))
            .replace(' ', QChar::Nbsp);
    return QStringLiteral("f = %1 = %2")
        .arg(algorithm == Algorithm::Bfs ? "g" : "h", costText(node.f))
        .replace(' ', QChar::Nbsp);
}

QString tieReason(const SearchSettings& settings, const Node& first, const Node& second) {
    if (tieBreakOf(settings) == TieBreak::Lifo)
        return Tr::tr("it was added later");
    if (tieBreakOf(settings) == TieBreak::Deep && first.g != second.g)
        return Tr::tr("its g is larger");
    return Tr::tr("it was added earlier");
}

QString neighbourText(const ViewModel& model, int step, int neighbour) {
    const SearchTrace& trace = model.path->trace;
    const auto [square, outcome] = trace.visitsOf(step).at(neighbour);
    const Node current = trace.node(trace.expandedAt(step), startOfStep(step));
    const Node before = trace.node(square, startOfStep(step));
    const Node after = trace.node(square, endOfStep(step));
    const QString name = nameOf(square, model.notation());
    const QString offered = costText(current.g + trace.rules().costOf(current.square, square));
    const QString priority = priorityText(after, trace.settings().algorithm);
    switch (outcome) {
    case Outcome::OffBoard: return Tr::tr("this move lands off the board, so it is skipped.");
    case Outcome::Wall: return Tr::tr("%1 is a wall, so it is skipped.").arg(name);
    case Outcome::Closed: return Tr::tr("%1 is closed with g = %2, so it is skipped.").arg(name, costText(before.g));
    case Outcome::NoBetter:
        return Tr::tr("%1 is open with g = %2, and %3 is no better.").arg(name, costText(before.g), offered);
    case Outcome::Ignored:
        return Tr::tr("%1 is open with g = %2; %3 would be better, but this search never revisits.")
            .arg(name, costText(before.g), offered);
    case Outcome::Improved:
        return Tr::tr("%1 is improved: its g falls from %2 to %3, so %4.")
            .arg(name, costText(before.g), offered, priority);
    case Outcome::Reopened:
        return Tr::tr("%1 is reopened: its g falls from %2 to %3, so %4.")
            .arg(name, costText(before.g), offered, priority);
    case Outcome::New: return Tr::tr("%1 is new, so it is opened with %2.").arg(name, priority);
    }
    return {};
}

QString searchCaption(const ViewModel& model, int step) {
    const SearchTrace& trace = model.path->trace;
    const QString target = nameOf(*trace.scenario().target, model.notation());
    if (step == 0)
        return Tr::tr("The knight must get from %1 to %2; at the start only its own square is open.")
            .arg(nameOf(trace.scenario().knight, model.notation()), target);
    const PathMoment moment = model.pathMoment(*model.path, step);
    if (step >= model.searchSteps() && trace.route().empty())
        return Tr::tr("Step %1: the open list is empty, so %2 is unreachable.").arg(countText(trace.steps()), target);
    if (model.rival && step > model.searchSteps())
        return Tr::tr("Both searches have finished: the left route takes %1, the right one %2.")
            .arg(movesText(*movesOf(trace.route())), movesText(*movesOf(model.rival->trace.route())));
    if (model.rival)
        return raceText(model, step);
    if (step > model.searchSteps())
        return walkText(model, step - model.searchSteps());
    const int visited = neighboursVisited(moment.tick);
    if (model.view.fineSteps && visited > 0)
        return Tr::tr("Step %1, neighbour %2 of 8: %3")
            .arg(countText(stepOf(moment.tick)), countText(visited),
                 neighbourText(model, stepOf(moment.tick), visited - 1));
    return expansionText(model, stepOf(moment.tick));
}

QStringList squareStory(const ViewModel& model, Square square, Tick tick) {
    const SearchTrace& trace = model.path->trace;
    const QString name = nameOf(square, model.notation());
    if (trace.scenario().board.isWall(square))
        return {name, Tr::tr("A wall: the knight jumps over it, but never lands on it.")};
    const Node node = trace.node(square, tick);
    if (node.state == SquareState::Unseen)
        return {name, Tr::tr("Not chosen now: the search has not reached it, and only open squares can be chosen.")};
    return {
        QStringLiteral("%1   g = %2   h = %3   f = %4").arg(name, costText(node.g), costText(node.h), costText(node.f)),
        routeText(trace.routeTo(square, tick), model.notation()), timesText(trace, square, tick),
        whyNotText(model, node, tick)};
}

} // namespace knightline::ui
