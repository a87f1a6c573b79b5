#include "ui/game/free_play.h"

#include "ui/game/model.h"

namespace knightline::ui {
namespace {

CaptureOrder firstOf(const CaptureOrder& order, std::ptrdiff_t count) {
    return {order.begin(), order.begin() + std::min(count, std::ssize(order))};
}

/// Plays the capture after `step`. Against a person, the other player's answer follows by itself.
void playOnFrom(Session& session, CaptureOrder chosen, int step) {
    session.setOption(&GameOptions::chosen, std::move(chosen));
    session.playback().seek(step);
    if (gameOptions(session.view()).players.includePerson())
        session.playback().play();
    else
        session.playback().stepForward();
}

} // namespace

void capturePawn(Session& session, int pawn) {
    const ViewModel& model = session.model();
    const int step = session.playback().step();
    CaptureOrder chosen = firstOf(gameResults(model).order, step);
    if (!gameResults(model).game || model.stepsThroughCode() || stateAfter(chosen).isCaptured(pawn))
        return;
    chosen.push_back(pawn);
    playOnFrom(session, std::move(chosen), step);
}

void captureIfPersonsTurn(Session& session, int pawn) {
    const GameState state = gameMoment(session.model(), session.playback().step()).state();
    if (gameOptions(session.view()).players.of(state.toMove()) == Strategy::Person)
        capturePawn(session, pawn);
}

void showCaptures(Session& session, const CaptureOrder& order) {
    if (firstOf(gameResults(session.model()).order, std::ssize(order)) != order)
        session.setOption(&GameOptions::chosen, order);
    session.playback().seek(static_cast<int>(order.size()));
}

void takeBack(Session& session) {
    const ViewModel& model = session.model();
    if (!gameResults(model).game || gameOptions(model.view).chosen.empty())
        return;
    const int step = static_cast<int>(gameOptions(model.view).chosen.size()) - 1;
    // Drop too what the players would have done anyway, so that the next take-back reaches a real choice.
    CaptureOrder chosen = firstOf(gameOptions(model.view).chosen, step);
    while (!chosen.empty()) {
        const GameState before = stateAfter(firstOf(chosen, std::ssize(chosen) - 1));
        const std::optional<Option> automatic =
            chooseCapture(*gameResults(model).game, before, gameOptions(model.view).players.of(before.toMove()));
        if (!automatic || automatic->pawn != chosen.back())
            break;
        chosen.pop_back();
    }
    session.setOption(&GameOptions::chosen, std::move(chosen));
    session.playback().seek(step);
}

void returnToBestLine(Session& session) {
    const ViewModel& model = session.model();
    const std::optional<int> mistake = firstMistake(model);
    if (!mistake)
        return;
    const CaptureOrder best = continueGame(*gameResults(model).game, firstOf(gameResults(model).order, *mistake), {});
    if (gameOptions(model.view).players == Players{})
        playOnFrom(session, firstOf(best, *mistake), *mistake);
    else
        playOnFrom(session, gameOptions(model.view).players.includePerson() ? firstOf(best, *mistake + 1) : best,
                   *mistake);
}

void setPlayers(Session& session, Players players) {
    GameOptions restarted = gameOptions(session.view());
    restarted.players = players;
    restarted.chosen.clear();
    session.setView(session.view().with(restarted));
    session.playback().seek(0);
}

void replaySearch(Session& session, int from, int to) {
    // The default settings are the ones that found the game's routes.
    if (const GameSolution* game = gameResults(session.model()).game.get())
        session.replay({{game->scenario().board, game->squareOf(from), game->squareOf(to)},
                        Mode::Path,
                        {},
                        session.setup().notation});
}

} // namespace knightline::ui
