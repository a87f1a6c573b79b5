// Zip files, through libzip.
#pragma once

#include <QByteArray>
#include <QString>
#include <filesystem>
#include <memory>
#include <vector>

struct zip;

namespace knightline::ui {

/// Entries are read into memory, so their names never become paths. All of it throws Failure.
class ZipReader {
public:
    explicit ZipReader(const std::filesystem::path& file);
    explicit ZipReader(QByteArray bytes);

    struct Entry {
        QString name;       ///< A folder's ends in a slash.
        std::uint64_t size; ///< As the zip states it. No more is ever unpacked.
    };
    std::int64_t count() const;
    Entry entry(std::int64_t index) const;
    QByteArray read(std::int64_t index) const;

private:
    QByteArray bytes_;
    std::shared_ptr<zip> archive_;
};

struct FileToZip {
    QString name;
    QString path;
};
/// The files are stored as they are. Throws Failure.
void writeZip(const QString& path, const std::vector<FileToZip>& files);

} // namespace knightline::ui
