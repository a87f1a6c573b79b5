#include "ui/judge/source_language.h"

#include "core/watch/events.h"

#include <QFileInfo>

namespace knightline::ui {

std::span<const SourceLanguage* const> sourceLanguages() {
    static const std::array all{&pythonLanguage(), &cppLanguage(), &cLanguage(), &javaLanguage(),
                                &javaScriptLanguage()};
    return all;
}

QStringList toolNames() {
    QStringList names;
    for (const SourceLanguage* language : sourceLanguages())
        names << language->tools;
    return names;
}

const SourceLanguage* languageOfFile(const QString& name) {
    for (const SourceLanguage* language : sourceLanguages())
        if (language->endings.contains(QFileInfo(name).suffix(), Qt::CaseInsensitive))
            return language;
    return nullptr;
}

const SourceLanguage* languageOfCode(const QString& code) {
    const SourceLanguage* likeliest = nullptr;
    int highest = 0;
    for (const SourceLanguage* language : sourceLanguages())
        if (const int resemblance = language->resemblance(SourceText(code, language->syntax).tokens());
            resemblance > highest) {
            highest = resemblance;
            likeliest = language;
        }
    return likeliest;
}

const check::JudgeProblem* problemSolvedBy(code::Tokens tokens) {
    for (const check::JudgeProblem* problem : check::judgeProblems())
        if (!problem->facts.method.empty() && code::definesMethod(tokens, problem->facts.method))
            return problem;
    return nullptr;
}

QByteArray driverText(const char* text) {
    return QByteArray(text)
        .replace("@ANSWER@", kAnswerMark)
        .replace("@PROBING@", watch::kProbingVariable)
        .replace("@EVENTS@", watch::kEventsFile);
}

const check::JudgeProblem* mapProblemSuggestedBy(code::Tokens tokens) {
    if (!code::contains(tokens, R"("#"|'#')"))
        return nullptr;
    return &check::mapProblem(code::contains(tokens, "- 2") ? PathPiece() : PathPiece::grid4());
}

} // namespace knightline::ui
