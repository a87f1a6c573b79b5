// From bytes to characters, and from characters to their plainest form.
#include "core/io/text.h"

#include <algorithm>

namespace knightline {
namespace {

constexpr char32_t kUnknown = 0xFFFD;

void appendUtf8(std::string& text, char32_t c) {
    if (c > 0x10FFFF || (c >= 0xD800 && c < 0xE000))
        c = kUnknown;
    const int tail = static_cast<int>(c >= 0x80) + static_cast<int>(c >= 0x800) + static_cast<int>(c >= 0x10000);
    constexpr std::array<unsigned, 4> kLead{0x00, 0xC0, 0xE0, 0xF0};
    text += static_cast<char>(kLead[tail] | c >> (6 * tail));
    for (int i = tail - 1; i >= 0; --i)
        text += static_cast<char>(0x80 | ((c >> (6 * i)) & 0x3F));
}

/// Takes one character off the front. A malformed one costs a byte, and gives nothing.
std::optional<char32_t> takeUtf8(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    if (lead < 0x80)
        return lead;
    if (lead < 0xC2 || lead > 0xF4)
        return std::nullopt;
    const std::size_t tail = 1 + static_cast<int>(lead >= 0xE0) + static_cast<int>(lead >= 0xF0);
    char32_t c = lead & (0x3F >> tail);
    for (std::size_t i = 0; i < tail; ++i) {
        if (i >= text.size() || (text[i] & 0xC0) != 0x80)
            return std::nullopt;
        c = c << 6 | (text[i] & 0x3F);
    }
    constexpr std::array<char32_t, 4> kSmallest{0, 0x80, 0x800, 0x10000};
    if (c < kSmallest[tail])
        return std::nullopt;
    text.remove_prefix(tail);
    return c;
}

bool isUtf8(std::string_view text) {
    while (!text.empty())
        if (!takeUtf8(text))
            return false;
    return true;
}

struct WideEncoding {
    std::size_t unitBytes;
    bool bigEndian;
};

std::optional<WideEncoding> wideEncodingOf(std::string_view bytes) {
    using namespace std::string_view_literals;
    if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv))
        return WideEncoding{4, bytes[0] == 0};
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
        return WideEncoding{2, bytes[0] == '\xFE'};
    // Without a mark, ASCII gives UTF-16 away: every other byte is zero.
    const std::string_view sample = bytes.substr(0, 4096);
    std::array<std::size_t, 2> zeros{};
    for (std::size_t i = 0; i < sample.size(); ++i)
        zeros[i % 2] += static_cast<std::size_t>(sample[i] == 0);
    const auto [fewer, more] = std::minmax(zeros[0], zeros[1]);
    if (more > sample.size() / 8 && more > 2 * fewer)
        return WideEncoding{2, zeros[0] > zeros[1]};
    return std::nullopt;
}

std::string fromWide(std::string_view bytes, WideEncoding encoding) {
    if (bytes.size() % encoding.unitBytes != 0)
        throw Error(Cause::NotText);
    const auto unitAt = [&](std::size_t at) {
        char32_t unit = 0;
        for (std::size_t i = 0; i < encoding.unitBytes; ++i)
            unit = unit << 8 |
                   static_cast<unsigned char>(bytes[at + (encoding.bigEndian ? i : encoding.unitBytes - 1 - i)]);
        return unit;
    };
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += encoding.unitBytes) {
        char32_t c = unitAt(at);
        const bool pairs = encoding.unitBytes == 2 && (c & 0xFC00) == 0xD800 && at + 2 < bytes.size() &&
                           (unitAt(at + 2) & 0xFC00) == 0xDC00;
        if (pairs)
            c = 0x10000 + ((c & 0x3FF) << 10 | (unitAt(at += 2) & 0x3FF));
        appendUtf8(text, c);
    }
    return text;
}

/// GBK is what Chinese Windows saves as "ANSI". Only punctuation and the statement's labels affect a reading.
char32_t fromGbk(unsigned code) {
    constexpr std::array<std::pair<unsigned, char32_t>, 26> kCharacters{{
        {0xA1A1, U' '},  {0xA1A2, U'、'}, {0xA1A3, U'。'}, {0xA1B0, U'"'},  {0xA1B1, U'"'},  {0xA1BE, U'['},
        {0xA1BF, U']'},  {0xCAE4, U'输'}, {0xC8EB, U'入'}, {0xB3F6, U'出'}, {0xBDE2, U'解'}, {0xCACD, U'释'},
        {0xCABE, U'示'}, {0xC0FD, U'例'}, {0xD1F9, U'样'}, {0xCBB5, U'说'}, {0xC3F7, U'明'}, {0xCCE1, U'提'},
        {0xD4A4, U'预'}, {0xC6DA, U'期'}, {0xBDE1, U'结'}, {0xB9FB, U'果'}, {0xCAFD, U'数'}, {0xBEDD, U'据'},
        {0xB7B6, U'范'}, {0xCEA7, U'围'},
    }};
    if (code >= 0xA3A1 && code <= 0xA3FD)
        return 0xFF01 + (code - 0xA3A1);
    const auto* const found = std::ranges::find(kCharacters, code, &std::pair<unsigned, char32_t>::first);
    return found != kCharacters.end() ? found->second : kUnknown;
}

void appendLegacy(std::string& text, std::string_view line) {
    for (std::size_t i = 0; i < line.size(); ++i) {
        const unsigned lead = static_cast<unsigned char>(line[i]);
        const unsigned trail = i + 1 < line.size() ? static_cast<unsigned char>(line[i + 1]) : 0;
        if (lead < 0x80)
            text += line[i];
        else if (lead == 0xA0) // The no-break space of Latin-1.
            text += ' ';
        else if (trail < 0x80)
            appendUtf8(text, kUnknown);
        else
            appendUtf8(text, fromGbk(lead << 8 | static_cast<unsigned char>(line[++i])));
    }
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

} // namespace

std::string decodeText(std::string_view bytes) {
    std::string widened;
    if (const std::optional<WideEncoding> encoding = wideEncodingOf(bytes)) {
        widened = fromWide(bytes, *encoding);
        bytes = widened;
    }
    if (bytes.starts_with("\xEF\xBB\xBF"))
        bytes.remove_prefix(3);
    bytes = bytes.substr(0, bytes.find_last_not_of('\0') + 1); // The clipboard's terminator.
    if (bytes.find('\0') != std::string_view::npos)
        throw Error(Cause::NotText);

    std::string text;
    text.reserve(bytes.size());
    while (!bytes.empty()) {
        const std::string_view line(bytes.begin(),
                                    std::ranges::find_if(bytes, [](char c) { return c == '\r' || c == '\n'; }));
        if (isUtf8(line))
            text += line;
        else
            appendLegacy(text, line);
        bytes.remove_prefix(line.size());
        if (!bytes.empty())
            text += '\n';
        bytes.remove_prefix(bytes.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, bytes.size()));
    }
    return text;
}

std::string foldText(std::string_view utf8) {
    std::string text;
    text.reserve(utf8.size());
    bool quoted = false;
    bool escaped = false;
    while (!utf8.empty()) {
        const char32_t typed = takeUtf8(utf8).value_or(kUnknown);
        char32_t c = folded(typed);
        // Within plain quotes, as in a JSON string, folding must not make a character that ends the string.
        if (quoted && c != typed && (c == U'"' || c == U'\\' || c == U'\n'))
            c = typed;
        quoted = typed != U'\n' && quoted != (typed == U'"' && !escaped);
        escaped = typed == U'\\' && !escaped;
        if (c != 0)
            appendUtf8(text, c);
    }
    return text;
}

} // namespace knightline
