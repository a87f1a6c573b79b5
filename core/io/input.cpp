#include "core/io/input.h"

#include "core/io/detect.h"
#include "core/io/overrides.h"
#include "core/io/readers.h"

#include <cerrno>
#include <fstream>

namespace knightline {
namespace {

[[noreturn]] void refuseSize() {
    throw Error(Cause::FileTooLarge, {static_cast<int>(kMaxInputBytes >> 20)});
}

} // namespace

Scenario Input::scenario(const Query& query) const {
    if (!query.knight)
        throw Error(Cause::NoKnight);
    return {boardOf(query), *query.knight, query.target, query.pawns};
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

MapSource mapsIn(const std::filesystem::path& folder) {
    return [folder](const std::string& name) {
        const std::filesystem::path path = folder / std::u8string(name.begin(), name.end());
        std::error_code unreadable;
        return std::filesystem::is_regular_file(path, unreadable) ? std::optional(readBytes(path)) : std::nullopt;
    };
}

Input parseInput(std::string_view bytes, const MapSource& maps, const Progress& progress) {
    if (bytes.size() > kMaxInputBytes)
        refuseSize();
    std::string text = decodeText(bytes, stageOf(progress, 0, 0.1));
    const Progress reading = stageOf(progress, 0.1, 1);
    Input input =
        isMovingAiScen(text) ? readMovingAiScen(text, maps, reading) : readAnyFormat(std::move(text), reading);
    if (input.queries.empty())
        throw Error(Cause::NoQueries);
    return input;
}

Input readInput(std::string_view bytes, const MapSource& maps, const Progress& progress) {
    return withOverrides(parseInput(bytes, maps, progress), {});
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
