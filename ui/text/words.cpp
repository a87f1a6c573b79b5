#include "ui/text/words.h"

#include "core/search/settings.h"

#include <QLocale>

#include <cmath>

namespace knightline::ui {

QString nameOf(Square square, Notation notation) {
    // A line must not break inside "(2, 4)".
    return QString::fromStdString(squareName(square, notation)).replace(' ', QChar::Nbsp);
}

QString nameOf(Player player) {
    return player == Player::Alice ? Tr::tr("Alice") : Tr::tr("Bob");
}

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

QString nameOf(Outcome outcome) {
    switch (outcome) {
    case Outcome::OffBoard: return Tr::tr("off the board");
    case Outcome::Wall: return Tr::tr("wall");
    case Outcome::Closed: return Tr::tr("closed");
    case Outcome::NoBetter: return Tr::tr("no better");
    case Outcome::Ignored: return Tr::tr("ignored");
    case Outcome::Improved: return Tr::tr("improved");
    case Outcome::Reopened: return Tr::tr("reopened");
    case Outcome::New: return Tr::tr("new");
    }
    return {};
}

QString summaryOf(const SearchSettings& settings) {
    QStringList parts{nameOf(settings.algorithm)};
    const auto add = [&parts](std::string_view text) { parts << QString::fromStdString(std::string(text)); };
    if (settings.algorithm != Algorithm::Bfs) {
        add(settings.heuristic);
        if (settings.tieBreak != TieBreak::Deep)
            add(kTieBreakNames[static_cast<int>(settings.tieBreak)]);
        if (settings.revisit != Revisit::Open)
            add(kRevisitNames[static_cast<int>(settings.revisit)]);
    }
    if (settings.moveCost != 1)
        parts << Tr::tr("cost %1").arg(settings.moveCost);
    return parts.join(QStringLiteral(" · "));
}

QString pawnLabel(int pawn) {
    return pawn == kStart ? Tr::tr("start") : QStringLiteral("P%1").arg(pawn);
}

QString maskText(PawnSet captured, int pawns) {
    return QString::number(captured, 2).rightJustified(pawns, '0');
}

QString callText(GameState state, int pawns) {
    return QStringLiteral("%1(%2, %3)")
        .arg(state.toMove() == Player::Alice ? "alice" : "bob", pawnLabel(state.position),
             maskText(state.captured, pawns));
}

QString numberText(double value) {
    // Built from integers: this runs for every square on screen.
    const long long hundredths = std::llround(std::abs(value) * 100);
    QString text = QString::number(hundredths / 100);
    if (hundredths % 100 != 0)
        text.append('.').append(QChar('0' + static_cast<int>(hundredths / 10 % 10)));
    if (hundredths % 10 != 0)
        text.append(QChar('0' + static_cast<int>(hundredths % 10)));
    return value < 0 && hundredths != 0 ? u'−' + text : text;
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

QString countText(std::int64_t count) {
    return digitsText(std::to_string(count));
}

QString digitsText(const std::string& digits) {
    QString text = QString::fromStdString(digits);
    for (qsizetype at = text.size() - 3; at > 0; at -= 3)
        text.insert(at, ',');
    return text;
}

QString movesText(int moves) {
    return moves == 1 ? Tr::tr("1 move") : Tr::tr("%1 moves").arg(countText(moves));
}

QString memoryText(std::size_t bytes) {
    return QLocale(QLocale::English)
        .formattedDataSize(static_cast<qint64>(bytes), bytes < 1'000'000'000 ? 0 : 2, QLocale::DataSizeSIFormat);
}

QString describe(Problem problem, std::optional<Notation> notation) {
    problem.notation = notation.value_or(problem.notation);
    const QString pattern = QCoreApplication::translate("Problem", messagePattern(problem.cause));
    const QString message = QString::fromStdString(fillPattern(pattern.toStdString(), problem));
    return problem.line > 0 ? Tr::tr("Line %1: %2").arg(QString::number(problem.line), message) : message;
}

QString describe(const std::exception_ptr& error, std::optional<Notation> notation) {
    try {
        std::rethrow_exception(error);
    } catch (const Error& refusal) {
        return describe(refusal.problem(), notation);
    } catch (const std::bad_alloc&) {
        return Tr::tr("There is too little free memory.");
    } catch (const std::exception& other) {
        return QString::fromUtf8(other.what());
    }
}

} // namespace knightline::ui
