#include "ui/session/free_play.h"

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
    const Scene& scene = session.scene();
    const int step = session.playback().step();
    CaptureOrder chosen = firstOf(scene.order, step);
    if (!scene.game || scene.evaluation || stateAfter(chosen).isCaptured(pawn))
        return;
    chosen.push_back(pawn);
    playOnFrom(session, std::move(chosen), step);
}

void showCaptures(Session& session, const CaptureOrder& order) {
    if (firstOf(session.scene().order, std::ssize(order)) != order)
        session.setView(&ViewState::chosen, order);
    session.playback().seek(static_cast<int>(order.size()));
}

void takeBack(Session& session) {
    const Scene& scene = session.scene();
    if (!scene.game || scene.view.chosen.empty())
        return;
    const int step = static_cast<int>(scene.view.chosen.size()) - 1;
    // Drop too what the players would have done anyway, so that the next take-back reaches a real choice.
    CaptureOrder chosen = firstOf(scene.view.chosen, step);
    while (!chosen.empty()) {
        const GameState before = stateAfter(firstOf(chosen, std::ssize(chosen) - 1));
        const std::optional<Option> automatic =
            chooseCapture(*scene.game, before, scene.view.players.of(before.toMove()));
        if (!automatic || automatic->pawn != chosen.back())
            break;
        chosen.pop_back();
    }
    session.setView(&ViewState::chosen, std::move(chosen));
    session.playback().seek(step);
}

void returnToBestLine(Session& session) {
    const Scene& scene = session.scene();
    const std::optional<int> mistake = scene.firstMistake();
    if (!mistake)
        return;
    const CaptureOrder best = continueGame(*scene.game, firstOf(scene.order, *mistake), {});
    if (scene.view.players == Players{})
        playOnFrom(session, firstOf(best, *mistake), *mistake);
    else
        playOnFrom(session, scene.view.players.includePerson() ? firstOf(best, *mistake + 1) : best, *mistake);
}

} // namespace knightline::ui
