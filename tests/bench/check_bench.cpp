// Checking programs: how long one wrong C++ program takes after its compiler, and a class of 150.
#include "tests/bench/ratios.h"
#include "tests/support/hand_ins.h"
#include "ui/judge/hand_ins.h"

using namespace knightline;
using namespace knightline::test;

namespace {

/// The slowest of all mistakes.
void measureOneProgram(bench::Ratios& ratios, Mode mode, const QString& problem) {
    double slowest = 0;
    for (const QString& slip : slipsOf(problem).mid(1)) {
        QElapsedTimer clock;
        clock.start();
        const Progress none;
        const ui::StudentProgram program({{}, {}, programText(problem, "cpp", slip), ui::SourceLanguage::Cpp}, mode,
                                         none);
        const double compiling = static_cast<double>(clock.restart()) / 1000;
        if (!check::examine(mode, [&](const check::Cases& cases, check::Pace) {
                 return program.run(cases, ui::kUsualTimeLimit);
             }).diagnosis)
            qFatal("%s was not diagnosed", qPrintable(slip));
        const double checking = static_cast<double>(clock.elapsed()) / 1000;
        std::printf("%s, %s: %.2f s, %.2f times its compiler's\n", qPrintable(problem), qPrintable(slip), checking,
                    checking / compiling);
        slowest = std::max(slowest, checking);
    }
    ratios.atMost(problem.toStdString() + ": seconds from compiled to the smallest case", slowest, 5);
}

/// A third of them are right, and they take turns in Python, C++ and Java.
void measureClass(bench::Ratios& ratios, Mode mode, const QString& problem) {
    constexpr int kClassSize = 150;
    const QTemporaryDir folder;
    const QStringList slips = slipsOf(problem);
    for (int i = 0; i < kClassSize; ++i) {
        const QString ending = QStringList{"py", "cpp", "java"}[i % 3];
        writeFile(folder.filePath(QString::number(i) + '.' + ending),
                  programText(problem, ending, i / 3 % 3 == 0 ? kRight : slips[1 + i / 3 % (slips.size() - 1)]));
    }
    QElapsedTimer clock;
    clock.start();
    ui::checkHandIns(ui::handInsAt({folder.path()}), mode, ui::kUsualTimeLimit, {},
                     [](std::size_t, const ui::Checked& checked) {
                         if (checked.report.verdict != check::Verdict::Accepted && !checked.report.diagnosis)
                             qFatal("%s was not diagnosed", qPrintable(checked.name));
                     });
    ratios.atMost(problem.toStdString() + ": minutes for 150 hand-ins", static_cast<double>(clock.elapsed()) / 60'000,
                  10);
}

} // namespace

int main(int argc, char** argv) {
    bench::Ratios ratios(argc, argv);
    const QCoreApplication application(argc, argv);
    for (const auto& [mode, name] : kModeNames) {
        if (ratios.isFiltered())
            break;
        measureOneProgram(ratios, mode, QString::fromStdString(std::string(name)));
        measureClass(ratios, mode, QString::fromStdString(std::string(name)));
    }
    return ratios.status();
}
