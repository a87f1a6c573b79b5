#include "core/io/markup.h"

#include "core/io/text.h"
#include "core/support/transcoder.h"

#include <algorithm>
#include <charconv>

namespace knightline {
namespace {

using namespace std::string_view_literals;

struct Markup {
    std::size_t length = 0; ///< 0 if there is none.
    std::string standsFor{};
};

/// Only known names are tags, so that "dx<dy" stays.
std::optional<std::string_view> meaningOfTag(std::string_view name) {
    constexpr std::string_view kBlocks = " article blockquote body br dd div dl dt h1 h2 h3 h4 h5 h6 head hr html li "
                                         "ol p pre script section style table tbody textarea thead title tr ul ";
    constexpr std::string_view kInline =
        " a b code em font i img kbd label link meta samp span strong sub sup tt u var ";
    const std::string word = ' ' + std::string(name) + ' ';
    if (name == "td" || name == "th")
        return " ";
    if (kBlocks.find(word) != std::string_view::npos)
        return std::string_view(&kBreakWithinLine, 1);
    return kInline.find(word) != std::string_view::npos ? std::optional(""sv) : std::nullopt;
}

/// How many bytes follow the last end of a script, and of a style. One that never ends is only a word.
struct LastEnds {
    std::size_t script;
    std::size_t style;
};

Markup tagAt(std::string_view text, LastEnds ends) {
    constexpr std::size_t kLongestTag = 2000;
    const bool closes = text.starts_with("</");
    std::string_view name = text.substr(closes ? 2 : 1, 12);
    name = name.substr(0, name.find_first_of(" \n/>"));
    const std::optional<std::string_view> meaning = meaningOfTag(name);
    const std::size_t end = meaning ? text.substr(0, kLongestTag).find_first_of("<>", 1) : std::string_view::npos;
    if (end == std::string_view::npos || text[end] != '>')
        return {};
    // What these hold is no text of the page.
    if (!closes && ((name == "script" && text.size() > ends.script) || (name == "style" && text.size() > ends.style)))
        return {text.find("</" + std::string(name)), std::string(*meaning)};
    return {end + 1, std::string(*meaning)};
}

/// "&#91;" or "&#x5b;"
Markup numberedEntityAt(std::string_view text) {
    const bool isHex = text.starts_with("&#x");
    const std::string_view digits = text.substr(isHex ? 3 : 2, 9);
    const char* const first = std::to_address(digits.begin());
    std::uint32_t code = 0;
    const auto [end, error] = std::from_chars(first, first + digits.size(), code, isHex ? 16 : 10);
    if (error != std::errc() || !digits.substr(end - first).starts_with(';') || code == 0)
        return {};
    std::string character(code < 0x80 ? 1 : 0, static_cast<char>(code));
    if (std::string_view wide(reinterpret_cast<const char*>(&code), sizeof code);
        code >= 0x80 && !Transcoder("UTF-32LE", "UTF-8").convert(wide, character))
        return {};
    character = foldText(character);
    std::ranges::replace(character, '\n', kBreakWithinLine);
    return {text.find(';') + 1, code == '\r' ? " " : character};
}

Markup entityAt(std::string_view text) {
    constexpr auto kEntities = std::to_array<std::pair<std::string_view, const char*>>({{"&nbsp;", " "},
                                                                                        {"&ensp;", " "},
                                                                                        {"&emsp;", " "},
                                                                                        {"&lt;", "<"},
                                                                                        {"&gt;", ">"},
                                                                                        {"&amp;", "&"},
                                                                                        {"&quot;", "\""},
                                                                                        {"&apos;", "'"},
                                                                                        {"&lsqb;", "["},
                                                                                        {"&rsqb;", "]"},
                                                                                        {"&lbrack;", "["},
                                                                                        {"&rbrack;", "]"},
                                                                                        {"&comma;", ","},
                                                                                        {"&equals;", "="},
                                                                                        {"&minus;", "-"}});
    for (const auto& [entity, character] : kEntities)
        if (text.starts_with(entity))
            return {entity.size(), character};
    return text.starts_with("&#") ? numberedEntityAt(text) : Markup{};
}

Markup escapeAt(std::string_view text) {
    constexpr std::string_view kEscapable = "[]()*_#.-=+<>|`";
    return text.size() > 1 && kEscapable.find(text[1]) != std::string_view::npos ? Markup{2, std::string(1, text[1])}
                                                                                 : Markup{};
}

} // namespace

std::string withoutMarkup(std::string_view text, const Progress& progress) {
    const auto bytesFromLast = [text](std::string_view tag) {
        return text.rfind(tag) == std::string_view::npos ? text.size() : text.size() - text.rfind(tag);
    };
    const LastEnds ends{bytesFromLast("</script"), bytesFromLast("</style")};
    std::string plain;
    plain.reserve(text.size());
    for (ReadingProgress reading(progress, text.size()); !text.empty(); reading.noteLeft(text.size())) {
        const char c = text.front();
        const Markup markup = c == '<'    ? tagAt(text, ends)
                              : c == '&'  ? entityAt(text)
                              : c == '\\' ? escapeAt(text)
                                          : Markup{};
        if (markup.length == 0)
            plain += c;
        else
            plain.append(markup.standsFor).append(std::ranges::count(text.substr(0, markup.length), '\n'), '\n');
        text.remove_prefix(std::max<std::size_t>(markup.length, 1));
    }
    return plain;
}

std::string withCommentsOpened(std::string_view text) {
    std::string opened;
    int lastNumber = 1;
    LineReader lines(text);
    while (const std::optional<Line> line = lines.next()) {
        opened.append(line->number - lastNumber, '\n').push_back(kBreakWithinLine);
        lastNumber = line->number;
        std::string_view rest = line->text;
        for (const std::string_view mark : {"//!"sv, "///"sv, "//"sv, "/*"sv, "--"sv, "\"\"\""sv, "'''"sv})
            rest.remove_prefix(rest.starts_with(mark) ? mark.size() : 0);
        for (const std::string_view mark : {"*/"sv, "\"\"\""sv, "'''"sv})
            rest.remove_suffix(rest.ends_with(mark) ? mark.size() : 0);
        opened += rest.substr(std::min(rest.find_first_not_of("#%;* "), rest.size()));
    }
    return opened;
}

} // namespace knightline
