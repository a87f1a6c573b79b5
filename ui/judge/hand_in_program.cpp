#include "ui/judge/hand_in_program.h"

#include "ui/judge/hints.h"
#include "ui/judge/program_message.h"
#include "ui/text/words.h"

#include <QtCore>

namespace knightline::ui {

namespace {

constexpr int kProgramMemoryMiB = 1024;
constexpr int kProgramDiskMiB = 64;
constexpr std::chrono::milliseconds kHurriedTimeLimit(1000);

} // namespace

void HandInProgram::read() {
    const bool isPasted = handIn_.path.empty();
    if (std::error_code missing; !isPasted && !std::filesystem::is_regular_file(handIn_.path, missing))
        throw NotCompiled{Tr::tr("There is no such file.")};
    language_ = isPasted ? handIn_.language : languageOfFile(handIn_.name);
    if (language_ == nullptr) {
        if (!QFileInfo(handIn_.path).isExecutable())
            throw NotCompiled{Tr::tr("It is neither a .py, .cpp, .c, .java or .js file, nor an executable.")};
        return;
    }
    try {
        const QString code = isPasted ? handIn_.code : readSource(handIn_.path);
        if (code.trimmed().isEmpty())
            throw Error(Cause::FileEmpty);
        text_.emplace(code, language_->syntax);
    } catch (const Error& error) {
        throw NotCompiled{describe(error.problem())};
    }
    if (problemSolvedBy(tokens()) == &settings_.problem && !language_->drivesItself(tokens()))
        form_ = check::Form::Method;
    companions_ = companionsOf(handIn_, tokens(), *language_);
}

Sources HandInProgram::sourcesWith(const QByteArray& text) const {
    const SourceText given(text, language_->syntax);
    std::vector<SourceText::Replacement> inputNames;
    for (const code::Tokens found : code::findAll(given.tokens(), kDevStdinPattern))
        inputNames.push_back(
            {found.first(1),
             textOf(found[0].text).replace("/dev/stdin", settings_.runner.standardInputName()).toUtf8()});
    Sources sources = language_->sourcesFor(SourceText(given.with(inputNames), language_->syntax), form_);
    sources.language = language_;
    for (const auto& [name, companion] : companions_.given.asKeyValueRange())
        sources.files.insert(kCompanionFolder + '/' + name, companion);
    return sources;
}

std::unique_ptr<BuiltProgram> HandInProgram::build(BuildFor purpose, const Progress& progress) const {
    return language_ != nullptr ? settings_.runner.build(sourcesWith(text_->utf8()), purpose, progress)
                                : settings_.runner.adopt(QFileInfo(handIn_.path).absoluteFilePath(), progress);
}

QStringList HandInProgram::hintsOn(const Checked& checked, const QString& message) const {
    return ui::hintsOn(checked, message, language_, tokens()) +
           (language_ != nullptr ? settings_.runner.differencesIn(checked, *language_) : QStringList());
}

Limits HandInProgram::limitsFor(std::size_t cases, check::Pace pace) const {
    return {.cpuTime = (pace == check::Pace::Hurried ? std::min(settings_.timeLimit, kHurriedTimeLimit)
                                                     : settings_.timeLimit) *
                       slowness(),
            .memoryMiB = kProgramMemoryMiB,
            .diskMiB = kProgramDiskMiB,
            .renewalMark = kAnswerMark,
            .renewals = form_ == check::Form::Method ? static_cast<int>(cases) : 0};
}

check::Response HandInProgram::respond(const BuiltProgram& program, const check::Cases& cases, check::Pace pace,
                                       const Progress& progress) const {
    const Limits limits = limitsFor(cases.size(), pace);
    return responseTo(program.run(QByteArray::fromStdString(settings_.problem.inputOf(cases)), limits, progress),
                      {language_, form_, cases.size(), limits});
}

QString noteNotCompiled(Checked& checked, const NotCompiled& fault) {
    checked.lacksTool = fault.lacksTool;
    checked.report.verdict = check::Verdict::NotCompiled;
    checked.report.account = {fault.reason.toStdString(), excerptOf(fault.message).toStdString()};
    return fault.message;
}

} // namespace knightline::ui
