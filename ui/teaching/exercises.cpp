// Which positions make good exercises.
#include "core/board/generate.h"
#include "core/search/trace.h"
#include "core/support/random.h"
#include "ui/teaching/worksheet.h"

#include <knightline/game.h>

#include <algorithm>

namespace knightline::ui {
namespace {

/// Long enough to leave the straight way, short enough for a table.
std::optional<Setup> pathExercise(Random& random) {
    Board board(6, 6);
    for (int wall = 0; wall < 7; ++wall)
        board.setWall(random.squareOn(board));
    const Setup setup{
        randomPosition(board, 0, random.below(1'000'000)), Mode::Path, {.heuristic = "ceil(max(dx,dy)/2)"}};
    const SearchTrace trace(setup.scenario, setup.settings);
    const auto routeSquares = std::ssize(trace.route());
    const bool good =
        routeSquares >= 4 && trace.steps() >= routeSquares + 2 && trace.steps() <= kMostWorksheetExpansions;
    return good ? std::optional(setup) : std::nullopt;
}

/// One best first capture, and it is none of the farthest pawns.
std::optional<Setup> gameExercise(Random& random, int pawns) {
    Setup setup{randomPosition(Board(8, 8), pawns, random.below(1'000'000)), Mode::Game};
    setup.scenario.target.reset();
    std::ranges::sort(setup.scenario.pawns); // So that one position cannot come twice under other labels.
    const GameSolution game(setup.scenario);
    const std::vector<Option> options = game.options();
    const bool good = std::ranges::count(options, game.total(), &Option::value) == 1 &&
                      game.bestOption()->moves < std::ranges::max(options, {}, &Option::moves).moves;
    return good ? std::optional(setup) : std::nullopt;
}

} // namespace

std::vector<Setup> makeExercises(const Worksheet& sheet) {
    Random random(sheet.seed);
    std::vector<Setup> exercises;
    while (std::ssize(exercises) < sheet.count) {
        const int pawns = exercises.size() % 2 == 0 ? 3 : 4;
        const std::optional<Setup> candidate =
            sheet.topic == Mode::Path ? pathExercise(random) : gameExercise(random, pawns);
        if (candidate && std::ranges::count(exercises, *candidate) == 0)
            exercises.push_back(*candidate);
    }
    return exercises;
}

} // namespace knightline::ui
