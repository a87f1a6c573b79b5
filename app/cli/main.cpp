// knightline-cli: flags in, answers and an exit status out.
#include "app/cli/commands.h"
#include "core/io/piece_names.h"
#include "core/io/text.h"
#include "ui/platform/console/console.h"

#include <CLI/CLI.hpp>

#include <iostream>
#include <span>

namespace knightline::cli {
namespace {

constexpr int kFailure = 1;
constexpr int kBadInput = 2;
constexpr const char* kHeuristicHelp =
    "A formula such as dx+dy, or a name: zero; manhattan = (dx+dy)/3; chebyshev = max(dx,dy)/2; "
    "euclidean = sqrt((dx^2+dy^2)/5); octile; knight (default), exact without walls. For another piece, each is scaled "
    "to suit it";

/// A flag whose text `parse` takes. An error from it is reported under the flag's name.
template <typename Text, typename Parse>
CLI::Option* addFlag(CLI::App& command, const std::string& name, const std::string& help, const Parse& parse) {
    const auto parseOrBlame = [name, parse](const Text& text) {
        try {
            parse(text);
        } catch (const Error& error) {
            throw CLI::ValidationError(name, error.what());
        }
    };
    return command.add_option_function<Text>(name, parseOrBlame, help);
}

void addSquare(CLI::App& command, const std::string& name, const std::string& help,
               std::optional<TypedSquare>& square) {
    addFlag<std::string>(command, name, help, [&square](const std::string& text) {
        square = parseSquare(text);
    })->type_name("SQUARE");
}

void addSquares(CLI::App& command, const std::string& name, const std::string& help,
                std::optional<std::vector<TypedSquare>>& squares) {
    addFlag<std::vector<std::string>>(command, name, help,
                                      [&squares](const std::vector<std::string>& texts) {
                                          squares.emplace();
                                          for (const std::string& text : texts)
                                              std::ranges::copy(parseSquares(text), std::back_inserter(*squares));
                                      })
        ->type_name("SQUARE")
        ->expected(0, -1);
}

CLI::Option* addSetting(CLI::App& command, const std::string& flag, const std::string& setting, const std::string& help,
                        Request& request) {
    return addFlag<std::string>(command, flag, help, [&request, setting](const std::string& text) {
        withSettings({}, {{setting, text}});
        request.settings[setting] = text;
    });
}

CLI::App& addCommand(CLI::App& app, const std::string& name, const std::string& help, Request& request) {
    CLI::App& command = *app.add_subcommand(name, help);
    addFlag<std::string>(command, "--board", "The board's size; 8x8 unless a file gives one",
                         [&request](const std::string& text) { request.overrides.size = parseBoardSize(text); })
        ->type_name("WxH");
    addSquares(command, "--walls", "Squares that the knight cannot land on", request.overrides.walls);
    addFlag<std::string>(
        command, "--origin", "The row that y = 0 is in these flags: bottom (default), or top as in Moving AI's files",
        [&request](const std::string& text) { request.overrides.origin = parseChoice(text, kOriginNames, "origin"); })
        ->type_name("ROW");
    command.add_flag("--json", request.json, "Print one JSON object a query");
    return command;
}

void addPiece(CLI::App& command, Request& request) {
    addFlag<std::string>(command, "--piece", "knight (default), leaper:A,B, grid4 or grid8",
                         [&request](const std::string& text) { request.overrides.piece = parsePiece(text); })
        ->type_name("PIECE");
}

void addInput(CLI::App& command, Request& request) {
    command.add_option("file", request.file, "The input, or - for standard input");
    addSquare(command, "--knight", "Where the knight starts: c5 or 2,4", request.overrides.knight);
}

/// Backwards, and without the program's name. CLI11 takes "[1,2]" for a list of two values, unless a space follows.
std::vector<std::string> argumentsToParse(const std::vector<std::string>& arguments) {
    std::vector<std::string> kept;
    bool inSquares = false;
    for (const std::string& argument : std::span(arguments).subspan(1)) {
        if (argument.starts_with("--"))
            inSquares = argument.starts_with("--pawns") || argument.starts_with("--walls");
        kept.push_back(inSquares && argument.ends_with(']') ? argument + ' ' : argument);
    }
    return {kept.rbegin(), kept.rend()};
}

int fail(const std::string& message, int status) {
    std::cerr << "knightline-cli: " << message << '\n';
    return status;
}

int run(const std::vector<std::string>& arguments) {
    CLI::App app("Shortest knight paths by A*, and the pawn capture game by minimax.", "knightline-cli");
    app.set_version_flag("--version", "knightline-cli " KNIGHTLINE_VERSION);
    app.require_subcommand(0, 1);
    Request request;
    const std::string moveCostHelp = "What one move adds to g; 1 by default";

    CLI::App& path =
        addCommand(app, "path", "The fewest moves from the knight to the target; -1 if there is no way", request);
    addInput(path, request);
    addSquare(path, "--target", "Where the knight must go", request.overrides.target);
    addSetting(path, "--algorithm", "algorithm", "astar (default), bfs, greedy, dijkstra, bidirectional or ida",
               request);
    addSetting(path, "--heuristic", "heuristic", kHeuristicHelp, request);
    addSetting(path, "--tie-break", "tie-break", "Among equal f: deep (default), fifo or lifo", request);
    addSetting(path, "--revisit", "revisit", "On a cheaper way to a known square: open (default), reopen or never",
               request);
    addSetting(path, "--move-cost", "move-cost", moveCostHelp, request);
    addSetting(path, "--weight", "weight", "W, for astar and ida: f = g + W*h; default 1", request);
    addPiece(path, request);
    addSetting(path, "--preset", "preset",
               "tutorial: an A* like the widely published one, whose routes can be too long", request);
    path.add_option("--trace", request.traceFile, "Write the search for Posthoc, which opens only *.trace.json")
        ->type_name("FILE");

    CLI::App& game = addCommand(app, "game", "The total number of moves when Alice and Bob play perfectly", request);
    addInput(game, request);
    addSquares(game, "--pawns", "The pawns, up to 26", request.overrides.pawns);

    CLI::App& heuristic = addCommand(app, "heuristic", "Whether a heuristic is admissible and consistent", request);
    addSetting(heuristic, "formula", "heuristic", kHeuristicHelp, request)->required();
    addSquare(heuristic, "--target", "Judge for this target only", request.overrides.target);
    addPiece(heuristic, request);
    addSetting(heuristic, "--move-cost", "move-cost", moveCostHelp, request);

    try {
        app.parse(argumentsToParse(arguments));
    } catch (const CLI::Success& helpOrVersion) {
        app.exit(helpOrVersion);
        flushStandardOutput();
        return 0;
    } catch (const CLI::ParseError& error) {
        return fail(std::string(error.what()) + "\nRun with --help for the flags.", kBadInput);
    }
    if (app.get_subcommands().empty())
        return fail("Name a command: path, game or heuristic.\nRun with --help for the flags.", kBadInput);
    if (!request.file && !request.overrides.knight && !heuristic)
        request.file = "-";

    try {
        HeldOutput out;
        (path ? answerPaths : game ? answerGames : answerHeuristic)(request, out);
        out.release();
        return 0;
    } catch (const Error& error) {
        return fail(request.origin() + error.what(),
                    error.problem().cause == Cause::OutOfMemory ? kFailure : kBadInput);
    } catch (const UsageError& error) {
        return fail(request.origin() + error.what(), kBadInput);
    }
}

} // namespace
} // namespace knightline::cli

int main(int argc, char** argv) {
    using namespace knightline::cli;
    const knightline::Console console;
    std::ios::sync_with_stdio(false);
    try {
        return run(knightline::Console::arguments(argc, argv));
    } catch (const std::bad_alloc&) {
        return fail("There is too little free memory.", kFailure);
    } catch (const std::exception& error) {
        return fail(error.what(), kFailure);
    }
}
