// Reading and writing lessons.
#include "core/io/scenario.h"
#include "core/io/text.h"
#include "core/io/writers.h"
#include "ui/session/loading.h"
#include "ui/teaching/lesson.h"
#include "ui/text/words.h"

#include <QtCore>

namespace knightline::ui {
namespace {

constexpr Names<Overlay, 4> kOverlays{{{Overlay::None, "none"},
                                       {Overlay::TrueDistance, "distance"},
                                       {Overlay::Estimate, "estimate"},
                                       {Overlay::Excess, "excess"}}};
constexpr Names<Colouring, 3> kColourings{{{Colouring::State, "state"}, {Colouring::G, "g"}, {Colouring::F, "f"}}};
constexpr Names<Strategy, 3> kStrategies{
    {{Strategy::Perfect, "perfect"}, {Strategy::Greedy, "greedy"}, {Strategy::Person, "person"}}};
constexpr Names<Method, 3> kMethods{
    {{Method::Plain, "plain"}, {Method::Memoised, "memoised"}, {Method::AlphaBeta, "alpha-beta"}}};
constexpr Names<CodeLanguage, 4> kCodeLanguages{{{CodeLanguage::Pseudocode, "pseudocode"},
                                                 {CodeLanguage::Python, "python"},
                                                 {CodeLanguage::Cpp, "cpp"},
                                                 {CodeLanguage::Java, "java"}}};

constexpr std::array<std::string_view, 4> kLessonKeys{"format", "version", "title", "slides"};
constexpr auto kSlideKeys = std::to_array<std::string_view>(
    {"position",   "step",  "until",        "text",       "question",   "answer", "view",  "panel",    "overlay",
     "alice",      "bob",   "hide-answers", "fine-steps", "folded",     "method", "rival", "captures", "colour",
     "whole-line", "title", "markdown",     "notes",      "words-only", "zoom",   "stops", "code"});
constexpr qsizetype kMostLessonWarnings = 5;

bool isLessonKey(std::string_view key) {
    return std::ranges::count(kLessonKeys, key) + std::ranges::count(kSlideKeys, key) > 0 || isScenarioKey(key);
}

std::vector<Problem> unknownKeys(const JsonValue& object, std::span<const std::string_view> known) {
    std::vector<Problem> warnings;
    for (const JsonValue& member : object.items)
        if (std::ranges::count(known, member.key) == 0 && std::ssize(warnings) <= kMostLessonWarnings)
            warnings.push_back({Cause::KeyUnknown, {excerpt(member.key)}});
    return warnings;
}

void requireShape(bool holds, const char* key, const char* example) {
    if (!holds)
        throw Error(Cause::KeyShape, {key, example});
}

/// Null if it is missing; throws if it is of another kind.
const JsonValue* memberOf(const JsonValue& object, const char* key, JsonValue::Kind kind, const char* example) {
    const JsonValue* member = object.member(key);
    requireShape(member == nullptr || member->is(kind), key, example);
    return member;
}

/// -1 unless it is a whole number that is not negative.
int countIn(const JsonValue& json) {
    const double number = json.is(JsonValue::Kind::Number) ? QByteArray::fromStdString(json.text).toDouble() : -1;
    return number >= 0 && number <= std::numeric_limits<int>::max() && number == std::floor(number)
               ? static_cast<int>(number)
               : -1;
}

QString textAt(const JsonValue& object, const char* key, qsizetype longest = kLongestSlideText) {
    const JsonValue* member = memberOf(object, key, JsonValue::Kind::Text, "\"text\"");
    QString text = member != nullptr ? QString::fromStdString(member->text) : QString();
    if (text.size() > longest)
        throw Failure(Tr::tr("'%1' is longer than %2 characters.").arg(key).arg(longest));
    return text;
}

bool flagAt(const JsonValue& object, const char* key) {
    const JsonValue* member = memberOf(object, key, JsonValue::Kind::Boolean, "true");
    return member != nullptr && member->text == "true";
}

int stepIn(const JsonValue& json, const char* key, const char* example) {
    const int step = json.text == "end" ? Playback::kEnd : countIn(json);
    requireShape(step >= 0, key, example);
    return step;
}

int stepAt(const JsonValue& object, const char* key, int fallback) {
    const JsonValue* member = object.member(key);
    return member != nullptr ? stepIn(*member, key, "7, \"end\"") : fallback;
}

std::vector<int> stopsAt(const JsonValue& object) {
    constexpr const char* kExample = "[4, 9, \"end\"]";
    std::vector<int> stops;
    if (const JsonValue* list = memberOf(object, "stops", JsonValue::Kind::List, kExample)) {
        requireShape(list->squares.empty(), "stops", kExample);
        for (const JsonValue& stop : list->items)
            stops.push_back(stepIn(stop, "stops", kExample));
    }
    std::ranges::sort(stops);
    return stops;
}

std::optional<QRect> zoomAt(const JsonValue& object, const Board& board) {
    constexpr const char* kExample = "[[0, 0], [7, 7]]";
    const JsonValue* corners = memberOf(object, "zoom", JsonValue::Kind::List, kExample);
    if (corners == nullptr)
        return std::nullopt;
    const std::vector<Square>& ends = corners->squares;
    requireShape(corners->items.empty() && ends.size() == 2 && board.contains(ends[0]) && board.contains(ends[1]),
                 "zoom", kExample);
    return QRect::span({ends[0].x, ends[0].y}, {ends[1].x, ends[1].y});
}

template <typename Value, std::size_t Count>
std::optional<Value> choiceAt(const JsonValue& object, const char* key, const Names<Value, Count>& names) {
    return object.member(key) != nullptr ? std::optional(parseChoice(textAt(object, key).toStdString(), names, key))
                                         : std::nullopt;
}

/// One of `ids`; by default, the first.
std::string_view idAt(const JsonValue& object, const char* key, const std::vector<std::string_view>& ids) {
    return ids[object.member(key) != nullptr ? findChoice(textAt(object, key).toStdString(), ids, key) : 0];
}

void readViewAndPanel(const JsonValue& json, ViewState& view) {
    std::vector views{kBoardView};
    std::vector panels{kNoPanel};
    for (const Subject& subject : subjects()) {
        std::ranges::transform(subject.views.begin() + 1, subject.views.end(), std::back_inserter(views), &View::id);
        std::ranges::transform(subject.panels(), std::back_inserter(panels), &SidePanel::id);
    }
    view.view = idAt(json, "view", views);
    view.panel = idAt(json, "panel", panels);
}

Setup setupAt(const JsonValue& json, std::vector<Problem>& warnings) {
    const JsonValue* position = json.member("position");
    if (position == nullptr && flagAt(json, "words-only"))
        return {};
    requireShape(position != nullptr && position->is(JsonValue::Kind::Object), "position",
                 R"({"board": {"width": 8, "height": 8}, "knight": [0, 0]})");
    const Input input = readEmbeddedScenario(*position);
    warnings.insert(warnings.end(), input.warnings.begin(), input.warnings.end());
    return setupFrom(input, 0, watchableSettings());
}

Slide readSlide(const JsonValue& json, qsizetype longestText, std::vector<Problem>& warnings) {
    Slide slide{setupAt(json, warnings)};
    slide.step = stepAt(json, "step", 0);
    slide.stops = stopsAt(json);
    slide.until = stepAt(json, "until", slide.stops.empty() ? slide.step : slide.stops.back());
    slide.isMarkdown = json.member("markdown") != nullptr;
    if (slide.isMarkdown && !textAt(json, "text", longestText).isEmpty())
        throw Failure(Tr::tr("Give either 'text' or 'markdown', not both."));
    slide.text = textAt(json, slide.isMarkdown ? "markdown" : "text", longestText);
    slide.title = textAt(json, "title");
    slide.notes = textAt(json, "notes", longestText);
    slide.isWordsOnly = flagAt(json, "words-only");
    slide.zoom = zoomAt(json, slide.setup.scenario.board);
    slide.question = textAt(json, "question");
    slide.answer = textAt(json, "answer");

    ViewState& view = slide.view;
    readViewAndPanel(json, view);
    view.overlay = choiceAt(json, "overlay", kOverlays).value_or(Overlay::None);
    view.players = {choiceAt(json, "alice", kStrategies).value_or(Strategy::Perfect),
                    choiceAt(json, "bob", kStrategies).value_or(Strategy::Perfect)};
    view.hideAnswers = flagAt(json, "hide-answers");
    view.fineSteps = flagAt(json, "fine-steps");
    view.folded = flagAt(json, "folded");
    view.colouring = choiceAt(json, "colour", kColourings).value_or(Colouring::State);
    view.wholeLine = flagAt(json, "whole-line");
    view.code = choiceAt(json, "code", kCodeLanguages);
    view.method = choiceAt(json, "method", kMethods);
    if (const JsonValue* rival = json.member("rival"))
        view.rival =
            withSettings(watchableSettings(),
                         rival->is(JsonValue::Kind::Null) ? SettingTexts() : readSearchSettings(*rival, warnings));
    if (const JsonValue* captures = memberOf(json, "captures", JsonValue::Kind::List, "[2, 0]")) {
        requireShape(captures->squares.empty(), "captures", "[2, 0]");
        for (const JsonValue& capture : captures->items) {
            const int pawn = countIn(capture);
            requireShape(pawn >= 0 && pawn < std::ssize(slide.setup.scenario.pawns) &&
                             !stateAfter(view.chosen).isCaptured(pawn),
                         "captures", "[2, 0]");
            view.chosen.push_back(pawn);
        }
    }
    return slide;
}

QJsonObject objectOf(const std::string& json) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(json)).object();
}

QJsonObject jsonOf(const Slide& slide) {
    const auto text = [](std::string_view id) { return QString::fromStdString(std::string(id)); };
    const auto name = [text](const auto& names, auto value) { return text(nameIn(names, value)); };
    const auto step = [](int value) { return value == Playback::kEnd ? QJsonValue("end") : QJsonValue(value); };
    const ViewState& view = slide.view;
    QJsonArray captures;
    std::ranges::for_each(view.chosen, [&captures](int pawn) { captures << pawn; });
    QJsonObject json{{"position", objectOf(writeScenario(slide.setup))},
                     {"step", step(slide.step)},
                     {"until", step(slide.until)},
                     {slide.isMarkdown ? "markdown" : "text", slide.text},
                     {"question", slide.question},
                     {"answer", slide.answer},
                     {"view", text(view.view)},
                     {"panel", text(view.panel.empty() ? kNoPanel : view.panel)},
                     {"overlay", name(kOverlays, view.overlay)},
                     {"alice", name(kStrategies, view.players.alice)},
                     {"bob", name(kStrategies, view.players.bob)},
                     {"hide-answers", view.hideAnswers},
                     {"fine-steps", view.fineSteps},
                     {"folded", view.folded},
                     {"rival", objectOf(writeSearchSettings(view.rival))},
                     {"captures", captures}};
    if (view.method)
        json["method"] = name(kMethods, *view.method);
    if (view.colouring != Colouring::State)
        json["colour"] = name(kColourings, view.colouring);
    if (view.wholeLine)
        json["whole-line"] = true;
    if (view.code)
        json["code"] = name(kCodeLanguages, *view.code);
    if (!slide.title.isEmpty())
        json["title"] = slide.title;
    if (!slide.notes.isEmpty())
        json["notes"] = slide.notes;
    if (slide.isWordsOnly)
        json["words-only"] = true;
    if (slide.zoom)
        json["zoom"] = QJsonArray{QJsonArray{slide.zoom->left(), slide.zoom->top()},
                                  QJsonArray{slide.zoom->right(), slide.zoom->bottom()}};
    QJsonArray stops;
    std::ranges::for_each(slide.stops, [&](int stop) { stops << step(stop); });
    if (!stops.isEmpty())
        json["stops"] = stops;
    return json;
}

/// The oldest that can hold it.
int versionFor(const Lesson& lesson) {
    const bool usesNew = std::ranges::any_of(lesson.slides, [](const Slide& slide) {
        return scenarioVersionFor(slide.setup) > 1 || scenarioVersionFor(slide.view.rival) > 1 ||
               slide.view.colouring != Colouring::State || slide.view.wholeLine || slide.view.code ||
               slide.view.view == "table" || !slide.title.isEmpty() || !slide.notes.isEmpty() || slide.isMarkdown ||
               slide.isWordsOnly || slide.zoom || !slide.stops.empty();
    });
    return usesNew ? 2 : 1;
}

} // namespace

bool isLesson(std::string_view bytes) {
    return decodeText(bytes).find("\"knightline-lesson\"") != std::string::npos;
}

Lesson readLesson(std::string_view bytes, qsizetype longestText) {
    const JsonValue json = parseJson(decodeText(bytes), isLessonKey);
    const JsonValue* format = json.member("format");
    requireShape(format != nullptr && format->text == "knightline-lesson", "format", "\"knightline-lesson\"");
    const JsonValue* version = json.member("version");
    requireShape(version != nullptr && countIn(*version) >= 1, "version", "1");
    if (countIn(*version) > kLessonVersion)
        throw Error(Cause::VersionTooNew, {countIn(*version), kLessonVersion}, version->line);
    const JsonValue* slides = json.member("slides");
    if (slides == nullptr || !slides->is(JsonValue::Kind::List) || !slides->squares.empty() || slides->items.empty() ||
        slides->items.size() > kMostSlides)
        throw Failure(Tr::tr("A lesson needs a list of 1 to %1 slides.").arg(kMostSlides));

    Lesson lesson{{}, textAt(json, "title")};
    for (const Problem& warning : unknownKeys(json, kLessonKeys))
        lesson.warnings << describe(warning);
    for (const JsonValue& slide : slides->items) {
        const auto onThisSlide = [number = lesson.slides.size() + 1](const QString& cause) {
            return Tr::tr("Slide %1: %2").arg(QString::number(number), cause);
        };
        const auto withoutLine = [](Problem problem) { // The slide's number says where.
            problem.line = 0;
            return describe(problem);
        };
        std::vector<Problem> warnings = unknownKeys(slide, kSlideKeys);
        try {
            lesson.slides.push_back(readSlide(slide, longestText, warnings));
        } catch (const Error& error) {
            throw Failure(onThisSlide(withoutLine(error.problem())));
        } catch (const Failure& failure) {
            throw Failure(onThisSlide(QString::fromUtf8(failure.what())));
        }
        for (const Problem& warning : warnings)
            lesson.warnings << onThisSlide(withoutLine(warning));
        for (const QString& name : unknownPlaceholders(lesson.slides.back()))
            lesson.warnings << onThisSlide(Tr::tr("%1 stands for no number here, so it is shown as it is.").arg(name));
    }
    if (lesson.warnings.size() > kMostLessonWarnings)
        lesson.warnings = lesson.warnings.first(kMostLessonWarnings) << QStringLiteral("…");
    return lesson;
}

std::string writeLesson(const Lesson& lesson) {
    // A slide a line: indented, every coordinate would have a line of its own.
    const auto compact = [](const QJsonObject& object) { return QJsonDocument(object).toJson(QJsonDocument::Compact); };
    QByteArrayList slides;
    for (const Slide& slide : lesson.slides)
        slides << compact(jsonOf(slide));
    const QByteArray head =
        compact({{"format", "knightline-lesson"}, {"version", versionFor(lesson)}, {"title", lesson.title}});
    const QByteArray text = head.chopped(1) + ",\"slides\":[\n" + slides.join(",\n") + "\n]}\n";
    if (std::cmp_greater(text.size(), kMaxInputBytes)) // It could not be opened again.
        throw Failure(
            ::Tr::tr("The lesson is larger than the limit of %1 MiB. Remove some slides.").arg(kMaxInputBytes >> 20));
    return text.toStdString();
}

} // namespace knightline::ui
