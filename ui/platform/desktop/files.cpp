#include "ui/platform/files.h"

#include "ui/text/failure.h"
#include "ui/text/tr.h"

#include <QSaveFile>

#include <cerrno>

namespace knightline::ui {
namespace {

/// QSaveFile does not notice a write that stops short, as on a full disk, and forgets why another failed.
class SaveFile : public QSaveFile {
public:
    using QSaveFile::QSaveFile;
    /// Whether all that was written has arrived, what was still buffered included.
    bool isWhole() {
        check(flush());
        return firstFault_.isEmpty();
    }
    QString cause() const { return firstFault_.isEmpty() ? errorString() : firstFault_; }

private:
    void check(bool succeeded) {
        if (!succeeded && firstFault_.isEmpty())
            firstFault_ = errno != 0 ? qt_error_string() : errorString();
    }
    qint64 writeData(const char* bytes, qint64 count) override {
        const qint64 written = QSaveFile::writeData(bytes, count);
        check(written == count);
        return written;
    }

    QString firstFault_;
};

} // namespace

void writeAtomically(const QString& path, const std::function<void(QIODevice&)>& write) {
    SaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        write(file);
        if (file.isWhole() && file.commit())
            return;
    }
    throw Failure(
        Tr::tr("%1 could not be written: %2. Any earlier file of that name is unchanged.").arg(path, file.cause()));
}

} // namespace knightline::ui
