// knightline-cli: flags in, answers and an exit status out.
#include "app/cli/checking.h"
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
constexpr const char* kMoveCostHelp = "What one move adds to g; 1 by default";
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

void addSearchFlags(CLI::App& command, Request& request) {
    addInput(command, request);
    addSquare(command, "--target", "Where the knight must go", request.overrides.target);
    addSetting(command, "--algorithm", "algorithm", "astar (default), bfs, greedy, dijkstra, bidirectional or ida",
               request);
    addSetting(command, "--heuristic", "heuristic", kHeuristicHelp, request);
    addSetting(command, "--tie-break", "tie-break", "Among equal f: deep (default), fifo or lifo", request);
    addSetting(command, "--revisit", "revisit", "On a cheaper way to a known square: open (default), reopen or never",
               request);
    addSetting(command, "--move-cost", "move-cost", kMoveCostHelp, request);
    addSetting(command, "--weight", "weight", "W, for astar and ida: f = g + W*h; default 1", request);
    addPiece(command, request);
    addSetting(command, "--preset", "preset",
               "tutorial: an A* like the widely published one, whose routes can be too long", request);
}

CLI::App& addJudgeCommand(CLI::App& app, const std::string& name, const std::string& help, CheckRequest& request) {
    CLI::App& command = *app.add_subcommand(name, help);
    addFlag<std::string>(command, "problem", "path (KamaCoder 127), game (LeetCode 3283) or map (walls and terrain)",
                         [&request](const std::string& text) { request.problem = &check::problemNamed(text); })
        ->required();
    addFlag<std::string>(command, "--piece", "For map: knight (default) or grid4", [&request](const std::string& text) {
        request.piece = check::mapProblem(parsePiece(text)).facts.pieceOnMap;
    })->type_name("PIECE");
    return command;
}

void addRunnerFlags(CLI::App& command, CheckRequest& request) {
    command.add_option("--time-limit", request.timeLimit, "Of CPU time, for a run or a game; 10 by default")
        ->type_name("SECONDS");
    command.add_flag("--no-sandbox", request.noSandbox, "Run the programs with all your rights");
    command.add_option("--tool", request.tools, "Where a compiler or interpreter is, such as g++=/opt/gcc/bin/g++")
        ->type_name("NAME=PATH")
        ->allow_extra_args(false);
}

CLI::App& addWatchCommand(CLI::App& app, CheckRequest& request) {
    CLI::App& command =
        addJudgeCommand(app, "watch", "List a program's own steps, and find the first that is wrong", request);
    command.add_option("program", request.programs, "A .py, .cpp, .c, .java or .js file")
        ->required()
        ->expected(1)
        ->allow_extra_args(false);
    command.add_option("--input", request.inputFile, "Its last query is watched; by default, the smallest that fails")
        ->type_name("FILE");
    addRunnerFlags(command, request);
    command.add_flag("--json", request.json, "Print one JSON object, with every step");
    return command;
}

CLI::App& addCheckCommand(CLI::App& app, CheckRequest& request) {
    CLI::App& command = addJudgeCommand(app, "check", "Run programs on the tests, and name their mistakes", request);
    CLI::Option* programs = command.add_option(
        "programs", request.programs, ".py, .cpp, .c, .java or .js files, executables, or folders of source files");
    addRunnerFlags(command, request);
    command.add_flag("--json", request.json, "Print one JSON object a program");
    command.add_option("--csv", request.marksFile, "Also write a row a program, for a spreadsheet")->type_name("FILE");
    CLI::Option* input = command.add_option("--input", request.inputFile, "In place of a program: what it was given")
                             ->type_name("FILE")
                             ->excludes(programs);
    input->needs(
        command.add_option("--answers", request.answersFile, "And what it printed")->type_name("FILE")->needs(input));
    return command;
}

/// Backwards, and without the program's name. CLI11 takes "[1,2]" for a list of two values, unless a space follows.
std::vector<std::string> argumentsToParse(const std::vector<std::string>& arguments) {
    std::vector<std::string> kept;
    bool inSquares = false;
    for (const std::string& argument : std::span(arguments).subspan(1)) {
        if (argument.starts_with("--"))
            inSquares = argument.starts_with("--pawns") || argument.starts_with("--walls");
        const bool isProgram = (arguments[1] == "check" || arguments[1] == "watch") && argument.starts_with('[');
        kept.push_back(!argument.ends_with(']') ? argument
                       : inSquares              ? argument + ' '
                       : isProgram              ? "./" + argument
                                                : argument);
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

    CLI::App& path =
        addCommand(app, "path", "The fewest moves from the knight to the target; -1 if there is no way", request);
    addSearchFlags(path, request);
    path.add_option("--trace", request.traceFile, "Write the search for Posthoc, which opens only *.trace.json")
        ->type_name("FILE");

    CLI::App& game = addCommand(app, "game", "The total number of moves when Alice and Bob play perfectly", request);
    addInput(game, request);
    addSquares(game, "--pawns", "The pawns, up to 26", request.overrides.pawns);

    CLI::App& heuristic = addCommand(app, "heuristic", "Whether a heuristic is admissible and consistent", request);
    addSetting(heuristic, "formula", "heuristic", kHeuristicHelp, request)->required();
    addSquare(heuristic, "--target", "Judge for this target only", request.overrides.target);
    addPiece(heuristic, request);
    addSetting(heuristic, "--move-cost", "move-cost", kMoveCostHelp, request);

    CheckRequest checking;
    const CLI::App& check = addCheckCommand(app, checking);
    const CLI::App& watch = addWatchCommand(app, checking);
    CLI::App& tests = addJudgeCommand(app, "tests", "Print tests to run anywhere, for check --input", checking);
    tests.add_option("--seed", checking.seed, "Another seed gives other tests; 1 by default")
        ->check(CLI::NonNegativeNumber);
    CLI::App& steps = addCommand(app, "check-steps", "Find the first illegal step in what a search printed", request);
    addSearchFlags(steps, request);
    std::string logFile;
    steps.add_option("--steps", logFile, "One expansion a line, perhaps with g= and f=")->type_name("LOG")->required();
    bool explains = false;
    steps.add_flag("--explain", explains, "Say on standard error how each line of the log was read");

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
        return fail("Name a command: path, game, heuristic, check, watch, tests or check-steps.\nRun with --help for "
                    "the flags.",
                    kBadInput);
    if (checking.piece && checking.problem->facts.pieceOnMap)
        checking.problem = &check::mapProblem(*checking.piece);
    else if (checking.piece && !checking.piece->isKnight())
        return fail("--piece: Only the map problem takes another piece than the knight.", kBadInput);
    if (!request.file && !request.overrides.knight && (path || game || steps))
        request.file = "-";

    try {
        HeldOutput out;
        int status = 0;
        if (check)
            status = checkWork(checking);
        else if (watch)
            status = watchProgram(checking);
        else if (steps)
            status = checkSteps(request, logFile, explains, out);
        else if (tests)
            printTests(checking, out);
        else
            (path ? answerPaths : game ? answerGames : answerHeuristic)(request, out);
        out.release();
        return status;
    } catch (const Error& error) {
        return fail(request.origin() + error.what(),
                    error.problem().cause == Cause::OutOfMemory ? kFailure : kBadInput);
    } catch (const UsageError& error) {
        return fail((steps ? "" : request.origin()) + error.what(), kBadInput);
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
