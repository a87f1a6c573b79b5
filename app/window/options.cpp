#include "app/window/options.h"

#include "core/io/piece_names.h"
#include "ui/teaching/exercises.h"

#include <QCommandLineParser>
#include <QRegularExpression>

namespace knightline::ui {
namespace {

qlonglong numberIn(const QString& text, const QString& flag, qlonglong lowest, qlonglong highest) {
    bool isNumber = false;
    const qlonglong number = text.toLongLong(&isNumber);
    if (!isNumber || number < lowest || number > highest)
        throw UsageError(QStringLiteral("--%1 takes whole numbers from %2 to %3, not '%4'.")
                             .arg(flag)
                             .arg(lowest)
                             .arg(highest)
                             .arg(text));
    return number;
}

/// Moves the flags that QApplication documents out of `arguments`. Qt would do that itself, but only once it has
/// opened the display, which --export must not need.
QStringList takeQtFlags(QStringList& arguments) {
    static const QRegularExpression withValue("^--?(platform(pluginpath|theme)?|plugin|qwindow(geometry|icon|title)|"
                                              "session|style(sheet)?|display|geometry|name|title|icon|visual)$");
    static const QRegularExpression alone("^--?(reverse|widgetcount|(no|do)grab|(style|stylesheet|qmljsdebugger)=.*)$");
    QStringList taken;
    for (qsizetype i = 1; i < arguments.size() && arguments[i] != "--";) {
        const bool hasValue = arguments[i].contains(withValue);
        if (hasValue && i + 1 == arguments.size())
            throw UsageError(arguments[i] + " needs a value.");
        const qsizetype count = hasValue ? 2 : arguments[i].contains(alone) ? 1 : 0;
        taken << arguments.mid(i, count);
        arguments.remove(i, count);
        i += count == 0 ? 1 : 0;
    }
    return taken;
}

QStringList languageCodes() {
    QStringList codes;
    for (const Language& language : kLanguages)
        if (language != kSystemLanguage)
            codes << QString::fromUtf8(QByteArrayView(language.code));
    return codes;
}

void describeFlags(QCommandLineParser& parser) {
    parser.setApplicationDescription("Teaches A* and minimax with a knight on a chessboard.");
    parser.addPositionalArgument("file", "A position of any kind, or a lesson.", "[file]");
    parser.addOptions({
        {{"h", "help"}, "Print this help."},
        {"version", "Print the version."},
        {"mode", "path or game.", "mode"},
        {"step", "The step to show: a number, or end.", "step"},
        {"lang", languageCodes().join(" or ") + "; the system's by default.", "language"},
        {"present", "Start in presenter mode."},
        {"algorithm", "astar, bfs, greedy, dijkstra, bidirectional or ida.", "name"},
        {"heuristic",
         "A formula such as dx+dy, or a name: zero; manhattan = (dx+dy)/3; chebyshev = max(dx,dy)/2; "
         "euclidean = sqrt((dx^2+dy^2)/5); octile; knight, exact without walls. For another piece, each is scaled to "
         "suit it.",
         "heuristic"},
        {"tie-break", "deep, fifo or lifo.", "name"},
        {"revisit", "open, reopen or never.", "name"},
        {"move-cost", "What one move adds to g.", "cost"},
        {"weight", "W, for astar and ida: f = g + W*h.", "weight"},
        {"piece", "knight, leaper:A,B, grid4 or grid8.", "piece"},
        {"preset", "tutorial: an A* like the widely published one.", "name"},
        {"lesson", "Start a shipped lesson, or one from a file.", "id or file"},
        {"list-lessons", "List the shipped lessons."},
        {"export", "Write a .png, .svg, .pdf or .gif, without a window. With --lesson, a .pdf of its slides.", "file"},
        {"pages",
         "Of a lesson's PDF: last (default) has each slide at its end, clicks a page for each click, and handout no "
         "answers.",
         "pages"},
        {"layout", "What an export has beside the board: words (default), panel, or board for nothing.", "layout"},
        {"size", "The export's size; 1280x720 by default.", "WxH"},
        {"frames", QStringLiteral("The most frames in a GIF; %1 by default.").arg(kUsualFrames), "count"},
        {"worksheet", "Write exercises and their answer key as a PDF.", "file"},
        {"topic", "The worksheet's topic: path, game, admissible, table or alpha-beta, or several with commas between.",
         "topic"},
        {"key", "Write the answer key to a PDF of its own.", "file"},
        {"variants", "Make this many numbered sheets, each different.", "count"},
        {"balanced", "Spread the answers evenly over the variants."},
        {"from-position", "Make one exercise of the file's position."},
        {"count", QStringLiteral("How many exercises; %1 by default.").arg(kUsualExercises), "count"},
        {"seed", "The same seed gives the same exercises; 1 by default.", "seed"},
        {"mark", "Mark a class's hand-ins, without a window. With --lesson, for that homework.", "zip or folder"},
        {"out", "Where --mark writes marks.csv and feedback.zip.", "folder"},
        {"roster", "The class list for --mark, so that those who handed in nothing get a row.", "csv"},
        {"time-limit", "CPU seconds for a run of a program that is marked; 10 by default.", "seconds"},
    });
}

QString helpOf(const QCommandLineParser& parser) {
    // Qt's own first line has the whole path on Windows.
    return "Usage: knightline [options] [file]\n" + parser.helpText().section('\n', 1) +
           "\nQt's own flags, such as -platform wayland, are passed on to it.\n";
}

void readOutputFlags(const QCommandLineParser& parser, Options& options) {
    for (const auto& [flag, needed] : {std::pair{"size", "export"},
                                       {"frames", "export"},
                                       {"layout", "export"},
                                       {"pages", "export"},
                                       {"pages", "lesson"},
                                       {"topic", "worksheet"},
                                       {"count", "worksheet"},
                                       {"seed", "worksheet"},
                                       {"key", "worksheet"},
                                       {"variants", "worksheet"},
                                       {"balanced", "worksheet"},
                                       {"from-position", "worksheet"},
                                       {"worksheet", "topic"},
                                       {"mark", "out"},
                                       {"out", "mark"},
                                       {"roster", "mark"},
                                       {"time-limit", "mark"}})
        if (parser.isSet(flag) && !parser.isSet(needed))
            throw UsageError(QStringLiteral("--%1 needs --%2.").arg(flag, needed));
    options.exportPath = parser.value("export");
    if (parser.isSet("lesson") && parser.isSet("export") && !options.exportPath.endsWith(".pdf", Qt::CaseInsensitive))
        throw UsageError("A lesson is exported as a .pdf.");
    if (parser.isSet("pages"))
        options.pages = parseChoice(parser.value("pages").toStdString(), kSlidePagesNames, "--pages");
    if (parser.isSet("layout")) {
        using Layout = Options::Layout;
        constexpr Names<Layout, 3> kLayouts{
            {{Layout::Words, "words"}, {Layout::Board, "board"}, {Layout::Panel, "panel"}}};
        options.layout = parseChoice(parser.value("layout").toStdString(), kLayouts, "--layout");
        if (options.layout == Layout::Panel && options.exportPath.endsWith(".gif", Qt::CaseInsensitive))
            throw UsageError("--layout panel makes a .png, .svg or .pdf.");
    }
    if (parser.isSet("export") && !isExportName(options.exportPath))
        throw UsageError("--export takes a name that ends in .png, .svg, .pdf or .gif.");
    if (parser.isSet("size")) {
        const QString size = parser.value("size").toLower().replace(u'×', 'x');
        const auto side = [](const QString& text) {
            return static_cast<int>(numberIn(text, "size", kSmallestPictureSide, kLargestPictureSide));
        };
        options.size = {side(size.section('x', 0, 0)), side(size.section('x', 1))};
    }
    if (parser.isSet("frames"))
        options.frames = static_cast<int>(numberIn(parser.value("frames"), "frames", 2, kMostFrames));
}

void readMarkingFlags(const QCommandLineParser& parser, Options& options) {
    options.markPath = parser.value("mark");
    options.outFolder = parser.value("out");
    options.roster = parser.value("roster");
    if (parser.isSet("mark") && (options.markPath.isEmpty() || options.outFolder.isEmpty()))
        throw UsageError("--mark and --out each need a name.");
    if (parser.isSet("mark") && (parser.isSet("export") || !options.file.isEmpty()))
        throw UsageError("--mark takes one zip or folder, and no --export.");
    const double seconds = parser.value("time-limit").toDouble();
    if (parser.isSet("time-limit") && !(seconds >= 0.01 && seconds <= 3600))
        throw UsageError("--time-limit takes seconds from 0.01 to 3600, not '" + parser.value("time-limit") + "'.");
    if (parser.isSet("time-limit"))
        options.timeLimit = std::chrono::milliseconds(qRound(seconds * 1000));
}

void readWorksheetFlags(const QCommandLineParser& parser, Options& options) {
    options.worksheetPath = parser.value("worksheet");
    options.keyPath = parser.value("key");
    options.worksheet.isBalanced = parser.isSet("balanced");
    options.worksheetFromPosition = parser.isSet("from-position");
    for (const char* flag : {"count", "seed", "variants", "balanced"})
        if (options.worksheetFromPosition && parser.isSet(flag))
            throw UsageError(QStringLiteral("--from-position makes one exercise, and takes no --%1.").arg(flag));
    if (parser.isSet("topic")) {
        std::vector<std::string_view> topics;
        std::ranges::transform(allExercises(), std::back_inserter(topics), &Exercises::topic);
        options.worksheet.topics.clear();
        for (const QString& topic : parser.value("topic").split(QRegularExpression("[,，]")))
            options.worksheet.topics.push_back(topics[findChoice(topic.trimmed().toStdString(), topics, "--topic")]);
        options.worksheet.count = std::max(kUsualExercises, static_cast<int>(options.worksheet.topics.size()));
    }
    if (parser.isSet("variants"))
        options.worksheet.variants =
            static_cast<int>(numberIn(parser.value("variants"), "variants", 1, kMostExercisesInAllVariants));
    if (parser.isSet("count"))
        options.worksheet.count = static_cast<int>(numberIn(parser.value("count"), "count", 1, kMostExercises));
    if (parser.isSet("seed"))
        options.worksheet.seed = numberIn(parser.value("seed"), "seed", 0, std::numeric_limits<qlonglong>::max());
}

} // namespace

Options parseOptions(QStringList arguments) {
    Options options;
    options.forQt = takeQtFlags(arguments);
    QCommandLineParser parser;
    describeFlags(parser);
    if (!parser.parse(arguments))
        throw UsageError(parser.errorText());
    if (parser.positionalArguments().size() > 1)
        throw UsageError("Give one file at a time.");

    if (parser.isSet("help"))
        options.reply = helpOf(parser);
    else if (parser.isSet("version"))
        options.reply = "knightline " KNIGHTLINE_VERSION "\n";
    options.file = parser.positionalArguments().value(0);
    options.present = parser.isSet("present");
    options.lesson = parser.value("lesson");
    options.listLessons = parser.isSet("list-lessons");
    if (parser.isSet("mode"))
        options.flags.mode = parseChoice(parser.value("mode").toStdString(), kModeNames, "--mode");
    if (parser.isSet("piece"))
        options.flags.piece = parsePiece(parser.value("piece").toStdString());
    options.stepGiven = parser.isSet("step");
    if (options.stepGiven)
        options.flags.step = parser.value("step") == "end"
                                 ? Playback::kEnd
                                 : static_cast<int>(numberIn(parser.value("step"), "step", 0, Playback::kEnd - 1));
    if (parser.isSet("lang"))
        options.language = languageNamed(parser.value("lang").toStdString());
    for (const std::string_view setting : kSettingNames)
        if (const QString flag = QString::fromStdString(std::string(setting)); parser.isSet(flag))
            options.flags.settings.emplace(setting, parser.value(flag).toStdString());
    withSettings({}, options.flags.settings); // Throws now for what would fail later.
    readOutputFlags(parser, options);
    readWorksheetFlags(parser, options);
    readMarkingFlags(parser, options);
    return options;
}

} // namespace knightline::ui
