#include "ui/path/summaries.h"

#include "core/search/router.h"
#include "ui/look/look.h"
#include "ui/path/painters.h"
#include "ui/path/words.h"

namespace knightline::ui {
namespace {

void plotOpenSet(QPainter& painter, const QRectF& area, const ViewModel& model, int steps, const PathResult& result,
                 const QColor& fill, const QColor& line) {
    const int peak = std::max(model.path->trace.peakOpenCount(), model.rival ? model.rival->trace.peakOpenCount() : 0);
    const int samples = std::min(steps, qCeil(area.width()));
    QPolygonF curve{area.bottomLeft()};
    for (int sample = 0; sample <= samples; ++sample) {
        const double along = static_cast<double>(sample) / samples;
        const PathMoment moment = model.pathMoment(result, std::round(along * steps));
        curve << area.bottomLeft() + QPointF(along * area.width(),
                                             -area.height() * result.trace.openCountAfter(stepOf(moment.tick)) / peak);
        if (moment.finished)
            break;
    }
    curve << QPointF(curve.back().x(), area.bottom());
    painter.setPen(QPen(line, 1));
    painter.setBrush(fill);
    painter.drawPolygon(curve);
}

void addSearch(SlideNumbers& numbers, const QString& prefix, const PathResult& result) {
    const auto moves = [](const Route& route) {
        return route.empty() ? Tr::tr("unreachable") : countText(*movesOf(route));
    };
    numbers[prefix + "moves"] = moves(result.trace.route());
    numbers[prefix + "shortest"] = moves(result.detour ? result.detour->shortest : result.trace.route());
    numbers[prefix + "expanded"] = countText(result.trace.steps());
    numbers[prefix + "peak"] = countText(result.trace.peakOpenCount());
}

} // namespace

Answer searchAnswer(const Session& session) {
    const ViewModel& model = session.model();
    if (model.view.hideAnswers && session.playback().step() < model.searchSteps())
        return hiddenAnswer(Tr::tr("How many moves?"));
    const SearchTrace& trace = model.path->trace;
    const QString work = Tr::tr("Expansions: %1").arg(countText(trace.steps())) + " · " + summaryOf(trace.settings());
    if (trace.route().empty())
        return {Tr::tr("Unreachable"), work, theme().bad};
    const QString moves = movesText(*movesOf(trace.route()));
    const std::optional<Detour>& detour = model.path->detour;
    if (!detour)
        return {moves, Tr::tr("The shortest route.") + '\n' + work};
    return {moves, Tr::tr("Not the shortest: %1 are enough.").arg(movesText(*movesOf(detour->shortest))) + '\n' + work,
            theme().bad, Tr::tr("Where it goes astray"),
            [at = model.stepForExpansion(detour->step)](Session& shown) { shown.playback().seek(at); }};
}

std::vector<LegendEntry> searchLegend(const ViewModel& model, const Theme& theme) {
    const bool filled = !model.overlay;
    const auto tile = [&](const QString& text, SquareState state, bool current) {
        return LegendEntry{text, [=, &theme](QPainter& painter, const QRectF& rect) {
                               drawTile(painter, rect, theme, state, {}, current, filled);
                           }};
    };
    std::vector<LegendEntry> entries{
        tile(Tr::tr("open"), SquareState::Open, false), tile(Tr::tr("closed"), SquareState::Closed, false),
        tile(Tr::tr("current"), SquareState::Closed, true), arrowEntry(Tr::tr("route"), theme.route, false)};
    if (!model.view.hideAnswers && ((model.path && model.path->detour) || (model.rival && model.rival->detour)))
        entries.push_back(arrowEntry(Tr::tr("shortest"), theme.shortest, true));
    if (const OverlayField* field = model.overlay.get()) {
        const double cost = model.setup->settings.moveCost;
        const QString name = field->overlay == Overlay::Excess && cost != 1 ? Tr::tr("h − %1 × true distance").arg(cost)
                                                                            : nameOf(field->overlay);
        entries.push_back({name + ": " + numberText(field->low)});
        entries.push_back({(field->overlay == Overlay::Excess ? "+" : "") + numberText(field->high),
                           [overlay = field->overlay, &theme](QPainter& painter, const QRectF& rect) {
                               constexpr int kBands = 15;
                               for (int band = 0; band < kBands; ++band)
                                   painter.fillRect(rect.adjusted(rect.width() * band / kBands, 0, 0, 0),
                                                    overlayColour(overlay, 254 * band / (kBands - 1), theme));
                           },
                           5});
        return entries;
    }
    entries.push_back({Tr::tr("to parent"), [&theme](QPainter& painter, const QRectF& rect) {
                           drawArrow(painter, rect.topRight() + QPointF(0, rect.height() / 4),
                                     rect.bottomLeft() - QPointF(0, rect.height() / 4), {theme.faintText, 1.6});
                       }});
    const Algorithm algorithm = model.setup->settings.algorithm;
    entries.push_back({algorithm == Algorithm::AStar || model.rival ? Tr::tr("f in bold, g+h below")
                       : algorithm == Algorithm::Bfs                ? "f = g"
                                                                    : "f = h"});
    return entries;
}

QStringList searchFacts(const ViewModel& model, double position) {
    const int step = stepOf(model.pathMoment(*model.path, position).tick);
    return {summaryOf(model.setup->settings), Tr::tr("Expansions: %1").arg(countText(step)),
            Tr::tr("Open squares: %1").arg(countText(model.path->trace.openCountAfter(step)))};
}

void plotOpenSets(QPainter& painter, const QRectF& area, const ViewModel& model, int steps) {
    if (model.view.hideAnswers)
        return;
    plotOpenSet(painter, area, model, steps, *model.path, theme().open, theme().openEdge);
    if (model.rival)
        plotOpenSet(painter, area, model, steps, *model.rival, Qt::transparent, theme().shortest);
    painter.setPen(theme().faintText);
    painter.setFont(fontOf(scaled(11)));
    painter.setBackground(theme().panel);
    painter.setBackgroundMode(Qt::OpaqueMode);
    painter.drawText(area, Qt::AlignTop | (model.rival ? Qt::AlignRight : Qt::AlignLeft),
                     model.rival ? Tr::tr("open set: left filled, right outlined")
                                 : Tr::tr("open set, peak %1").arg(countText(model.path->trace.peakOpenCount())));
}

QStringList searchNumberNames(const View& row, const ViewState& /*view*/) {
    QStringList names{"moves", "shortest", "expanded", "peak", "next", "next-f"};
    if (row.needs.rival)
        names << "rival-moves" << "rival-shortest" << "rival-expanded" << "rival-peak";
    if (row.needs.lab)
        names << "overestimates";
    return names;
}

void addSearchNumbers(SlideNumbers& numbers, const Session& session, int slideStep) {
    const ViewModel& model = session.model();
    if (model.path) {
        addSearch(numbers, {}, *model.path);
        const SearchTrace& trace = model.path->trace;
        const int done = stepOf(model.pathMoment(*model.path, std::min(slideStep, model.searchSteps())).tick);
        if (done < trace.steps()) {
            numbers["next"] = nameOf(trace.expandedAt(done + 1), model.notation());
            numbers["next-f"] = costText(trace.node(trace.expandedAt(done + 1), endOfStep(done)).f);
        }
    }
    if (model.rival)
        addSearch(numbers, "rival-", *model.rival);
    if (const auto& report = session.solvers().labReport().value())
        numbers["overestimates"] = countText(report->verdict.overestimates);
}

} // namespace knightline::ui
