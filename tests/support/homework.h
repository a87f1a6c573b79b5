// Students' answers to the shipped homework.
#pragma once

#include "ui/formats/handin_file.h"
#include "ui/formats/set_tasks.h"
#include "ui/teaching/attempt.h"

namespace knightline::test {

/// Every task by hand is done right, but for the first answer of each if `slips`.
inline ui::HomeworkAnswers answersTo(const ui::Lesson& homework, const QString& name, const QString& number,
                                     bool slips = false) {
    const std::vector<ui::SetTask> tasks = ui::tasksOf(homework);
    ui::HomeworkAnswers answers{ui::homeworkKeyOf(tasks), homework.title, name, number, {}, ui::editionOf(tasks)};
    for (const ui::SetTask& each : tasks) {
        if (each.task.kind == nullptr)
            continue;
        const std::optional<std::uint64_t> seed = each.seedFor(number);
        ui::Attempt attempt(*each.task.kind,
                            seed ? each.task.kind->variant(each.setup, each.task.beat, *seed) : each.setup,
                            each.task.beat);
        if (slips)
            attempt.replay({attempt.takesTries()                                              ? "dx+dy"
                            : each.task.kind->id == "back-up" || each.task.kind->id == "fill" ? "99"
                                                                                              : ""});
        while (const auto question =
                   slips && attempt.takesTries()
                       ? std::nullopt
                       : attempt.ask(ui::solvedModelOf(attempt.place().setup, attempt.place().view, ui::subjects())))
            attempt.replay({question->rightReply});
        answers.work[each.key] = {attempt.replies()};
    }
    return answers;
}

/// The game's, as a lecturer's copy under the same title, with three points for each task.
inline ui::Lesson homeworkWithOtherPoints() {
    ui::Lesson copy = *ui::shippedLesson("game-homework");
    copy.id.clear();
    for (ui::Slide& slide : copy.slides)
        if (slide.task)
            slide.task->points = 3;
    return copy;
}

/// Dijkstra for a knight on a map, with `from` replaced by `to`.
inline QByteArray mapProgram(const QByteArray& from = "@", const QByteArray& to = "") {
    return QByteArray(R"(import heapq, sys
words = sys.stdin.read().split()
width, height = int(words[0]), int(words[1])
rows = words[2:2 + height][::-1]
MOVES = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
def cheapest(start, target):
    best, queue = {start: 0}, [(0, start)]
    while queue:
        g, (x, y) = heapq.heappop(queue)
        if (x, y) == target:
            return g
        if g > best[x, y]:
            continue
        for dx, dy in MOVES:
            u, v = x + dx, y + dy
            if 0 <= u < width and 0 <= v < height and rows[v][u] != '#':
                cost = g + (1 if rows[v][u] == '.' else int(rows[v][u]))
                if cost < best.get((u, v), 10**9):
                    best[u, v] = cost
                    heapq.heappush(queue, (cost, (u, v)))
    return -1
numbers = [int(word) - 1 for word in words[3 + height:]]
for i in range(0, len(numbers), 4):
    print(cheapest(tuple(numbers[i:i + 2]), tuple(numbers[i + 2:i + 4])))
)")
        .replace(from, to);
}

} // namespace knightline::test
