#pragma once

#include "ui/session/session.h"
#include "ui/teaching/attempt.h"

namespace knightline::ui {

/// The task that is being done in the window.
class Practice : public QObject {
    Q_OBJECT

public:
    enum class Purpose {
        Round,    ///< A few questions about what is on show
        Own,      ///< A whole task on what is on show
        Exercise, ///< A slide's, which can be done again on other positions
        Homework, ///< A slide's, in which the first reply counts
        Review,   ///< Somebody's replies, which are given again one by one
    };
    enum class Phase { Off, Waiting, Asking, Explained, Done };

    struct Posing {
        const TaskKind* kind = nullptr;
        Setup setup{};
        int beat = 0;
        Purpose purpose = Purpose::Exercise;
        std::optional<std::uint64_t> seed{}; ///< Of a position like that one.
        QStringList given{};                 ///< Earlier replies.
        QStringList toGive{};                ///< In a review. The first is given at once.
        QString whose{};                     ///< In a review.
    };

    explicit Practice(Session& session);

    /// Tells the user if there is nothing to ask about.
    void startOnWhatIsShown(Purpose purpose);
    void start(Posing posing);
    /// An exercise like this one, on another position.
    void startAnother();
    void stop();

    void reply(const Reply& reply);
    /// Shows the answer to an open question, for no point, or goes on from its explanation. At the end it leaves.
    void proceed();
    /// For a new language.
    void askAgain();

    Phase phase() const { return phase_; }
    bool isRunning() const { return phase_ != Phase::Off; }
    const Posing& posing() const { return posing_; }
    bool belongsToSlide() const { return posing_.purpose == Purpose::Exercise || posing_.purpose == Purpose::Homework; }
    /// Null while it is being set up.
    const Attempt* attempt() const { return attempt_ ? &*attempt_ : nullptr; }
    /// The open one, or the one that is being explained.
    const std::optional<Question>& question() const { return question_; }
    /// Of the last reply.
    const std::optional<Marking>& marking() const { return marking_; }
    /// Why the last reply was not taken, or the task could not be set up.
    const QString& trouble() const { return trouble_; }
    bool mayPass() const;

Q_SIGNALS:
    void changed();
    void replied();
    /// By the last reply.
    void finished();

private:
    void take(const Reply& reply, const Marking& marking);
    /// The next question comes once the attempt's place is solved.
    void goOn();
    void askIfSolved();
    void show(ViewState view, int step, std::vector<Mark> marks);
    void enter(Phase phase);

    Session& session_;
    Phase phase_ = Phase::Off;
    Posing posing_;
    std::optional<Attempt> attempt_;
    std::optional<Question> question_;
    std::optional<Marking> marking_;
    QString trouble_;
    bool isArranging_ = false;
    Job job_;
};

} // namespace knightline::ui
