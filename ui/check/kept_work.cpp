// The checker's parts of the unsaved work.
#include "ui/check/checker.h"
#include "ui/judge/wording.h"

#include <QScopedValueRollback>
#include <nlohmann/json.hpp>

namespace knightline::ui {

QByteArray workKeyOf(Checker::Tab tab, const check::JudgeProblem& problem) {
    return tab == Checker::Tab::Program ? "code"
           : tab == Checker::Tab::Steps ? "steps"
                                        : "answers-" + QByteArrayView(problem.facts.id).toByteArray();
}

void Checker::addWorkParts() {
    UnsavedWork& work = files_.work();
    work.add(textPart(*steps_, Tab::Steps, problem()));
    for (const check::JudgeProblem* each : check::judgeProblems())
        work.add(textPart(*answers_.at(each).typed, Tab::Answers, *each));
    work.add(textPart(*code_, Tab::Program, problem()));

    work.add(placePart());
}

WorkPart Checker::textPart(TypedText& text, Tab tab, const check::JudgeProblem& problem) {
    const auto restore = [this, &text, tab](const QString& kept, bool wasUnsaved) {
        const QScopedValueRollback restoring(isRestoring_, true);
        text.replace(kept);
        if (!wasUnsaved)
            return text.markSaved();

        isOpen_ = true;
        tab_ = tab;
        Q_EMIT changed();
    };
    const auto request = [this, tab]() -> TextSaver::Request {
        if (tab != Tab::Program)
            return {tab == Tab::Steps ? Tr::tr("Save the steps") : Tr::tr("Save the answers"),
                    tab == Tab::Steps ? "steps.txt" : "answers.txt",
                    Tr::tr("Text (*.txt)"),
                    {},
                    {}};
        const QString ending = language().endings.front();
        return {Tr::tr("Save the code"),
                "solution." + ending,
                QStringLiteral("%1 (*.%2)").arg(language().name, ending),
                {},
                {}};
    };
    return {.key = workKeyOf(tab, problem),
            .writer = [&text]() -> WorkPart::Writer {
                if (text.text().isEmpty())
                    return nullptr;
                return [kept = text.text()] { return kept.toStdString(); };
            },
            .read = [restore](const std::string& kept, const Progress&) -> WorkPart::Restorer {
                return [restore, kept](bool wasUnsaved) { restore(QString::fromStdString(kept), wasUnsaved); };
            },
            .name =
                [tab, &problem] {
                    return tab == Tab::Program ? Tr::tr("your code")
                           : tab == Tab::Steps ? Tr::tr("your A* steps")
                                               : Tr::tr("your answers for %1").arg(titleOf(problem));
                },
            .isUnsaved = [&text] { return text.isUnsaved(); },
            .save = [&text, request](bool asksForName,
                                     const std::function<void()>& then) { text.save(asksForName, request(), then); }};
}

WorkPart Checker::placePart() {
    return {
        .key = "check",
        .writer = [this]() -> WorkPart::Writer {
            return [kept = nlohmann::json{{"open", isOpen_ && !errand_}, {"tab", tab_}, {"problem", problem().facts.id}}
                               .dump()] { return kept; };
        },
        .read = [this](const std::string& text, const Progress&) -> WorkPart::Restorer {
            const nlohmann::json kept = nlohmann::json::parse(text);
            return [this, isOpen = kept.at("open").get<bool>(),
                    tab = std::clamp(kept.at("tab").get<Tab>(), Tab::Program, Tab::Steps),
                    problem = &check::problemNamed(kept.value("problem", "path"))](bool) {
                isOpen_ = isOpen;
                tab_ = tab;
                chosenProblem_ = problem;
                Q_EMIT changed();
            };
        }};
}

} // namespace knightline::ui
