// Printable exercises, and their key.
#pragma once

#include "core/board/setup.h"

#include <QString>

namespace knightline::ui {

struct Exercises;

inline constexpr int kUsualExercises = 4;
inline constexpr int kMostExercises = 500;
inline constexpr int kMostExercisesInAllVariants = 2000;

struct Worksheet {
    std::vector<std::string_view> topics{"path"}; ///< The exercises take turns.
    int count = kUsualExercises;
    std::uint64_t seed = 1;
    std::optional<int> variants{};
    std::optional<Setup> position{}; ///< The one exercise, in place of random ones.
    bool isBalanced = false; ///< Each sort of answer comes as often as any other, in an order that cannot be guessed.
};

std::vector<const Exercises*> allExercises();

/// Those of all variants, in order: all different, and the same for the same seed on every platform. Throws Failure or
/// Error for too many, or an unsuitable position.
std::vector<Setup> makeExercises(const Worksheet& sheet, const Progress& progress = {});

/// Without a `keyPath`, the key follows in the same file. Safe on any thread. Throws Failure, Error or Cancelled.
void writeWorksheet(const QString& path, const QString& keyPath, const Worksheet& sheet, const Progress& progress = {});

} // namespace knightline::ui
