#pragma once

#include <cstdio>
#include <memory>
#include <string>

namespace knightline::cli {

/// Keeps the answers back until all are known, since an error must leave standard output empty.
/// Gigabytes of routes wait in a temporary file.
class HeldOutput {
public:
    /// Both throw std::system_error if writing fails.
    void addLine(std::string_view line);
    void release();

private:
    struct Close {
        void operator()(std::FILE* file) const { std::fclose(file); }
    };
    std::string text_;
    std::unique_ptr<std::FILE, Close> overflow_;
};

} // namespace knightline::cli
