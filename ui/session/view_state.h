#pragma once

#include "ui/session/values_by_type.h"

#include <optional>
#include <string_view>

namespace knightline::ui {

/// Every subject has this view. The others' ids, and the panels', are in the subjects' tables.
inline constexpr std::string_view kBoardView = "board";
inline constexpr std::string_view kNoPanel = "none";

/// The pseudocode, or a whole solution in resources/code.
enum class CodeLanguage { Pseudocode, Python, Cpp, Java };

/// How a position is being looked at. With a position and a step, it makes a slide.
struct ViewState {
    std::string_view view = kBoardView;
    std::string_view panel{}; ///< Empty asks for the subject's first.
    bool hideAnswers = false; ///< A session derives it from its activities.
    bool isAsking = false;    ///< A task is, so nothing may give its answer away.
    /// Beside the tree or the table, asking for any puts the code in place of the usual panel.
    std::optional<CodeLanguage> code{};
    ValuesByType options{}; ///< Each subject's own, and any view's.

    /// A copy, with these options in place of those of their type.
    template <typename Options>
    ViewState with(Options changed) const {
        ViewState copy = *this;
        copy.options.edit<Options>() = std::move(changed);
        return copy;
    }

    friend bool operator==(const ViewState&, const ViewState&) = default;
};

} // namespace knightline::ui
