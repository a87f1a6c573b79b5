#pragma once

#include "ui/judge/watched.h"

#include <ostream>

namespace knightline::cli {

void printWatched(const ui::Watched& watched, bool asJson, std::ostream& out);

} // namespace knightline::cli
