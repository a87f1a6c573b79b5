// Positions as text.
#pragma once

#include "core/io/input.h"

#include <span>

namespace knightline {

/// The sides of the judges' boards.
inline constexpr int kKamaCoderSide = 1000;
inline constexpr int kLeetCodeSide = 50;

inline constexpr int kScenarioVersion = 1;
inline constexpr std::array<std::string_view, 3> kNotationNames{"chess", "from-0", "from-1"};

/// All that a scenario file holds.
struct Setup {
    Scenario scenario{};
    Mode mode = Mode::Path;
    SearchSettings settings{};
    Notation notation = Notation::Chess;

    friend bool operator==(const Setup&, const Setup&) = default;
};

std::string writeScenario(const Setup& setup);

/// Both are empty where the position does not fit the judge's board, or has walls.
std::optional<std::string> writeKamaCoder(const Scenario& scenario);
std::optional<std::string> writeLeetCode(const Scenario& scenario);

/// "[2,4]" and "[[2,4],[0,0]]".
std::string jsonSquare(Square square);
std::string jsonSquares(std::span<const Square> squares);
/// The exact decimal, without trailing zeros.
std::string jsonCost(Cost cost);

} // namespace knightline
