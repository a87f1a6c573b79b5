#include "ui/teaching/attempt.h"

#include "core/support/progress.h"
#include "ui/formats/handin_file.h"
#include "ui/text/tr.h"

namespace knightline::ui {

namespace {

constexpr int kQuestionsInARound = 8;
constexpr qsizetype kMostTriesKept = 20;

/// Solves a place, unless it has just done so.
class PlaceSolver {
public:
    const ViewModel& modelOf(const TaskPlace& place, const Progress& progress) {
        if (!model_.setup || *model_.setup != place.setup || model_.view != place.view)
            model_ = solvedModelOf(place.setup, place.view, subjects(), progress);
        return model_;
    }

private:
    ViewModel model_;
};

} // namespace

Attempt::Attempt(const TaskKind& kind, const Setup& setup, int beat)
    : kind_(&kind), asking_{.beat = beat},
      place_(kind.begin(modelOf(std::make_shared<const Setup>(setup), {}, subjects()), 0, asking_)) {}

std::optional<Question> Attempt::ask(const ViewModel& model) const {
    return asking_.isRound && asked() == kQuestionsInARound ? std::nullopt : kind_->ask(model, place_.step, asking_);
}

std::optional<Marking> Attempt::mark(const Question& question, const Reply& reply, const Progress& progress) {
    if (!reply.isEmpty())
        return question.mark(reply, progress);
    std::optional<Marking> marking =
        question.rightReply.isEmpty() ? std::nullopt : question.mark(question.rightReply, progress);
    if (marking)
        marking->slip = QT_TRANSLATE_NOOP("Tr", "Asked for the answer");
    return marking;
}

void Attempt::record(const Reply& reply, const Marking& marking) {
    const bool isTry = takesTries() && marking.slip != nullptr && !reply.isEmpty();
    if (isTry && replies_.size() == kMostTriesKept)
        replies_.removeLast();
    // Where the task takes tries, the latest slip is kept, and not the first.
    if (marking.slip != nullptr && (!firstSlip_ || isTry))
        firstSlip_ = {marking.slip,
                      marking.feedback,
                      {marking.next.setup, marking.next.view, marking.explainedAt},
                      marking.marks,
                      replies_.size()};
    else if (marking.slip == nullptr && takesTries())
        firstSlip_.reset();
    replies_ << reply;
    place_ = marking.next;
    place_.view.isAsking = false;
    asking_.number += static_cast<int>(!isTry);
    right_ += static_cast<int>(marking.slip == nullptr);
}

void Attempt::replay(const QStringList& replies, const Progress& progress) {
    PlaceSolver solver;
    for (const Reply& reply : takesTries() ? replies.mid(0, kMostTriesKept + 1) : replies) {
        report(progress, 0);
        const std::optional<Question> question = ask(solver.modelOf(place_, progress));
        if (!question)
            return;
        try {
            if (const std::optional<Marking> marking = mark(*question, reply, progress))
                record(reply, *marking);
        } catch (const Cancelled&) {
            throw;
        } catch (const std::runtime_error&) {
            continue; // The window would have refused it too.
        }
    }
}

int Attempt::questionsLeft(const Progress& progress) const {
    if (takesTries())
        return static_cast<int>(asked() == 0);
    Attempt rest = *this;
    rest.replay(QStringList(kMostReplies, QString()), progress);
    return rest.asked() - asked();
}

Attempt replayed(const SetTask& task, const QString& number, const QStringList& replies, const Progress& progress) {
    const std::optional<std::uint64_t> seed = task.seedFor(number);
    Attempt attempt(*task.task.kind, seed ? task.task.kind->variant(task.setup, task.task.beat, *seed) : task.setup,
                    task.task.beat);
    attempt.replay(replies, progress);
    return attempt;
}

} // namespace knightline::ui
