// The boards of the two online judges.
#pragma once

namespace knightline {

inline constexpr int kKamaCoderSide = 1000;
inline constexpr int kMapSide = 100;
inline constexpr int kLeetCodeSide = 50;

} // namespace knightline
