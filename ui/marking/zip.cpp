#include "ui/marking/zip.h"

#include "ui/judge/program_message.h"
#include "ui/text/failure.h"
#include "ui/text/tr.h"

#include <zip.h>

namespace knightline::ui {

namespace {

std::shared_ptr<zip> openZip(zip_source_t* source) {
    zip_t* archive = source != nullptr ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr;
    if (archive == nullptr) {
        zip_source_free(source);
        throw Failure(Tr::tr("It is damaged, or it is not a zip."));
    }
    return {archive, zip_discard};
}

} // namespace

ZipReader::ZipReader(const std::filesystem::path& file)
    : archive_(
          openZip(zip_source_file_create(reinterpret_cast<const char*>(file.u8string().c_str()), 0, -1, nullptr))) {}

ZipReader::ZipReader(QByteArray bytes)
    : bytes_(std::move(bytes)),
      archive_(openZip(zip_source_buffer_create(bytes_.constData(), bytes_.size(), 0, nullptr))) {}

std::int64_t ZipReader::count() const {
    return zip_get_num_entries(archive_.get(), 0);
}

ZipReader::Entry ZipReader::entry(std::int64_t index) const {
    zip_stat_t facts;
    if (zip_stat_index(archive_.get(), index, ZIP_FL_ENC_RAW, &facts) != 0)
        throw Failure(Tr::tr("It is damaged, or it is not a zip."));
    // Decoded first, as the second byte of a character in GBK may be that of a backslash.
    return {decodedMessage(facts.name).replace('\\', '/'), facts.size};
}

QByteArray ZipReader::read(std::int64_t index) const {
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(archive_.get(), index, 0), zip_fclose);
    if (!file)
        throw Failure(Tr::tr("It has a password, or is packed in a way that Knightline cannot open."));
    // libzip looks at the checksum only when it is asked for more than there is.
    const auto size = static_cast<qsizetype>(entry(index).size);
    QByteArray bytes(size + 1, Qt::Uninitialized);
    if (zip_fread(file.get(), bytes.data(), size) != size || zip_fread(file.get(), bytes.data() + size, 1) != 0)
        throw Failure(Tr::tr("It is damaged."));
    bytes.chop(1);
    return bytes;
}

void writeZip(const QString& path, const std::vector<FileToZip>& files) {
    std::unique_ptr<zip_t, void (*)(zip_t*)> archive(zip_open(qUtf8Printable(path), ZIP_CREATE | ZIP_TRUNCATE, nullptr),
                                                     zip_discard);
    const auto require = [&archive](bool succeeded) {
        if (!succeeded)
            throw Failure(
                Tr::tr("The zip could not be made: %1").arg(archive ? zip_strerror(archive.get()) : qt_error_string()));
    };
    require(archive != nullptr);
    for (const auto& [name, file] : files) {
        zip_source_t* source = zip_source_file(archive.get(), qUtf8Printable(file), 0, -1);
        require(source != nullptr);
        const zip_int64_t index = zip_file_add(archive.get(), qUtf8Printable(name), source, ZIP_FL_ENC_UTF_8);
        if (index < 0)
            zip_source_free(source);
        require(index >= 0 && zip_set_file_compression(archive.get(), index, ZIP_CM_STORE, 0) == 0);
    }
    require(zip_close(archive.get()) == 0);
    [[maybe_unused]] const zip_t* freedByClosing = archive.release();
}

} // namespace knightline::ui
