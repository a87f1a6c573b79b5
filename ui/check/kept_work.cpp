// The checker's parts of the unsaved work.
#include "ui/check/checker.h"
#include "ui/platform/abilities.h"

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
    work.add(marksPart());
    work.add(placePart());
}

WorkPart Checker::textPart(TypedText& text, Tab tab, const check::JudgeProblem& problem) {
    const auto restore = [this, &text, tab](const QString& kept, bool wasUnsaved) {
        const QScopedValueRollback restoring(isRestoring_, true);
        text.replace(kept);
        if (!wasUnsaved)
            return text.markSaved();

        isOpen_ = true;
        tab_ = tab == Tab::Program && !abilities().runsPrograms ? Tab::Answers : tab;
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
                           : tab == Tab::Steps
                               ? Tr::tr("your A* steps")
                               : Tr::tr("your answers for %1")
                                     .arg(Tr::tr(subjectFor(problem.facts.mode, subjects()).problem.title));
                },
            .isUnsaved = [&text] { return text.isUnsaved(); },
            .save = [&text, request](bool asksForName,
                                     const std::function<void()>& then) { text.save(asksForName, request(), then); }};
}

WorkPart Checker::marksPart() {
    return {.key = kMarksKey,
            .writer = [this]() -> WorkPart::Writer {
                if (!ofPrograms_.isClass())
                    return nullptr;
                return [results = ofPrograms_, paths = paths_] {
                    nlohmann::json kept{{"results", writeResults(results)}, {"files", nlohmann::json::array()}};
                    for (const QString& path : paths)
                        kept["files"].push_back(path.toStdString());
                    return kept.dump();
                };
            },
            .read = [this](const std::string& text, const Progress&) -> WorkPart::Restorer {
                const nlohmann::json kept = nlohmann::json::parse(text);
                QStringList paths;
                for (const nlohmann::json& path : kept.at("files"))
                    paths << QString::fromStdString(path);
                return [this, paths, results = readResults(kept.at("results"))](bool wasUnsaved) {
                    ++checks_;
                    programsJob_.cancel();
                    paths_ = paths;
                    isOneFile_ = false;
                    ofPrograms_ = results;
                    ofPrograms_.isSaved = !wasUnsaved;
                    open(Tab::Program);
                };
            },
            .name = [] { return Tr::tr("the class's marks"); },
            .isUnsaved = [this] { return ofPrograms_.rows.size() > 1 && !ofPrograms_.isSaved; },
            .save = [this](bool, const std::function<void()>& then) { saveMarks(then); }};
}

WorkPart Checker::placePart() {
    return {.key = "check",
            .writer = [this]() -> WorkPart::Writer {
                return [kept = nlohmann::json{{"open", isOpen_},
                                              {"tab", tab_},
                                              {"clicked", lastStepWasClicked_},
                                              {"clicks", session_.interaction() == Interaction::Predict}}
                                   .dump()] { return kept; };
            },
            .read = [this](const std::string& text, const Progress&) -> WorkPart::Restorer {
                const nlohmann::json kept = nlohmann::json::parse(text);
                return [this, isOpen = kept.at("open").get<bool>(),
                        tab = std::clamp(kept.at("tab").get<Tab>(), Tab::Program, Tab::Steps),
                        clicked = kept.at("clicked").get<bool>(), clicks = kept.at("clicks").get<bool>()](bool) {
                    isOpen_ = isOpen;
                    tab_ = tab;
                    lastStepWasClicked_ = clicked;
                    session_.setClicksAreSteps(clicks);
                    Q_EMIT changed();
                };
            }};
}

} // namespace knightline::ui
