// All that the checker knows of a programming language is one SourceLanguage. Each has a file in languages/.
#pragma once

#include "core/check/judge_problem.h"
#include "core/watch/probes.h"
#include "ui/judge/source_text.h"
#include "ui/judge/workshop.h"

namespace knightline::ui {

/// A method may print what it likes, so its driver gives each answer a line that begins with this.
inline constexpr const char* kAnswerMark = "knightline-answer:";
/// A pattern of tokens for a name that Windows does not have.
inline constexpr const char* kDevStdinPattern = R"("/dev/stdin"|'/dev/stdin'|`/dev/stdin`)";

/// A sentence that explains a compiler's or a program's message.
struct Hint {
    const char* inMessage; ///< A regular expression. What it captures stands for any %1.
    const char* sentence;  ///< In the translation context "Tr".
};

/// How a program of one language is watched. Each has a file in probes/.
struct Probes {
    watch::ProbeSpelling spelling;
    /// Adds the code that the probes call. It writes events as core/watch/events.h describes.
    void (*addRuntime)(Sources&, code::Tokens);
};

const Probes& pythonProbes();
const Probes& cppProbes();
const Probes& cProbes();
const Probes& javaProbes();
const Probes& javaScriptProbes();
/// Beside the program, where Node.js is told to load it first.
inline const QString kJavaScriptProbesFile = QStringLiteral("knightline_probes.cjs");

struct SourceLanguage {
    const char* name;
    QStringList endings;
    code::Syntax syntax;

    // Reading a program.
    /// 0 if pasted text shows no sign of this language. The language with the highest number is taken.
    int (*resemblance)(code::Tokens);
    /// For one that defines the judge's method: whether it also reads an input by itself.
    bool (*drivesItself)(code::Tokens);
    /// For a module or a header: whether it is really a whole program, and so perhaps a classmate's.
    bool (*isWholeProgram)(code::Tokens) = nullptr;
    /// The paths of the modules or headers that it may mean. They need not exist.
    QStringList (*namedFiles)(code::Tokens) = nullptr;
    /// With what the judge's site would put around it.
    Sources (*sourcesFor)(const SourceText&, check::Form);
    const Probes& (*probes)();

    // Building it with this computer's tools.
    QStringList tools; ///< Those that the user can point at.
    InstalledTool (*findInterpreter)(Toolbox&, const Progress&) = nullptr;
    Command (*build)(const Workshop&, const Sources&);
    Command (*buildForMemoryCheck)(const Workshop&, const Sources&) = nullptr;

    // Reading what it prints. These are regular expressions.
    const char* lineInError; ///< Captures each line of the program that a compiler's or a crash's message names.
    const char* lineInTrace; ///< Its first match captures the line that the program was on.
    const char* traceInErrors = nullptr; ///< A trace that the driver prints now and then, where there are no signals.
    const char* outOfStack = nullptr;
    const char* outOfMemory = nullptr;
    std::vector<Hint> hints{};
};

const SourceLanguage& pythonLanguage();
const SourceLanguage& cppLanguage();
const SourceLanguage& cLanguage();
const SourceLanguage& javaLanguage();
const SourceLanguage& javaScriptLanguage();
std::span<const SourceLanguage* const> sourceLanguages();

/// Those that the user can point at, for all languages.
QStringList toolNames();

/// Null for another ending.
const SourceLanguage* languageOfFile(const QString& name);
/// Null if the text does not look like a program.
const SourceLanguage* languageOfCode(const QString& code);
/// The problem whose method the code defines, if any.
const check::JudgeProblem* problemSolvedBy(code::Tokens tokens);
/// A guess, for a program that looks for walls; null for any other.
const check::JudgeProblem* mapProblemSuggestedBy(code::Tokens tokens);

/// A driver's text, with the names that it shares with Knightline in place of @ANSWER@, @PROBING@ and @EVENTS@.
QByteArray driverText(const char* text);

} // namespace knightline::ui
