#include "ui/check/check_results.h"

#include "core/search/settings.h"

#include <nlohmann/json.hpp>

namespace knightline::ui {

namespace {

using Json = nlohmann::json;

/// Named mistakes first, and accepted programs last.
auto placeOf(const Checked& result) {
    const check::Report& report = result.report;
    return std::tuple(report.verdict == check::Verdict::Accepted, report.verdict, !report.diagnosis,
                      report.diagnosis ? report.diagnosis->mistake : check::Mistake{}, result.name);
}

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

} // namespace

void CheckResults::add(Checked result) {
    isSaved = false;
    const auto earlier =
        std::ranges::find_if(rows, [&](const Checked& each) { return !each.isFinal && each.name == result.name; });
    if (earlier != rows.end()) {
        *earlier = std::move(result);
        return;
    }
    const auto place = std::ranges::upper_bound(rows, placeOf(result), {}, placeOf);
    if (selected > 0 && place - rows.begin() <= selected)
        ++selected;
    rows.insert(place, std::move(result));
}

std::string writeResults(const CheckResults& results) {
    Json json{{"rows", Json::array()}, {"skipped", Json::array()}};
    for (const Checked& row : results.rows)
        json["rows"].push_back(keptFormOf(row));
    for (const auto& [name, reason] : results.skipped)
        json["skipped"].push_back(keptFormOf(QStringList{name, reason}));
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

CheckResults readResults(const std::string& text) {
    const Json json = Json::parse(text);
    CheckResults results;
    std::ranges::transform(json.at("rows"), std::back_inserter(results.rows), checkedIn);
    for (const Json& skipped : json.at("skipped"))
        results.skipped.push_back({keptTexts(skipped).value(0), keptTexts(skipped).value(1)});
    return results;
}

} // namespace knightline::ui
