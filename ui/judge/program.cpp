#include "ui/judge/program.h"

#include "core/io/judge_text.h"
#include "core/io/text.h"
#include "ui/judge/wording.h"
#include "ui/text/words.h"

#include <QtCore>

namespace knightline::ui {
namespace {

constexpr std::chrono::seconds kCompileTimeLimit(120);
constexpr int kCompilerMemoryMiB = 2048;
/// For Java and Node.js, which need the rest of the limit for themselves.
constexpr int kHeapMiB = 600;
constexpr qint64 kMostSourceMiB = 1;

StudentProgram::NotCompiled missingTool(const QString& name) {
    return {
        Tr::tr("%1 was not found. Install it and put it on the PATH, or run the tests elsewhere and paste the answers.")
            .arg(name)};
}

QString toolNamed(const QString& name) {
    QString path = QStandardPaths::findExecutable(name);
    if (path.isEmpty())
        throw missingTool(name);
    return path;
}

QString sourceAt(const QString& path) {
    if (QFileInfo(path).size() > kMostSourceMiB << 20)
        throw Error(Cause::FileTooLarge, {kMostSourceMiB});
    return QString::fromStdString(decodeText(readBytes(std::filesystem::path(path.toStdU16String()))));
}

} // namespace

StudentProgram::StudentProgram(const HandIn& handIn, Mode mode, const Progress& progress)
    : mode_(mode), progress_(progress) {
    if (!folder_.isValid())
        throw Failure(Tr::tr("No temporary folder could be made: %1").arg(folder_.errorString()));
    const QFileInfo file(handIn.path);
    try {
        if (handIn.path.isEmpty())
            build(handIn.code, handIn.language, folder_.path());
        else if (!file.isFile())
            throw NotCompiled{Tr::tr("There is no such file.")};
        else if (const std::optional<SourceLanguage> language = languageOfFile(handIn.path))
            build(sourceAt(handIn.path), *language, file.absolutePath());
        else if (file.isExecutable())
            program_ = file.absoluteFilePath();
        else
            throw NotCompiled{Tr::tr("It is neither a .py, .cpp, .c, .java or .js file, nor an executable.")};
    } catch (const Error& error) {
        throw NotCompiled{describe(error.problem())};
    }
}

void StudentProgram::build(const QString& code, SourceLanguage language, const QString& headerFolder) {
    if (code.trimmed().isEmpty())
        throw Error(Cause::FileEmpty);
    const SourceFiles files = sourceFilesFor(code, language, mode_);
    marksAnswer_ = files.marksAnswer;
    for (const auto& [name, text] : files.texts.asKeyValueRange())
        if (QFile file(folder_.filePath(name));
            !file.open(QIODevice::WriteOnly) || file.write(text.toUtf8()) < 0 || !file.flush())
            throw Failure(Tr::tr("No temporary folder could be made: %1").arg(file.errorString()));
    // With this ending everywhere, as Windows needs it.
    program_ = folder_.filePath("solution.exe");
    const QStringList flags =
        QStringList{"-O2", "-w", "-iquote", headerFolder, "-o", "solution.exe", files.main} + stackFlags();
    switch (language) {
    case SourceLanguage::Python: return buildPython(files);
    case SourceLanguage::Cpp: return compile(toolNamed("g++"), flags + QStringList{"-std=gnu++2a"});
    case SourceLanguage::C: return compile(toolNamed("gcc"), flags + QStringList{"-lm"});
    case SourceLanguage::Java: return buildJava(files);
    case SourceLanguage::JavaScript:
        program_ = toolNamed("node");
        memoryMiB_ = kHeapMiB;
        arguments_ = {"--max-old-space-size=" + QString::number(kHeapMiB), folder_.filePath(files.main)};
        return compile(program_, {"--check", files.main});
    }
}

void StudentProgram::buildPython(const SourceFiles& files) {
    // It is asked for its own path, as what is on the PATH may be a slow wrapper, or on Windows an advertisement.
    for (const char* name : {"python3", "python", "py"}) {
        const QString tool = QStandardPaths::findExecutable(name);
        if (tool.isEmpty())
            continue;
        const Exit exit = runTool(tool, {"-c", "import sys, py_compile; print(sys.executable, flush=True); "
                                               "sys.exit(py_compile.compile('solution.py') is None)"});
        program_ = QString::fromUtf8(exit.output).trimmed();
        if (!QFileInfo(program_).isFile())
            continue;
        if (exit.kind != Exit::Kind::Normal)
            throw NotCompiled{Tr::tr("It does not compile."), messageOf(exit.errors)};
        arguments_ = {folder_.filePath(files.main)};
        return;
    }
    throw missingTool("python3");
}

void StudentProgram::buildJava(const SourceFiles& files) {
    program_ = toolNamed("java");
    compile(toolNamed("javac"), QStringList{"-J-Xmx512m", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1",
                                            "-encoding", "UTF-8", "-nowarn"} +
                                    files.texts.keys());
    // The class that has a main method, by preference the file's own.
    const QDir folder(folder_.path());
    for (const QString& name : QStringList{QFileInfo(files.main).baseName() + ".class"} + folder.entryList({"*.class"}))
        if (QFile compiled(folder.filePath(name)); compiled.open(QIODevice::ReadOnly)) {
            const QByteArray bytes = compiled.readAll();
            if (!bytes.contains("\4main") || !bytes.contains("([Ljava/lang/String;)V"))
                continue;
            memoryMiB_ = kHeapMiB;
            arguments_ = {QStringLiteral("-Xmx%1m").arg(kHeapMiB),
                          "-Xss16m",
                          "-XX:+UseSerialGC",
                          "-XX:-UsePerfData",
                          "-cp",
                          folder_.path(),
                          QFileInfo(name).baseName()};
            return;
        }
    throw NotCompiled{Tr::tr("It has no main method.")};
}

Exit StudentProgram::runTool(const QString& tool, const QStringList& arguments) const {
    return runToEnd({tool, arguments, folder_.path(), {}, kCompileTimeLimit, kCompilerMemoryMiB}, progress_);
}

void StudentProgram::compile(const QString& tool, const QStringList& arguments) const {
    if (const Exit exit = runTool(tool, arguments); exit.kind != Exit::Kind::Normal)
        throw NotCompiled{exit.kind == Exit::Kind::OutOfTime ? Tr::tr("The compiler ran out of time.")
                                                             : Tr::tr("It does not compile."),
                          exit.kind == Exit::Kind::NotStarted ? exit.cause : messageOf(exit.errors)};
}

QString StudentProgram::messageOf(const QByteArray& bytes) const {
    return excerptOf(
        QString::fromUtf8(bytes).remove(folder_.path() + '/').remove(QDir::toNativeSeparators(folder_.path() + '/')));
}

check::Response StudentProgram::run(const check::Cases& cases, std::chrono::milliseconds timeLimit) const {
    const QTemporaryDir empty;
    const Exit exit = runToEnd({program_, arguments_, empty.path(),
                                QByteArray::fromStdString(writeJudgeInput(mode_, cases)), timeLimit, kProgramMemoryMiB},
                               progress_);
    const auto trouble = [this](check::Verdict verdict, const QString& reason, const QByteArray& message) {
        return check::Response{verdict, {}, reason.toStdString(), messageOf(message).toStdString()};
    };
    constexpr qsizetype kOutputShown = 4096;
    switch (exit.kind) {
    case Exit::Kind::NotStarted:
        return trouble(check::Verdict::Crashed, Tr::tr("It could not be started: %1.").arg(exit.cause), {});
    case Exit::Kind::Failed:
        return trouble(
            check::Verdict::Crashed,
            QString::fromUtf8(exit.errors).contains(QRegularExpression("bad_alloc|MemoryError|out of memory"))
                ? Tr::tr("It needs more than the limit of %1 MiB of memory.").arg(memoryMiB_)
                : Tr::tr("It crashed (%1).").arg(exit.cause),
            exit.errors);
    case Exit::Kind::OutOfTime:
        return trouble(check::Verdict::TooSlow,
                       Tr::tr("It was stopped after %1 s.").arg(std::chrono::duration<double>(timeLimit).count()),
                       exit.errors);
    case Exit::Kind::Flooded:
        return trouble(check::Verdict::BadOutput,
                       Tr::tr("It printed more than the limit of %1 MiB.").arg(kMostOutputMiB),
                       exit.output.size() > kOutputShown ? exit.output.left(kOutputShown) : exit.errors);
    case Exit::Kind::Normal: break;
    }
    std::string_view output(exit.output.constData(), exit.output.size());
    if (const std::size_t mark = output.rfind(kAnswerMark); marksAnswer_)
        output.remove_prefix(mark == std::string_view::npos ? output.size() : mark + kAnswerMark.size());
    check::Response response = responseFrom(readPrintedAnswers(output), cases.size());
    if (response.trouble)
        response.message = messageOf(QByteArrayView(output.substr(0, kOutputShown)).toByteArray()).toStdString();
    return response;
}

} // namespace knightline::ui
