#include "ui/platform/console/console.h"

#include <cerrno>
#include <iostream>

namespace knightline {

bool isSameFile(const std::filesystem::path& a, const std::filesystem::path& b) {
    std::error_code missing;
    return std::filesystem::is_regular_file(a, missing) && std::filesystem::equivalent(a, b, missing);
}

void flushStandardOutput() {
    if (!std::cout.flush())
        throw std::system_error(errno, std::generic_category(), "The output cannot be written");
}

} // namespace knightline

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <shellapi.h>

namespace knightline {

Console::Console() {
    // A program with a window has the streams that were redirected for it, and no others.
    const auto isOpen = [](std::FILE* stream) {
        return _fileno(stream) >= 0 && _get_osfhandle(_fileno(stream)) >= 0 &&
               GetFileType(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)))) != FILE_TYPE_UNKNOWN;
    };
    for (std::FILE* stream : {stdout, stderr})
        if (!isOpen(stream) && (AttachConsole(ATTACH_PARENT_PROCESS) != 0 || GetLastError() == ERROR_ACCESS_DENIED))
            std::freopen("CONOUT$", "w", stream);
    // Text mode would damage UTF-16, and end each line with CR LF.
    for (std::FILE* stream : {stdin, stdout, stderr})
        if (isOpen(stream))
            _setmode(_fileno(stream), _O_BINARY);
    codePageBefore_ = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
}

Console::~Console() {
    std::cout.flush();
    std::fflush(nullptr);
    SetConsoleOutputCP(codePageBefore_);
}

// main() gets them in the system's code page, which may have no Chinese.
std::vector<std::string> Console::arguments(int /*argc*/, char** /*argv*/) {
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> all;
    for (int i = 0; i < count; ++i) {
        const std::u8string text = std::filesystem::path(wide[i]).u8string();
        all.emplace_back(text.begin(), text.end());
    }
    LocalFree(wide);
    return all;
}

// isatty() also says yes for NUL.
bool Console::standardErrorIsTerminal() {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
}

bool isStandardInput(const std::filesystem::path& path) {
    std::wstring name(32768, 0);
    name.resize(
        GetFinalPathNameByHandleW(GetStdHandle(STD_INPUT_HANDLE), name.data(), static_cast<DWORD>(name.size()), 0));
    return isSameFile(path, name);
}

// tmpfile() may use the drive's root, where few users can write.
std::FILE* openTemporaryFile() {
    wchar_t name[MAX_PATH];
    if (GetTempFileNameW(std::filesystem::temp_directory_path().c_str(), L"kni", 0, name) == 0)
        return nullptr;
    return _wfopen(name, L"w+bD");
}

} // namespace knightline
#else
#include <unistd.h>

namespace knightline {

Console::Console() = default;
Console::~Console() = default;

std::vector<std::string> Console::arguments(int argc, char** argv) {
    return {argv, argv + argc};
}

bool Console::standardErrorIsTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

bool isStandardInput(const std::filesystem::path& path) {
    return isSameFile(path, "/dev/stdin");
}

std::FILE* openTemporaryFile() {
    return std::tmpfile();
}

} // namespace knightline
#endif
