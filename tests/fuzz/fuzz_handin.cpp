// The hand-in reader, and replaying its answers. What it accepts must survive both ways of handing in.
#include "ui/formats/handin_file.h"
#include "ui/formats/set_tasks.h"
#include "ui/teaching/attempt.h"

#include <cstdlib>

using namespace knightline::ui;

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    const QByteArray data(bytes, static_cast<qsizetype>(size));
    // As it is, and packed whole, which no mutation would achieve.
    for (const QString& text :
         {QString::fromUtf8(data), QString("knightline-handin:" + qCompress(data).toBase64() + ":end")}) {
        HomeworkAnswers answers;
        try {
            answers = readHandIn(text);
        } catch (const std::runtime_error&) {
            continue;
        }
        if (readHandIn(QString::fromStdString(writeHandIn(answers))) != answers ||
            readHandIn(writeHandInText(answers)) != answers)
            std::abort();
        // Whatever task they were given for.
        const QList<TaskWork> works = answers.work.values();
        for (const char* id : {"astar-homework", "game-homework"}) {
            for (const SetTask& each : tasksOf(*shippedLesson(id))) {
                if (each.task.kind == nullptr || works.isEmpty())
                    continue;
                Attempt attempt(*each.task.kind, each.setup, each.task.beat);
                attempt.replay(works[each.slide % works.size()].replies);
                if (attempt.right() > attempt.asked())
                    std::abort();
            }
        }
    }
    return 0;
}
