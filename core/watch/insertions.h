#pragma once

#include <string>
#include <vector>

namespace knightline::watch {

/// Pairs of texts that are put around parts of a program. The parts may nest, and an outer one is added first.
class Insertions {
public:
    void around(std::size_t begin, std::size_t end, std::string before, std::string after);
    std::string appliedTo(std::string_view text) const;

private:
    struct Insertion {
        std::size_t offset;
        bool opens;
        std::ptrdiff_t rank; ///< Among those at one offset.
        std::string text;
    };
    std::vector<Insertion> insertions_;
};

} // namespace knightline::watch
