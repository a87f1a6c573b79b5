#include "ui/text/words.h"

#include <QLocale>

#include <cmath>

namespace knightline::ui {

QString nameOf(Square square, Notation notation) {
    // A line must not break inside "(2, 4)".
    return QString::fromStdString(squareName(square, notation)).replace(' ', QChar::Nbsp);
}

QString nameOf(PathPiece piece) {
    if (piece.kind() != PathPiece::Kind::Leaper)
        return piece == PathPiece::grid4() ? Tr::tr("4-neighbour grid") : Tr::tr("8-neighbour grid");
    return piece.isKnight() ? Tr::tr("Knight") : Tr::tr("Leaper %1,%2").arg(piece.shortLeg()).arg(piece.longLeg());
}

QString numberText(double value) {
    constexpr double kRoundingError = 0.9e-9;
    if (const double size = std::abs(value); size < 0.1 && size > kRoundingError)
        return (value < 0 ? QStringLiteral("−") : QString()) + QString::number(size, 'g', 2).replace("e-0", "e-");
    // Built from integers: this runs for every square on screen.
    const long long hundredths = std::llround(std::abs(value) * 100);
    QString text = QString::number(hundredths / 100);
    if (hundredths % 100 != 0)
        text.append('.').append(QChar('0' + static_cast<int>(hundredths / 10 % 10)));
    if (hundredths % 10 != 0)
        text.append(QChar('0' + static_cast<int>(hundredths % 10)));
    return value < 0 && hundredths != 0 ? u'−' + text : text;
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

std::optional<Problem> problemIn(const std::exception_ptr& error) {
    try {
        if (error)
            std::rethrow_exception(error);
    } catch (const Error& refusal) {
        return refusal.problem();
    } catch (const std::exception&) {
        return std::nullopt;
    }
    return std::nullopt;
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
