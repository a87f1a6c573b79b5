// The solvers against their baselines. Needs Linux, for the memory figures.
#include "core/board/generate.h"
#include "core/game/fast/value_table.h"
#include "core/search/router.h"
#include "core/support/random.h"
#include "core/trace/trace.h"
#include "tests/bench/baselines.h"
#include "tests/bench/ratios.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <span>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace knightline;
using namespace knightline::bench;
using benchmark::DoNotOptimize;

namespace {

using Queries = std::vector<std::pair<Square, Square>>;

Scenario gameOn(int side, int pawns) {
    return randomPosition(Board(side, side), pawns, 1);
}

Queries queriesOn(const Board& board) {
    Random random(1);
    Queries queries(10'000);
    for (auto& [from, to] : queries) {
        from = random.squareOn(board);
        to = random.squareOn(board);
    }
    return queries;
}

SearchTrace fullSearch(int side) {
    return {{Board(side, side), {0, 0}, Square{side - 1, side - 1}}, {.heuristic = "zero"}};
}

/// Dijkstra over all of 1000×1000, with every cost of terrain.
SearchTrace searchOverHills() {
    static const Scenario hills = withLandscape({Board(1000, 1000), {0, 0}, Square{999, 999}}, Landscape::Hills, 1);
    return {hills, {.heuristic = "zero"}};
}

/// In a process of its own, so that nothing else counts.
double peakMegabytes(const std::function<void()>& work) {
    const pid_t child = fork();
    if (child == 0) {
        work();
        _exit(0);
    }
    int status = 0;
    rusage usage{};
    wait4(child, &status, 0, &usage);
    return status == 0 ? static_cast<double>(usage.ru_maxrss) * 1024 / 1e6 : INFINITY;
}

double millisecondsToCancel() {
    using Clock = std::chrono::steady_clock;
    Clock::time_point lastChance;
    try {
        // The worst case: the wish to cancel comes just after a report, late in the largest game.
        const GameSolution game(gameOn(50, kMaxPawns), [&](double done) {
            lastChance = done < 0.9 ? Clock::now() : lastChance;
            return done < 0.9;
        });
    } catch (const Cancelled&) {
        return std::chrono::duration<double, std::milli>(Clock::now() - lastChance).count();
    }
    return INFINITY;
}

void addGames(Ratios& ratios) {
    for (const int pawns : {15, 22}) {
        const Scenario game = gameOn(50, pawns);
        const std::string name = "game" + std::to_string(pawns);
        ratios.add(name + "/baseline", [game] { DoNotOptimize(gameBaseline(game)); });
        ratios.add(name + "/best line", [game] { DoNotOptimize(GameSolution(game).bestLine()); });
    }
    for (const int side : {50, 1000})
        ratios.add("game15/total on " + std::to_string(side),
                   [game = gameOn(side, 15)] { DoNotOptimize(GameSolution(game).total()); });
    for (const int pawns : {17, 19, 22})
        for (const int threads : {1, 2})
            ratios.add("table" + std::to_string(pawns) + "/threads " + std::to_string(threads),
                       [distances = DistanceMatrix(gameOn(50, pawns)), threads] {
                           DoNotOptimize(ValueTable(distances, {}, threads));
                       });
    for (const int pawns : {24, 26})
        ratios.add("large/" + std::to_string(pawns),
                   [game = gameOn(50, pawns)] { DoNotOptimize(GameSolution(game).bestLine()); });
}

void addPaths(Ratios& ratios, const std::string& queryFile) {
    static const Board board(1000, 1000);
    static const Board largest(kMaxBoardSide, kMaxBoardSide);
    static const Queries queries = queriesOn(board);
    constexpr int kBaselineQueries = 1000; // All 10,000 would take a minute.
    ratios.add(
        "path/baseline",
        [] {
            PathBaseline bfs(board);
            for (const auto& [from, to] : std::span(queries).first(kBaselineQueries))
                DoNotOptimize(bfs.search(from, to));
        },
        kBaselineQueries);
    for (const Board* searched : {&board, &largest})
        ratios.add(
            "path/A* on " + std::to_string(searched->width()),
            [searched] {
                Router router(*searched);
                for (const auto& [from, to] : queries)
                    DoNotOptimize(router.route(from, to));
            },
            10'000);

    std::ofstream file(queryFile);
    file << queries.size() << '\n';
    for (const auto& [from, to] : queries)
        file << from.x + 1 << ' ' << from.y + 1 << ' ' << to.x + 1 << ' ' << to.y + 1 << '\n';
    ratios.add(
        "path/command line",
        [command = "'" CLI_PATH "' path '" + queryFile + "' > /dev/null"] {
            if (std::system(command.c_str()) != 0)
                std::abort();
        },
        10'000);
    for (const int side : {1000, 3200})
        ratios.add("trace/" + std::to_string(side), [side] { DoNotOptimize(fullSearch(side)); }, side * side);
}

void addGrid(Ratios& ratios) {
    static Board map = withRandomWalls({Board(512, 512)}, 0.2, 1).board;
    map.setPiece(PathPiece::grid8());
    static Queries queries;
    static GridBaseline baseline(map);
    static Router router(map, {.heuristic = "octile"});
    for (const auto& [from, to] : queriesOn(map)) {
        if (queries.size() == 100 || map.isWall(from) || map.isWall(to))
            continue;
        queries.emplace_back(from, to);
        // They must do the same work.
        if (const Found found = router.search(from, to);
            baseline.search(from, to) != found.route || baseline.expanded() != found.expanded)
            std::abort();
    }
    ratios.add("grid/baseline", [] {
        for (const auto& [from, to] : queries)
            DoNotOptimize(baseline.search(from, to));
    });
    ratios.add("grid/A*", [] {
        for (const auto& [from, to] : queries)
            DoNotOptimize(router.route(from, to));
    });
    ratios.add("trace/1000 with terrain", [] { DoNotOptimize(searchOverHills()); }, searchOverHills().steps());
}

double expansionsPerRouteSquare() {
    const Board board(1000, 1000);
    Router router(board);
    double expansions = 0;
    double squares = 0;
    for (const auto& [from, to] : queriesOn(board)) {
        const Found found = router.search(from, to);
        expansions += found.expanded;
        squares += static_cast<double>(found.route.size());
    }
    return expansions / squares;
}

} // namespace

int main(int argc, char** argv) {
    Ratios ratios(argc, argv);
    if (!ratios.isFiltered()) { // First, while this process is still small.
        ratios.atMost("24 pawns: peak MB", peakMegabytes([] { DoNotOptimize(GameSolution(gameOn(50, 24))); }), 450);
        ratios.atMost("26 pawns: peak MB", peakMegabytes([] { DoNotOptimize(GameSolution(gameOn(50, 26))); }), 1900);
        const auto perSquare = [](int side) {
            return peakMegabytes([side] { DoNotOptimize(fullSearch(side)); }) / side / side;
        };
        ratios.atMost("memory per expansion: 3200x3200 / 1000x1000", perSquare(3200) / perSquare(1000), 2);
        const double withTerrain = peakMegabytes([] { DoNotOptimize(searchOverHills()); });
        const double without = perSquare(1000);
        ratios.atMost("memory per expansion: terrain / none", withTerrain / searchOverHills().steps() / without, 1.5);
        ratios.atMost("26 pawns: ms to cancel", millisecondsToCancel(), 100);
        ratios.atMost("expansions per route square", expansionsPerRouteSquare(), 1.02);
    }
    if (gameBaseline(gameOn(50, 15)) != GameSolution(gameOn(50, 15)).total())
        std::abort();
    const std::filesystem::path queryFile =
        std::filesystem::temp_directory_path() / ("knightline-queries-" + std::to_string(getpid()));
    addGames(ratios);
    addPaths(ratios, queryFile);
    addGrid(ratios);
    ratios.run();
    std::filesystem::remove(queryFile);

    ratios.atLeast("15 pawns: times the baseline", ratios.ratio("game15/baseline", "game15/best line"), 20);
    ratios.atLeast("22 pawns: times the baseline", ratios.ratio("game22/baseline", "game22/best line"), 25);
    ratios.atMost("15 pawns: 1000x1000 / 50x50", ratios.ratio("game15/total on 1000", "game15/total on 50"), 3);
    ratios.atLeast("A* queries: times the baseline", ratios.ratio("path/baseline", "path/A* on 1000"), 100);
    ratios.atMost("the same queries: 4096x4096 / 1000x1000", ratios.ratio("path/A* on 4096", "path/A* on 1000"), 2);
    ratios.atLeast("knightline-cli path: times the baseline", ratios.ratio("path/baseline", "path/command line"), 1000);
    ratios.atMost("time per expansion: 3200x3200 / 1000x1000", ratios.ratio("trace/3200", "trace/1000"), 2);
    ratios.atMost("time per expansion: terrain / none", ratios.ratio("trace/1000 with terrain", "trace/1000"), 1.5);
    ratios.atLeast("A* on a grid: times the baseline", ratios.ratio("grid/baseline", "grid/A*"), 1.5);
    return ratios.status();
}
