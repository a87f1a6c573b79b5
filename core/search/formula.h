#pragma once

#include <array>
#include <memory>
#include <string>
#include <vector>

namespace mu {
class Parser;
}

namespace knightline {

inline constexpr int kMaxFormulaLength = 500;

/// A user's formula over dx, dy and the named heuristics, evaluated by muParser.
class Formula {
public:
    /// Takes folded text (see foldText). Throws Error with the place of a fault.
    explicit Formula(std::string text);
    ~Formula();
    Formula(const Formula&) = delete; // The parser points at the members below.
    Formula& operator=(const Formula&) = delete;

    double valueAt(int dx, int dy);

private:
    std::unique_ptr<mu::Parser> parser_;
    double dx_ = 0;
    double dy_ = 0;
    std::array<double, 5> namedValues_{};
    std::vector<std::size_t> namesInUse_;
};

} // namespace knightline
