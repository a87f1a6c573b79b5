#include "core/io/input.h"

#include "core/board/placement.h"
#include "core/io/statement.h"

#include <algorithm>
#include <cerrno>
#include <fstream>

namespace knightline {
namespace {

struct Format {
    Fit (*fits)(std::string_view);
    Input (*read)(std::string_view);
};

constexpr std::array kLineFormats{
    Format{fitsLeetCode, readLeetCode},         Format{fitsFen, readFen},
    Format{fitsMovingAiMap, readMovingAiMap},   Format{fitsKamaCoder, readKamaCoder},
    Format{fitsChessSquares, readChessSquares},
};

/// The first line that fits a format decides. Failing that, the format with the most near misses names the fault.
Input readAnyFormat(std::string_view text) {
    std::array<int, kLineFormats.size()> nearMisses{};
    std::optional<Line> first;
    bool hasCount = false;
    LineReader lines(text);
    while (const std::optional<Line> line = lines.next()) {
        if (line->text.starts_with('{')) {
            // Up to the end of a Markdown code block, if it stands in one.
            const std::string_view json = trimmed(text.substr(line->text.data() - text.data()), " \n`");
            return readScenario(json, line->number);
        }
        if (!first)
            first = line;
        const std::string_view data = withoutInputLabel(line->text);
        hasCount = hasCount || loneNumber(data);
        for (std::size_t format = 0; format < kLineFormats.size(); ++format) {
            const Fit fit = kLineFormats[format].fits(data);
            if (fit == Fit::Yes)
                return kLineFormats[format].read(text);
            nearMisses[format] += static_cast<int>(fit == Fit::NearMiss);
        }
    }
    if (!first)
        throw Error(Cause::FileEmpty);
    const auto nearest = std::ranges::max_element(nearMisses) - nearMisses.begin();
    if (nearMisses[nearest] == 0 && !hasCount)
        throw Error(Cause::UnknownFormat, {}, first->number);
    return nearMisses[nearest] > 0 ? kLineFormats[nearest].read(text) : readKamaCoder(text);
}

void applyOverrides(Input& input, const Overrides& overrides) {
    if (overrides.size || overrides.walls) {
        const std::vector<Square> walls = overrides.walls ? *overrides.walls : input.board.walls();
        const Board& size = overrides.size ? *overrides.size : input.board;
        input.board = Board(size.width(), size.height());
        for (const Square wall : walls)
            input.board.setWall(wall);
        input.notation = notationFor(input.board, input.notation);
    }
    for (Query& query : input.queries) {
        query.knight = overrides.knight ? overrides.knight : query.knight;
        query.target = overrides.target ? overrides.target : query.target;
        query.pawns = overrides.pawns.value_or(query.pawns);
    }
}

void requireValidQueries(const Input& input, const Overrides& overrides) {
    // The flags alone first, so that a fault in one is not blamed on a line of the file.
    requirePlacement(input.board, overrides.knight, overrides.target, overrides.pawns.value_or(std::vector<Square>{}));
    for (const Query& query : input.queries) {
        try {
            requirePlacement(input.board, query.knight, query.target, query.pawns);
        } catch (const Error& error) {
            input.blame(query, error);
        }
    }
}

[[noreturn]] void refuseSize() {
    throw Error(Cause::FileTooLarge, {static_cast<int>(kMaxInputBytes >> 20)});
}

} // namespace

Scenario Input::scenario(const Query& query) const {
    if (!query.knight)
        throw Error(Cause::NoKnight);
    return {board, *query.knight, query.target, query.pawns};
}

void Input::blame(const Query& query, const Error& error) const {
    Problem problem = error.problem();
    int ownLine = 0;
    switch (problem.cause) {
    case Cause::TargetOffBoard:
    case Cause::TargetOnWall: ownLine = targetLine; break;
    case Cause::PawnOffBoard:
    case Cause::PawnOnWall:
    case Cause::PawnTwice:
    case Cause::PawnOnKnight:
    case Cause::PawnUnreachable: ownLine = pawnsLine; break;
    default: break;
    }
    problem.line = ownLine > 0 ? ownLine : query.line;
    problem.notation = notation;
    throw Error(std::move(problem));
}

void addQuery(Input& input, Query query) {
    if (input.queries.size() == kMaxQueries)
        throw Error(Cause::TooManyQueries, {kMaxQueries}, query.line);
    input.queries.push_back(std::move(query));
}

Input readInput(std::string_view bytes, const Overrides& overrides) {
    if (bytes.size() > kMaxInputBytes)
        refuseSize();
    Input input = readAnyFormat(foldText(decodeText(bytes)));
    if (input.queries.empty())
        throw Error(Cause::NoQueries);
    applyOverrides(input, overrides);
    requireValidQueries(input, overrides);
    return input;
}

Input inputFrom(const Overrides& overrides) {
    Input input{.queries = {Query{}}};
    applyOverrides(input, overrides);
    requireValidQueries(input, overrides);
    return input;
}

std::string readBytes(std::istream& stream) {
    std::string bytes;
    std::string chunk(std::size_t{1} << 16, '\0');
    while (stream.read(chunk.data(), std::ssize(chunk)) || stream.gcount() > 0) {
        if (bytes.size() + stream.gcount() > kMaxInputBytes)
            refuseSize();
        bytes.append(chunk, 0, stream.gcount());
    }
    if (stream.bad())
        throw Error(Cause::CannotRead, {std::generic_category().message(errno)});
    return bytes;
}

std::string readBytes(const std::filesystem::path& path) {
    std::error_code unknownSize; // A pipe has none.
    if (const std::uintmax_t size = std::filesystem::file_size(path, unknownSize);
        !unknownSize && size > kMaxInputBytes)
        refuseSize();
    std::ifstream file(path, std::ios::binary);
    if (!file)
        throw Error(Cause::CannotRead, {std::generic_category().message(errno)});
    return readBytes(file);
}

} // namespace knightline
