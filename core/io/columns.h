// A table whose header says which columns hold x1, y1, x2 and y2.
#pragma once

#include "core/io/text.h"

namespace knightline {

class Columns {
public:
    /// Empty unless the line names the columns, or plainly means to.
    static std::optional<Columns> namedBy(Line header);

    /// A row's x1, y1, x2 and y2. Empty if it is to be read as a line without a header. Throws Error.
    std::optional<std::array<int, 4>> numbersIn(Line row);

    /// Whether a line that begins with # is a row whose first field does, such as the id #2, and no comment.
    bool isRowWithHash(std::string_view line) const;

private:
    explicit Columns(Line header) : header_(header) {}
    bool areInUsualOrder() const;

    Line header_;
    char delimiter_ = ' ';
    std::size_t count_ = 0;
    std::optional<std::array<std::size_t, 4>> places_; ///< Empty if one of the names is missing.
    bool isSentence_ = true; ///< As far as is known: "columns x1 y1 x2 y2" has no column named "columns".
};

} // namespace knightline
