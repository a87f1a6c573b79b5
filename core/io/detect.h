// Which format a text is in.
#pragma once

#include "core/io/input.h"

namespace knightline {

/// Takes decoded text, and leaves the check of the positions to the caller. Throws Error.
Input readAnyFormat(std::string text, const Progress& whole);

} // namespace knightline
