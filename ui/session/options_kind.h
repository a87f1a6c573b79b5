#pragma once

#include <knightline/error.h>

#include <nlohmann/json_fwd.hpp>

namespace knightline {
struct JsonValue;
}

namespace knightline::ui {

struct ViewState;

/// What the shared code must know of one type of options in a ViewState. All but the first three may be left out.
struct OptionsKind {
    std::vector<std::string_view> keys; ///< Of a slide in a lesson file.
    /// Throws Error or Failure. ui/formats/slide_json.h has helpers.
    void (*read)(const JsonValue& slide, const Scenario& position, ViewState& view, std::vector<Problem>& warnings);
    void (*write)(const ViewState& view, nlohmann::json& slide);
    /// The oldest version of the lesson format that can hold them.
    int (*lessonVersion)(const ViewState&) = nullptr;

    /// Copies those that stay when another position is opened.
    void (*carryOver)(const ViewState& from, ViewState& to) = nullptr;
    /// Clears those that mean nothing once a piece has moved.
    void (*forgetPosition)(ViewState&, const Scenario& now) = nullptr;
    /// Whether what a slide says of one is still true of the other.
    bool (*tellTheSame)(const ViewState&, const ViewState&) = nullptr;
};

} // namespace knightline::ui
