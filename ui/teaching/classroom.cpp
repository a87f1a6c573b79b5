#include "ui/teaching/classroom.h"

#include "core/support/text.h"
#include "ui/session/slide_scope.h"
#include "ui/text/slide_markup.h"
#include "ui/text/tr.h"

#include <QRegularExpression>

namespace knightline::ui {
namespace {

/// A longer stretch is played by one click, not stepped.
constexpr int kMostClicksPerSlide = 16;

} // namespace

Classroom::Classroom(Session& session) : session_(session), practice_(session) {
    connect(&session, &Session::changed, this, &Classroom::followSession);
}

void Classroom::followSession() {
    if (session_.isPresenting() != presenting_.isValid()) {
        session_.isPresenting() ? presenting_.start() : presenting_.invalidate();
        editsBeforePresenting_ = session_.ownDocument().history().index();
        isBlank_ = false;
    }
    // Opening a position ends the lesson.
    if (lesson_ && session_.showsOwn()) {
        lesson_.reset();
        session_.withdraw(About::Lesson);
        Q_EMIT changed();
    }
}

void Classroom::start(const Lesson& lesson, int index, bool isDraft) {
    auto copy = std::make_shared<const Lesson>(lesson);
    isDraft_ = isDraft;
    session_.withdraw(About::Lesson);
    trail_.clear();
    open(std::move(copy), index);
}

void Classroom::showSlide(int index) {
    trail_.clear();
    open(lesson_, index);
}

void Classroom::followDraft(const Lesson& draft) {
    if (!showsDraft() || draft == *lesson_)
        return;
    if (draft.slides.empty())
        return leave();
    const auto differenceTo = [&, &shown = slide()](int index) {
        const Slide& other = draft.slides[index];
        const bool showsAnother = other.setup != shown.setup || other.view != shown.view || other.step != shown.step ||
                                  other.zoom != shown.zoom || other.marks != shown.marks || other.task != shown.task;
        // Typing keeps the count and the order, and nothing else changes a slide's words.
        const bool wasTypedIn = index == index_ && draft.slides.size() == lesson_->slides.size() &&
                                std::ranges::count(lesson_->slides, other) == 0;
        return std::tuple(showsAnother, !wasTypedIn && other != shown, std::abs(index - index_));
    };
    int nearest = 0;
    for (int index = 1; index < std::ssize(draft.slides); ++index)
        nearest = differenceTo(index) < differenceTo(nearest) ? index : nearest;
    const bool isGone = std::get<0>(differenceTo(nearest));
    trail_.clear();
    if (isGone)
        return open(std::make_shared<const Lesson>(draft), std::min(index_, static_cast<int>(draft.slides.size()) - 1));
    lesson_ = std::make_shared<const Lesson>(draft);
    index_ = nearest;
    Q_EMIT changed();
}

void Classroom::open(std::shared_ptr<const Lesson> lesson, int index) {
    lesson_.reset(); // None is in force until its slide is on show.
    practice_.stop();
    guess_.reset();
    wasReminded_ = false;
    index_ = index;
    const Slide& shown = lesson->slides[index];
    items_ = 0;
    const Board& board = shown.setup.scenario.board;
    ViewState view =
        shown.view.with(SlideScope{shown.step, std::max(shown.step, shown.until),
                                   shown.zoom ? shown.zoom->width() : std::max(board.width(), board.height())});
    view.hideAnswers = view.hideAnswers || !shown.answer.isEmpty() || (shown.task && shown.task->kind != nullptr);
    session_.showSlide(shown.setup, std::move(view), shown.step);
    session_.zoomTo(shown.zoom);
    session_.setMarks(shown.marks);
    lesson_ = std::move(lesson);
    setTask();
}

void Classroom::setTask() {
    if (const std::optional<Task>& task = slide().task; task && task->kind != nullptr) {
        Practice::Posing posing{task->kind, slide().setup, task->beat};
        !taskSetter_ || taskSetter_(posing) ? practice_.start(std::move(posing)) : practice_.stop();
    }
    Q_EMIT changed();
}

ReplyForm Classroom::replyForm() const {
    if (!lesson_ || slide().expected.isEmpty() || slide().answer.isEmpty() || slide().task || session_.isPresenting() ||
        !session_.view().hideAnswers || session_.isInTask() || session_.isReplaying() || isChanged() || itemsShown())
        return {};
    const QStringList choices = choicesIn(lesson_->worded(slide().choices));
    // Of the names in braces, three stand for a square or a pawn.
    static const QRegularExpression number(QStringLiteral(R"(^([\d.]+|\{(?!(next|best|greedy)\})[a-z-]+\})$)"));
    ReplyForm form{.choices = choices};
    if (choices.isEmpty() && slide().expected.contains(number))
        form.numbers << Tr::tr("Your answer");
    else if (choices.isEmpty())
        form.text = Tr::tr("Your answer");
    return form;
}

void Classroom::takeReply(const Reply& reply) {
    const ReplyForm form = replyForm();
    if (form == ReplyForm() || session_.progress()) // The right reply may be a number that is still being worked out.
        return;
    const auto plain = [](const QString& text) {
        return QString::fromStdString(foldText(text.toStdString())).remove(' ').remove(',');
    };
    const QString right = plain(withNumbers(slide().expected, false, session_, slide().step));
    bool isNumber = false;
    const double value = plain(reply).toDouble(&isNumber);
    guess_ = {form.choices.value(reply.toInt() - 1, reply),
              plain(reply) == right || (isNumber && QString::number(value) == right)};
    session_.dismissMessage();
    session_.setView(&ViewState::hideAnswers, false);
    if (session_.playback().step() < lastStep())
        session_.playback().play(lastStep());
    Q_EMIT changed();
}

std::optional<int> Classroom::itemsShown() const {
    const bool reveals = lesson_ && slide().revealsItems && slide().isMarkdown && !isChanged();
    return reveals && items_ < listItemsIn(lesson_->worded(slide().text)) ? std::optional(items_) : std::nullopt;
}

void Classroom::showItems(int items) {
    items_ = std::min(items, listItemsIn(lesson_->worded(slide().text)));
    Q_EMIT changed();
}

bool Classroom::skipOneClick() {
    Playback& playback = session_.playback();
    if (session_.isInTask())
        return false;
    if (itemsShown()) {
        showItems(items_ + 1);
    } else if (playback.step() < lastStep()) {
        const std::vector<int> pauses = session_.model().timeline().value_or(Timeline{}).stops;
        const auto pause = std::ranges::upper_bound(pauses, playback.step());
        playback.seek(playsByItself() ? std::min(nextStop(), pause != pauses.end() ? *pause : Playback::kEnd)
                                      : playback.step() + 1);
    } else if (session_.view().hideAnswers && !slide().answer.isEmpty()) {
        session_.setView(&ViewState::hideAnswers, false);
    } else {
        return false;
    }
    return true;
}

void Classroom::finishSlide() {
    showAllItems();
    if (session_.isInTask())
        return;
    if (!slide().answer.isEmpty())
        session_.setView(&ViewState::hideAnswers, false);
    session_.playback().seek(std::max(slide().step, slide().until));
}

void Classroom::leave() {
    practice_.stop();
    session_.returnToOwn();
}

bool Classroom::isChanged() const {
    if (!lesson_ || session_.isReplaying() || session_.isInTask())
        return false;
    const Setup& now = session_.setup();
    const ViewState& view = session_.view();
    const Slide& written = slide();
    return now.scenario != written.setup.scenario || now.settings != written.setup.settings ||
           now.mode != written.setup.mode || view.view != session_.model().subject->viewOrBoard(written.view.view).id ||
           std::ranges::any_of(optionsKindsOf(subjects()), [&](const OptionsKind* kind) {
               return kind->tellTheSame != nullptr && !kind->tellTheSame(view, written.view);
           });
}

bool Classroom::canRestore() const {
    return isChanged() || (session_.isPresenting() && session_.showsOwn() &&
                           session_.ownDocument().history().index() > editsBeforePresenting_);
}

void Classroom::restore() {
    if (lesson_)
        return open(lesson_, index_);
    while (canRestore() && session_.ownDocument().history().canUndo())
        session_.ownDocument().undo();
}

void Classroom::setBlank(bool blank) {
    isBlank_ = blank;
    session_.playback().pause();
    Q_EMIT changed();
}

std::optional<std::pair<const Lesson*, int>> Classroom::neighbour(int direction) const {
    if (const int index = index_ + direction; index >= 0 && index < std::ssize(lesson_->slides))
        return std::pair(lesson_.get(), index);
    const std::vector<Lesson>& all = shippedLessons();
    const std::ptrdiff_t own = std::ranges::find(all, lesson_->id, &Lesson::id) - all.begin();
    const std::ptrdiff_t other = own + direction;
    if (own == std::ssize(all) || other < 0 || other == std::ssize(all) || all[other].course() != lesson_->course() ||
        all[other].isHomework() || lesson_->isHomework())
        return std::nullopt;
    return std::pair(&all[other], direction > 0 ? 0 : static_cast<int>(all[other].slides.size()) - 1);
}

bool Classroom::openNeighbour(int direction) {
    const auto next = neighbour(direction);
    if (next)
        open(next->first == lesson_.get() ? lesson_ : std::make_shared<const Lesson>(*next->first), next->second);
    return next.has_value();
}

// A changed slide is run to its end, whatever its own stops were.
int Classroom::lastStep() const {
    const int wanted = isChanged() ? Playback::kEnd : slide().until;
    return session_.model().status == Status::Running ? wanted : std::min(wanted, session_.playback().length());
}

int Classroom::nextStop() const {
    const auto stop = std::ranges::upper_bound(slide().stops, session_.playback().step());
    return stop != slide().stops.end() && !isChanged() ? std::min(*stop, lastStep()) : lastStep();
}

bool Classroom::playsByItself() const {
    return !slide().stops.empty() || isChanged() || session_.model().status == Status::Running ||
           lastStep() - slide().step > kMostClicksPerSlide;
}

bool Classroom::goOn() {
    Playback& playback = session_.playback();
    const bool isSolving = session_.model().status == Status::Running; // A run then starts when the answer is there.
    if (session_.isInTask())
        return openNeighbour(1);
    if (playback.isPlaying())
        playback.pause();
    else if (itemsShown())
        showItems(items_ + 1);
    else if ((isSolving ? slide().step : playback.step()) < lastStep())
        playsByItself() ? playback.play(nextStop()) : playback.stepForward();
    else if (session_.view().hideAnswers && !slide().answer.isEmpty() && !isChanged())
        session_.setView(&ViewState::hideAnswers, false);
    else
        return openNeighbour(1);
    return true;
}

void Classroom::advance() {
    Playback& playback = session_.playback();
    if (isBlank())
        return setBlank(false);
    if (practice_.isRunning() && (!practice_.belongsToSlide() || practice_.phase() == Practice::Phase::Explained))
        return practice_.proceed();
    if (replyForm() != ReplyForm() && !std::exchange(wasReminded_, true))
        return session_.announce(Tr::tr("Answer the question first, or press again to go on without."));
    // After a reply, "Go on" is easily taken for the way to the next question.
    if (practice_.phase() == Practice::Phase::Asking && practice_.posing().purpose == Practice::Purpose::Homework &&
        practice_.attempt()->replies().size() > practice_.posing().given.size() && !std::exchange(wasReminded_, true))
        return session_.announce(Tr::tr("This task is not finished. Press again to leave it for later."));
    if (!lesson_ || session_.isReplaying())
        return playback.isPlaying() ? playback.pause()
               : playback.atEnd()   ? session_.endReplay()
                                    : playback.stepForward();
    Place before{lesson_, index_, playback.stepToKeep(), session_.view().hideAnswers, playback.isPlaying(), items_};
    if (goOn())
        return trail_.push_back(std::move(before));
    const std::vector<Lesson>& all = shippedLessons();
    const auto own = std::ranges::find(all, lesson_->id, &Lesson::id);
    const auto next = own == all.end() ? own : std::find_if(own + 1, all.end(), std::not_fn(&Lesson::isHomework));
    if (lesson_->isHomework() && !session_.isPresenting())
        return session_.announce(Tr::tr("That was the last slide. Hand in your work with the button at the top."));
    session_.announce(
        next != all.end() && !session_.isPresenting()
            ? Tr::tr("That was the last slide. Next in the Lessons menu: %1").arg(next->worded(next->title))
            : Tr::tr("That was the last slide."));
}

void Classroom::retreat() {
    Playback& playback = session_.playback();
    if (isBlank())
        return setBlank(false);
    if (practice_.isRunning() && !practice_.belongsToSlide())
        return;
    if (!lesson_ || session_.isReplaying())
        return playback.stepBack();
    if (!trail_.empty()) {
        const Place place = trail_.back();
        trail_.pop_back();
        if (place.lesson != lesson_ || place.index != index_)
            open(place.lesson, place.index);
        if (session_.isInTask())
            return;
        session_.setView(&ViewState::hideAnswers, place.hidesAnswers);
        playback.seek(place.step);
        showItems(place.items);
        if (place.isPlaying)
            playback.play(nextStop());
        return;
    }
    // From before the place where the clicker began, by the way that it would have come.
    const auto stop = std::ranges::lower_bound(slide().stops, playback.step());
    if (!session_.view().hideAnswers && !slide().answer.isEmpty() && !session_.isInTask())
        session_.setView(&ViewState::hideAnswers, true);
    else if (playback.step() > slide().step && !session_.isInTask())
        playsByItself() ? playback.seek(stop != slide().stops.begin() ? stop[-1] : slide().step) : playback.stepBack();
    else if (slide().revealsItems && items_ > 0)
        showItems(items_ - 1);
    else if (openNeighbour(-1))
        finishSlide();
}

} // namespace knightline::ui
