#include "ui/marking/download.h"

#include "core/io/input.h"
#include "core/io/text.h"
#include "ui/judge/companions.h"
#include "ui/marking/zip.h"
#include "ui/text/failure.h"
#include "ui/text/tr.h"
#include "ui/text/words.h"

#include <QFileInfo>

namespace knightline::ui {

namespace {

namespace fs = std::filesystem;

constexpr std::uint64_t kMostTextBytes = 1 << 20;
constexpr qsizetype kDeepestFolder = 40;

/// What a system leaves in a folder by itself.
bool isLitter(const QString& name) {
    return name == "__MACOSX" || name == ".DS_Store" || name.startsWith("._") || name == "Thumbs.db" ||
           name == "desktop.ini";
}

QString whyNotRead(const QString& name, std::uint64_t size) {
    static const QStringList texts{"handin", "txt", "text", "md", "html", "htm", "json", ""};
    static const QStringList archives{"rar", "7z", "tar", "gz", "tgz", "bz2", "xz"};
    const QString ending = QFileInfo(name).suffix().toLower();
    if (archives.contains(ending))
        return Tr::tr("Knightline opens only zips. Unpack it, and add its folder.");
    if (!texts.contains(ending) && !mayBeCompanion(name))
        return Tr::tr("It is neither a program nor a hand-in.");
    return size > kMostTextBytes ? describe(Problem{Cause::FileTooLarge, {1}}) : QString();
}

/// What may still be read.
class Allowance {
public:
    /// It is no Failure, so that it passes the handlers of single files.
    struct Spent {
        const Allowance* which;
        QString why;
    };

    Allowance(int files, int mebibytes) : mostFiles_(files), mostMiB_(mebibytes) {}

    void spend(std::uint64_t files, std::uint64_t bytes) {
        files_ += files;
        bytes_ += std::min(bytes, std::uint64_t{1} << 40);
        if (std::cmp_greater(files_, mostFiles_))
            throw Spent{this, Tr::tr("It holds more than %1 files.").arg(countText(mostFiles_))};
        if (bytes_ > static_cast<std::uint64_t>(mostMiB_) << 20)
            throw Spent{this, Tr::tr("It unpacks to more than %1 MiB.").arg(countText(mostMiB_))};
    }

private:
    int mostFiles_;
    int mostMiB_;
    std::uint64_t files_ = 0;
    std::uint64_t bytes_ = 0;
};

class DownloadReader {
public:
    explicit DownloadReader(const Progress& progress) : progress_(progress) {}

    std::vector<HandedFile> read(const QStringList& paths) {
        for (const QString& given : paths) {
            const QFileInfo facts(given);
            const QStringList path{facts.isDir() ? QFileInfo(facts.canonicalFilePath()).fileName() : facts.fileName()};
            try {
                if (!facts.exists())
                    throw Failure(Tr::tr("There is no such file."));
                if (paths.size() == 1 && facts.isFile() && isZipName(given))
                    addZip(ZipReader(fs::path(given.toStdU16String())), path, 1);
                else
                    addFromDisk(facts.canonicalFilePath().toStdU16String(), path);
            } catch (const Allowance::Spent& spent) {
                throw Failure(path.front() + ": " + spent.why);
            } catch (const Failure& failure) {
                throw Failure(path.front() + ": " + failure.what());
            }
        }
        std::ranges::stable_sort(files_, std::less(), &HandedFile::path);
        files_.erase(std::unique(files_.begin(), files_.end()), files_.end());
        return std::move(files_);
    }

private:
    void spend(std::uint64_t files, std::uint64_t bytes) {
        // How many there will be is not known.
        report(progress_, static_cast<double>(files_.size()) / static_cast<double>(files_.size() + 500));
        if (ofInnerZip_)
            ofInnerZip_->spend(files, bytes);
        ofAll_.spend(files, bytes);
    }

    /// Notes what goes wrong with one file, or one zip, and goes on.
    template <typename Read>
    void attempt(const QStringList& path, const Read& read) {
        try {
            read();
        } catch (const Failure& failure) {
            files_.push_back({path, {}, failure.what()});
        } catch (const Error& error) {
            files_.push_back({path, {}, describe(error.problem())});
        }
    }

    template <typename Bytes>
    void addText(const QStringList& path, std::uint64_t size, const Bytes& bytes) {
        if (const QString why = whyNotRead(path.back(), size); !why.isEmpty())
            throw Failure(why);
        files_.push_back({path, QString::fromStdString(decodeText(bytes()))});
    }

    /// One student's zip that is past the limits must not stop the marking of the others.
    template <typename Open>
    void addInnerZip(const QStringList& path, std::uint64_t size, int depth, const Open& open) {
        if (depth > kMostZipsInZips)
            throw Failure(Tr::tr("It lies inside more than %1 zips.").arg(kMostZipsInZips - 1));
        if (ofInnerZip_)
            return addZip(open(), path, depth);
        const std::size_t before = files_.size();
        const auto close = qScopeGuard([this] { ofInnerZip_.reset(); });
        try {
            ofInnerZip_.emplace(kMostFilesInInnerZip, kMostMiBInInnerZip).spend(0, size);
            addZip(open(), path, depth);
        } catch (const Allowance::Spent& spent) {
            if (spent.which == &ofAll_)
                throw;
            files_.resize(before);
            throw Failure(spent.why);
        }
    }

    void addZip(const ZipReader& zip, const QStringList& zipsPath, int depth) {
        // All is paid for before anything is unpacked. A zip inside pays for itself.
        spend(zip.count(), 0);
        std::uint64_t bytes = 0;
        for (std::int64_t index = 0; index < zip.count(); ++index)
            if (const auto [name, size] = zip.entry(index);
                isZipName(name) ? ofInnerZip_.has_value() : whyNotRead(name, size).isEmpty())
                bytes += std::min(size, std::uint64_t{1} << 40);
        spend(0, bytes);
        files_.push_back({zipsPath + QStringList{""}});
        for (std::int64_t index = 0; index < zip.count(); ++index)
            addEntry(zip, index, zipsPath, depth);
    }

    void addEntry(const ZipReader& zip, std::int64_t index, QStringList path, int depth) {
        spend(0, 0);
        const ZipReader::Entry entry = zip.entry(index);
        QStringList parts = entry.name.split('/', Qt::SkipEmptyParts);
        parts.removeIf([](const QString& part) { return part == "." || part == ".."; });
        const bool isFolder = entry.name.endsWith('/') || parts.isEmpty();
        for (qsizetype part = 0; part < parts.size(); ++part)
            if (!isWorthReading(path << parts[part], isFolder || part + 1 < parts.size()))
                return;
        if (isFolder)
            return files_.push_back({path << ""});
        attempt(path, [&] {
            if (isZipName(path.back()))
                addInnerZip(path, entry.size, depth + 1, [&] { return ZipReader(zip.read(index)); });
            else
                addText(path, entry.size, [&] { return zip.read(index).toStdString(); });
        });
    }

    bool isWorthReading(const QStringList& path, bool isFolder) {
        const QString why = path.size() > kDeepestFolder ? Tr::tr("It lies inside too many folders.")
                                                         : whyNotTheirs(path.back(), isFolder);
        if (!why.isEmpty() && !isLitter(path.back()))
            files_.push_back({path, {}, why});
        return why.isEmpty() && !isLitter(path.back());
    }

    void addFromDisk(const fs::path& file, const QStringList& path) {
        spend(1, 0);
        std::error_code fault;
        const fs::file_status status = fs::symlink_status(file, fault);
        if (path.size() > 1 && !isWorthReading(path, fs::is_directory(status)))
            return;
        attempt(path, [&] {
            if (fs::is_directory(status)) {
                files_.push_back({path + QStringList{""}});
                for (fs::directory_iterator entry(file, fault), end; entry != end; entry.increment(fault))
                    addFromDisk(entry->path(), path + QStringList{nameOfPath(entry->path().filename())});
                if (fault)
                    throw Failure(
                        Tr::tr("The folder cannot be read: %1.").arg(QString::fromStdString(fault.message())));
            } else if (!fs::is_regular_file(status)) { // A link could lead to any file of the lecturer's.
                throw Failure(Tr::tr("It is a link, or not a file that can be read."));
            } else if (isZipName(path.back())) {
                addInnerZip(path, 0, 1, [&] { return ZipReader(file); });
            } else {
                addText(path, fs::file_size(file, fault), [&] {
                    spend(0, fs::file_size(file, fault));
                    return readBytes(file);
                });
            }
        });
    }

    const Progress& progress_;
    Allowance ofAll_{kMostFilesInDownload, kMostMiBInDownload};
    std::optional<Allowance> ofInnerZip_;
    std::vector<HandedFile> files_;
};

} // namespace

bool isZipName(const QString& name) {
    return name.endsWith(".zip", Qt::CaseInsensitive);
}

std::vector<HandedFile> filesIn(const QStringList& paths, const Progress& progress) {
    return DownloadReader(progress).read(paths);
}

} // namespace knightline::ui
