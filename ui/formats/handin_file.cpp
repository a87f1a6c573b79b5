#include "ui/formats/handin_file.h"

#include "core/io/json.h"
#include "ui/formats/packed_text.h"
#include "ui/formats/slide_json.h"
#include "ui/text/failure.h"
#include "ui/text/tr.h"

#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace knightline::ui {

namespace {

constexpr QLatin1String kHandInMark("knightline-handin:");
constexpr qsizetype kMostHandInBytes = 4 << 20;

TaskWork workIn(const JsonValue& json) {
    TaskWork work{{}, textAt(json, "code", kMostHandInBytes)};
    if (!work.code.isEmpty())
        work.language = textAt(json, "language");
    if (const JsonValue* answers = memberOf(json, "answers", JsonValue::Kind::List, "[\"2,4\"]")) {
        requireShape(answers->squares.empty() && std::ssize(answers->items) <= kMostReplies, "answers", "[\"2,4\"]");
        for (const JsonValue& answer : answers->items) {
            requireShape(answer.is(JsonValue::Kind::Text), "answers", "[\"2,4\"]");
            work.replies << QString::fromStdString(answer.text);
        }
    }
    return work;
}

std::string jsonIn(const QString& text) {
    if (text.trimmed().startsWith('{'))
        return text.toStdString();
    // A course site may break the line with tags, and write its signs as entities.
    static const QRegularExpression tag(QStringLiteral("<[^<>]*>"));
    static const QRegularExpression entity(QStringLiteral("&#(x?)([0-9a-fA-F]{1,4});|&\\w+;"));
    const QString line = text.mid(text.indexOf(kHandInMark) + kHandInMark.size()).remove(tag);
    QString packed;
    qsizetype from = 0;
    for (const QRegularExpressionMatch& match : entity.globalMatch(line)) {
        packed += line.mid(from, match.capturedStart() - from) +
                  QChar(match.captured(2).toUShort(nullptr, match.captured(1).isEmpty() ? 10 : 16));
        from = match.capturedEnd();
    }
    const std::optional<std::string> json =
        unpackText(packed + line.mid(from), QByteArray::Base64Encoding, kMostHandInBytes);
    if (!json)
        throw Failure(Tr::tr("The hand-in is damaged, perhaps cut short when it was copied."));
    return *json;
}

} // namespace

std::string writeHandIn(const HomeworkAnswers& answers) {
    nlohmann::ordered_json json{{"format", "knightline-handin"},
                                {"version", kHandInVersion},
                                {"homework", answers.homework.toStdString()},
                                {"edition", answers.edition.toStdString()},
                                {"title", answers.title.toStdString()},
                                {"name", answers.name.toStdString()},
                                {"number", answers.number.toStdString()},
                                {"tasks", nlohmann::ordered_json::array()}};
    for (const auto& [key, work] : answers.work.asKeyValueRange()) {
        nlohmann::ordered_json task{{"key", key.toStdString()}};
        for (const QString& reply : work.replies)
            task["answers"].push_back(reply.toStdString());
        if (!work.code.isEmpty()) {
            task["language"] = work.language.toStdString();
            task["code"] = work.code.toStdString();
        }
        json["tasks"].push_back(std::move(task));
    }
    return json.dump() + '\n';
}

QString writeHandInText(const HomeworkAnswers& answers) {
    return kHandInMark + packText(writeHandIn(answers), QByteArray::Base64Encoding) + ":end";
}

bool holdsHandIn(const QString& text) {
    return text.contains(kHandInMark) ||
           (text.left(1000).trimmed().startsWith('{') && text.contains("\"knightline-handin\""));
}

HomeworkAnswers readHandIn(const QString& text) {
    if (!holdsHandIn(text))
        throw Failure(Tr::tr("This is not a hand-in that Knightline has saved."));
    if (text.size() > kMostHandInBytes)
        throw Error(Cause::FileTooLarge, {kMostHandInBytes >> 20});
    const JsonValue json = parseJson(jsonIn(text), [](std::string_view) { return true; });
    const JsonValue* version = json.member("version");
    requireShape(version != nullptr && countIn(*version) >= 1, "version", "1");
    if (countIn(*version) > kHandInVersion)
        throw Error(Cause::VersionTooNew, {countIn(*version), kHandInVersion});
    HomeworkAnswers answers{textAt(json, "homework"), textAt(json, "title"), textAt(json, "name").left(kLongestName),
                            textAt(json, "number").left(kLongestName)};
    answers.edition = textAt(json, "edition");
    if (const JsonValue* tasks = memberOf(json, "tasks", JsonValue::Kind::List, "[]"))
        for (const JsonValue& task : tasks->items)
            answers.work[textAt(task, "key")] = workIn(task);
    return answers;
}

} // namespace knightline::ui
