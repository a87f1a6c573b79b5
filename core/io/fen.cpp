// FEN, a position a line or in PGN's tags: one knight and any pawns, of either colour.
#include "core/io/statement.h"

#include <algorithm>

namespace knightline {
namespace {

constexpr int kRanks = 8;

/// The word that describes the board. A date has too few slashes to be taken for it, and a URL has a dot.
std::string_view placementIn(std::string_view line) {
    for (std::string_view word; !(word = takeWord(line, " ,;\"")).empty();)
        if (std::ranges::count(word, '/') >= 3 && word.find_first_of(".:") == std::string_view::npos)
            return word;
    return {};
}

Query readPlacement(Line line) {
    const std::string_view placement = placementIn(line.text);
    const auto misshapen = [&] {
        return Error(Cause::FenShape, {excerpt(placement.empty() ? line.text : placement)}, line.number);
    };
    Query query{.line = line.number};
    int knights = 0;
    Square square{0, kRanks - 1};
    for (std::size_t i = 0; i < placement.size(); ++i) {
        const char c = placement[i];
        if (c == '/' && square.x == kRanks && square.y > 0) {
            square = {0, square.y - 1};
            continue;
        }
        if (c == '/' || c == '0' || square.x >= kRanks)
            throw misshapen();
        if (c == 'p') {
            query.pawns.push_back(square);
        } else if (c == 'n') {
            query.knight = square;
            ++knights;
        } else if (!isDigit(c)) {
            throw Error(Cause::FenPiece, {std::string(firstCharacter(placement.substr(i)))}, line.number);
        }
        square.x += isDigit(c) ? c - '0' : 1;
    }
    if (square != Square{kRanks, 0})
        throw misshapen();
    if (knights != 1)
        throw Error(Cause::FenKnights, {knights}, line.number);
    return query;
}

} // namespace

Fit fitsFen(std::string_view line) {
    const std::string_view placement = placementIn(line);
    if (std::ranges::count(placement, '/') == kRanks - 1)
        return Fit::Yes;
    return !placement.empty() && placement.find_first_not_of("/0123456789pnbrqk") == std::string_view::npos
               ? Fit::NearMiss
               : Fit::No;
}

Input readFen(std::string_view text, const Progress& progress) {
    Input input{InputKind::Fen, Board(kRanks, kRanks), Notation::Chess, Mode::Game};
    DataLines lines(text, fitsFen, progress);
    readCountedLines(input, lines, readPlacement);
    return input;
}

Fit fitsPgn(std::string_view line) {
    using namespace std::string_view_literals;
    constexpr std::array kTags{"[event"sv, "[site"sv,   "[date"sv,  "[round"sv, "[white"sv,
                               "[black"sv, "[result"sv, "[setup"sv, "[fen"sv};
    const bool isTag = std::ranges::count(kTags, takeWord(line, " ")) > 0 && trimmed(line).starts_with('"');
    return isTag ? Fit::Yes : Fit::No;
}

// The moves are the game that was played, and no queries.
Input readPgn(std::string_view text, const Progress& progress) {
    Input input{InputKind::Fen, Board(kRanks, kRanks), Notation::Chess, Mode::Game};
    for (LineReader lines(text, progress); const std::optional<Line> line = lines.next();)
        if (line->text.find("[fen ") != std::string_view::npos)
            addQuery(input, readPlacement({line->text.substr(line->text.find("[fen ")), line->number}));
    if (input.queries.empty())
        throw Error(Cause::PgnWithoutFen);
    return input;
}

} // namespace knightline
