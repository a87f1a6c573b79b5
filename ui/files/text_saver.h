#pragma once

#include "ui/files/files.h"

namespace knightline::ui {

/// Writes one piece of work to a file that the user names, and never over another's change without asking.
class TextSaver {
public:
    struct Text {
        std::string bytes;
        QStringList warnings{};
    };

    struct Request {
        QString title;
        QString suggestion;
        QString filter;
        std::function<Text()> make; ///< It runs in the background, and may throw.
        /// It is not called after Cancel or a failure.
        std::function<void()> saved;
    };

    explicit TextSaver(Files& files) : files_(files) {}

    /// That the work came from, or was last saved to.
    const KnownFile& file() const { return file_; }
    void setFile(const KnownFile& file) { file_ = file; }

    /// Without a file, it always asks.
    void save(bool asksForName, const Request& request);

private:
    /// Asks first if `expected` is that file, and has changed.
    void write(const QString& path, const KnownFile& expected, const Request& request);

    Files& files_;
    KnownFile file_;
    Job job_;
};

} // namespace knightline::ui
