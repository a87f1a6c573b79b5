// A file as the window last read or wrote it, so that what another program has put there since is never lost unasked.
#pragma once

#include <QString>

#include <functional>
#include <string>

class QWidget;

namespace knightline::ui {

/// Safe in a job.
class KnownFile {
public:
    KnownFile() = default;
    KnownFile(QString path, std::string_view bytes);

    const QString& path() const { return path_; }
    /// By any name or link. Never in the page, where writing is a download.
    bool is(const QString& path) const;
    /// Whether `path` is this file, and now holds something else.
    bool hasChangedAt(const QString& path) const;

private:
    QString path_;
    QByteArray digest_;
};

/// For a file that has changed: replace it, save under another name, or cancel.
void askToReplaceChanged(QWidget* parent, const QString& path, const std::function<void()>& replace,
                         const std::function<void()>& saveAs);

} // namespace knightline::ui
