// Reading and writing lessons.
#include "core/io/scenario.h"
#include "core/io/text.h"
#include "core/io/writers.h"
#include "core/support/progress.h"
#include "ui/formats/loading.h"
#include "ui/formats/set_tasks.h"
#include "ui/formats/slide_json.h"
#include "ui/text/slide_markup.h"
#include "ui/text/words.h"

#include <QBuffer>
#include <QImageReader>
#include <QtCore>
#include <nlohmann/json.hpp>

namespace knightline::ui {
namespace {

constexpr Names<CodeLanguage, 4> kCodeLanguages{{{CodeLanguage::Pseudocode, "pseudocode"},
                                                 {CodeLanguage::Python, "python"},
                                                 {CodeLanguage::Cpp, "cpp"},
                                                 {CodeLanguage::Java, "java"}}};

constexpr std::array<std::string_view, 4> kLessonKeys{"format", "version", "title", "slides"};
constexpr auto kSlideKeys = std::to_array<std::string_view>(
    {"position", "step",     "until",  "text",       "question", "answer",  "view", "panel",  "hide-answers",
     "title",    "markdown", "notes",  "words-only", "zoom",     "stops",   "code", "reveal", "picture",
     "rings",    "arrows",   "expect", "choices",    "task",     "problem", "beat", "points", "personal"});
constexpr qsizetype kMostLessonWarnings = 5;

/// With those of the subjects' options.
std::vector<std::string_view> slideKeys() {
    std::vector<std::string_view> keys(kSlideKeys.begin(), kSlideKeys.end());
    for (const OptionsKind* kind : optionsKindsOf(subjects()))
        keys.insert(keys.end(), kind->keys.begin(), kind->keys.end());
    return keys;
}

bool isLessonKey(std::string_view key) {
    return std::ranges::count(kLessonKeys, key) > 0 || isScenarioKey(key) || std::ranges::count(slideKeys(), key) > 0;
}

std::vector<Problem> unknownKeys(const JsonValue& object, std::span<const std::string_view> known) {
    std::vector<Problem> warnings;
    for (const JsonValue& member : object.items)
        if (std::ranges::count(known, member.key) == 0 && std::ssize(warnings) <= kMostLessonWarnings)
            warnings.push_back({Cause::KeyUnknown, {excerpt(member.key)}});
    return warnings;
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

QByteArray pictureAt(const JsonValue& object) {
    const auto decoded = QByteArray::fromBase64Encoding(textAt(object, "picture", kMaxInputBytes).toLatin1(),
                                                        QByteArray::AbortOnBase64DecodingErrors);
    if (decoded && decoded.decoded.isEmpty())
        return {};
    QBuffer file;
    file.setData(*decoded);
    if (const QSize size = QImageReader(&file, "png").size();
        !decoded || size.isEmpty() || std::max(size.width(), size.height()) > kLargestSlidePicture)
        throw Failure(
            Tr::tr("'picture' must be a PNG in base64, of up to %1 pixels a side.").arg(kLargestSlidePicture));
    return *decoded;
}

std::vector<Mark> marksAt(const JsonValue& object, const Board& board) {
    constexpr std::size_t kMostMarks = 200;
    std::vector<Mark> marks;
    for (const auto& [key, ends] : {std::pair{"arrows", 2U}, {"rings", 1U}}) {
        constexpr const char* kExample = "[[0, 0], [1, 2]]";
        const JsonValue* list = memberOf(object, key, JsonValue::Kind::List, kExample);
        if (list == nullptr)
            continue;
        const std::vector<Square>& squares = list->squares;
        requireShape(list->items.empty() && squares.size() % ends == 0 && squares.size() <= kMostMarks * ends &&
                         std::ranges::all_of(squares, [&](Square each) { return board.contains(each); }),
                     key, kExample);
        for (std::size_t i = 0; i < squares.size(); i += ends)
            marks.push_back({squares[i + ends - 1], ends == 2 ? std::optional(squares[i]) : std::nullopt});
    }
    return marks;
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
        std::ranges::transform(subject.panels(), std::back_inserter(panels), &PanelTab::id);
    }
    view.view = idAt(json, "view", views);
    view.panel = idAt(json, "panel", panels);
}

Setup setupAt(const JsonValue& json, std::vector<Problem>& warnings) {
    const JsonValue* position = json.member("position");
    if (position == nullptr && (flagAt(json, "words-only") || json.member("problem") != nullptr))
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
    slide.isWordsOnly = flagAt(json, "words-only") || json.member("position") == nullptr;
    slide.zoom = zoomAt(json, slide.setup.scenario.board);
    slide.revealsItems = flagAt(json, "reveal");
    slide.picture = pictureAt(json);
    slide.marks = marksAt(json, slide.setup.scenario.board);
    slide.question = textAt(json, "question");
    slide.answer = textAt(json, "answer");
    slide.expected = textAt(json, "expect");
    slide.choices = textAt(json, "choices");
    readTask(json, slide);
    // A draft may have any task.
    if (const QString fault = longestText == kLongestSlideText ? faultOfTask(slide) : QString(); !fault.isEmpty())
        throw Failure(fault);

    ViewState& view = slide.view;
    readViewAndPanel(json, view);
    view.hideAnswers = flagAt(json, "hide-answers");
    view.code = choiceAt(json, "code", kCodeLanguages);
    for (const OptionsKind* kind : optionsKindsOf(subjects()))
        kind->read(json, slide.setup.scenario, view, warnings);
    return slide;
}

nlohmann::json jsonOf(const Slide& slide) {
    const auto step = [](int value) { return value == Playback::kEnd ? nlohmann::json("end") : nlohmann::json(value); };
    const ViewState& view = slide.view;
    nlohmann::json json{{"step", step(slide.step)},
                        {"until", step(slide.until)},
                        {slide.isMarkdown ? "markdown" : "text", slide.text.toStdString()},
                        {"question", slide.question.toStdString()},
                        {"answer", slide.answer.toStdString()},
                        {"view", view.view},
                        {"panel", view.panel.empty() ? kNoPanel : view.panel},
                        {"hide-answers", view.hideAnswers}};
    json["position"] = embedded(writeScenario(slide.setup));
    for (const OptionsKind* kind : optionsKindsOf(subjects()))
        kind->write(view, json);
    if (view.code)
        json["code"] = nameIn(kCodeLanguages, *view.code);
    if (!slide.title.isEmpty())
        json["title"] = slide.title.toStdString();
    if (!slide.notes.isEmpty())
        json["notes"] = slide.notes.toStdString();
    if (slide.isWordsOnly)
        json["words-only"] = true;
    if (slide.zoom)
        json["zoom"] = {{slide.zoom->left(), slide.zoom->top()}, {slide.zoom->right(), slide.zoom->bottom()}};
    if (slide.revealsItems)
        json["reveal"] = true;
    if (!slide.picture.isEmpty())
        json["picture"] = slide.picture.toBase64().toStdString();
    for (const Mark& mark : slide.marks)
        for (const std::optional<Square> end : {mark.from, std::optional(mark.square)})
            if (end)
                json[mark.from ? "arrows" : "rings"].push_back({end->x, end->y});
    if (!slide.expected.isEmpty())
        json["expect"] = slide.expected.toStdString();
    if (!slide.choices.isEmpty())
        json["choices"] = slide.choices.toStdString();
    if (slide.task)
        writeTask(*slide.task, json);
    for (const int stop : slide.stops)
        json["stops"].push_back(step(stop));
    return json;
}

/// The oldest that can hold it.
int versionFor(const Lesson& lesson) {
    int version = 1;
    for (const Slide& slide : lesson.slides) {
        if (scenarioVersionFor(slide.setup) > 1 || slide.view.code || !slide.title.isEmpty() ||
            !slide.notes.isEmpty() || slide.isMarkdown || slide.isWordsOnly || slide.zoom || !slide.stops.empty())
            version = std::max(version, 2);
        if (slide.revealsItems || !slide.picture.isEmpty() || !slide.marks.empty() || slide.task ||
            !slide.expected.isEmpty() || !slide.choices.isEmpty() ||
            (slide.isMarkdown && (prepareMarkdown(slide.text).hasFormulas || prepareMarkdown(slide.notes).hasFormulas)))
            version = 3;
        for (const OptionsKind* kind : optionsKindsOf(subjects()))
            if (kind->lessonVersion != nullptr)
                version = std::max(version, kind->lessonVersion(slide.view));
    }
    return version;
}

} // namespace

bool isLesson(std::string_view bytes, const Progress& progress) {
    return decodeText(bytes, progress).find("\"knightline-lesson\"") != std::string::npos;
}

Lesson readLesson(std::string_view bytes, qsizetype longestText, const Progress& progress) {
    const JsonValue json =
        parseJson(decodeText(bytes, stageOf(progress, 0, 0.1)), isLessonKey, 1, stageOf(progress, 0.1, 0.7));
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
        report(progress,
               0.7 + 0.3 * static_cast<double>(lesson.slides.size()) / static_cast<double>(slides->items.size()));
        std::vector<Problem> warnings = unknownKeys(slide, slideKeys());
        try {
            lesson.slides.push_back(readSlide(slide, longestText, warnings));
        } catch (const Error& error) {
            throw Failure(onThisSlide(withoutLine(error.problem())));
        } catch (const Failure& failure) {
            throw Failure(onThisSlide(QString::fromUtf8(failure.what())));
        }
        for (const Problem& warning : warnings)
            lesson.warnings << onThisSlide(withoutLine(warning));
        if (Slide& read = lesson.slides.back(); read.isMarkdown && countIn(*version) < 3)
            for (QString* text : {&read.text, &read.notes})
                *text = withDollarsEscaped(*text);
        for (const QString& warning : warningsOn(lesson.slides.back()))
            lesson.warnings << onThisSlide(warning);
    }
    if (lesson.warnings.size() > kMostLessonWarnings)
        lesson.warnings = lesson.warnings.first(kMostLessonWarnings) << QStringLiteral("…");
    return lesson;
}

std::string writeLesson(const Lesson& lesson) {
    // A slide a line: indented, every coordinate would have a line of its own.
    std::string text = nlohmann::json{{"format", "knightline-lesson"},
                                      {"version", versionFor(lesson)},
                                      {"title", lesson.title.toStdString()}}
                           .dump();
    text.back() = ',';
    text += "\"slides\":[";
    for (const Slide& slide : lesson.slides)
        text += (text.back() == '[' ? "\n" : ",\n") + jsonOf(slide).dump();
    text += "\n]}\n";
    if (std::cmp_greater(text.size(), kMaxInputBytes)) // It could not be opened again.
        throw Failure(
            ::Tr::tr("The lesson is larger than the limit of %1 MiB. Remove some slides.").arg(kMaxInputBytes >> 20));
    return text;
}

} // namespace knightline::ui
