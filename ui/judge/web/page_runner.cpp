// Builds and runs programs in the page, through resources/page/programs.js. docs/lecturers/platforms.md lists how that
// differs.
#include "core/support/progress.h"
#include "core/watch/events.h"
#include "ui/judge/checked.h"
#include "ui/judge/local_runner.h"
#include "ui/judge/program_message.h"
#include "ui/judge/responses.h"
#include "ui/judge/source_language.h"
#include "ui/judge/wide_long.h"
#include "ui/platform/sliced_runner.h"
#include "ui/platform/web/bridge.h"

#include <QCoreApplication>
#include <QFile>
#include <QRegularExpression>
#include <QScopeGuard>

namespace knightline::ui {

namespace {

constexpr const char* kInputInPage = "/input";
constexpr std::int64_t kMemoryInPage = 1 << 30;

/// Null for a language that no page runs.
const char* packOf(const SourceLanguage& language) {
    return &language == &pythonLanguage()             ? "python"
           : &language == &javaScriptLanguage()       ? "javascript"
           : language.syntax == code::Syntax::CFamily ? "c"
                                                      : nullptr;
}

QByteArray takeWritten(const char* stream) {
    QFile file(QStringLiteral("/tmp/run-") + stream);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    file.remove();
    return bytes;
}

/// Waits for it, and leaves the time to the browser. Throws NotCompiled if the runtime cannot work here at all.
ProbedExit outcomeOf(const BrowserValue& request, const Progress& progress) {
    const auto drop = qScopeGuard([&request] { askBrowser("dropRequest", {request}); });
    BrowserValue outcome;
    while ((outcome = askBrowser("outcomeOf", {request})).is_null()) {
        SlicedRunner::restAtNextReport();
        report(progress, 0);
    }
    const QString kind = textOf(outcome["kind"]);
    if (kind == "forbidden")
        throw NotCompiled{
            Tr::tr("This site's content policy lets the page run no programs. Save the page, and open that file."),
            {},
            true};
    if (kind == "no-runtime")
        throw NotCompiled{
            Tr::tr("This browser could not start the language's runtime. It may be too old, or short of memory."),
            textOf(outcome["cause"]), true};
    static const QHash<QString, Exit::Kind> kinds{
        {"normal", Exit::Kind::Normal},         {"out-of-stack", Exit::Kind::OutOfStack},
        {"out-of-time", Exit::Kind::OutOfTime}, {"out-of-memory", Exit::Kind::OutOfMemory},
        {"out-of-disk", Exit::Kind::OutOfDisk}, {"flooded", Exit::Kind::Flooded}};
    return {{.kind = kinds.value(kind, Exit::Kind::Failed),
             .output = takeWritten("output"),
             .errors = withoutFolder(takeWritten("errors"), "/build"),
             .cause = outcome["status"].is_number()
                          ? Tr::tr("exit status %1, where it must be 0").arg(outcome["status"].get<int>())
                          : textOf(outcome["cause"]),
             .ignoredInput = outcome["ignoredInput"] == true,
             .wasTimedByClock = true},
            takeWritten("events")};
}

class PageProgram final : public BuiltProgram {
public:
    explicit PageProgram(const BrowserValue& description) : id_(askBrowser("buildProgram", {description})) {}
    ~PageProgram() override { askBrowser("dropProgram", {id_}); }
    Q_DISABLE_COPY_MOVE(PageProgram)

    const BrowserValue& id() const { return id_; }

    Exit run(const QByteArray& input, const Limits& limits, const Progress& progress) const override {
        return runProbed(input, limits, {}, progress).exit;
    }

    ProbedExit runProbed(const QByteArray& input, const Limits& limits, const QString& probing,
                         const Progress& progress) const override {
        const BrowserValue settings{{"milliseconds", limits.cpuTime.count()},
                                    {"mostMemory", kMemoryInPage},
                                    {"mostBytes", kMostOutputMiB << 20},
                                    {"mostEventBytes", limits.diskMiB << 20},
                                    {"renewalMark", limits.renewalMark.toStdString()},
                                    {"renewals", limits.renewals},
                                    {"keepsAllErrors", limits.keepsAllErrors},
                                    {"probing", probing},
                                    {"probingName", watch::kProbingVariable},
                                    {"eventsName", watch::kEventsFile},
                                    {"inputName", kInputInPage}};
        return outcomeOf(askBrowser("runProgram", {id_, settings}, input), progress);
    }

private:
    BrowserValue id_;
};

class PageRunner final : public ProgramRunner {
public:
    std::unique_ptr<BuiltProgram> build(const Sources& sources, BuildFor purpose, const Progress& progress) override {
        const SourceLanguage& language = *sources.language;
        const char* pack = packOf(language);
        if (purpose != BuildFor::Verdict)
            throw NotCompiled{};
        if (pack == nullptr)
            throw NotCompiled{Tr::tr("A page cannot run %1. The desktop program can.").arg(language.name), {}, true};
        if (askBrowser("hasPack", {pack}) != true)
            throw NotCompiled{
                Tr::tr("This small page runs only JavaScript. %1 runs in the full page, %2. Ask for it where you got "
                       "this one.")
                    .arg(language.name, "knightline-" + QCoreApplication::applicationVersion() + "-full.html"),
                {},
                true};

        BrowserValue description{
            {"pack", pack},
            {"main", sources.main},
            {"startingWords", Tr::tr("Starting %1. Only the first time takes this long.").arg(language.name)},
            {"widened", BrowserValue::object()},
            {"stackBytes", kStackMiB << 20},
            {"mostMemory", kMemoryInPage}};
        for (const auto& [name, text] : sources.files.asKeyValueRange()) {
            description["files"][name.toStdString()] = QString::fromUtf8(text);
            if (language.syntax != code::Syntax::CFamily)
                continue;
            if (const QByteArray wide = withWideLongs(SourceText(text, language.syntax));
                wide != text && (name == sources.own || name.startsWith(kCompanionFolder)))
                description["widened"][name.toStdString()] = QString::fromUtf8(wide);
        }
        auto program = std::make_unique<PageProgram>(description);
        const Exit exit = outcomeOf(program->id(), progress).exit;
        if (exit.kind == Exit::Kind::Normal)
            return program;
        throw NotCompiled{exit.kind == Exit::Kind::OutOfTime ? Tr::tr("The compiler ran out of time.")
                          : exit.kind == Exit::Kind::Failed
                              ? Tr::tr("It does not compile.")
                              : Tr::tr("The compiler needs too much memory or disk for it."),
                          decodedMessage(exit.errors)};
    }

    std::unique_ptr<BuiltProgram> adopt(const QString& /*executable*/, const Progress& /*progress*/) override {
        throw NotCompiled{
            Tr::tr("A page cannot run %1. The desktop program can.").arg(Tr::tr("an executable")), {}, true};
    }

    bool isConfined() const override { return true; }
    QString standardInputName() const override { return kInputInPage; }
    bool worksInParallel() const override { return false; }
    int slownessOf(const SourceLanguage& language) const override { return &language == &pythonLanguage() ? 3 : 2; }

    QStringList differencesIn(const Checked& checked, const SourceLanguage& language) const override {
        const check::Report& report = checked.report;
        const QString message = QString::fromStdString(report.account.message);
        if (QString::fromStdString(report.account.reason) == outOfStackText())
            return {Tr::tr("A browser allows far fewer nested calls than the desktop program does, so a deep recursion "
                           "may fail only here.")};
        if (message.contains("terminate called after throwing"))
            return {Tr::tr("In the page, a C++ exception cannot be caught.")};
        if (report.verdict == check::Verdict::TooSlow)
            return {Tr::tr("The page counts time on the clock, and allows %1 times the desktop's limit.")
                        .arg(slownessOf(language))};
        if (message.contains(QRegularExpression("Cannot find module|ModuleNotFoundError|file not "
                                                "found|(fs|process|readline|util)\\.[\\w.]+ is not a function")))
            return {Tr::tr("The page has only the language's usual libraries.")};
        if (language.syntax == code::Syntax::CFamily &&
            (report.verdict == check::Verdict::Wrong || report.verdict == check::Verdict::Crashed) && !report.diagnosis)
            return {Tr::tr(
                "The page has no memory check, and a program that reads outside an array may behave otherwise here.")};
        return {};
    }
};

} // namespace

std::unique_ptr<ProgramRunner> makeLocalRunner(const RunnerOptions& /*options*/) {
    return std::make_unique<PageRunner>();
}

} // namespace knightline::ui
