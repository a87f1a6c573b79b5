#include "ui/teaching/practice.h"

#include "ui/session/caption.h"
#include "ui/text/tr.h"
#include "ui/text/words.h"

#include <QRandomGenerator>
#include <QScopedValueRollback>

namespace knightline::ui {

Practice::Practice(Session& session) : session_(session) {
    session.watch(job_);
    connect(&session, &Session::answered, this, [this](const Reply& clicked) {
        if (phase_ == Phase::Explained && clicked == question_->rightReply)
            goOn();
        else if (posing_.purpose != Purpose::Review)
            reply(clicked);
    });
    connect(&session, &Session::changed, this, [this] {
        if (isArranging_ || !isRunning())
            return;
        session_.isInTask() ? askIfSolved() : stop(); // Another position has come.
    });
}

void Practice::enter(Phase phase) {
    phase_ = phase;
    Q_EMIT changed();
}

void Practice::startOnWhatIsShown(Purpose purpose) {
    stop();
    const ViewModel& shown = session_.model();
    const auto kind = std::ranges::find_if(shown.subject->tasks, [&shown](const TaskKind* each) {
        return shown.isSolved() && each->asksAbout != nullptr && each->asksAbout(shown);
    });
    if (kind == shown.subject->tasks.end())
        return session_.announce(
            Tr::tr("There is nothing to predict here. It takes a solved position with a choice in it."));
    const Asking asking{.isRound = purpose == Purpose::Round};
    posing_ = {*kind, session_.setup(), 0, purpose};
    attempt_.emplace(**kind, asking, (*kind)->begin(shown, session_.playback().step(), asking));
    goOn();
}

void Practice::start(Posing posing) {
    posing_ = std::move(posing);
    attempt_.reset();
    question_.reset();
    marking_.reset();
    trouble_.clear();
    if (!session_.isInTask()) {
        const QScopedValueRollback arranging(isArranging_, true);
        session_.showTask(posing_.setup, {.panel = kNoPanel, .hideAnswers = true});
    }
    job_.start(
        [posing = posing_](const Progress& progress) {
            const auto& [kind, setup, beat, purpose, seed, given, toGive, whose] = posing;
            kind->requireSuitable(setup, beat);
            Attempt attempt(*kind, seed ? kind->variant(setup, beat, *seed) : setup, beat);
            attempt.replay(given, progress);
            return attempt;
        },
        [this](Attempt attempt) {
            attempt_ = std::move(attempt);
            goOn();
        },
        [this](const std::exception_ptr& error) {
            trouble_ = describe(error);
            Q_EMIT changed();
        });
    enter(Phase::Waiting);
}

void Practice::startAnother() {
    start({posing_.kind, posing_.setup, posing_.beat, Purpose::Exercise, QRandomGenerator::global()->generate64()});
}

void Practice::stop() {
    if (std::exchange(phase_, Phase::Off) == Phase::Off)
        return;
    job_.cancel();
    attempt_.reset();
    question_.reset();
    marking_.reset();
    trouble_.clear();
    session_.endTask();
    Q_EMIT changed();
}

void Practice::goOn() {
    if (marking_ && phase_ == Phase::Explained) // It has been read.
        marking_.reset();
    phase_ = Phase::Waiting;
    {
        const QScopedValueRollback arranging(isArranging_, true);
        ViewState view = attempt_->place().view;
        view.isAsking = true; // So that no frame in between gives the next answer away.
        session_.showTask(attempt_->place().setup, std::move(view));
    }
    askIfSolved();
    if (phase_ == Phase::Waiting)
        Q_EMIT changed();
}

void Practice::askAgain() {
    if (phase_ != Phase::Asking)
        return;
    if (attempt_->asked() > 0 || attempt_->takesTries())
        marking_.reset();
    goOn();
}

void Practice::askIfSolved() {
    const ViewModel& model = session_.model();
    if (phase_ != Phase::Waiting || !attempt_ || model.status == Status::Running)
        return;
    if (!model.isSolved()) {
        trouble_ = statusText(model);
        Q_EMIT changed();
        return;
    }
    TaskPlace place = attempt_->place();
    question_ = attempt_->ask(model);
    if (!question_ && attempt_->replies().isEmpty() && !belongsToSlide()) {
        if (place.step == 0) {
            stop();
            return session_.announce(
                Tr::tr("There is nothing to predict here. It takes a solved position with a choice in it."));
        }
        // Nothing is left to ask, so it begins again.
        const Asking round{.isRound = true};
        attempt_.emplace(*posing_.kind, round, posing_.kind->begin(model, 0, round));
        return goOn();
    }
    std::vector<Mark> marks = marking_ ? marking_->marks : std::vector<Mark>();
    if (question_) {
        place.view.isAsking = question_->hidesAnswer;
        marks.insert(marks.end(), question_->marks.begin(), question_->marks.end());
        show(place.view, question_->step, marks);
        enter(Phase::Asking);
        if (attempt_->replies().size() == posing_.given.size() && !posing_.toGive.isEmpty() && !marking_)
            proceed();
        return;
    }
    const bool isWhole = posing_.purpose != Purpose::Round;
    place.view.hideAnswers = place.view.hideAnswers && !isWhole;
    show(place.view, isWhole ? Playback::kEnd : place.step, isWhole ? std::vector<Mark>() : marks);
    enter(Phase::Done);
    if (attempt_->replies().size() > posing_.given.size())
        Q_EMIT finished();
}

void Practice::show(ViewState view, int step, std::vector<Mark> marks) {
    const QScopedValueRollback arranging(isArranging_, true);
    session_.setView(std::move(view));
    session_.setMarks(std::move(marks));
    Playback& playback = session_.playback();
    const int ahead = step - playback.step();
    const bool hops = session_.model().timeline().value_or(Timeline{}).stillSteps == 0;
    if (ahead == 1 && playback.length() > 0)
        playback.stepForward();
    else if (ahead == 2 && hops && playback.length() > 0)
        playback.play(step);
    else
        playback.seek(step);
}

bool Practice::mayPass() const {
    return phase_ == Phase::Asking && !question_->rightReply.isEmpty() &&
           !(posing_.purpose == Purpose::Homework && attempt_->takesTries());
}

void Practice::reply(const Reply& reply) {
    if (phase_ != Phase::Asking || job_.isRunning())
        return;
    job_.start(
        [question = *question_, reply](const Progress& progress) { return Attempt::mark(question, reply, progress); },
        [this, reply](const std::optional<Marking>& marking) {
            if (marking)
                take(reply, *marking);
        },
        [this](const std::exception_ptr& error) {
            trouble_ = describe(error, session_.model().notation());
            Q_EMIT changed();
        });
}

void Practice::take(const Reply& reply, const Marking& marking) {
    trouble_.clear();
    attempt_->record(reply, marking);
    marking_ = marking;
    phase_ = Phase::Waiting; // The question is closed, and what follows it is not yet on show.
    Q_EMIT replied();
    if (marking.slip == nullptr || attempt_->takesTries())
        return goOn();
    show(attempt_->place().view, marking.explainedAt, marking.marks);
    enter(Phase::Explained);
}

void Practice::proceed() {
    if (phase_ == Phase::Explained)
        goOn();
    else if (phase_ == Phase::Asking && !posing_.toGive.isEmpty() && !job_.isRunning())
        reply(posing_.toGive.takeFirst());
    else if (posing_.purpose != Purpose::Review && mayPass())
        reply({});
    else if (!belongsToSlide() && !job_.isRunning())
        stop();
}

} // namespace knightline::ui
