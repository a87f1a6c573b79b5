#pragma once

#include "ui/files/query_answers.h"
#include "ui/platform/job.h"

namespace knightline::ui {

/// Answers a list of queries in the background. It outlives the widgets, so a resize does not start it again.
class QuerySolver : public QObject {
    Q_OBJECT

public:
    QuerySolver();

    /// Does nothing if these are the answers that it has, or is working on. A null `input` drops them.
    void want(const std::shared_ptr<const Input>& input, PathPiece piece, const SearchSettings& settings);
    /// Null without a list.
    const std::shared_ptr<QueryAnswers>& answers() const { return answers_; }

    /// Empty unless it is at work.
    std::optional<double> progress() const { return job_.isRunning() ? std::optional(job_.progress()) : std::nullopt; }
    bool isComplete() const { return isComplete_; }
    /// Keeps the answers so far.
    void cancel() { job_.cancel(); }
    void resume();

Q_SIGNALS:
    void progressed();
    void failed(const QString& text);

private:
    std::shared_ptr<QueryAnswers> answers_;
    bool isComplete_ = true;
    Job job_;
};

} // namespace knightline::ui
