#include "ui/game/free_play.h"

namespace knightline::ui {
namespace {

CaptureOrder firstOf(const CaptureOrder& order, std::ptrdiff_t count) {
    return {order.begin(), order.begin() + std::min(count, std::ssize(order))};
}

/// Plays the capture after `step`. Against a person, the other side's answer follows by itself.
void playOnFrom(Session& session, CaptureOrder chosen, int step) {
    session.setView(&ViewState::chosen, std::move(chosen));
    session.playback().seek(step);
    if (session.view().players.includePerson())
        session.playback().play();
    else
        session.playback().stepForward();
}

} // namespace

void capturePawn(Session& session, int pawn) {
    const ViewModel& model = session.model();
    const int step = session.playback().step();
    CaptureOrder chosen = firstOf(model.order, step);
    if (!model.game || model.stepsThroughCode() || stateAfter(chosen).isCaptured(pawn))
        return;
    chosen.push_back(pawn);
    playOnFrom(session, std::move(chosen), step);
}

void captureIfPersonsTurn(Session& session, int pawn) {
    const GameState state = session.model().gameMoment(session.playback().step()).state();
    if (session.view().players.of(state.toMove()) == Strategy::Person)
        capturePawn(session, pawn);
}

void showCaptures(Session& session, const CaptureOrder& order) {
    if (firstOf(session.model().order, std::ssize(order)) != order)
        session.setView(&ViewState::chosen, order);
    session.playback().seek(static_cast<int>(order.size()));
}

void takeBack(Session& session) {
    const ViewModel& model = session.model();
    if (!model.game || model.view.chosen.empty())
        return;
    const int step = static_cast<int>(model.view.chosen.size()) - 1;
    // Drop too what the players would have done anyway, so that the next take-back reaches a real choice.
    CaptureOrder chosen = firstOf(model.view.chosen, step);
    while (!chosen.empty()) {
        const GameState before = stateAfter(firstOf(chosen, std::ssize(chosen) - 1));
        const std::optional<Option> automatic =
            chooseCapture(*model.game, before, model.view.players.of(before.toMove()));
        if (!automatic || automatic->pawn != chosen.back())
            break;
        chosen.pop_back();
    }
    session.setView(&ViewState::chosen, std::move(chosen));
    session.playback().seek(step);
}

void returnToBestLine(Session& session) {
    const ViewModel& model = session.model();
    const std::optional<int> mistake = model.firstMistake();
    if (!mistake)
        return;
    const CaptureOrder best = continueGame(*model.game, firstOf(model.order, *mistake), {});
    if (model.view.players == Players{})
        playOnFrom(session, firstOf(best, *mistake), *mistake);
    else
        playOnFrom(session, model.view.players.includePerson() ? firstOf(best, *mistake + 1) : best, *mistake);
}

} // namespace knightline::ui
