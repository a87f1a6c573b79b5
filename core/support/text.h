// Text in one plain form, which readers and formulas can rely on.
#pragma once

#include <algorithm>
#include <knightline/error.h>
#include <string>

namespace knightline {

/// U+FFFD, which stands for what could not be read.
inline constexpr std::string_view kUnknownCharacter = "\xEF\xBF\xBD";

/// Lower case, with ASCII for full-width and typographic forms, one kind of space, and nothing invisible.
std::string foldText(std::string_view utf8, const Progress& progress = {});

constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}
/// For folded text.
constexpr bool isLetter(char c) {
    return c >= 'a' && c <= 'z';
}

std::string_view trimmed(std::string_view text, std::string_view padding = " \n");
/// Removes that part from `text`, and the separator too.
constexpr std::string_view takeUpTo(std::string_view& text, char separator) {
    const std::string_view part = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    return part;
}
std::string_view firstCharacter(std::string_view utf8);
/// Short enough for a message.
std::string excerpt(std::string_view utf8);

} // namespace knightline
