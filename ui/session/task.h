// What a subject gives a task: questions about the position on show, one after another, each judged at once.
#pragma once

#include "ui/session/view_model.h"

#include <QStringList>

#include <functional>

namespace knightline::ui {

/// A square as "2,4", numbers with spaces between, a formula, or the place of a choice from 1. Hand-ins keep replies,
/// so their meaning must not change. An empty one asks for the answer.
using Reply = QString;

inline Reply replyOf(Square square) {
    return QStringLiteral("%1,%2").arg(square.x).arg(square.y);
}

inline std::optional<Square> squareIn(const Reply& reply) {
    bool hasX = false;
    bool hasY = false;
    const Square square{reply.section(',', 0, 0).toInt(&hasX), reply.section(',', 1).toInt(&hasY)};
    return hasX && hasY ? std::optional(square) : std::nullopt;
}

/// What a task has on show.
struct TaskPlace {
    Setup setup{};
    ViewState view{};
    int step = 0;
};

/// What there is to fill in or press. With none of these, the reply is a click.
struct ReplyForm {
    QStringList numbers{}; ///< The fields' labels.
    QString text{};        ///< The label of a field for anything else.
    QStringList choices{};

    friend bool operator==(const ReplyForm&, const ReplyForm&) = default;
};

struct Marking {
    /// Null for a right reply. Otherwise it names the kind of slip, and is not yet translated.
    const char* slip = nullptr;
    QString feedback{};
    TaskPlace next{};    ///< The right step has been made there.
    int explainedAt = 0; ///< The step at which the feedback's numbers can be seen.
    std::vector<Mark> marks{};
};

struct Question {
    QString text;
    int step = 0; ///< On show while it is open.
    Reply rightReply{};
    /// Empty for what is no reply at all. It may throw Error or Failure, and is safe on any thread.
    std::function<std::optional<Marking>(const Reply&, const Progress&)> mark{};
    ReplyForm form{};
    QList<QStringList> aid{}; ///< A small table of what the picture does not show. Its first row is the header.
    std::vector<Mark> marks{};
    bool hidesAnswer = true; ///< Whether the view must leave something out.
};

struct Asking {
    /// A few questions about any position, from the step on show, and not a whole task.
    bool isRound = false;
    int beat = 0;   ///< The count of expansions to get under.
    int number = 0; ///< Of the question, from 0.
};

struct TaskKind {
    std::string_view id; ///< As a lesson has it.
    const char* title;   ///< Not yet translated.
    /// Throws Failure or Error unless the position makes a whole task.
    void (*requireSuitable)(const Setup&, int beat);
    /// Where it begins. For a round, `shown` is solved, and `step` is on show.
    TaskPlace (*begin)(const ViewModel& shown, int step, const Asking&);
    /// The first question after that step. Empty when the task is done.
    std::optional<Question> (*ask)(const ViewModel&, int step, const Asking&);
    /// Another position that makes the same point, and is as hard.
    Setup (*variant)(const Setup&, int beat, std::uint64_t seed);
    /// Whether a round on this view is of this kind.
    bool (*asksAbout)(const ViewModel&) = nullptr;
    /// A count of expansions that a student can get under. A task that has one takes any number of tries.
    int (*usualBeat)(const Setup&) = nullptr;
};

/// Null if there is none with this id.
inline const TaskKind* taskKindNamed(std::string_view id) {
    for (const Subject& subject : subjects())
        if (const auto found = std::ranges::find(subject.tasks, id, &TaskKind::id); found != subject.tasks.end())
            return *found;
    return nullptr;
}

inline const Subject& subjectOf(const TaskKind& kind) {
    return *std::ranges::find_if(subjects(),
                                 [&kind](const Subject& each) { return std::ranges::count(each.tasks, &kind) > 0; });
}

} // namespace knightline::ui
