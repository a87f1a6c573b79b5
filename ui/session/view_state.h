#pragma once

#include "core/game/evaluation.h"

#include <knightline/search.h>

namespace knightline::ui {

/// Every subject has this view. The others' ids, and the panels', are in the subjects' tables.
inline constexpr std::string_view kBoardView = "board";
inline constexpr std::string_view kNoPanel = "none";

enum class Overlay { None, TrueDistance, Estimate, Excess };
/// What the colour of a closed square says.
enum class Colouring { State, G, F };

/// The pseudocode, or a whole solution in resources/code.
enum class CodeLanguage { Pseudocode, Python, Cpp, Java };

/// How a position is being looked at. With a position and a step, it makes a slide.
struct ViewState {
    std::string_view view = kBoardView;
    std::string_view panel{}; ///< Empty asks for the subject's first.
    bool hideAnswers = false; ///< A session derives it from its activities.

    Overlay overlay = Overlay::None;
    bool fineSteps = false; ///< A step of the transport is one neighbour, not one expansion.
    SearchSettings rival{.algorithm = Algorithm::Bfs, .heuristic = "euclidean"};

    Players players{};
    CaptureOrder chosen{};          ///< The captures that the game starts with, whatever the players would do.
    std::optional<Method> method{}; ///< The evaluation that the tree steps through. The table follows Memoised.
    bool folded = false;

    Colouring colouring = Colouring::State;
    bool wholeLine = false; ///< Every capture so far is drawn, not only the latest.
    bool hidesF = false;    ///< While a quiz asks which square has the lowest.
    /// Beside the tree or the table, asking for any puts the code in place of the usual panel.
    std::optional<CodeLanguage> code{};

    friend bool operator==(const ViewState&, const ViewState&) = default;
};

} // namespace knightline::ui
