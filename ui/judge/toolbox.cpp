#include "ui/judge/toolbox.h"

#include "ui/platform/process/system.h"
#include "ui/text/failure.h"
#include "ui/text/tr.h"

#include <QtCore>

namespace knightline::ui {

InstalledTool InstalledTool::at(const QString& path) {
    InstalledTool tool{path, {path}};
    for (const QString& each : {path, QFileInfo(path).canonicalFilePath()})
        if (const QDir folder = QFileInfo(each).dir(); folder.dirName() == "bin")
            tool.allowInstallation(QFileInfo(folder.path()).path());
    return tool;
}

void InstalledTool::allowInstallation(const QString& prefix) {
    const QDir folder(prefix);
    for (const QString& name : folder.entryList({"bin", "lib", "lib32", "lib64", "libexec", "include", "conf", "jre",
                                                 "*-linux-gnu", "*-linux-musl", "pyvenv.cfg"}))
        readable << folder.filePath(name);
    readable.removeDuplicates();
}

bool InstalledTool::isScript() const {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.read(2) == "#!";
}

Toolbox::Toolbox(ToolChoices choices) : choices_(std::move(choices)) {
    requireFolder(folder_);
}

QStringList Toolbox::pathsOf(const QString& name) {
    if (isChosen(name)) {
        const QFileInfo chosen(choices_.value(name));
        if (!chosen.isFile() || !chosen.isExecutable())
            throw NotCompiled{
                Tr::tr("%1 was chosen as %2, but it is not a program that can be run.").arg(chosen.filePath(), name),
                {},
                true};
        return {chosen.absoluteFilePath()};
    }
    return once("paths of " + name, [this, &name] {
        QStringList paths;
        for (const QString& folder : once("folders", toolFolders))
            if (const QString path = QStandardPaths::findExecutable(name, {folder}); !path.isEmpty())
                paths << path;
        return paths;
    });
}

Exit Toolbox::ask(const InstalledTool& tool, const QStringList& arguments, const Progress& progress,
                  const QByteArray& input) const {
    return runToEnd({.program = tool.path,
                     .arguments = arguments,
                     .environment = tool.environment,
                     .firstOnPath = {QFileInfo(tool.path).path()},
                     .ownFolder = folder(),
                     .workingFolder = folder(),
                     .input = input,
                     .limits = {kCompilerLimits.cpuTime, kCompilerLimits.memoryMiB}},
                    progress);
}

Toolbox::Memory& Toolbox::memoryOf(const QString& key) {
    const std::scoped_lock lock(mutex_);
    return memories_[key];
}

NotCompiled missingTool(const QString& name) {
    return {Tr::tr("%1 was not found. Install it, or say where it is.").arg(name), {}, true};
}

void requireFolder(const QTemporaryDir& folder) {
    if (!folder.isValid())
        throw Failure(Tr::tr("No temporary folder could be made: %1").arg(folder.errorString()));
}

void writeTemporaryFile(const QString& path, const QByteArray& bytes) {
    QDir().mkpath(QFileInfo(path).path());
    if (QFile file(path); !file.open(QIODevice::WriteOnly) || file.write(bytes) < 0 || !file.flush())
        throw Failure(Tr::tr("A temporary file could not be written: %1").arg(file.errorString()));
}

} // namespace knightline::ui
