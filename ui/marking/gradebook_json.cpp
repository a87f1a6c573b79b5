// A gradebook in the backup of unsaved work.
#include "core/io/judge_text.h"
#include "core/search/settings.h"
#include "ui/judge/wording.h"
#include "ui/marking/gradebook.h"

#include <nlohmann/json.hpp>

namespace knightline::ui {

namespace {

using Json = nlohmann::json;

template <typename Number>
Json numberOrNull(const std::optional<Number>& number) {
    return number ? Json(*number) : Json();
}

template <typename Number>
std::optional<Number> numberOrNone(const Json& json) {
    return json.is_null() ? std::nullopt : std::optional(json.get<Number>());
}

Json keptFormOf(const QStringList& texts) {
    Json json = Json::array();
    for (const QString& text : texts)
        json.push_back(text.toStdString());
    return json;
}

QStringList keptTexts(const Json& json) {
    QStringList texts;
    for (const Json& text : json)
        texts << QString::fromStdString(text);
    return texts;
}

Square keptSquare(const Json& json) {
    return {json.at(0).get<int>(), json.at(1).get<int>()};
}

Json keptFormOf(const check::Diagnosis& diagnosis) {
    Json json{{"mistake", nameIn(check::kMistakeNames, diagnosis.mistake)}};
    if (diagnosis.working) {
        json["order"] = diagnosis.working->order;
        json["legs"] = Json::array();
        for (const auto& [end, moves] : diagnosis.working->legs)
            json["legs"].push_back({end.x, end.y, moves});
    }
    if (const std::optional<SearchSettings>& search = diagnosis.search)
        json["search"] = {{"algorithm", nameIn(kAlgorithmNames, search->algorithm)},
                          {"heuristic", search->heuristic},
                          {"tie-break", nameIn(kTieBreakNames, search->tieBreak)},
                          {"revisit", nameIn(kRevisitNames, search->revisit)},
                          {"move-cost", Json(search->moveCost).dump()},
                          {"weight", Json(search->weight).dump()}};
    return json;
}

check::Diagnosis diagnosisIn(const Json& json, const check::Case& one) {
    check::Diagnosis diagnosis{parseChoice(json.at("mistake").get<std::string>(), check::kMistakeNames, "mistake")};
    if (json.contains("legs")) {
        diagnosis.working = {{}, json.at("order").get<CaptureOrder>()};
        for (const Json& leg : json.at("legs"))
            diagnosis.working->legs.push_back({keptSquare(leg), leg.at(2).get<int>()});
        const CaptureOrder& order = diagnosis.working->order;
        if (std::ranges::any_of(order, [&](int pawn) {
                return pawn < 0 || pawn >= std::ssize(one.goals) || std::ranges::count(order, pawn) > 1;
            }))
            throw Error(Cause::NoSuchState);
    }
    if (json.contains("search")) {
        SettingTexts texts;
        for (const auto& [name, value] : json.at("search").items())
            texts.emplace(name, value.get<std::string>());
        diagnosis.search = withSettings({}, texts);
    }
    return diagnosis;
}

Json keptFormOf(const Checked& checked) {
    const check::Report& report = checked.report;

    Json cases = Json::array();
    for (const check::Case& one : report.input) {
        Json& pieces = cases.emplace_back(Json::array({{one.knight.x, one.knight.y}}));
        for (const Square goal : one.goals)
            pieces.push_back({goal.x, goal.y});
    }
    return {{"name", checked.name.toStdString()},
            {"hints", keptFormOf(checked.hints)},
            {"companions", keptFormOf(checked.companions)},
            {"memory", checked.memoryWarning.toStdString()},
            {"lacks-tool", checked.lacksTool},
            {"confined", checked.wasConfined},
            {"problem", report.problem->facts.id},
            {"verdict", nameIn(check::kVerdictNames, report.verdict)},
            {"input", report.problem->facts.pieceOnMap ? inputTextOf(report) : ""},
            {"cases", cases},
            {"failing", report.failing},
            {"expected", numberOrNull(report.expected)},
            {"got", numberOrNull(report.got)},
            {"reason", report.account.reason},
            {"message", report.account.message},
            {"diagnosis", report.diagnosis ? keptFormOf(*report.diagnosis) : Json()},
            {"right", report.rightAnswers},
            {"right-up-to", report.rightUpTo},
            {"failed-at", report.failedAt},
            {"varies", report.varies},
            {"after-others", report.failsOnlyAfterOthers}};
}

Checked checkedIn(const Json& json) {
    check::Report report{.problem = &check::problemNamed(json.at("problem").get<std::string>()),
                         .verdict = parseChoice(json.at("verdict").get<std::string>(), check::kVerdictNames, "verdict"),
                         .failing = json.at("failing"),
                         .expected = numberOrNone<int>(json.at("expected")),
                         .got = numberOrNone<std::int64_t>(json.at("got")),
                         .account = {json.at("reason"), json.at("message")},
                         .rightAnswers = json.at("right"),
                         .rightUpTo = json.at("right-up-to"),
                         .failedAt = json.at("failed-at"),
                         .varies = json.at("varies"),
                         .failsOnlyAfterOthers = json.at("after-others")};
    for (const Json& pieces : json.at("cases")) {
        check::Case& one = report.input.emplace_back(check::Case{keptSquare(pieces.at(0))});
        std::transform(pieces.begin() + 1, pieces.end(), std::back_inserter(one.goals), keptSquare);
    }
    if (const std::string onMap = json.at("input"); !onMap.empty())
        report.input = readJudgeInput(*report.problem, onMap);
    const bool isWrong = report.verdict == check::Verdict::Wrong;
    if (!std::ranges::all_of(report.input, [&](const check::Case& one) { return report.problem->isValid(one); }) ||
        report.failing >= std::max<std::size_t>(isWrong ? 0 : 1, report.input.size()) ||
        (isWrong && !(report.got && report.expected)) || (report.failsOnlyAfterOthers && report.failing == 0))
        throw Error(Cause::NoSuchState);
    if (isWrong && !json.at("diagnosis").is_null())
        report.diagnosis = diagnosisIn(json.at("diagnosis"), report.input[report.failing]);
    return {.name = QString::fromStdString(json.at("name")),
            .report = report,
            .hints = keptTexts(json.at("hints")),
            .companions = keptTexts(json.at("companions")),
            .memoryWarning = QString::fromStdString(json.at("memory")),
            .lacksTool = json.at("lacks-tool"),
            .wasConfined = json.at("confined")};
}

Json keptFormOf(const Submission& submission) {
    const Sender& sender = submission.sender;
    Json json{
        {"sender", keptFormOf(QStringList{sender.key, sender.name, sender.number, sender.siteId, sender.feedbackName})},
        {"late", sender.isLate},
        {"files", Json::array()},
        {"judgements", Json::array()}};
    for (const HandedFile& file : submission.files)
        json["files"].push_back(keptFormOf(QStringList{file.text, file.trouble} + file.path));
    for (const Candidate& work : submission.candidates) {
        const std::optional<Judgement>& made = work.judgement;
        json["judgements"].push_back(!made ? Json()
                                           : Json{{"task", made->task},
                                                  {"checked", made->checked ? keptFormOf(*made->checked) : Json()},
                                                  {"right", made->right},
                                                  {"questions", made->questions},
                                                  {"slip", keptFormOf(QStringList{made->slip, made->feedback})}});
    }
    return json;
}

Submission submissionIn(const Json& json, const Assignment& assignment) {
    const QStringList sender = keptTexts(json.at("sender"));
    Submission submission{
        {sender.value(0), sender.value(1), sender.value(2), sender.value(3), sender.value(4), json.at("late")}, {}};
    for (const Json& file : json.at("files")) {
        const QStringList texts = keptTexts(file);
        submission.files.push_back({texts.mid(2), texts.value(0), texts.value(1)});
    }
    submission.sortOut(assignment);
    const Json& judgements = json.at("judgements");
    // Another release may sort the files otherwise. They are then marked anew.
    for (std::size_t i = 0; judgements.size() == submission.candidates.size() && i < judgements.size(); ++i) {
        const Json& made = judgements[i];
        if (made.is_null())
            continue;
        const QStringList slip = keptTexts(made.at("slip"));
        const Judgement judgement{
            made.at("task"),
            made.at("checked").is_null() ? std::nullopt : std::optional(checkedIn(made.at("checked"))),
            made.at("right"),
            std::max(1, made.at("questions").get<int>()),
            slip.value(0),
            slip.value(1)};
        if (assignment.tasks.at(judgement.task).task.problem ==
            (judgement.checked ? judgement.checked->report.problem : nullptr))
            submission.candidates[i].judgement = judgement;
    }
    return submission;
}

} // namespace

std::string writeGradebook(const Gradebook& book) {
    const std::optional<Lesson>& lesson = book.assignment.lesson;
    Json json{{"id", lesson ? lesson->id.toStdString() : ""},
              {"lesson", lesson ? writeLesson(*lesson) : ""},
              {"notes", keptFormOf(book.notes)},
              {"roster", Json::array()},
              {"submissions", Json::array()},
              {"overruled", Json::array()}};
    for (const auto& [name, number, siteId] : book.roster)
        json["roster"].push_back(keptFormOf(QStringList{name, number, siteId}));
    for (const Submission& submission : book.submissions)
        json["submissions"].push_back(keptFormOf(submission));
    for (const auto& [keys, points] : book.overruled.asKeyValueRange())
        json["overruled"].push_back({keptFormOf(QStringList{keys.first, keys.second}), points});
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Gradebook readGradebook(const std::string& text, const Progress& progress) {
    const Json json = Json::parse(text);
    Gradebook book{.notes = keptTexts(json.at("notes"))};
    if (const std::string written = json.at("lesson"); !written.empty()) {
        Lesson lesson = readLesson(written);
        lesson.id = QString::fromStdString(json.at("id"));
        book.assignment = Assignment(lesson);
    }
    for (const Json& line : json.at("roster"))
        book.roster.push_back({keptTexts(line).value(0), keptTexts(line).value(1), keptTexts(line).value(2)});
    for (const Json& submission : json.at("submissions")) {
        report(progress, 0);
        book.submissions.push_back(submissionIn(submission, book.assignment));
    }
    for (const Json& each : json.at("overruled"))
        book.overruled[{keptTexts(each.at(0)).value(0), keptTexts(each.at(0)).value(1)}] = each.at(1);
    return book;
}

} // namespace knightline::ui
