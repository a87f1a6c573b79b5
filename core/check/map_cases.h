// What makes one case on a map smaller than another.
#pragma once

#include "core/check/cases.h"

namespace knightline::check {

/// Fewer squares come first, then fewer walls and less terrain, then ends that are closer.
bool isSmallerMap(const Case& a, const Case& b);
/// The boldest change first. Some may have an end off the map, or on a wall.
Cases smallerMaps(const Case& one);

} // namespace knightline::check
