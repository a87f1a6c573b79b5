#include "core/io/markup.h"

#include "core/io/text.h"

#include <algorithm>

namespace knightline {
namespace {

using namespace std::string_view_literals;

struct Markup {
    std::size_t length = 0; ///< 0 if there is none.
    std::string_view standsFor{};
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

Markup tagAt(std::string_view text) {
    constexpr std::size_t kLongestTag = 2000;
    const bool closes = text.starts_with("</");
    std::string_view name = text.substr(closes ? 2 : 1, 12);
    name = name.substr(0, name.find_first_of(" \n/>"));
    const std::optional<std::string_view> meaning = meaningOfTag(name);
    const std::size_t end = meaning ? text.substr(0, kLongestTag).find_first_of("<>", 1) : std::string_view::npos;
    if (end == std::string_view::npos || text[end] != '>')
        return {};
    // What these hold is no text of the page.
    if (!closes && (name == "script" || name == "style"))
        return {std::min(text.find("</" + std::string(name)), text.size()), *meaning};
    return {end + 1, *meaning};
}

Markup entityAt(std::string_view text) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 12> kEntities{{{"&nbsp;", " "},
                                                                                       {"&#160;", " "},
                                                                                       {"&#xa0;", " "},
                                                                                       {"&ensp;", " "},
                                                                                       {"&emsp;", " "},
                                                                                       {"&lt;", "<"},
                                                                                       {"&gt;", ">"},
                                                                                       {"&amp;", "&"},
                                                                                       {"&quot;", "\""},
                                                                                       {"&#34;", "\""},
                                                                                       {"&#91;", "["},
                                                                                       {"&#93;", "]"}}};
    for (const auto& [entity, character] : kEntities)
        if (text.starts_with(entity))
            return {entity.size(), character};
    return {};
}

Markup escapeAt(std::string_view text) {
    constexpr std::string_view kEscapable = "[]()*_#.-=+<>|`";
    return text.size() > 1 && kEscapable.find(text[1]) != std::string_view::npos ? Markup{2, text.substr(1, 1)}
                                                                                 : Markup{};
}

} // namespace

std::string withoutMarkup(std::string_view text) {
    std::string plain;
    plain.reserve(text.size());
    while (!text.empty()) {
        const char c = text.front();
        const Markup markup = c == '<'    ? tagAt(text)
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
