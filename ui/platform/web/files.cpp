#include "ui/platform/files.h"

#include "ui/platform/abilities.h"
#include "ui/platform/web/bridge.h"
#include "ui/text/tr.h"

#include <QFileInfo>

namespace knightline::ui {
namespace {

/// Hands its bytes to the browser as they come, so that a large export takes none of the program's memory.
class Download : public QIODevice {
public:
    Download() { QIODevice::open(WriteOnly); }
    ~Download() override { askBrowser("dropDownload", {id_}); }
    Q_DISABLE_COPY_MOVE(Download)

    void offer(const QString& name) {
        handOver();
        askBrowser("offerDownload", {id_, name});
    }

    bool isSequential() const override { return true; }

private:
    static constexpr qsizetype kChunk = 1 << 20;

    qint64 readData(char* /*bytes*/, qint64 /*count*/) override { return -1; }
    qint64 writeData(const char* bytes, qint64 count) override {
        if (chunk_.append(bytes, count).size() >= kChunk)
            handOver();
        return count;
    }
    void handOver() {
        if (!chunk_.isEmpty())
            askBrowser("extendDownload", {id_}, chunk_);
        chunk_.resize(0);
    }

    int id_ = askBrowser("beginDownload").get<int>();
    QByteArray chunk_;
};

} // namespace

void writeAtomically(const QString& path, const std::function<void(QIODevice&)>& write) {
    Download download;
    write(download);
    download.offer(QFileInfo(path).fileName());
    if (!abilities().knowsThatItSaved)
        askBrowser("offerNewTab",
                   {Tr::tr("If no file has arrived, this site forbids downloads. Copy your hand-in as text, or a link "
                           "to your position, and paste it into Knightline at this address."),
                    Tr::tr("Open it in a new tab")});
}

} // namespace knightline::ui
