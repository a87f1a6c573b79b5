#include "core/tasks/positions.h"
#include "ui/game/model.h"
#include "ui/game/tasks.h"
#include "ui/game/words.h"
#include "ui/text/tr.h"
#include "ui/text/words.h"

namespace knightline::ui {

namespace {

constexpr int kMostPawnsToFill = 4;

std::optional<Question> askForCell(const ViewModel& model, int step, const Asking& /*asking*/) {
    const GameSolution& game = *gameResults(model).game;
    const TableFill& table = *gameResults(model).table;
    // A larger table has too many cells that only copy a distance.
    const int leastChoices = game.pawnCount() < kMostPawnsToFill ? 1 : 2;
    while (++step <= table.writes()) {
        const GameState cell = table.cellAt(step);
        if (game.pawnCount() - cell.captures() < leastChoices)
            continue;
        const QString name = cellText(cell, game.pawnCount());
        Question question = askForValue(game, cell, name, {*model.setup, model.view, step});
        question.text = Tr::tr("What is %1?").arg(name);
        question.step = step;
        const bool seesAll = game.pawnCount() <= kMostPawnsToFill;
        question.aid = {{Tr::tr("take"), Tr::tr("distance")}};
        question.aid.back() << (seesAll ? QStringList() : QStringList{Tr::tr("cell")});
        for (const Option& option : game.options(cell))
            question.aid << QStringList{pawnLabel(option.pawn), countText(option.moves)} +
                                (seesAll ? QStringList() : QStringList{countText(option.rest)});
        return question;
    }
    return std::nullopt;
}

TaskPlace beginFilling(const ViewModel& shown, int step, const Asking& asking) {
    const GameOptions& options = gameOptions(shown.view);
    const GameOptions kept{.method = asking.isRound ? options.method : std::nullopt, .zoomsToCell = 1};
    return {*shown.setup, ViewState{.view = kTableView, .panel = kNoPanel, .hideAnswers = true}.with(kept),
            asking.isRound && !options.source ? step : 0};
}

} // namespace

const TaskKind kFillTask{.id = "fill",
                         .title = QT_TRANSLATE_NOOP("Tr", "Fill in the table"),
                         .requireSuitable = [](const Setup& setup, int) { requirePawns(setup, 2, kMostPawnsToFill); },
                         .begin = beginFilling,
                         .ask = askForCell,
                         .variant = [](const Setup& model, int, std::uint64_t seed) { return gameLike(model, seed); },
                         .asksAbout = [](const ViewModel& model) { return model.viewRow->id == kTableView; }};

} // namespace knightline::ui
