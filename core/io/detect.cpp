#include "core/io/detect.h"

#include "core/io/columns.h"
#include "core/io/markup.h"
#include "core/io/statement.h"

#include <algorithm>
#include <utility>

namespace knightline {
namespace {

using Reader = Input (*)(std::string_view, const Progress&);

struct LineFormat {
    Fit (*fits)(std::string_view);
    Reader read;
};
constexpr std::array kLineFormats{
    LineFormat{fitsPgn, readPgn},
    LineFormat{fitsLeetCode, readLeetCode},
    LineFormat{fitsFen, readFen},
    LineFormat{fitsMovingAiMap, readMovingAiMap},
    LineFormat{fitsKamaCoder, readKamaCoder},
    LineFormat{fitsChessSquares, readChessSquares},
};

struct TextFormat {
    bool (*is)(std::string_view);
    Reader read;
};
constexpr std::array kTextFormats{TextFormat{isMovingAiMap, readMovingAiMap}, TextFormat{isPoj, readPoj},
                                  TextFormat{isDrawnBoard, readDrawnBoard}};

/// The part that tells the format. A large file of another kind is then refused as quickly as a small one.
std::string_view openingOf(std::string_view text) {
    constexpr std::size_t kLongestOpening = std::size_t{1} << 20;
    return text.substr(0, kLongestOpening);
}

Fit bestFit(std::string_view line) {
    // "a1 a2 b1 b2" is a header, before it is a slip among chess squares.
    if (fitsKamaCoder(line) == Fit::Header)
        return Fit::Header;
    Fit best = Fit::No;
    for (const LineFormat& format : kLineFormats)
        best = std::max(best, format.fits(line));
    return best;
}

/// Where JSON begins, unless a query comes first. A brace of source code begins none.
std::optional<Line> findJson(std::string_view text) {
    LineReader lines(openingOf(text));
    for (bool first = true; const std::optional<Line> line = lines.next(); first = false) {
        const std::string_view rest = text.substr(line->text.data() - text.data());
        if (rest.starts_with('{') && (first || trimmed(rest.substr(1, 200)).starts_with('"')))
            return Line{trimmed(rest, " \n`"), line->number};
        if (bestFit(line->text) == Fit::Yes)
            break;
    }
    return std::nullopt;
}

/// Up to the brace that closes the first.
std::size_t lengthOfJson(std::string_view json) {
    int depth = 0;
    bool quoted = false;
    for (std::size_t i = 0; i < json.size(); ++i) {
        if (quoted && json[i] == '\\')
            ++i;
        else if (json[i] == '"')
            quoted = !quoted;
        else if (!quoted && json[i] == '{')
            ++depth;
        else if (!quoted && json[i] == '}' && --depth == 0)
            return i + 1;
    }
    return json.size();
}

Input readScenarioAmongNotes(std::string_view text, Line json, const Progress& progress) {
    // What follows is left to the parser, which refuses it, unless it is only notes.
    const std::string_view after = json.text.substr(lengthOfJson(json.text));
    bool onlyNotes = trimmed(after, " ").starts_with('\n');
    for (LineReader lines(after); const std::optional<Line> line = lines.next();)
        onlyNotes = onlyNotes && line->text.find_first_of("{}\"") != 0 && bestFit(line->text) != Fit::Yes;
    json.text.remove_suffix(onlyNotes ? after.size() : 0);
    Input input = readScenario(json.text, json.number, progress);
    input.isOnlyAScenario = json.text.size() == trimmed(text).size() && input.warnings.empty();
    return input;
}

/// What the lines of a text say of its format.
struct Survey {
    Reader certain = nullptr;
    bool isLabelled = false; ///< The line that tells, or any near miss, stands under "Input".
    std::array<int, kLineFormats.size()> nearMisses{};
    bool hasCount = false;
    bool hasHeader = false;
};

/// The first line that fits a format decides.
Survey survey(std::string_view text) {
    Survey found;
    DataLines lines(openingOf(text), bestFit);
    while (const std::optional<Line> line = lines.next()) {
        found.hasCount = found.hasCount || loneNumber(line->text);
        found.hasHeader = found.hasHeader || lines.header();
        found.isLabelled = found.isLabelled || (lines.isUnderInputLabel() && lines.fit() != Fit::No);
        for (std::size_t format = 0; format < kLineFormats.size(); ++format) {
            const Fit fit = kLineFormats[format].fits(line->text);
            found.nearMisses[format] += static_cast<int>(fit == Fit::NearMiss);
            if (fit == Fit::Yes || (fit == Fit::Part && (lines.isUnderInputLabel() || !lines.followsCode()))) {
                found.certain = kLineFormats[format].read;
                return found;
            }
        }
    }
    // A large drawing may have its first piece anywhere.
    for (const TextFormat& format : kTextFormats)
        if (found.certain == nullptr && format.is(format.read == readDrawnBoard ? text : openingOf(text)))
            found.certain = format.read;
    return found;
}

/// The format with the most near misses reads the text, or names its fault. A few of them among many other lines are
/// chance.
Input readNearest(std::string_view text, const Survey& found, const Progress& progress) {
    const std::optional<Line> first = LineReader(text).next();
    if (!first)
        throw Error(Cause::FileEmpty);
    const auto* const nearest = std::ranges::max_element(found.nearMisses);
    int linesWithDigits = 0;
    for (LineReader lines(openingOf(text)); const std::optional<Line> line = lines.next();)
        linesWithDigits += static_cast<int>(std::ranges::any_of(line->text, isDigit));
    const bool isLikely = found.isLabelled || found.hasHeader ||
                          2 * (*nearest + static_cast<int>(found.hasCount)) >= std::max(linesWithDigits, 1);
    try {
        if (*nearest > 0 && !found.hasHeader)
            return kLineFormats[nearest - found.nearMisses.begin()].read(text, progress);
        if (found.hasCount || found.hasHeader)
            return readKamaCoder(text, progress);
    } catch (const Error&) {
        if (isLikely)
            throw;
    }
    throw Error(Cause::UnknownFormat, {}, first->number);
}

constexpr int kMostTitleLines = 100;

/// A table's quoted field may hold line ends. They move to the end of its row, so that later lines keep their numbers.
void joinQuotedLines(std::string& text) {
    constexpr std::size_t kLongestField = 40'000;
    LineReader lines(text);
    std::optional<Line> header;
    while ((header = lines.next()) && header->number <= kMostTitleLines && !Columns::namedBy(*header)) {
    }
    if (!header || header->number > kMostTitleLines || text.find('"') == std::string::npos)
        return;
    const auto endsField = [&text](std::size_t at) {
        return at >= text.size() || std::string_view(",;|\n").find(text[at]) != std::string_view::npos;
    };
    std::string joined = text.substr(0, header->text.data() - text.data() + header->text.size());
    std::size_t heldBack = 0;
    for (std::size_t at = joined.size(); at < text.size(); ++at) {
        joined += text[at];
        if (text[at] == '\n')
            joined.append(std::exchange(heldBack, 0), '\n');
        if (text[at] != '"' || !endsField(at - 1))
            continue;
        const std::string_view rest = std::string_view(text).substr(at + 1, kLongestField);
        std::size_t length = rest.find('"');
        while (length != std::string_view::npos && rest.substr(length).starts_with("\"\""))
            length = rest.find('"', length + 2);
        if (length == std::string_view::npos || !endsField(at + length + 2))
            continue;
        heldBack += std::ranges::count(rest.substr(0, length), '\n');
        std::ranges::replace_copy(rest.substr(0, length + 1), std::back_inserter(joined), '\n', ' ');
        at += length + 1;
    }
    text = std::move(joined);
}

/// Cells that a spreadsheet copies are parted by tabs, and may be empty or hold spaces. Folding would lose that.
void keepTabsOfATable(std::string& text) {
    LineReader lines(text);
    for (std::optional<Line> line; (line = lines.next()) && line->number <= kMostTitleLines;) {
        if (std::ranges::count(line->text, '\t') < 4 || line->text.find_first_of(",;|") != std::string_view::npos)
            continue;
        if (const std::string header = foldText(line->text.substr(0, 4096)); Columns::namedBy({header, line->number}))
            return void(std::ranges::replace(text, '\t', '|'));
    }
}

} // namespace

Input readAnyFormat(std::string text, const Progress& whole) {
    const Progress progress = stageOf(whole, 0.3, 1);
    keepTabsOfATable(text);
    text = foldText(text, stageOf(whole, 0, 0.2));
    if (const std::optional<Line> json = findJson(text))
        return readScenarioAmongNotes(text, *json, progress);
    text = withoutMarkup(text, stageOf(whole, 0.2, 0.3));
    joinQuotedLines(text);
    const Survey found = survey(text);
    if (found.certain != nullptr)
        return found.certain(text, progress);
    // Comments are read only where they hold a statement, and nothing else holds a query.
    const std::string comments = withCommentsOpened(openingOf(text));
    if (const Survey inComments = survey(comments); inComments.certain != nullptr && inComments.isLabelled)
        return inComments.certain(withCommentsOpened(text), progress);
    return readNearest(text, found, progress);
}

} // namespace knightline
