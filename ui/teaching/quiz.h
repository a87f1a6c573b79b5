#pragma once

#include "ui/session/session.h"

namespace knightline::ui {

/// Predict mode: a round of questions about the steps that come next in the position on show.
class Quiz : public QObject {
    Q_OBJECT

public:
    enum class Phase { Off, AskingSquare, AskingValues, AskingCapture, Answered, Scored };
    enum class Result { Right, Wrong, Passed };
    static constexpr int kQuestionsPerRound = 8;

    explicit Quiz(Session& session);

    /// Tells the user if the position has nothing to ask about.
    void start();
    void stop();
    void answerValues(double g, double f);
    /// Shows the answer to an open question, for no point; then goes to the next question, the score, and out.
    void proceed();

    Phase phase() const { return phase_; }
    bool isRunning() const { return phase_ != Phase::Off; }
    Session& session() const { return session_; }
    const QString& question() const { return question_; }
    const QString& feedback() const { return feedback_; }
    Result result() const { return result_; }
    int asked() const { return asked_; }
    int score() const { return score_; }
    /// The square whose g and f are asked for.
    Square neighbour() const { return neighbour_; }

Q_SIGNALS:
    void changed();

private:
    bool ask();
    bool askAboutSearch();
    bool askForValues();
    void answerSquare(Square square);
    void answerCapture(Square square);
    void settle(bool right, const QString& feedback, std::vector<Mark> marks);
    QString nameOf(Square square) const;

    Session& session_;
    std::shared_ptr<const Setup> setup_;
    ViewState viewBefore_;
    int stepBefore_ = 0;
    Phase phase_ = Phase::Off;
    int step_ = 0; ///< On show while the question is open.
    int asked_ = 0;
    int score_ = 0;
    Result result_ = Result::Passed;
    bool passing_ = false;
    Square neighbour_;
    QString question_;
    QString feedback_;
};

} // namespace knightline::ui
