#pragma once

#include <map>
#include <string>

namespace knightline {

inline constexpr int kMaxJsonDepth = 32;

/// A value of the outermost object, not yet parsed.
struct JsonMember {
    std::string_view text;
    int line = 0;
};

/// Splits a JSON object into its members without building anything, so that a reader knows each one's line and
/// can refuse or stream a huge one. Throws Error for broken JSON, a key given twice, and nesting past the limit.
std::map<std::string, JsonMember, std::less<>> outlineJson(std::string_view text, int firstLine = 1);

} // namespace knightline
