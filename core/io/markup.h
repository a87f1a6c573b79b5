// Taking off what a web page, Markdown or a source file wraps around a statement. Lines keep their numbers.
#pragma once

#include <knightline/error.h>
#include <string>

namespace knightline {

/// Folded text without HTML's tags and entities, and without Markdown's escapes.
std::string withoutMarkup(std::string_view text, const Progress& progress = {});

/// Folded text without the marks that begin and end its comments.
std::string withCommentsOpened(std::string_view text);

} // namespace knightline
