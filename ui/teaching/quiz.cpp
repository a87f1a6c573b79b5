#include "ui/teaching/quiz.h"

#include "ui/text/captions.h"

namespace knightline::ui {

Quiz::Quiz(Session& session) : session_(session) {
    connect(&session, &Session::answered, this, [this](Square square) {
        if (phase_ == Phase::AskingSquare)
            answerSquare(square);
        else if (phase_ == Phase::AskingCapture)
            answerCapture(square);
        else if (phase_ == Phase::Answered)
            proceed();
    });
    // Another position ends the round.
    connect(&session, &Session::changed, this, [this] {
        const Scene& scene = session_.scene();
        if (isRunning() && (scene.scenario() != setup_->scenario || scene.setup->settings != setup_->settings ||
                            !(scene.path || scene.game) || scene.setup->mode != setup_->mode))
            stop();
    });
}

QString Quiz::nameOf(Square square) const {
    return ui::nameOf(square, session_.scene().notation());
}

void Quiz::start() {
    stop();
    session_.document().cancelGesture();
    const Scene& scene = session_.scene();
    viewBefore_ = scene.view;
    stepBefore_ = session_.playback().step();
    setup_ = scene.setup;
    session_.setView(
        {.panel = scene.view.panel, .hideAnswers = true, .rival = scene.view.rival, .chosen = scene.order});
    asked_ = score_ = 0;
    // From the step on show if there is anything left to ask, and else from the beginning.
    for (const int first : {session_.playback().step(), 0}) {
        step_ = first;
        if (ask()) {
            session_.setPredicting(true);
            return;
        }
    }
    session_.setView(viewBefore_);
    session_.playback().seek(stepBefore_);
    Q_EMIT session_.told(Tr::tr("There is nothing to predict here. It takes a solved position with a choice in it."));
}

void Quiz::stop() {
    if (std::exchange(phase_, Phase::Off) == Phase::Off)
        return;
    if (session_.scene().setup == setup_) {
        session_.setView(viewBefore_);
        session_.playback().seek(stepBefore_);
    }
    setup_.reset();
    session_.setMarks({});
    session_.setPredicting(false);
    Q_EMIT changed();
}

bool Quiz::ask() {
    const Scene& scene = session_.scene();
    session_.setMarks({});
    if (asked_ == kQuestionsPerRound)
        return false;
    if (scene.game && step_ + 2 <= scene.game->pawnCount()) {
        question_ = step_ % 2 == 0 ? Tr::tr("Alice moves, and wants the largest total. Click her best capture.")
                                   : Tr::tr("Bob moves, and wants the smallest total. Click his best capture.");
        phase_ = Phase::AskingCapture;
    } else if (!scene.path || !askAboutSearch()) {
        return false;
    }
    ++asked_;
    feedback_.clear();
    session_.playback().seek(step_);
    Q_EMIT changed();
    return true;
}

/// The two kinds take turns. A step with only one open square has no choice to predict.
bool Quiz::askAboutSearch() {
    const SearchTrace& trace = session_.scene().path->trace;
    for (; step_ < trace.steps(); ++step_) {
        const bool hasChoice = trace.openCountAfter(step_) > 1;
        if (asked_ % 2 == 1 && askForValues())
            return true;
        if (hasChoice) {
            question_ = Tr::tr("Which square is expanded next? Click it.");
            phase_ = Phase::AskingSquare;
            return true;
        }
    }
    return false;
}

bool Quiz::askForValues() {
    const SearchTrace& trace = session_.scene().path->trace;
    const Expansion expansion = trace.expansion(step_ + 1);
    // The rarer outcomes teach more.
    for (const Outcome wanted : {Outcome::Reopened, Outcome::Improved, Outcome::Ignored,
                                 asked_ % 4 == 3 ? Outcome::NoBetter : Outcome::New, Outcome::New}) {
        const auto move =
            expansion.outcomes ? std::ranges::find(*expansion.outcomes, wanted) - expansion.outcomes->begin() : 8;
        if (move == 8)
            continue;
        neighbour_ = expansion.square + kKnightMoves[move];
        question_ = Tr::tr("%1 is expanded next; its g is %2, and a move costs %3. Its neighbour %4 has h = %5. What "
                           "are that neighbour's g and f afterwards?")
                        .arg(nameOf(expansion.square), costText(trace.node(expansion.square, endOfStep(step_)).g),
                             costText(trace.moveCost()), nameOf(neighbour_),
                             costText(trace.node(neighbour_, endOfStep(step_ + 1)).h));
        session_.setMarks({{neighbour_, expansion.square}});
        phase_ = Phase::AskingValues;
        return true;
    }
    return false;
}

void Quiz::answerSquare(Square square) {
    const Scene& scene = session_.scene();
    const SearchTrace& trace = scene.path->trace;
    const Algorithm algorithm = trace.settings().algorithm;
    const Node picked = trace.node(square, endOfStep(step_));
    const Node first = trace.node(trace.expandedAt(step_ + 1), endOfStep(step_));
    const QString best = Tr::tr("%1 has the lowest, %2.").arg(nameOf(first.square), priorityText(first, algorithm));
    if (picked.state == SquareState::Open && picked.f == first.f) {
        settle(true,
               square == first.square ? best
                                      : Tr::tr("%1 ties for the lowest f, %2. The tie-break takes %3, because %4.")
                                            .arg(nameOf(square), costText(picked.f), nameOf(first.square),
                                                 tieReason(trace.settings(), first, picked)),
               {{square, {}, Mark::Kind::Right}});
        return;
    }
    // The board shows two decimals, so nobody could have told these two apart.
    if (picked.state == SquareState::Open && costText(picked.f) == costText(first.f)) {
        settle(true,
               Tr::tr("As good as tied: %1 has f = %2, and %3 has %4.")
                   .arg(nameOf(square), costText(picked.f, first.f), nameOf(first.square), costText(first.f, picked.f)),
               {{square, {}, Mark::Kind::Right}});
        return;
    }
    const QString fault = picked.state == SquareState::Open
                              ? Tr::tr("%1 has %2.").arg(nameOf(square), priorityText(picked, algorithm))
                          : picked.state == SquareState::Closed
                              ? Tr::tr("%1 is closed: it has been expanded already.").arg(nameOf(square))
                              : Tr::tr("%1 is not open, so it cannot be chosen.").arg(nameOf(square));
    settle(false, fault + ' ' + best, {{square, {}, Mark::Kind::Wrong}, {first.square, {}, Mark::Kind::Right}});
}

void Quiz::answerValues(double g, double f) {
    if (phase_ != Phase::AskingValues)
        return;
    constexpr double kRounding = 0.051; // One decimal is enough.
    const SearchTrace& trace = session_.scene().path->trace;
    const Node truth = trace.node(neighbour_, endOfStep(step_ + 1));
    const bool right = std::abs(g - toDouble(truth.g)) < kRounding && std::abs(f - toDouble(truth.f)) < kRounding;
    const auto move = std::ranges::find(kKnightMoves, neighbour_ - trace.expandedAt(step_ + 1)) - kKnightMoves.begin();
    settle(right,
           neighbourText(session_.scene(), step_ + 1, static_cast<int>(move)) + ' ' +
               Tr::tr("So g = %1 and f = %2.").arg(costText(truth.g), costText(truth.f)),
           {{neighbour_, {}, right || passing_ ? Mark::Kind::Right : Mark::Kind::Wrong}});
}

void Quiz::answerCapture(Square square) {
    const GameSolution game = *session_.scene().game;
    CaptureOrder order = session_.scene().gameMoment(step_).made;
    const GameState state = stateAfter(order);
    const std::vector<Option> options = game.options(state);
    const auto picked =
        std::ranges::find(options, square, [&](const Option& option) { return game.squareOf(option.pawn); });
    if (picked == options.end())
        return;
    const Option best = *game.bestOption(state);
    const bool right = picked->value() == best.value();
    const auto worth = [](const Option& option) {
        return Tr::tr("%1 is %2 away and leaves %3, which makes %4.")
            .arg(pawnLabel(option.pawn), movesText(option.moves), countText(option.rest), countText(option.value()));
    };
    order.push_back(right ? picked->pawn : best.pawn);
    session_.setView(&ViewState::chosen, order);
    if (right)
        settle(true, worth(*picked), {{square, {}, Mark::Kind::Right}});
    else
        settle(false, worth(*picked) + ' ' + worth(best),
               {{square, {}, Mark::Kind::Wrong}, {game.squareOf(best.pawn), {}, Mark::Kind::Right}});
}

void Quiz::settle(bool right, const QString& feedback, std::vector<Mark> marks) {
    result_ = std::exchange(passing_, false) ? Result::Passed : right ? Result::Right : Result::Wrong;
    score_ += static_cast<int>(result_ == Result::Right);
    feedback_ = feedback;
    phase_ = Phase::Answered;
    session_.setMarks(std::move(marks));
    session_.playback().seek(step_++);
    session_.playback().stepForward();
    Q_EMIT changed();
}

void Quiz::proceed() {
    if (phase_ == Phase::Scored) {
        stop();
    } else if (phase_ == Phase::AskingValues) {
        passing_ = true;
        answerValues(0, 0);
    } else if (phase_ == Phase::AskingSquare) {
        passing_ = true;
        answerSquare(session_.scene().path->trace.expandedAt(step_ + 1));
    } else if (phase_ == Phase::AskingCapture) {
        passing_ = true;
        const Scene& scene = session_.scene();
        answerCapture(scene.game->squareOf(scene.game->bestOption(scene.gameMoment(step_).state())->pawn));
    } else if (phase_ == Phase::Answered && !ask()) {
        phase_ = Phase::Scored;
        Q_EMIT changed();
    }
}

} // namespace knightline::ui
