#include "ui/judge/hand_ins.h"

#include "core/support/progress.h"

#include <QtCore>

#include <atomic>
#include <future>
#include <list>

namespace knightline::ui {
namespace {

check::Report reportOn(const HandIn& handIn, Mode mode, std::chrono::milliseconds timeLimit, const Progress& progress) {
    const Progress goesOn = stageOf(progress, 0, 0);
    try {
        const StudentProgram program(handIn, mode, goesOn);
        const std::chrono::milliseconds hurried = std::min(timeLimit, std::chrono::milliseconds(1000));
        return check::examine(
            mode,
            [&](const check::Cases& cases, check::Pace pace) {
                return program.run(cases, pace == check::Pace::Hurried ? hurried : timeLimit);
            },
            progress);
    } catch (const StudentProgram::NotCompiled& fault) {
        return {.mode = mode,
                .verdict = check::Verdict::NotCompiled,
                .reason = fault.reason.toStdString(),
                .message = fault.message.toStdString()};
    }
}

} // namespace

std::vector<HandIn> handInsAt(const QStringList& paths) {
    static const QRegularExpression notTheirs("(^|/)(venv|site-packages|node_modules|CMakeFiles|__MACOSX|\\.[^/]+)/");
    std::vector<HandIn> handIns;
    for (const QString& path : paths) {
        QStringList files;
        if (!QFileInfo(path).isDir())
            files << path;
        else
            for (QDirIterator entries(path, QDir::Files, QDirIterator::Subdirectories); entries.hasNext();)
                if (languageOfFile(entries.next()) &&
                    !QDir(path).relativeFilePath(entries.filePath()).contains(notTheirs))
                    files << entries.filePath();
        files.sort();
        for (const QString& file : files)
            handIns.push_back({file, file});
    }
    return handIns;
}

Mode problemOf(const std::vector<HandIn>& handIns, Mode otherwise) {
    const auto forTheGame = std::ranges::count_if(handIns, [](const HandIn& handIn) {
        QFile file(handIn.path);
        return definesMaxMoves(!handIn.path.isEmpty() && file.open(QIODevice::ReadOnly)
                                   ? QString::fromUtf8(file.read(1 << 16))
                                   : handIn.code);
    });
    return 2 * forTheGame > std::ssize(handIns) ? Mode::Game : otherwise;
}

void checkHandIns(const std::vector<HandIn>& handIns, Mode mode, std::chrono::milliseconds timeLimit,
                  const Progress& progress, const std::function<void(std::size_t, const Checked&)>& finished) {
    struct Running {
        std::size_t index = 0;
        std::atomic<double> done = 0;
        std::future<check::Report> report; ///< Last, as it waits for the work when it goes.
    };
    std::atomic<bool> isOver = false;
    std::list<Running> running;
    const auto stopTheRest = qScopeGuard([&isOver] { isOver = true; });
    const std::size_t cores = std::max(1, QThread::idealThreadCount());
    for (std::size_t started = 0; started < handIns.size() || !running.empty();) {
        for (; started < handIns.size() && running.size() < cores; ++started) {
            Running& one = running.emplace_back();
            one.index = started;
            one.report = std::async(std::launch::async, reportOn, std::cref(handIns[started]), mode, timeLimit,
                                    [&one, &isOver](double done) {
                                        one.done = std::max<double>(one.done, done);
                                        return !isOver;
                                    });
        }
        running.front().report.wait_for(std::chrono::milliseconds(5));
        double done = static_cast<double>(started - running.size());
        for (auto one = running.begin(); one != running.end();) {
            done += one->done;
            if (one->report.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
                ++one;
                continue;
            }
            finished(one->index, {handIns[one->index].name, one->report.get()});
            one = running.erase(one);
        }
        report(progress, done / static_cast<double>(handIns.size()));
    }
}

} // namespace knightline::ui
