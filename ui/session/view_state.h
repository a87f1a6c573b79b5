#pragma once

#include "core/game/evaluation.h"

#include <knightline/search.h>

namespace knightline::ui {

/// Race and Lab belong to the path, Tree to the game.
enum class View { Board, Race, Lab, Tree };

/// What the side of the Board view shows. OpenList, Code and Settings belong to the path, the rest to the game.
enum class SidePanel { None, OpenList, Code, Settings, Moves, Why, Distances };

enum class Overlay { None, TrueDistance, Estimate, Excess };

/// How a position is being looked at. With a position and a step, it makes a slide.
struct ViewState {
    View view = View::Board;
    SidePanel panel = SidePanel::OpenList;
    bool hideAnswers = false;

    Overlay overlay = Overlay::None;
    bool fineSteps = false; ///< A step of the transport is one neighbour, not one expansion.
    SearchSettings rival{.algorithm = Algorithm::Bfs, .heuristic = "euclidean"};

    Players players{};
    CaptureOrder chosen{};          ///< The captures that the game starts with, whatever the players would do.
    std::optional<Method> method{}; ///< The evaluation that the Tree view steps through.
    bool folded = false;

    friend bool operator==(const ViewState&, const ViewState&) = default;
};

} // namespace knightline::ui
