#pragma once

#include "core/check/examine.h"
#include "ui/judge/source.h"
#include "ui/platform/process.h"

#include <QTemporaryDir>

namespace knightline::ui {

inline constexpr std::chrono::seconds kUsualTimeLimit(10);
inline constexpr int kProgramMemoryMiB = 1024;

/// A file, or with no path, pasted code.
struct HandIn {
    QString name;
    QString path{};
    QString code{};
    SourceLanguage language = SourceLanguage::Python; ///< Of pasted code.
};

/// A student's program, compiled in a temporary folder with the user's own tools.
class StudentProgram {
public:
    /// Why it cannot be run.
    struct NotCompiled {
        QString reason;
        QString message{};
    };

    /// `progress` is only asked whether to go on, and must outlive it. Throws NotCompiled or Cancelled.
    StudentProgram(const HandIn& handIn, Mode mode, const Progress& progress);

    /// In an empty folder of its own.
    check::Response run(const check::Cases& cases, std::chrono::milliseconds timeLimit) const;

private:
    void build(const QString& code, SourceLanguage language, const QString& headerFolder);
    void buildPython(const SourceFiles& files);
    void buildJava(const SourceFiles& files);
    Exit runTool(const QString& tool, const QStringList& arguments) const;
    void compile(const QString& tool, const QStringList& arguments) const;
    QString messageOf(const QByteArray& bytes) const;

    Mode mode_;
    const Progress& progress_;
    QTemporaryDir folder_;
    QString program_;
    QStringList arguments_;
    int memoryMiB_ = kProgramMemoryMiB; ///< That the program can use.
    bool marksAnswer_ = false;
};

} // namespace knightline::ui
