// What builds a student's program and runs it. The checker knows no more of it than this.
#pragma once

#include "ui/platform/process/process.h"

#include <memory>

namespace knightline::ui {

struct Checked;
struct SourceLanguage;

/// Where the modules and headers that a program names are put, in its build folder.
inline const QString kCompanionFolder = QStringLiteral("modules");

/// All the files of a program.
struct Sources {
    const SourceLanguage* language = nullptr;
    QMap<QString, QByteArray> files{}; ///< By their paths in the build folder.
    QString own{};                     ///< The student's. Its lines keep their numbers.
    QString main{};                    ///< That one, or a driver that calls it.
};

/// Why a program cannot be run. In the page a run may throw it too, if its runtime does not start.
struct NotCompiled {
    QString reason;
    QString message{};
    bool lacksTool = false;
};

struct ProbedExit {
    Exit exit;
    QByteArray events;
};

class BuiltProgram {
public:
    virtual ~BuiltProgram() = default;

    /// In an empty folder of its own. Several threads may call it at once. Throws Cancelled.
    virtual Exit run(const QByteArray& input, const Limits& limits, const Progress& progress) const = 0;
    /// The same for a program with probes, which are told `probing` as core/watch/events.h describes.
    virtual ProbedExit runProbed(const QByteArray& input, const Limits& limits, const QString& probing,
                                 const Progress& progress) const = 0;
};

enum class BuildFor {
    Verdict,
    MemoryCheck, ///< With AddressSanitizer.
};

/// Several threads may use it at once, and it must outlive what it builds.
class ProgramRunner {
public:
    virtual ~ProgramRunner() = default;

    /// Throws NotCompiled, also if there is no memory check for this language or compiler; Failure; or Cancelled.
    virtual std::unique_ptr<BuiltProgram> build(const Sources& sources, BuildFor purpose, const Progress& progress) = 0;
    /// A file that is run as it is. Throws as build() does.
    virtual std::unique_ptr<BuiltProgram> adopt(const QString& executable, const Progress& progress) = 0;

    virtual bool isConfined() const = 0;
    /// The name that stands in for "/dev/stdin".
    virtual QString standardInputName() const = 0;
    /// Otherwise it is used from one thread, for one thing at a time.
    virtual bool worksInParallel() const { return true; }
    /// How many times the usual time limit a program gets here.
    virtual int slownessOf(const SourceLanguage& /*language*/) const { return 1; }
    /// Where the verdict may be owed to the place in which the program ran.
    virtual QStringList differencesIn(const Checked& /*checked*/, const SourceLanguage& /*language*/) const {
        return {};
    }
};

} // namespace knightline::ui
