#pragma once

#include <knightline/board.h>

#include <random>

namespace knightline {

/// Seeded choices that are the same on every platform, which the standard distributions are not.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    /// From 0 to count - 1.
    int below(std::size_t count) { return static_cast<int>(engine_() % count); }
    int between(int low, int high) { return low + below(high - low + 1); }
    bool chance(double probability) { return static_cast<double>(engine_() >> 11) * 0x1p-53 < probability; }
    Square squareOn(const Board& board) { return board.squareAt(below(board.area())); }

private:
    std::mt19937_64 engine_;
};

} // namespace knightline
