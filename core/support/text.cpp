#include "core/support/text.h"

#include "core/support/progress.h"
#include "core/support/transcoder.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace knightline {
namespace {

constexpr char32_t kUnknown = 0xFFFD;

bool continuesCharacter(char byte) {
    return (byte & 0xC0) == 0x80;
}

/// 0 for a character that is dropped.
char32_t folded(char32_t c) {
    if (c >= 0xFF01 && c <= 0xFF5E)
        c = c - 0xFF01 + U'!';
    if (c >= U'A' && c <= U'Z')
        return c - U'A' + U'a';
    if (c >= U' ' && c < 0x7F)
        return c;
    if (c >= 0x2000 && c <= 0x200A)
        return U' ';
    if ((c >= 0x200B && c <= 0x200F) || (c >= 0x202A && c <= 0x202E) || (c >= 0x2060 && c <= 0x2069))
        return 0;
    if (c >= 0x2010 && c <= 0x2015)
        return U'-';
    switch (c) {
    case U'\t':
    case U'\v':
    case U'\f':
    case 0xA0:
    case 0x202F:
    case 0x205F:
    case 0x3000: return U' ';
    case U'\n':
    case 0x85:
    case 0x2028:
    case 0x2029: return U'\n';
    case 0xAD:
    case 0xFEFF:
    case 0x1A: return 0; // 0x1A ends a DOS file.
    case U'−': return U'-';
    case U'×': return U'*';
    case U'、': return U',';
    case U'。': return U'.';
    case U'【': return U'[';
    case U'】': return U']';
    case U'“':
    case U'”': return U'"';
    default: return c < 0xA0 ? kUnknown : c; // Control codes must not reach a terminal in a message.
    }
}

/// Takes one character off the front, and gives its bytes too. A malformed one costs a byte.
std::pair<char32_t, std::string_view> takeCharacter(std::string_view& utf8, Transcoder& widener) {
    static_assert(std::endian::native == std::endian::little);
    const std::string_view before = utf8;
    char32_t character = static_cast<unsigned char>(utf8.front());
    std::size_t length = 1;
    if (character >= 0x80) {
        std::string_view bytes = firstCharacter(utf8.substr(0, 4));
        std::string wide;
        length = bytes.size();
        if (!widener.convert(bytes, wide)) {
            utf8.remove_prefix(1);
            return {kUnknown, kUnknownCharacter};
        }
        std::memcpy(&character, wide.data(), sizeof character);
    }
    utf8.remove_prefix(length);
    return {character, before.substr(0, length)};
}

} // namespace

std::string foldText(std::string_view utf8, const Progress& progress) {
    Transcoder widener("UTF-8", "UTF-32LE");
    std::string text;
    text.reserve(utf8.size());
    bool quoted = false;
    bool escaped = false;
    for (ReadingProgress reading(progress, utf8.size()); !utf8.empty(); reading.noteLeft(utf8.size())) {
        const auto [typed, bytes] = takeCharacter(utf8, widener);
        char32_t c = folded(typed);
        // Within plain quotes, as in a JSON string, folding must not make a character that ends the string.
        if (quoted && c != typed && (c == U'"' || c == U'\\' || c == U'\n'))
            c = typed;
        quoted = typed != U'\n' && quoted != (typed == U'"' && !escaped);
        escaped = typed == U'\\' && !escaped;
        // Folding gives ASCII, the same character, or the unknown one.
        if (c >= 0x80)
            text += c == typed ? bytes : kUnknownCharacter;
        else if (c != 0)
            text += static_cast<char>(c);
    }
    return text;
}

std::string_view trimmed(std::string_view text, std::string_view padding) {
    text.remove_prefix(std::min(text.find_first_not_of(padding), text.size()));
    return text.substr(0, text.find_last_not_of(padding) + 1);
}

std::string_view firstCharacter(std::string_view utf8) {
    std::size_t length = 1;
    while (length < utf8.size() && continuesCharacter(utf8[length]))
        ++length;
    return utf8.substr(0, length);
}

std::string excerpt(std::string_view utf8) {
    std::size_t length = 40;
    if (utf8.size() <= length)
        return std::string(utf8);
    while (length > 0 && continuesCharacter(utf8[length]))
        --length;
    return std::string(utf8.substr(0, length)) + "...";
}

} // namespace knightline
