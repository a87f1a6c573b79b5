// The one way in for files, pasted text and standard input.
#pragma once

#include "core/board/setup.h"
#include "core/search/settings.h"

#include <filesystem>
#include <iosfwd>

namespace knightline {

inline constexpr std::size_t kMaxInputBytes = std::size_t{64} << 20;
inline constexpr int kMaxQueries = 1'000'000;

enum class InputKind { Scenario, KamaCoder, LeetCode, ChessSquares, Fen, MovingAiMap, Poj, DrawnBoard, MovingAiScen };

/// The pieces of one position. A map has none.
struct Query {
    std::optional<Square> knight{};
    std::optional<Square> target{};
    std::vector<Square> pawns{};
    int line = 0;
    int boardKey = 0;                      ///< Of its own board, if it has one.
    std::optional<double> publishedCost{}; ///< For grid8.
};

struct Input {
    InputKind kind = InputKind::Scenario;
    Board board{};
    Notation notation = Notation::Chess; ///< The input's own way of naming squares.
    std::optional<Mode> mode{};          ///< Where the input says which problem it poses.
    SettingTexts settings{};             ///< Valid, and for each front end to lay over its own defaults.
    std::vector<Query> queries{};        ///< At least one.
    std::vector<Problem> warnings{};
    /// A scenario writes squares from 0 whatever labels it asks for, and gives these pieces lines of their own.
    std::optional<Notation> labels{};
    int targetLine = 0;
    int pawnsLine = 0;
    std::map<int, Board> ownBoards{}; ///< By Query::boardKey. `board` is then the widest.
    bool isOnlyAScenario = false;     ///< Saving the position over it would lose nothing else.

    const Board& boardOf(const Query& query) const { return query.boardKey > 0 ? ownBoards.at(query.boardKey) : board; }
    /// Throws Error if the query has no knight.
    /// As the file says, or else as the pieces suggest.
    Mode modeOf(const Query& query) const {
        return mode.value_or(!query.target && !query.pawns.empty() ? Mode::Game : Mode::Path);
    }
    Scenario scenario(const Query& query) const;
    /// Throws the error again, with the query's line and in the input's notation.
    [[noreturn]] void blame(const Query& query, const Error& error) const;
};

/// The bytes of the map that a .scen file names, if it is there. The name has no folder. It may be empty, for no maps.
using MapSource = std::function<std::optional<std::string>(const std::string& name)>;
MapSource mapsIn(const std::filesystem::path& folder);

/// Tells the kind from the content. Every position in the result is valid. Throws Error with the line and cause.
Input readInput(std::string_view bytes, const MapSource& maps = {}, const Progress& progress = {});
/// The same, but it leaves the positions to be checked by withOverrides().
Input parseInput(std::string_view bytes, const MapSource& maps = {}, const Progress& progress = {});

/// Both throw Error past kMaxInputBytes, without reading on.
std::string readBytes(const std::filesystem::path& path);
std::string readBytes(std::istream& stream);

} // namespace knightline
