#include "ui/path/words.h"

#include "core/search/router.h"
#include "core/search/settings.h"

namespace knightline::ui {

QString nameOf(Algorithm algorithm) {
    switch (algorithm) {
    case Algorithm::AStar: return QStringLiteral("A*");
    case Algorithm::Bfs: return QStringLiteral("BFS");
    case Algorithm::Greedy: return Tr::tr("Greedy");
    case Algorithm::Dijkstra: return QStringLiteral("Dijkstra");
    case Algorithm::Bidirectional: return Tr::tr("Bidirectional Dijkstra");
    case Algorithm::Ida: return QStringLiteral("IDA*");
    }
    return {};
}

QString nameOf(Overlay overlay) {
    switch (overlay) {
    case Overlay::None: return Tr::tr("None");
    case Overlay::TrueDistance: return Tr::tr("True distance");
    case Overlay::Estimate: return Tr::tr("Estimate h");
    case Overlay::Excess: return Tr::tr("h − true distance");
    }
    return {};
}

QString nameOf(Colouring colouring) {
    switch (colouring) {
    case Colouring::State: return Tr::tr("Open or closed");
    case Colouring::G: return Tr::tr("g, for rings");
    case Colouring::F: return Tr::tr("f, for contours");
    }
    return {};
}

QString nameOf(Outcome outcome) {
    switch (outcome) {
    case Outcome::OffBoard: return Tr::tr("off the board");
    case Outcome::Wall: return Tr::tr("wall");
    case Outcome::Closed: return Tr::tr("already closed");
    case Outcome::NoBetter: return Tr::tr("no better");
    case Outcome::Ignored: return Tr::tr("ignored");
    case Outcome::Improved: return Tr::tr("improved");
    case Outcome::Reopened: return Tr::tr("reopened");
    case Outcome::New: return Tr::tr("new");
    case Outcome::Corner: return Tr::tr("cuts a corner");
    case Outcome::OnPath: return Tr::tr("on the path");
    case Outcome::CutOff: return Tr::tr("cut off");
    }
    return {};
}

QString nameOf(NamedHeuristic heuristic, PathPiece piece) {
    const QString formula = QString::fromStdString(formulaOf(heuristic, piece))
                                .replace("sqrt(2)", "√2")
                                .replace("sqrt", "√")
                                .replace("^2", "²")
                                .replace('*', "·");
    switch (heuristic) {
    case NamedHeuristic::Zero: return Tr::tr("zero = 0");
    case NamedHeuristic::Manhattan: return Tr::tr("manhattan = %1").arg(formula);
    case NamedHeuristic::Chebyshev: return Tr::tr("chebyshev = %1").arg(formula);
    case NamedHeuristic::Euclidean: return Tr::tr("euclidean = %1").arg(formula);
    case NamedHeuristic::Octile: return Tr::tr("octile = %1").arg(QString(formula).remove("(dx,dy)"));
    case NamedHeuristic::Knight: break;
    }
    return piece.isKnight() || piece.shortLeg() == 0 ? Tr::tr("knight = exact without walls")
                                                     : Tr::tr("knight = the best bound known");
}

QString nameOf(TieBreak tieBreak) {
    switch (tieBreak) {
    case TieBreak::Deep: return Tr::tr("larger g first");
    case TieBreak::Fifo: return Tr::tr("oldest first");
    case TieBreak::Lifo: return Tr::tr("newest first");
    }
    return {};
}

QString nameOf(Revisit revisit) {
    switch (revisit) {
    case Revisit::Open: return Tr::tr("improves open squares");
    case Revisit::Reopen: return Tr::tr("reopens closed squares");
    case Revisit::Never: return Tr::tr("never revisits");
    }
    return {};
}

QString formulaText(const std::string& heuristic, PathPiece piece) {
    if (const std::optional<NamedHeuristic> named = heuristicNamed(heuristic))
        return nameOf(*named, piece);
    QString formula = QString::fromStdString(heuristic);
    for (const auto& [each, name] : kHeuristicNames)
        if (const std::string meaning = formulaOf(each, piece); !meaning.empty())
            formula.replace(QString::fromStdString(std::string(name)), '(' + QString::fromStdString(meaning) + ')');
    return "h = " + formula;
}

QString summaryOf(const SearchSettings& settings, PathPiece piece) {
    QStringList parts{nameOf(settings.algorithm)};
    if (weightOf(settings) != 1)
        parts << Tr::tr("weight %1").arg(settings.weight);
    if (takesHeuristic(settings.algorithm)) {
        constexpr qsizetype kLongest = 64;
        const QString formula = formulaText(settings.heuristic, piece);
        parts << (formula.size() > kLongest ? formula.left(kLongest) + u'…' : formula);
    }
    if (settings.algorithm != Algorithm::Bfs && settings.algorithm != Algorithm::Ida &&
        settings.tieBreak != TieBreak::Deep)
        parts << nameOf(settings.tieBreak);
    if (settings.algorithm != Algorithm::Bfs && isBestFirst(settings.algorithm) && settings.revisit != Revisit::Open)
        parts << nameOf(settings.revisit);
    if (settings.moveCost != 1)
        parts << Tr::tr("cost %1").arg(settings.moveCost);
    return parts.join(QStringLiteral(" · "));
}

QString priorityFormula(const SearchSettings& settings) {
    if (!takesWeight(settings.algorithm))
        return takesHeuristic(settings.algorithm) ? "h" : "g";
    return settings.weight == 1 ? "g + h" : QStringLiteral("g + %1×h").arg(settings.weight);
}

QString lengthText(const Board& board, Cost plainCost) {
    return hasUniformCosts(board) ? movesText(static_cast<int>(plainCost / kCostUnit))
                                  : Tr::tr("cost %1").arg(costText(plainCost));
}

QString outcomeText(const PathResult& result) {
    const QString moves = movesText(*movesOf(result.trace.route()));
    const Cost cheapest = result.detour ? result.detour->cheapest.units() : result.cost->units();
    return hasUniformCosts(result.trace.scenario().board)
               ? moves
               : Tr::tr("cost %1, in %2").arg(costText(result.cost->units(), cheapest), moves);
}

QString noRouteText(const PathResult& result) {
    return result.gaveUp ? Tr::tr("gave up") : Tr::tr("unreachable");
}

QString shortfallText(const PathResult& result) {
    return hasUniformCosts(result.trace.scenario().board)
               ? Tr::tr("Not the shortest: %1 are enough.").arg(movesText(*movesOf(result.detour->shortest)))
               : Tr::tr("Not the cheapest, which costs %1.")
                     .arg(costText(result.detour->cheapest.units(), result.cost->units()));
}

QString boundText(const PathResult& result) {
    const SearchSettings& settings = result.trace.settings();
    if (weightOf(settings) == 1 || !result.cost)
        return {};
    const QString ratio = numberText(result.detour ? result.cost->value() / result.detour->cheapest.value() : 1);
    if (settings.algorithm == Algorithm::AStar && settings.revisit == Revisit::Never)
        return Tr::tr("This route costs %1× the best. Without revisits there is no bound.").arg(ratio);
    // The named heuristics are consistent in plain moves; a formula is taken to be in the units of g.
    const bool isNamed = heuristicNamed(settings.heuristic).has_value();
    const QString bound = numberText(std::max(1.0, settings.weight / (isNamed ? settings.moveCost : 1)));
    return (isNamed ? Tr::tr("This route costs %1× the best; the bound is %2×.")
                    : Tr::tr("This route costs %1× the best; the bound is %2× if h is consistent."))
        .arg(ratio, bound);
}

QString costText(Cost cost) {
    return cost == kUnknownCost ? QStringLiteral("?") : numberText(toDouble(cost));
}

QString costText(Cost cost, Cost other) {
    if (cost == other || costText(cost) != costText(other))
        return costText(cost);
    int decimals = 3;
    const auto text = [&decimals](Cost value) { return QString::number(toDouble(value), 'f', decimals); };
    while (decimals < 9 && text(cost) == text(other))
        ++decimals;
    return text(cost);
}

} // namespace knightline::ui
