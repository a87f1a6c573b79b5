// One line of what a search printed, taken apart.
#pragma once

#include "core/check/steps.h"

#include <cmath>
#include <string_view>

namespace knightline {

/// A word, a number, or a square that is named as in chess or stands in brackets. Signs are left out.
struct LogItem {
    std::string_view word{};
    std::optional<check::LoggedValue> number{};
    std::optional<Square> square{};
    bool followsLast = false; ///< Only spaces or a comma part it from the item before.

    bool isWholeNumber() const { return number && number->decimals == 0 && std::abs(number->value) < 1e9; }
};

struct LogLine {
    std::vector<LogItem> items; ///< Without the labelled values below. A labelled x and y make the first square.
    std::optional<check::LoggedValue> g;
    std::optional<check::LoggedValue> f;
};

/// Takes folded text, which must outlive the result. The numbers of a square count from `base`.
LogLine splitLogLine(std::string_view line, int base);

} // namespace knightline
