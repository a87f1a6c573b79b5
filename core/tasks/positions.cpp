#include "core/tasks/positions.h"

#include "core/board/generate.h"
#include "core/board/rules.h"
#include "core/game/evaluation.h"
#include "core/search/router.h"
#include "core/trace/trace.h"

#include <algorithm>
#include <tuple>

namespace knightline {

namespace {

constexpr int kMostCandidates = 600;

/// One of the board's symmetries. A board that is not square is only mirrored.
Scenario turned(const Scenario& position, int symmetry) {
    const Board& board = position.board;
    const auto image = [&](Square square) {
        if ((symmetry & 4) != 0 && board.width() == board.height())
            std::swap(square.x, square.y);
        return Square{(symmetry & 1) != 0 ? board.width() - 1 - square.x : square.x,
                      (symmetry & 2) != 0 ? board.height() - 1 - square.y : square.y};
    };
    Scenario other = position;
    for (std::uint32_t index = 0; index < board.area(); ++index) {
        const Square square = board.squareAt(index);
        other.board.setWall(image(square), board.isWall(square));
        other.board.setTerrain(image(square), board.terrainAt(square));
    }
    other.knight = image(position.knight);
    if (position.target)
        other.target = image(*position.target);
    std::ranges::transform(position.pawns, other.pawns.begin(), image);
    return other;
}

/// The first of what `propose` gives whose `traits` are the model's.
template <typename Propose, typename Traits>
Setup firstLike(const Setup& model, std::uint64_t seed, const Propose& propose, const Traits& traits) {
    Random random(seed);
    const auto wanted = traits(model.scenario);
    Setup found = model;
    for (int tried = 0; tried < kMostCandidates; ++tried) {
        found.scenario = propose(random);
        if (found.scenario != model.scenario &&
            found.scenario.target.has_value() == model.scenario.target.has_value() &&
            found.scenario.pawns.size() == model.scenario.pawns.size() && traits(found.scenario) == wanted)
            return found;
    }
    // Ties may go another way in a mirror.
    for (int tried = 0, first = random.below(7); tried < 7; ++tried) {
        found.scenario = turned(model.scenario, 1 + (first + tried) % 7);
        if (traits(found.scenario) == wanted)
            return found;
    }
    return model;
}

Scenario withOtherEnds(const Scenario& model, Random& random) {
    const Board board = turned(model, random.below(8)).board;
    return randomPosition(board, 0, random.below(1'000'000));
}

Setup asSearch(Setup setup) {
    setup.scenario.pawns.clear();
    return setup;
}

template <typename Traits>
Setup firstGameLike(Setup model, std::uint64_t seed, const Traits& traits) {
    model.scenario = {boardForGame(model.scenario.board), model.scenario.knight, std::nullopt, model.scenario.pawns};
    const auto propose = [&game = model.scenario](Random& random) {
        return randomGame(game.board, static_cast<int>(game.pawns.size()), random);
    };
    return firstLike(model, seed, propose, traits);
}

} // namespace

// FNV-1a.
std::uint64_t fingerprintOf(std::string_view text) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char byte : text)
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    return hash;
}

Scenario randomSearch(Board board, int walls, Random& random) {
    for (int wall = 0; wall < walls; ++wall)
        board.setWall(random.squareOn(board));
    return randomPosition(board, 0, random.below(1'000'000));
}

Scenario randomGame(const Board& board, int pawns, Random& random) {
    Scenario game = randomPosition(board, pawns, random.below(1'000'000));
    game.target.reset();
    std::ranges::sort(game.pawns);
    return game;
}

bool punishesGreed(const Scenario& game) {
    const GameSolution solution(game);
    const std::vector<Option> options = solution.options();
    return std::ranges::count(options, solution.total(), &Option::value) == 1 &&
           solution.bestOption()->moves < std::ranges::max(options, {}, &Option::moves).moves;
}

CutOffs cutOffsIn(const Scenario& game) {
    const Evaluation run = evaluateStepwise(GameSolution(game), Method::AlphaBeta);
    return {run.steps.back().counters.cutOffs, std::ranges::any_of(run.steps, [](const EvaluationStep& step) {
                return step.kind == EvaluationStep::Kind::CutOff && step.stack.back().alpha == step.stack.back().beta;
            })};
}

Setup searchLike(const Setup& model, std::uint64_t seed) {
    const Board& board = model.scenario.board;
    const auto propose = [&](Random& random) {
        // Terrain and thick walls have been drawn with care, and are kept.
        if (board.hasTerrain() || 3 * board.wallCount() > board.area())
            return withOtherEnds(model.scenario, random);
        Board open(board.width(), board.height());
        open.setPiece(board.piece());
        return randomSearch(open, static_cast<int>(board.wallCount()), random);
    };
    return firstLike(asSearch(model), seed, propose, [&model](const Scenario& position) {
        const SearchTrace trace(position, model.settings);
        bool improves = false;
        int choices = 0;
        for (int step = 1; step <= trace.steps(); ++step) {
            choices += static_cast<int>(trace.openCountAfter(step - 1) > 1);
            for (const auto& [square, outcome] : trace.visitsOf(step))
                improves = improves || outcome == Outcome::Improved || outcome == Outcome::Reopened;
        }
        return std::tuple(trace.steps(), trace.route().size(), choices, improves);
    });
}

int expansionsWith(const Scenario& position, const std::string& heuristic) {
    Search search(position.board, position.knight, *position.target, {.heuristic = heuristic});
    search.run();
    return search.expanded();
}

Setup challengeLike(const Setup& model, int beat, std::uint64_t seed) {
    const auto propose = [&model](Random& random) { return withOtherEnds(model.scenario, random); };
    return firstLike(asSearch(model), seed, propose, [beat](const Scenario& position) {
        std::vector<bool> beats;
        for (const char* heuristic : {"zero", "manhattan", "chebyshev", "euclidean", "max(manhattan,chebyshev)",
                                      "ceil(manhattan)", "ceil(chebyshev)", "ceil(max(manhattan,chebyshev))", "knight"})
            beats.push_back(expansionsWith(position, heuristic) < beat);
        return beats;
    });
}

Setup gameLike(const Setup& model, std::uint64_t seed) {
    return firstGameLike(model, seed, [](const Scenario& game) {
        const GameSolution solution(game);
        const std::vector<Option> options = solution.options();
        return std::pair(punishesGreed(game), std::ranges::count(options, solution.total(), &Option::value));
    });
}

Setup pruningLike(const Setup& model, std::uint64_t seed) {
    return firstGameLike(model, seed, cutOffsIn);
}

} // namespace knightline
