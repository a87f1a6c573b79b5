#pragma once

#include "ui/formats/lesson.h"
#include "ui/teaching/practice.h"

namespace knightline::ui {

/// The lesson being given, its tasks, and what a clicker does to them.
class Classroom : public QObject {
    Q_OBJECT

public:
    explicit Classroom(Session& session);

    void start(const Lesson& lesson, int index = 0, bool isDraft = false);
    void showSlide(int index);
    /// Whether the lesson on show is the one that is being written. It then follows each change.
    bool showsDraft() const { return lesson_ && isDraft_; }
    void setShowsDraft(bool isDraft) {
        isDraft_ = isDraft;
        Q_EMIT changed();
    }
    /// Stays on the same slide, and leaves the board as it is, if the draft still has that slide.
    void followDraft(const Lesson& draft);
    /// As the clicker leaves it: run to its end, with the answer on show.
    void finishSlide();
    /// What advance() comes to, without the motion. False if that would leave the slide.
    bool skipOneClick();
    /// How many items of the slide's list are on show; none where all are.
    std::optional<int> itemsShown() const;
    void showAllItems() { showItems(kAllItems); }
    void leave();
    /// Page Down: run, or pause a run; then the answer; then the next slide.
    void advance();
    /// Page Up: takes back one advance().
    void retreat();

    /// Whether what is on show is no longer what the slide's words are about.
    bool isChanged() const;
    bool canRestore() const;
    /// The slide, or outside a lesson, the position that the presentation began with.
    void restore();
    bool isBlank() const { return isBlank_ && session_.isPresenting(); }
    void setBlank(bool blank);

    /// Null outside a lesson.
    const Lesson* lesson() const { return lesson_.get(); }
    int slideIndex() const { return index_; }
    const Slide& slide() const { return lesson_->slides[index_]; }
    /// The lesson and the index of the slide before (-1) or after (1), also in the next lesson of a course.
    std::optional<std::pair<const Lesson*, int>> neighbour(int direction) const;
    /// Since the presentation began.
    std::chrono::milliseconds timePresenting() const {
        return std::chrono::milliseconds(presenting_.isValid() ? presenting_.elapsed() : 0);
    }
    Session& session() const { return session_; }
    Practice& practice() { return practice_; }
    const Practice& practice() const { return practice_; }

    /// Makes a slide's task a student's own, or says that it cannot be set yet. Without one, every task is an exercise.
    using TaskSetter = std::function<bool(Practice::Posing&)>;
    void setTaskSetter(TaskSetter setter) { taskSetter_ = std::move(setter); }
    /// Sets the task of the slide on show, afresh.
    void setTask();

    /// Empty unless the slide's question is waiting for a student who is alone.
    ReplyForm replyForm() const;
    /// Then the slide runs, and gives its answer.
    void takeReply(const Reply& reply);
    struct Guess {
        QString text;
        bool isRight;
    };
    const std::optional<Guess>& guess() const { return guess_; }

Q_SIGNALS:
    void changed();

private:
    /// Where the clicker has been.
    struct Place {
        std::shared_ptr<const Lesson> lesson;
        int index;
        int step;
        bool hidesAnswers;
        bool isPlaying;
        int items;
    };
    static constexpr int kAllItems = kLongestSlideText;

    void showItems(int items);

    void followSession();
    void open(std::shared_ptr<const Lesson> lesson, int index);
    bool openNeighbour(int direction);
    /// False at the very end.
    bool goOn();
    int lastStep() const;
    int nextStop() const;
    bool playsByItself() const;

    Session& session_;
    Practice practice_;
    TaskSetter taskSetter_;
    std::optional<Guess> guess_;
    bool wasReminded_ = false; ///< That the question is waiting.
    std::shared_ptr<const Lesson> lesson_;
    int index_ = 0;
    int items_ = 0;
    std::vector<Place> trail_;
    bool isDraft_ = false;
    bool isBlank_ = false;
    QElapsedTimer presenting_;
    int editsBeforePresenting_ = 0;
};

} // namespace knightline::ui
