#include "core/watch/insertions.h"

#include <algorithm>
#include <tuple>

namespace knightline::watch {

void Insertions::around(std::size_t begin, std::size_t end, std::string before, std::string after) {
    const std::ptrdiff_t rank = std::ssize(insertions_);
    insertions_.push_back({begin, true, rank, std::move(before)});
    insertions_.push_back({end, false, -rank, std::move(after)});
}

std::string Insertions::appliedTo(std::string_view text) const {
    std::vector<Insertion> sorted = insertions_;
    std::ranges::sort(sorted, {}, [](const Insertion& each) { return std::tuple(each.offset, each.opens, each.rank); });
    std::string result;
    std::size_t copied = 0;
    for (const Insertion& each : sorted) {
        result.append(text.substr(copied, each.offset - copied)).append(each.text);
        copied = each.offset;
    }
    return result.append(text.substr(copied));
}

} // namespace knightline::watch
