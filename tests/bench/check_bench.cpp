// Checking programs from the command line, beside release 1.1.0's, whose path is in RELEASED_CLI.
// Arguments name what to measure: watch, path or game; by default, all.
#include "tests/bench/ratios.h"
#include "tests/support/hand_ins.h"

using namespace knightline;
using namespace knightline::test;

namespace {

struct Timing {
    double firstLine; ///< In seconds.
    double end;
    QByteArray output;
};

Timing timeCheck(const QString& cli, const QStringList& arguments) {
    QElapsedTimer clock;
    clock.start();
    const auto seconds = [&clock] { return static_cast<double>(clock.elapsed()) / 1000; };
    QProcess process;
    process.start(cli, QStringList{"check"} + arguments);
    if (!process.waitForReadyRead(-1))
        qFatal("%s printed nothing", qPrintable(cli));
    const double firstLine = seconds();
    process.waitForFinished(-1);
    return {firstLine, seconds(), process.readAllStandardOutput()};
}

/// The median of five turns.
void measureRightProgram(bench::Ratios& ratios, const QString& released, const QString& problem,
                         const QString& ending) {
    const QTemporaryDir folder;
    const QString file = folder.filePath("right." + ending);
    writeFile(file, programText(problem, ending, kRight));
    std::array<std::array<double, 5>, 2> seconds{};
    for (std::size_t turn = 0; turn < 10; ++turn) {
        const Timing timing = timeCheck(turn % 2 == 0 ? released : CLI_PATH, {problem, file});
        if (!timing.output.contains(": accepted"))
            qFatal("%s", timing.output.data());
        seconds[turn % 2][turn / 2] = timing.firstLine;
    }
    for (auto& turns : seconds)
        std::ranges::sort(turns);
    std::printf("%s.%s: %.2f s, and %.2f s in 1.1.0\n", qPrintable(problem), qPrintable(ending), seconds[1][2],
                seconds[0][2]);
    ratios.atMost((problem + '.' + ending).toStdString() + ": a right program's verdict, against 1.1.0",
                  seconds[1][2] / seconds[0][2], 1);
}

/// Against building and running it by hand, with the same flags. The median of three turns.
void measureWatching(bench::Ratios& ratios, const QString& problem, const QString& ending, const QString& byHand) {
    const QTemporaryDir folder;
    const bool isPath = problem == "path";
    QByteArray program = watchedProgram(problem, ending);
    // A method needs a caller.
    if (!isPath && ending == "py")
        program = "import sys\nfrom collections import *\nfrom functools import *\n" + program +
                  "print(Solution().maxMoves(3, 4, [[0,0],[7,9],[12,2],[5,5]]))";
    else if (!isPath)
        program =
            "#include <bits/stdc++.h>\nusing namespace std;\n" + program +
            "int main() { vector<vector<int>> p{{0,0},{7,9},{12,2},{5,5}}; cout << Solution().maxMoves(3, 4, p); }";
    writeFile(folder.filePath("Main." + ending), program);
    writeFile(folder.filePath("watched." + ending), watchedProgram(problem, ending));
    writeFile(folder.filePath("input"), isPath ? "1\n2 1 19 17\n" : "3\n4\n[[0,0],[7,9],[12,2],[5,5]]\n");
    const std::array commands{
        byHand + " < input",
        QStringLiteral(CLI_PATH " watch %1 watched.%2 --input input | grep 'was taken for'").arg(problem, ending)};
    std::array<std::array<double, 3>, 2> seconds{};
    for (std::size_t turn = 0; turn < 6; ++turn) {
        QElapsedTimer clock;
        clock.start();
        if (QProcess::execute("sh",
                              {"-c", "cd " + folder.path() + " && (" + commands[turn % 2] + ") >/dev/null 2>&1"}) != 0)
            qFatal("%s failed", qPrintable(commands[turn % 2]));
        seconds[turn % 2][turn / 2] = static_cast<double>(clock.elapsed()) / 1000;
    }
    for (auto& turns : seconds)
        std::ranges::sort(turns);
    std::printf("%s.%s: watched in %.2f s, and run by hand in %.2f s\n", qPrintable(problem), qPrintable(ending),
                seconds[1][1], seconds[0][1]);
    ratios.atMost((problem + '.' + ending).toStdString() + ": watching, against twice a plain run and a second",
                  seconds[1][1] / (2 * seconds[0][1] + 1), 1);
}

void measureWatching(bench::Ratios& ratios) {
    for (const char* problem : {"path", "game"}) {
        measureWatching(ratios, problem, "py", "python3 Main.py");
        measureWatching(ratios, problem, "cpp", "g++ -std=gnu++2b -O2 Main.cpp && ./a.out");
    }
    measureWatching(ratios, "path", "c", "gcc -O2 Main.c && ./a.out");
    measureWatching(ratios, "path", "java", "javac Main.java && java Main");
    measureWatching(ratios, "path", "js", "node Main.js");
}

/// The slowest of all mistakes.
void measureWrongProgram(bench::Ratios& ratios, const QString& problem) {
    const QTemporaryDir folder;
    double slowest = 0;
    for (const QString& slip : slipsOf(problem).mid(1)) {
        writeFile(folder.filePath("wrong.cpp"), programText(problem, "cpp", slip));
        const Timing timing = timeCheck(CLI_PATH, {problem, folder.filePath("wrong.cpp")});
        if (!timing.output.contains(slip.toUtf8() + ": "))
            qFatal("%s was not diagnosed", qPrintable(slip));
        slowest = std::max(slowest, timing.firstLine);
    }
    ratios.atMost(problem.toStdString() + ": seconds to a wrong C++ program's smallest case, with compiling", slowest,
                  5);
}

/// A third of them are right, and they take turns in Python, C++ and Java.
double minutesForClass(const QString& cli, const QString& problem) {
    constexpr int kClassSize = 150;
    const QTemporaryDir folder;
    const QStringList slips = slipsOf(problem);
    for (int i = 0; i < kClassSize; ++i) {
        const QString ending = QStringList{"py", "cpp", "java"}[i % 3];
        writeFile(folder.filePath(QString::number(i) + '.' + ending),
                  programText(problem, ending, i / 3 % 3 == 0 ? kRight : slips[1 + i / 3 % (slips.size() - 1)]));
    }
    const Timing timing = timeCheck(cli, {problem, folder.path(), "--json"});
    if (timing.output.count(R"("verdict": "accepted")") + timing.output.count(R"("mistake": ")") != kClassSize)
        qFatal("Not all were accepted or diagnosed: %s", timing.output.data());
    return timing.end / 60;
}

} // namespace

int main(int argc, char** argv) {
    bench::Ratios ratios(argc, argv);
    if (ratios.isFiltered())
        return 0;
    const QCoreApplication application(argc, argv);
    const QString released = qEnvironmentVariable("RELEASED_CLI");
    const QStringList named = QCoreApplication::arguments().mid(1);
    for (const QString& problem : named.isEmpty() ? QStringList{"watch", "path", "game"} : named) {
        if (problem == "watch") {
            measureWatching(ratios);
            continue;
        }
        for (const char* ending : {"py", "cpp", "java", "js"})
            measureRightProgram(ratios, released, problem, ending);
        measureWrongProgram(ratios, problem);
        const double minutes = minutesForClass(CLI_PATH, problem);
        ratios.atMost(problem.toStdString() + ": minutes for 150 hand-ins", minutes, 10);
        if (problem == "game")
            ratios.atMost("game: 150 hand-ins, against 1.1.0", minutes / minutesForClass(released, problem), 0.5);
    }
    return ratios.status();
}
