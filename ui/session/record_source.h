#pragma once

#include <functional>
#include <knightline/board.h>
#include <knightline/error.h>
#include <memory>

namespace knightline::ui {

/// Makes a record of events for a position, in the background, to be shown in place of Knightline's own. Two sources
/// are the same only if they are one object.
template <typename Record>
using RecordSource = std::shared_ptr<const std::function<Record(const Scenario&, const Progress&)>>;

template <typename Record, typename Make>
RecordSource<Record> sourceOf(Make make) {
    return std::make_shared<const std::function<Record(const Scenario&, const Progress&)>>(std::move(make));
}

} // namespace knightline::ui
