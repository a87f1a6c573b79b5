// A student's work on a homework, as a .handin file or as text to paste. docs/developers/formats.md describes it.
#pragma once

#include <QMap>
#include <QStringList>
#include <string>

namespace knightline::ui {

inline constexpr int kHandInVersion = 1;
inline constexpr qsizetype kMostReplies = 500;
inline constexpr qsizetype kLongestName = 100;

/// What was given for one task, and nothing of what it is worth.
struct TaskWork {
    QStringList replies{};
    QString code{};
    QString language{}; ///< As a file's ending.

    bool isEmpty() const { return replies.isEmpty() && code.trimmed().isEmpty(); }
    friend bool operator==(const TaskWork&, const TaskWork&) = default;
};

struct HomeworkAnswers {
    QString homework{}; ///< Its key.
    QString title{};
    QString name{};
    QString number{};
    QMap<QString, TaskWork> work{}; ///< By the tasks' keys.
    QString edition{};              ///< It only helps to find the lecturer's copy, whose points count. May be empty.

    bool isOfOtherEditionThan(const QString& other) const { return !edition.isEmpty() && edition != other; }
    friend bool operator==(const HomeworkAnswers&, const HomeworkAnswers&) = default;
};

std::string writeHandIn(const HomeworkAnswers& answers);
/// One line that survives a chat and a web form.
QString writeHandInText(const HomeworkAnswers& answers);

/// Whether the text is meant as one in either form, damaged or not.
bool holdsHandIn(const QString& text);
/// Either form; the line may stand among other words, or in HTML. Throws Failure or Error.
HomeworkAnswers readHandIn(const QString& text);

} // namespace knightline::ui
