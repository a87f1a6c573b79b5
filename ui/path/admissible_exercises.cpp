// Judging a heuristic by hand, for one target.
#include "core/board/distance.h"
#include "core/tasks/positions.h"
#include "ui/path/exercises.h"
#include "ui/path/words.h"

namespace knightline::ui {
namespace {

/// h beside the true cost, for each square.
class Estimates {
public:
    explicit Estimates(const Setup& setup)
        : setup_(setup), costs_(setup.scenario.board, *setup.scenario.target),
          heuristic_(setup.settings.heuristic, setup.scenario.board) {}

    Cost h(Square square) const { return heuristic_(square, *setup_.scenario.target); }
    QString trueCost(Square square) const {
        return costs_.at(square) ? numberText(toDouble(*costs_.at(square)) * setup_.settings.moveCost)
                                 : QStringLiteral("∞");
    }
    bool isTooHigh(Square square) const {
        return costs_.at(square) && exceeds(h(square), *costs_.at(square), setup_.settings.moveCost);
    }
    std::vector<Square> overestimates() const {
        std::vector<Square> squares;
        for (std::uint32_t index = 0; index < setup_.scenario.board.area(); ++index)
            if (const Square square = setup_.scenario.board.squareAt(index); isTooHigh(square))
                squares.push_back(square);
        return squares;
    }

private:
    const Setup& setup_;
    CostField costs_;
    Heuristic heuristic_;
};

/// Where it is not admissible, only a few squares show it.
std::optional<Setup> admissibleExercise(Random& random, std::size_t /*index*/) {
    constexpr std::array kFormulas{"(dx+dy)/2", "(dx+dy)/3", "max(dx,dy)",  "max(dx,dy)/2", "min(dx,dy)",
                                   "dx",        "dy",        "(2*dx+dy)/4", "(dx+2*dy)/5",  "ceil((dx+dy)/3)",
                                   "dx*dy/2",   "abs(dx-dy)"};
    const Setup setup{
        randomSearch(Board(5, 5), 4, random), Mode::Path, {.heuristic = kFormulas[random.below(kFormulas.size())]}};
    if (!setup.scenario.target)
        return std::nullopt;
    const std::size_t tooHigh = Estimates(setup).overestimates().size();
    return tooHigh <= 4 && (tooHigh > 0 || random.chance(0.5)) ? std::optional(setup) : std::nullopt;
}

QString admissibleAnswer(const ViewModel& model) {
    QStringList names;
    for (const Square square : Estimates(*model.setup).overestimates())
        names << nameOf(square, model.notation());
    return names.isEmpty() ? Tr::tr("yes") : Tr::tr("no: %1").arg(names.join(", "));
}

void drawEstimates(WorksheetPages& pages, const ViewModel& model) {
    const Board& board = model.scenario().board;
    const Estimates estimates(*model.setup);
    pages.drawBoard(model, 0,
                    rulesText(*model.setup) + "\n\n" + heuristicText(*model.setup) + "\n\n" +
                        Tr::tr("For each square, write h and then d, the true cost from there to the target. Find d by "
                               "working outward from the target.\n\n"
                               "h is admissible if it is never above d."));
    QList<QStringList> rows{{}};
    const bool isChess = model.notation() == Notation::Chess;
    const int first = model.notation() == Notation::FromZero ? 0 : 1;
    rows.front() << "h, d";
    for (int x = 0; x < board.width(); ++x)
        rows.front() << (isChess ? QString(QChar('a' + x)) : QString::number(x + first));
    QStringList working;
    for (int y = board.height() - 1; y >= 0; --y) {
        rows.push_back({QString::number(y + first)});
        for (Square square{0, y}; square.x < board.width(); ++square.x) {
            if (board.isWall(square)) {
                rows.back() << Tr::tr("wall");
                continue;
            }
            const QString comparison = costText(estimates.h(square)) + (estimates.isTooHigh(square) ? " > " : " ≤ ") +
                                       estimates.trueCost(square);
            rows.back() << pages.secret(comparison);
            if (estimates.isTooHigh(square))
                working << Tr::tr("%1 is an overestimate: %2.").arg(nameOf(square, model.notation()), comparison);
        }
    }
    pages.table(rows, QList<double>{48} + QList<double>(board.width(), (WorksheetPages::kWidth - 48) / board.width()),
                board.height() > 6 ? 38 : 50);
    pages.write(Tr::tr("Is h admissible for this target? If not, where does it fail?") + "  " +
                pages.blank(admissibleAnswer(model)));
    pages.working(working.isEmpty() ? QStringList{Tr::tr("h ≤ d on every square.")} : working);
}

} // namespace

const Exercises kAdmissibleExercises{
    "admissible",
    QT_TRANSLATE_NOOP("Tr", "Is the heuristic admissible?"),
    admissibleExercise,
    [](const Setup& setup) { requirePrintablePath(setup, 8); },
    [](const ViewModel& model) {
        return QStringList{Tr::tr("target on %1").arg(nameOf(*model.scenario().target, model.notation())),
                           "h = " + QString::fromStdString(model.setup->settings.heuristic)};
    },
    drawEstimates,
    admissibleAnswer,
    [](std::size_t) { return 2; },
    [](Setup setup, int sort) {
        return Estimates(setup).overestimates().empty() == (sort == 0) ? std::optional(std::move(setup)) : std::nullopt;
    }};

} // namespace knightline::ui
