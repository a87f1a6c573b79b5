#include "app/cli/output_file.h"

#include "ui/platform/console/console.h"
#include "ui/platform/console/interruption.h"

#include <cerrno>
#include <fstream>

namespace knightline::cli {
namespace {

namespace fs = std::filesystem;

/// A name beside `path` that no file has. What is left under it goes with it.
class Draft {
public:
    explicit Draft(const fs::path& path) {
        std::error_code ignored;
        for (int number = 1; path_.empty() || fs::exists(fs::symlink_status(path_, ignored)); ++number)
            path_ = fs::path(path) += '.' + std::to_string(number) + ".part";
    }
    ~Draft() {
        std::error_code ignored;
        fs::remove(path_, ignored);
    }
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;

    const fs::path& path() const { return path_; }

private:
    fs::path path_;
};

} // namespace

void writeOutputFile(const std::string& name, const Progress& progress,
                     const std::function<void(std::ostream&, const Progress&)>& write) {
    const auto writeTo = [&](const fs::path& path, const Progress& reportTo) {
        std::ofstream file(path, std::ios::binary);
        write(file, reportTo);
        file.close();
        if (!file)
            throw std::system_error(errno, std::generic_category(), name + ": The file cannot be written");
    };
    fs::path path = pathOf(name);
    // A pipe or a device cannot be replaced, nor what /dev/stdout leads to.
    if (name.starts_with("/dev/") || (fs::exists(path) && !fs::is_regular_file(path)))
        return writeTo(path, progress);
    if (fs::is_symlink(path))
        path = fs::exists(path) ? fs::canonical(path) : path.parent_path() / fs::read_symlink(path);
    const Interruption interruption;
    const Draft draft(path);
    writeTo(draft.path(), Interruption::cancelling(progress));
    fs::rename(draft.path(), path);
}

} // namespace knightline::cli
