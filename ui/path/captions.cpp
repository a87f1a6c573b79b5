#include "ui/path/captions.h"

#include "core/search/router.h"
#include "core/search/settings.h"
#include "ui/path/model.h"

#include <algorithm>

namespace knightline::ui {
namespace {

QString astrayText(const ViewModel& model, const Node& chosen, Tick before) {
    const SearchTrace& trace = searchResults(model).path->trace;
    const Detour& detour = *searchResults(model).path->detour;
    const bool isUniform = hasUniformCosts(trace.scenario().board);
    QString text = (isUniform ? Tr::tr("Step %1 goes astray: it expands %2 (%3), from where the route takes at least "
                                       "%4, though %5 would do.")
                              : Tr::tr("Step %1 goes astray: it expands %2 (%3), from where the route costs at least "
                                       "%4, though %5 would do."))
                       .arg(countText(detour.step), nameOf(chosen.square, model.notation()),
                            priorityText(chosen, trace.settings()),
                            isUniform ? lengthText(trace.scenario().board, detour.bestFromThere)
                                      : costText(detour.bestFromThere, detour.cheapest.units()),
                            costText(detour.cheapest.units(), detour.bestFromThere));
    if (!detour.passedOver)
        return text;
    const Node waiting = trace.node(*detour.passedOver, before);
    const QString name = nameOf(waiting.square, model.notation());
    if (waiting.f == chosen.f)
        return text + ' ' +
               Tr::tr("A tie decided it: %1 is on a best route and has the same f, but %2 goes first, as %3.")
                   .arg(name, nameOf(chosen.square, model.notation()), tieReason(model, chosen, waiting));
    return text + ' ' +
           Tr::tr("%1 is on a best route, but waits with %2.").arg(name, priorityText(waiting, trace.settings()));
}

QString expansionText(const ViewModel& model, int step) {
    const SearchTrace& trace = searchResults(model).path->trace;
    const Tick before = endOfStep(step - 1);
    const Node chosen = trace.expandedNode(step);
    const QString number = countText(step);
    const QString name = nameOf(chosen.square, model.notation());
    if (searchResults(model).path->detour && searchResults(model).path->detour->step == step && !model.view.isAsking)
        return astrayText(model, chosen, before);
    if (!isBestFirst(trace.settings().algorithm))
        return trace.isDepthFirst() ? deepeningText(model, step) : twoFrontsText(model, step);
    if (chosen.square == trace.scenario().target)
        return Tr::tr("Step %1: the target %2 comes first in the open list, so the search ends with a route of %3.")
            .arg(number, name, outcomeText(*searchResults(model).path));
    for (const auto& [square, outcome] : trace.visitsOf(step))
        if (outcome == Outcome::Reopened)
            return Tr::tr("Step %1: expanding %2 finds a cheaper way to %3, which was closed: its g falls from %4 to "
                          "%5, and it is opened again.")
                .arg(number, name, nameOf(square, model.notation()), costText(trace.node(square, before).g),
                     costText(trace.node(square, endOfStep(step)).g));
    for (const auto& [square, outcome] : trace.visitsOf(step))
        if (outcome == Outcome::Closed && trace.settings().algorithm == Algorithm::AStar && !model.view.isAsking)
            if (const Cost offered = chosen.g + trace.rules().costOf(chosen.square, square);
                offered < trace.node(square, before).g)
                return Tr::tr("Step %1: expanding %2 finds a way to %3 with g = %4, but %3 was closed with g = %5, so "
                              "it is skipped.")
                    .arg(number, name, nameOf(square, model.notation()), costText(offered),
                         costText(trace.node(square, before).g));
    const int openCount = trace.openCountAfter(step - 1);
    const QString priority = priorityText(chosen, trace.settings());
    if (openCount == 1)
        return Tr::tr("Step %1: expand %2, the only open square, with %3.").arg(number, name, priority);
    if (trace.settings().algorithm == Algorithm::Bfs && followedSteps(model) == nullptr)
        return Tr::tr("Step %1: expand %2, with %3, which has waited longest of %4 open squares.")
            .arg(number, name, priority, countText(openCount));
    // The runner-up was open before this step; it may be improved during it.
    const auto open = searchResults(model).path->openAt(before);
    const Node runnerUp = trace.node(*open->at(open->front()->square() == chosen.square ? 1 : 0), before);
    if (runnerUp.f != chosen.f && costText(runnerUp.f) == costText(chosen.f))
        return Tr::tr("Step %1: expand %2, because its f = %3 is just below the %4 of %5.")
            .arg(number, name, costText(chosen.f, runnerUp.f), costText(runnerUp.f, chosen.f),
                 nameOf(runnerUp.square, model.notation()));
    if (runnerUp.f != chosen.f)
        return Tr::tr("Step %1: expand %2, because its %3 is the lowest of %4 open squares.")
            .arg(number, name, priority, countText(openCount));
    return Tr::tr("Step %1: expand %2, because its %3 ties for the lowest of %4 open squares, and %5.")
        .arg(number, name, priority, countText(openCount), tieReason(model, chosen, runnerUp));
}

QString raceText(const ViewModel& model, int step) {
    const auto racerText = [&](const PathResult& result) {
        const PathMoment moment = pathMoment(model, result, step);
        const int expansion = stepOf(moment.tick);
        if (moment.finished && result.gaveUp)
            return Tr::tr("goes on, and gives up in the end");
        if (moment.finished)
            return Tr::tr("has finished after %1 expansions").arg(countText(expansion));
        const Node node = result.trace.expandedNode(expansion);
        if (result.trace.isDepthFirst())
            return Tr::tr("expands %1, within its bound of %2")
                .arg(nameOf(node.square, model.notation()), costText(result.trace.roundOf(expansion).bound));
        return Tr::tr("expands %1, whose f = %2 is its lowest")
            .arg(nameOf(node.square, model.notation()), costText(node.f));
    };
    return Tr::tr("Step %1: the left search %2; the right search %3.")
        .arg(countText(step), racerText(*searchResults(model).path), racerText(*searchResults(model).rival));
}

QString walkText(const ViewModel& model, int move) {
    const Route& route = searchResults(model).path->trace.route();
    const int moves = *movesOf(route);
    const Board& board = model.scenario().board;
    const QString square = nameOf(route[move], model.notation());
    if (move < moves && !hasUniformCosts(board))
        return Tr::tr("Move %1 of %2: to %3, which costs %4; that makes %5 so far.")
            .arg(countText(move), countText(moves), square, costText(Rules(board).costOf(route[move - 1], route[move])),
                 costText(costOf(board, Route(route.begin(), route.begin() + move + 1))->units()));
    if (move < moves)
        return (searchResults(model).path->trace.hasTwoFronts() || !board.piece().isKnight()
                    ? Tr::tr("Move %1 of %2: to %3, along the chain of parents.")
                    : Tr::tr("Move %1 of %2: the knight hops to %3, along the chain of parents that leads back from "
                             "the target."))
            .arg(countText(move), countText(moves), square);
    const std::optional<Detour>& detour = searchResults(model).path->detour;
    if (!hasUniformCosts(board))
        return detour ? Tr::tr("The route to %1 has %2, but the dashed one costs only %3.")
                            .arg(square, outcomeText(*searchResults(model).path),
                                 costText(detour->cheapest.units(), searchResults(model).path->cost->units()))
                      : Tr::tr("The route to %1 has %2, and none is cheaper.")
                            .arg(square, outcomeText(*searchResults(model).path));
    if (detour)
        return Tr::tr("%1 is reached in %2, but that is not the shortest: the dashed route takes %3.")
            .arg(square, movesText(moves), countText(*movesOf(detour->shortest)));
    return Tr::tr("%1 is reached in %2, and no route is shorter.").arg(square, movesText(moves));
}

QString openingText(const ViewModel& model) {
    const SearchTrace& trace = searchResults(model).path->trace;
    const QString start = nameOf(trace.scenario().knight, model.notation());
    const QString target = nameOf(*trace.scenario().target, model.notation());
    if (trace.hasTwoFronts() && !searchResults(model).rival)
        return Tr::tr("Two searches grow towards each other, one from %1 and one from %2.").arg(start, target);
    if (trace.isDepthFirst() && !searchResults(model).rival)
        return Tr::tr("IDA* goes depth first from %1 to %2, and turns back where f is above a bound. The first bound "
                      "is the start's f, %3.")
            .arg(start, target, costText(trace.roundOf(0).bound));
    return (trace.scenario().board.piece().isKnight()
                ? Tr::tr("The knight must get from %1 to %2; at the start only its own square is open.")
                : Tr::tr("The piece must get from %1 to %2; at the start only its own square is open."))
        .arg(start, target);
}

} // namespace

QString priorityText(const Node& node, const SearchSettings& settings) {
    QString sum = priorityFormula(settings);
    if (takesWeight(settings.algorithm))
        sum.replace('g', costText(node.g)).replace('h', costText(node.h));
    // Only A* has an f of its own, and the others are taught before it.
    return QString(takesWeight(settings.algorithm) ? "f = %1 = %2" : "%1 = %2")
        .arg(sum, costText(node.f))
        .replace(' ', QChar::Nbsp);
}

QString tieReason(const ViewModel& model, const Node& first, const Node& second) {
    const SearchSettings& settings = searchResults(model).path->trace.settings();
    if (followedSteps(model) != nullptr)
        return Tr::tr("any order among ties is right");
    if (tieBreakOf(settings) == TieBreak::Lifo)
        return Tr::tr("it was added later");
    if (tieBreakOf(settings) == TieBreak::Deep && first.g != second.g)
        return Tr::tr("its g is larger");
    return Tr::tr("it was added earlier");
}

QString neighbourText(const ViewModel& model, int step, int neighbour) {
    const SearchTrace& trace = searchResults(model).path->trace;
    const auto [square, outcome] = trace.visitsOf(step).at(neighbour);
    const Node current = trace.expandedNode(step);
    const Front front = trace.frontOf(step);
    const Node before = trace.node(square, startOfStep(step), front);
    const Node after = trace.isDepthFirst() && !isObstacle(outcome) ? trace.offerTo(square, step)
                                                                    : trace.node(square, endOfStep(step), front);
    const QString name = nameOf(square, model.notation());
    const QString offered =
        isObstacle(outcome)
            ? QString()
            : costText(current.g + trace.rules().costOf(neighbour, front == Front::Forward ? square : current.square));
    const QString priority = priorityText(after, trace.settings());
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
    case Outcome::New:
        return (trace.isDepthFirst() ? Tr::tr("%1 has %2, within the bound, so it will be searched.")
                                     : Tr::tr("%1 is new, so it is opened with %2."))
            .arg(name, priority);
    case Outcome::Corner: return Tr::tr("the step to %1 would cut a wall's corner, so it is skipped.").arg(name);
    case Outcome::OnPath: return Tr::tr("%1 is on the path already, so it is skipped.").arg(name);
    case Outcome::CutOff:
        return Tr::tr("%1 has %2, above the bound of %3, so it is cut off.")
            .arg(name, priority, costText(trace.roundOf(step).bound));
    }
    return {};
}

QString searchCaption(const ViewModel& model, int step) {
    if (shownRecord(model) != nullptr)
        return recordCaption(model, step);
    const SearchTrace& trace = searchResults(model).path->trace;
    const QString target = nameOf(*trace.scenario().target, model.notation());
    if (step == searchSteps(model) && showsFault(model))
        return Tr::tr("It stops here, as step %1 is not legal.").arg(countText(trace.steps() + 1));
    if (step == 0)
        return openingText(model);
    const PathMoment moment = pathMoment(model, *searchResults(model).path, step);
    if (const auto& rival = searchResults(model).rival;
        step >= searchSteps(model) && (searchResults(model).path->gaveUp || (rival && rival->gaveUp)))
        return Tr::tr("The steps that are shown end here. IDA* goes on, and gives up after %1 expansions.")
            .arg(countText(kMaxExpansions));
    if (step >= searchSteps(model) && trace.route().empty() && searchResults(model).path->isComplete())
        return (trace.isDepthFirst()
                    ? Tr::tr(
                          "Step %1: this round cut nothing off, so every path has been tried, and %2 is unreachable.")
                : trace.hasTwoFronts()
                    ? Tr::tr("Step %1: one front has no open square left, and the two never met, so %2 is unreachable.")
                    : Tr::tr("Step %1: the open list is empty, so %2 is unreachable."))
            .arg(countText(trace.steps()), target);
    if (searchResults(model).rival && step > searchSteps(model))
        return Tr::tr("Both searches have finished: the left route has %1; the right one %2.")
            .arg(outcomeText(*searchResults(model).path), outcomeText(*searchResults(model).rival));
    if (searchResults(model).rival)
        return raceText(model, step);
    if (step > searchSteps(model))
        return walkText(model, step - searchSteps(model));
    const int visited = std::min(neighboursVisited(moment.tick), trace.neighbourCount());
    if (searchOptions(model.view).fineSteps && visited > 0 && !moment.finished)
        return Tr::tr("Step %1, neighbour %2 of %3: %4")
            .arg(countText(stepOf(moment.tick)), countText(visited), countText(trace.neighbourCount()),
                 neighbourText(model, stepOf(moment.tick), visited - 1));
    return expansionText(model, stepOf(moment.tick));
}

} // namespace knightline::ui
