// JSON as Knightline reads it: in one pass, with each value's line, and with millions of walls in little memory.
#pragma once

#include <knightline/error.h>

#include <span>

namespace knightline {

inline constexpr int kMaxJsonDepth = 32;

struct JsonValue {
    enum class Kind { Null, Boolean, Number, Text, List, Object };

    Kind kind = Kind::Null;
    int line = 0;                   ///< Of its key, or of the key of the list that it is in.
    std::string key{};              ///< If it is a member of an object.
    std::string text{};             ///< A string's characters; a number or a literal as it was written.
    std::vector<JsonValue> items{}; ///< An object's members; a list's items after its `squares`.
    std::vector<Square> squares{};  ///< The items of a list, for as long as each is a pair of small whole numbers.

    bool is(Kind wanted) const { return kind == wanted; }
    /// Null unless it is an object with this key.
    const JsonValue* member(std::string_view name) const;
};

/// Whether a reader has any use for what is under this key.
using KeyFilter = bool (*)(std::string_view key);

/// Members that `isWanted` turns down keep their key and line, but are null. Throws Error for broken JSON, a key given
/// twice, and nesting past the limit.
JsonValue parseJson(std::string_view text, KeyFilter isWanted, int firstLine = 1, const Progress& progress = {});

} // namespace knightline
