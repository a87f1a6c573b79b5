#include "ui/path/words.h"

#include "core/search/settings.h"

namespace knightline::ui {

QString nameOf(Algorithm algorithm) {
    switch (algorithm) {
    case Algorithm::AStar: return QStringLiteral("A*");
    case Algorithm::Bfs: return QStringLiteral("BFS");
    case Algorithm::Greedy: return Tr::tr("Greedy");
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
    }
    return {};
}

QString nameOf(NamedHeuristic heuristic) {
    switch (heuristic) {
    case NamedHeuristic::Zero: return Tr::tr("zero = 0");
    case NamedHeuristic::Manhattan: return Tr::tr("manhattan = (dx+dy)/3");
    case NamedHeuristic::Chebyshev: return Tr::tr("chebyshev = max(dx,dy)/2");
    case NamedHeuristic::Euclidean: return Tr::tr("euclidean = √((dx²+dy²)/5)");
    case NamedHeuristic::Knight: return Tr::tr("knight = exact without walls");
    }
    return {};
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

QString summaryOf(const SearchSettings& settings) {
    QStringList parts{nameOf(settings.algorithm)};
    if (settings.algorithm != Algorithm::Bfs) {
        const auto* const named = std::ranges::find(kHeuristicNames, settings.heuristic, &Named<NamedHeuristic>::name);
        QString formula = QString::fromStdString(settings.heuristic);
        for (const auto& [heuristic, name] : kHeuristicNames)
            if (const char* meaning = formulaOf(heuristic))
                formula.replace(QLatin1String(name.data(), std::ssize(name)), '(' + QString(meaning) + ')');
        constexpr qsizetype kLongest = 60;
        parts << (named != kHeuristicNames.end()
                      ? nameOf(named->value)
                      : "h = " + (formula.size() > kLongest ? formula.left(kLongest) + u'…' : formula));
        if (settings.tieBreak != TieBreak::Deep)
            parts << nameOf(settings.tieBreak);
        if (settings.revisit != Revisit::Open)
            parts << nameOf(settings.revisit);
    }
    if (settings.moveCost != 1)
        parts << Tr::tr("cost %1").arg(settings.moveCost);
    return parts.join(QStringLiteral(" · "));
}

QString costText(Cost cost) {
    return numberText(toDouble(cost));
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
