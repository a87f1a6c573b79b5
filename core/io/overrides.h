// Parts of a position that flags give, in place of the input's own.
#pragma once

#include "core/io/input.h"
#include "core/io/text.h"
#include "core/support/names.h"

namespace knightline {

/// The row that y = 0 is.
enum class Origin { Bottom, Top };
inline constexpr Names<Origin, 2> kOriginNames{{{Origin::Bottom, "bottom"}, {Origin::Top, "top"}}};

struct Overrides {
    std::optional<Board> size{};
    std::optional<TypedSquare> knight{};
    std::optional<TypedSquare> target{};
    std::optional<std::vector<TypedSquare>> pawns{};
    std::optional<std::vector<TypedSquare>> walls{};
    std::optional<Origin> origin{}; ///< For those squares that were typed as numbers.
    std::optional<PathPiece> piece{};

    bool hasNumericSquare() const;
};

/// Every position in the result is valid. Throws Error.
Input withOverrides(Input input, const Overrides& overrides);
/// A position made of overrides alone, on 8×8 unless they say otherwise.
Input inputFrom(const Overrides& overrides);

} // namespace knightline
