#include "core/support/memory.h"

#include <algorithm>
#include <fstream>
#include <iterator>
#include <limits>
#include <sstream>
#include <vector>

#ifdef _WIN32
#include <windows.h>
#endif

namespace knightline {
namespace {

namespace fs = std::filesystem;

/// The number after `key` in a file of "key number" lines; with no key, the file's first word.
std::optional<std::size_t> numberIn(const fs::path& path, const std::string& key = {}) {
    std::ifstream file(path);
    for (std::string word; !key.empty() && file >> word && word != key;)
        file.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
    std::size_t number = 0;
    return file >> number ? std::optional(number) : std::nullopt;
}

bool namesMemory(const std::string& list) {
    return (',' + list + ',').find(",memory,") != std::string::npos;
}

/// Lines are "number:controllers:path". Version 2 has one, with no controllers.
std::optional<fs::path> ownGroup(const fs::path& root, bool versionTwo) {
    std::ifstream file(root / "proc/self/cgroup");
    for (std::string number, controllers, path;
         std::getline(file, number, ':') && std::getline(file, controllers, ':') && std::getline(file, path);)
        if (versionTwo ? controllers.empty() : namesMemory(controllers))
            return path;
    return std::nullopt;
}

/// The least room in this process's group and in each group above it, for one line of mountinfo.
std::size_t roomInGroups(const fs::path& root, const std::string& mount) {
    std::size_t room = std::numeric_limits<std::size_t>::max();
    std::istringstream stream(mount);
    const std::vector<std::string> words{std::istream_iterator<std::string>(stream), {}};
    if (words.size() < 10)
        return room;
    const std::string& type = words[words.size() - 3];
    const bool versionTwo = type == "cgroup2";
    const std::optional<fs::path> own =
        versionTwo || (type == "cgroup" && namesMemory(words.back())) ? ownGroup(root, versionTwo) : std::nullopt;
    if (!own)
        return room;
    fs::path folder = root / fs::path(words[4]).relative_path();
    for (const fs::path& part : "." / own->lexically_relative(words[3])) {
        if (part == "..") // The process's group is outside what is mounted here.
            break;
        folder /= part;
        // The page cache counts towards the limit too, but gives way.
        const std::size_t used = numberIn(folder / "memory.stat", versionTwo ? "anon" : "total_rss").value_or(0);
        if (const auto limit = numberIn(folder / (versionTwo ? "memory.max" : "memory.limit_in_bytes")))
            room = std::min(room, *limit - std::min(*limit, used));
    }
    return room;
}

} // namespace

std::optional<std::size_t> availableMemoryUnder(const fs::path& root) {
    const std::optional<std::size_t> kibibytes = numberIn(root / "proc/meminfo", "MemAvailable:");
    if (!kibibytes)
        return std::nullopt;
    std::size_t bytes = *kibibytes * 1024;
    std::ifstream mounts(root / "proc/self/mountinfo");
    for (std::string mount; std::getline(mounts, mount);)
        bytes = std::min(bytes, roomInGroups(root, mount));
    return bytes;
}

std::optional<std::size_t> availableMemory() {
#ifdef __linux__
    return availableMemoryUnder("/");
#elif defined(_WIN32)
    MEMORYSTATUSEX status{};
    status.dwLength = sizeof status;
    if (GlobalMemoryStatusEx(&status) == 0)
        return std::nullopt;
    return std::min(status.ullAvailPhys, status.ullAvailPageFile);
#else
    return std::nullopt;
#endif
}

} // namespace knightline
