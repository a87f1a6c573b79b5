// The numbers in a slide's text come from the solvers, so they cannot disagree with the board.
#include "core/search/router.h"
#include "ui/session/lesson.h"
#include "ui/text/words.h"

#include <QRegularExpression>

namespace knightline::ui {
namespace {

using Numbers = QHash<QString, QString>;

void addSearch(Numbers& numbers, const QString& prefix, const PathResult& result) {
    const auto moves = [](const Route& route) {
        return route.empty() ? Tr::tr("unreachable") : countText(*movesOf(route));
    };
    numbers[prefix + "moves"] = moves(result.trace.route());
    numbers[prefix + "shortest"] = moves(result.detour ? result.detour->shortest : result.trace.route());
    numbers[prefix + "expanded"] = countText(result.trace.steps());
    numbers[prefix + "peak"] = countText(result.trace.peakOpenCount());
}

void addGame(Numbers& numbers, const Scene& scene) {
    const GameSolution& game = *scene.game;
    const GameSize size = gameSize(game.pawnCount());
    numbers["total"] = countText(game.total());
    numbers["line"] = countText(scene.movesAfter(static_cast<int>(scene.order.size())));
    numbers["orders"] = digitsText(size.captureOrders);
    numbers["nodes"] = digitsText(size.treeNodes);
    numbers["states"] = countText(size.states);
    for (const auto& [name, strategy] : {std::pair{"best", Strategy::Perfect}, {"greedy", Strategy::Greedy}}) {
        if (const std::optional<Option> option = chooseCapture(game, {}, strategy)) {
            numbers[name] = pawnLabel(option->pawn);
            numbers[name + QString("-moves")] = countText(option->moves);
            numbers[name + QString("-total")] = countText(option->value());
        }
    }
    if (scene.evaluation) {
        const Counters& counters = scene.evaluation->steps.back().counters;
        numbers["calls"] = countText(counters.calls);
        numbers["hits"] = countText(counters.tableHits);
        numbers["cuts"] = countText(counters.cutOffs);
    }
}

} // namespace

QString withNumbers(QString text, const Session& session, int slideStep) {
    const Scene& scene = session.scene();
    Numbers numbers;
    if (scene.path) {
        addSearch(numbers, {}, *scene.path);
        const SearchTrace& trace = scene.path->trace;
        const int done = stepOf(scene.pathMoment(*scene.path, std::min(slideStep, scene.searchSteps())).tick);
        if (done < trace.steps()) {
            numbers["next"] = nameOf(trace.expandedAt(done + 1), scene.notation());
            numbers["next-f"] = costText(trace.node(trace.expandedAt(done + 1), endOfStep(done)).f);
        }
    }
    if (scene.rival)
        addSearch(numbers, "rival-", *scene.rival);
    if (scene.game)
        addGame(numbers, scene);
    if (const auto& report = session.solvers().labReport().value())
        numbers["overestimates"] = countText(report->verdict.overestimates);

    // Other braces are the teacher's own text. While the solvers work, any name may still get its number.
    static const QRegularExpression placeholder("\\{([a-z-]+)\\}");
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(QString(text)))
        text.replace(match.captured(),
                     numbers.value(match.captured(1), session.progress() ? QStringLiteral("…") : match.captured()));
    return text;
}

} // namespace knightline::ui
