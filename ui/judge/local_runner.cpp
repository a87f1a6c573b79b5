#include "ui/judge/local_runner.h"

#include "core/watch/events.h"
#include "ui/judge/program_message.h"
#include "ui/judge/source_language.h"
#include "ui/platform/process/system.h"
#include "ui/text/tr.h"

#include <QtCore>

namespace knightline::ui {
namespace {

/// The program may have put a link to another's file there, or a pipe that never ends.
QByteArray eventsIn(const QString& folder, const Limits& limits) {
    const QFileInfo facts(folder + '/' + watch::kEventsFile);
    QFile file(facts.filePath());
    const bool isPlain = facts.isFile() && !facts.isSymLink() && !QFileInfo(folder).isSymLink();
    return isPlain && file.open(QIODevice::ReadOnly) ? file.read(std::min(file.size(), qint64{limits.diskMiB} << 20))
                                                     : QByteArray();
}

/// Its temporary folder holds "build", which it can only read, and a folder for each run.
class LocalProgram final : public BuiltProgram {
public:
    explicit LocalProgram(bool isConfined) : isConfined_(isConfined) { requireFolder(folder_); }

    QString buildFolder() const { return folder_.filePath("build"); }
    void setCommand(Command command) { command_ = std::move(command); }

    Exit run(const QByteArray& input, const Limits& limits, const Progress& progress) const override {
        return runProbed(input, limits, {}, progress).exit;
    }

    ProbedExit runProbed(const QByteArray& input, const Limits& limits, const QString& probing,
                         const Progress& progress) const override {
        const QTemporaryDir own(folder_.filePath("run-XXXXXX"));
        requireFolder(own);
        QDir(own.path()).mkdir("work");
        QMap<QString, QString> environment = command_.tool.environment;
        environment["ONLINE_JUDGE"] = "1";
        if (!probing.isEmpty())
            environment[watch::kProbingVariable] = probing;
        Exit exit = runToEnd({.program = command_.tool.path,
                              .arguments = command_.arguments,
                              .environment = environment,
                              .firstOnPath = {QFileInfo(command_.tool.path).path()},
                              .ownFolder = own.path(),
                              .workingFolder = own.filePath("work"),
                              .input = input,
                              .limits = limits,
                              .isConfined = isConfined_,
                              .readable = command_.tool.readable + QStringList{buildFolder()},
                              .traceSignal = command_.traceSignal},
                             progress);
        exit.errors = withoutFolder(exit.errors, buildFolder());
        return {exit, probing.isEmpty() ? QByteArray() : eventsIn(own.filePath("work"), limits)};
    }

private:
    bool isConfined_;
    QTemporaryDir folder_;
    Command command_;
};

class LocalRunner final : public ProgramRunner {
public:
    explicit LocalRunner(const RunnerOptions& options)
        : tools_(options.tools), isConfined_(options.whyUnconfined().isEmpty()) {}

    std::unique_ptr<BuiltProgram> build(const Sources& sources, BuildFor purpose, const Progress& progress) override {
        const auto recipe =
            purpose == BuildFor::Verdict ? sources.language->build : sources.language->buildForMemoryCheck;
        if (recipe == nullptr)
            throw NotCompiled{};
        auto program = std::make_unique<LocalProgram>(isConfined_);
        for (const auto& [name, text] : sources.files.asKeyValueRange())
            writeTemporaryFile(program->buildFolder() + '/' + name, text);
        program->setCommand(recipe({tools_, program->buildFolder(), isConfined_, progress}, sources));
        return program;
    }

    std::unique_ptr<BuiltProgram> adopt(const QString& executable, const Progress& progress) override {
        InstalledTool tool = interpreterOf(executable, progress);
        if (!tool.path.isEmpty())
            tool.environment["PATH"] =
                (QStringList{QFileInfo(tool.path).path()} + toolFolders()).join(QDir::listSeparator());
        tool.path = executable;
        tool.readable << executable;
        auto program = std::make_unique<LocalProgram>(isConfined_);
        program->setCommand({tool});
        return program;
    }

    bool isConfined() const override { return isConfined_; }
    QString standardInputName() const override { return standardInputPath(); }

private:
    /// A script's first line may name an interpreter that lies in the home folder. Only the name is taken from it, or a
    /// hand-in could choose what it may read.
    InstalledTool interpreterOf(const QString& executable, const Progress& progress) {
        QFile file(executable);
        const QString firstLine = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readLine(256)) : QString();
        for (const SourceLanguage* language : sourceLanguages())
            if (language->findInterpreter != nullptr && firstLine.startsWith("#!") &&
                firstLine.contains(language->tools.front()))
                return language->findInterpreter(tools_, progress);
        return {};
    }

    Toolbox tools_;
    bool isConfined_;
};

} // namespace

std::unique_ptr<ProgramRunner> makeLocalRunner(const RunnerOptions& options) {
    return std::make_unique<LocalRunner>(options);
}

} // namespace knightline::ui
