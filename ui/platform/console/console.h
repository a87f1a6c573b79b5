// Makes a command line behave alike on Windows and elsewhere. It needs no Qt, so that knightline-cli can use it.
#pragma once

#include <cstdio>
#include <filesystem>
#include <string>
#include <vector>

namespace knightline {

/// While it lives, the standard streams carry plain bytes, and a terminal shows them as UTF-8. A program with a window
/// prints to the terminal that started it, and never opens one.
class Console {
public:
    Console();
    ~Console(); // NOLINT(performance-trivially-destructible): not on Windows.
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;

    /// In UTF-8, with the program's name first.
    static std::vector<std::string> arguments(int argc, char** argv);
    static bool standardErrorIsTerminal();

private:
    [[maybe_unused]] unsigned codePageBefore_ = 0;
};

/// The file that an argument names.
inline std::filesystem::path pathOf(const std::string& utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

/// Whether writing to one would change the other, by any link. False for what is not a plain file.
bool isSameFile(const std::filesystem::path& a, const std::filesystem::path& b);
/// The same, for the file that standard input was redirected from.
bool isStandardInput(const std::filesystem::path& path);

/// Throws std::system_error if what was printed could not be written.
void flushStandardOutput();

/// Open for writing and reading, in the user's folder for such files; gone when closed. Null on failure.
std::FILE* openTemporaryFile();

} // namespace knightline
