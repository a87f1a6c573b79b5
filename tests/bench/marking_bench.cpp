// knightline --mark on classes of 150 and 1,500, for the shipped homework on the game.
#include "tests/bench/ratios.h"
#include "tests/support/hand_ins.h"
#include "tests/support/homework.h"
#include "ui/formats/lesson.h"

namespace knightline::test {

struct Usage {
    double seconds;
    double megabytes;
};

/// Every third student slips. With `programs`, they hand in those alone.
void writeClass(const QDir& folder, int students, bool programs) {
    const QStringList slips = slipsOf("game");
    for (int student = 0; student < students; ++student) {
        const QString number = QString::number(2'021'000 + student);
        const QString ending = QStringList{"py", "cpp", "java"}[student % 3];
        writeFile(folder.filePath(number + '.' + (programs ? ending : "handin")),
                  programs ? programText("game", ending,
                                         student / 3 % 3 == 0 ? kRight : slips[1 + student % (slips.size() - 1)])
                           : QByteArray::fromStdString(ui::writeHandIn(
                                 answersTo(*ui::shippedLesson("game-homework"), "Student", number, student % 3 == 0))));
    }
}

Usage usageOfMarking(int students, bool programs) {
    const QTemporaryDir handIns;
    const QTemporaryDir out;
    writeClass(handIns.path(), students, programs);
    QProcess process;
    process.start("/usr/bin/time", {"-f", "%e %M", WINDOW_PATH, "--mark", handIns.path(), "--out", out.path(),
                                    "--lesson", "game-homework"});
    process.waitForFinished(-1);
    if (process.exitCode() != 0 || contentsOf(out.filePath("marks.csv")).count("accepted") < students / 4)
        qFatal("Marking failed: %s", process.readAllStandardError().data());
    const QString figures = QString(process.readAllStandardError()).trimmed().section('\n', -1);
    const Usage usage{figures.section(' ', 0, 0).toDouble(), figures.section(' ', 1).toDouble() / 1000};
    std::printf("%d students' %s: %.1f s, %.0f MB\n", students, programs ? "programs" : "tasks by hand", usage.seconds,
                usage.megabytes);
    return usage;
}

} // namespace knightline::test

int main(int argc, char** argv) {
    using namespace knightline;
    bench::Ratios ratios(argc, argv);
    if (ratios.isFiltered())
        return 0;
    const QCoreApplication application(argc, argv);
    const test::Usage small = test::usageOfMarking(150, false);
    const test::Usage large = test::usageOfMarking(1500, false);
    ratios.atMost("1,500 students against 150, time", large.seconds / small.seconds, 11);
    ratios.atMost("1,500 students against 150, memory", large.megabytes / small.megabytes, 1.3);
    ratios.atMost("150 students' tasks by hand against their programs",
                  small.seconds / test::usageOfMarking(150, true).seconds, 0.1);
    return ratios.status();
}
