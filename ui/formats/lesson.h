// Lessons as data, and their file format, which docs/developers/formats.md describes.
#pragma once

#include "core/check/judge_problem.h"
#include "ui/session/session.h"
#include "ui/session/task.h"

#include <QRect>

namespace knightline::ui {

inline constexpr int kLessonVersion = 3;
inline constexpr int kMostSlides = 200;
inline constexpr int kLongestSlideText = 2000;
inline constexpr int kLargestSlidePicture = 2048; ///< Pixels along a side.

/// What a slide asks a student to do: either a task by hand, or a program.
struct Task {
    const TaskKind* kind = nullptr;
    const check::JudgeProblem* problem = nullptr;
    int beat = 0;
    double points = 1;
    bool isPersonal = false;

    friend bool operator==(const Task&, const Task&) = default;
};

struct Slide {
    Setup setup{};
    ViewState view{};
    int step = 0;  ///< Where it opens.
    int until = 0; ///< How far the clicker steps before it goes on to the next slide.
    QString text{};
    QString question{};
    QString answer{};
    QString title{};
    QString notes{};         ///< For the speaker.
    bool isMarkdown = false; ///< Of `text` and `notes`.
    bool isWordsOnly = false;
    std::optional<QRect> zoom{}; ///< The squares in view, as Viewport gives them.
    std::vector<int> stops{};    ///< If there are any, a click runs to the next of these steps, or to `until`.

    bool revealsItems = false; ///< Each click shows the next item of its list.
    QByteArray picture{};      ///< A PNG.
    std::vector<Mark> marks{}; ///< Rings and arrows on the board.

    /// What a student who is alone must say before the answer comes: a number, or the place of one of the choices.
    QString expected{};
    QString choices{}; ///< With | between them.
    std::optional<Task> task{};

    friend bool operator==(const Slide&, const Slide&) = default;
};

inline constexpr std::array kSlideTexts{&Slide::title,  &Slide::text,  &Slide::question,
                                        &Slide::answer, &Slide::notes, &Slide::choices};

struct Lesson {
    QString id{}; ///< Only shipped lessons have one.
    QString title{};
    std::vector<Slide> slides{};
    QStringList warnings{}; ///< Of what the reader could make nothing of.

    /// For a picture of a view with its panel.
    bool isJustAView() const {
        return title.isEmpty() && slides.size() == 1 &&
               std::ranges::all_of(kSlideTexts, [this](auto text) { return (slides[0].*text).isEmpty(); });
    }
    /// The courses' tasks are practice. Any others are handed in.
    bool isHomework() const {
        return (id.isEmpty() || id.endsWith("-homework")) &&
               std::ranges::any_of(slides, [](const Slide& each) { return each.task.has_value(); });
    }
    QString course() const { return id.section('-', 0, 0); }
    /// One of this lesson's texts. Shipped lessons are translated; a teacher's words stay as they are.
    QString worded(const QString& text) const;

    friend bool operator==(const Lesson& a, const Lesson& b) {
        return a.id == b.id && a.title == b.title && a.slides == b.slides;
    }
};

/// What the session shows now, without words.
Slide slideOf(const Session& session);
/// Goes to the slide's view, step and zoom, in the position on show.
void showPlaceOf(const Slide& slide, Session& session);

bool isLesson(std::string_view bytes, const Progress& progress = {});
/// Throws Error or Failure, with the slide and the cause. Only a draft may have a `longestText` above the limit.
Lesson readLesson(std::string_view bytes, qsizetype longestText = kLongestSlideText, const Progress& progress = {});
std::string writeLesson(const Lesson& lesson);

/// In the order of teaching.
const std::vector<Lesson>& shippedLessons();
/// Null if there is none with this id.
const Lesson* shippedLesson(const QString& id);
/// The same lessons without their slides, which take a tenth of the page's start to read.
const std::vector<Lesson>& shippedTitles();

/// Replaces {moves}, {total} and the other names with what the solvers give for the position on show.
QString withNumbers(const QString& text, bool isMarkdown, const Session& session, int slideStep);
QStringList choicesIn(const QString& text);
/// Those, and whatever else in its words cannot be shown, as sentences.
QStringList warningsOn(const Slide& slide);

} // namespace knightline::ui
