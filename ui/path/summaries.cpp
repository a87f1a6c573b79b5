#include "ui/path/summaries.h"

#include "core/search/router.h"
#include "ui/judge/step_wording.h"
#include "ui/look/look.h"
#include "ui/path/captions.h"
#include "ui/path/painters.h"
#include "ui/path/solver.h"
#include "ui/path/words.h"
#include "ui/session/slide_scope.h"

namespace knightline::ui {
namespace {

void plotOpenSet(QPainter& painter, const QRectF& area, const ViewModel& model, int steps, const PathResult& result,
                 const QColor& fill, const QColor& line) {
    const int peak = std::max(searchResults(model).path->trace.peakOpenCount(),
                              searchResults(model).rival ? searchResults(model).rival->trace.peakOpenCount() : 1);
    const int samples = std::min(steps, qCeil(area.width()));
    QPolygonF curve{area.bottomLeft()};
    for (int sample = 0; sample <= samples; ++sample) {
        const double along = static_cast<double>(sample) / samples;
        const PathMoment moment = pathMoment(model, result, std::round(along * steps));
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
    const auto moves = [&result](const Route& route) {
        return route.empty() ? noRouteText(result) : countText(*movesOf(route));
    };
    const auto cost = [&result](const std::optional<RouteCost>& known) {
        return known ? costText(known->units()) : noRouteText(result);
    };
    numbers[prefix + "cost"] = cost(result.cost);
    numbers[prefix + "cheapest"] = cost(result.detour ? result.detour->cheapest : result.cost);
    numbers[prefix + "moves"] = moves(result.trace.route());
    numbers[prefix + "shortest"] = moves(result.detour ? result.detour->shortest : result.trace.route());
    numbers[prefix + "expanded"] = countText(result.gaveUp ? kMaxExpansions : result.trace.steps());
    numbers[prefix + "peak"] = countText(result.trace.peakOpenCount());
}

} // namespace

Answer stepsAnswer(const ViewModel& model) {
    const check::StepsReport& steps = *followedSteps(model);
    const CheckedLog& log = *searchResults(model).path->followed;
    if (!steps.fault)
        return {"✓ " + Tr::tr("Every step is legal"),
                log.reading.hasValues() ? Tr::tr("Any order among equal f is right.") : missingValuesText(log),
                theme().good};
    return {"✗ " + Tr::tr("Step %1 is not legal").arg(countText(steps.legalSteps + 1)),
            (faultText(steps, model.notation()) + ' ' + hintText(log)).trimmed(), theme().bad};
}

Answer searchAnswer(const Session& session) {
    const ViewModel& model = session.model();
    const Board& board = model.scenario().board;
    const bool isUniform = hasUniformCosts(board);
    if (model.view.hideAnswers && session.playback().step() < searchSteps(model))
        return hiddenAnswer(isUniform ? Tr::tr("How many moves?") : Tr::tr("What does it cost?"));
    const SearchTrace& trace = searchResults(model).path->trace;
    if (followedSteps(model) != nullptr)
        return stepsAnswer(model);
    if (shownRecord(model) != nullptr)
        return {Tr::tr("Recorded steps"), Tr::tr("Expansions: %1").arg(countText(trace.steps()))};
    if (const std::optional<Problem>& gaveUp = searchResults(model).path->gaveUp)
        return {Tr::tr("No answer"),
                describe(*gaveUp) + ' ' + Tr::tr("Its first %1 steps are shown.").arg(countText(trace.steps())),
                theme().bad};
    const QString work =
        Tr::tr("Expansions: %1").arg(countText(trace.steps())) + " · " + summaryOf(trace.settings(), board.piece());
    if (trace.route().empty())
        return {Tr::tr("Unreachable"), work, theme().bad};
    QString outcome = outcomeText(*searchResults(model).path);
    outcome[0] = outcome[0].toUpper();
    const std::optional<Detour>& detour = searchResults(model).path->detour;
    QStringList detail{detour      ? shortfallText(*searchResults(model).path)
                       : isUniform ? Tr::tr("The shortest route.")
                                   : Tr::tr("The cheapest route."),
                       boundText(*searchResults(model).path), work};
    detail.removeAll(QString());
    if (!detour)
        return {outcome, detail.join(' ')};
    return {outcome, detail.join(' '), theme().bad, Tr::tr("Where it goes astray"),
            [at = stepForExpansion(model, detour->step)](Session& shown) { shown.playback().seek(at); }};
}

namespace {

struct SeenOnSlide {
    bool expands = true;
    bool closes = true;
    bool opens = true;
    bool improves = true;
    bool passesOver = true;
    bool hasNumbers = true;
    bool ends = true;
};

/// Outside a slide, anything may come.
SeenOnSlide whatIsOnShow(const ViewModel& model) {
    constexpr int kMostAcrossForRays = 80;
    constexpr int kMostAcrossForNumbers = 14;
    constexpr int kStepsLookedAt = 300;
    const auto [firstStep, lastStep, across] = model.view.options.get<SlideScope>();
    const SearchResults& results = searchResults(model);
    if (across == 0 || !results.path)
        return {};
    SeenOnSlide shown{lastStep > 0,
                      lastStep > 1,
                      false,
                      false,
                      false,
                      across <= kMostAcrossForNumbers,
                      lastStep >= searchSteps(model)};
    for (const PathResult* search : {results.path.get(), results.rival.get()}) {
        if (search == nullptr || across > kMostAcrossForRays)
            continue;
        const auto expansionAt = [&](int step) {
            return stepOf(pathMoment(model, *search, std::min(step, searchSteps(model))).tick);
        };
        const int first = std::max(1, expansionAt(firstStep));
        for (int step = first; step <= std::min(expansionAt(lastStep), first + kStepsLookedAt); ++step)
            for (const auto& [square, outcome] : search->trace.visitsOf(step))
                (outcome == Outcome::New ? shown.opens
                 : opens(outcome)        ? shown.improves
                                         : shown.passesOver) |= outcome != Outcome::OffBoard;
    }
    return shown;
}

} // namespace

std::vector<LegendEntry> searchLegend(const ViewModel& model, const Theme& theme) {
    const auto tile = [&](const QString& text, TileKind kind, Front front = Front::Forward) {
        return LegendEntry{
            text, [kind, front, filled = !searchResults(model).overlay, &theme](QPainter& painter, const QRectF& rect) {
                drawTileSample(painter, rect, theme, kind, filled, front);
            }};
    };
    const auto ray = [&theme](const QString& text, Ray kind) {
        return LegendEntry{text,
                           [kind, &theme](QPainter& painter, const QRectF& rect) {
                               drawRay(painter, {rect.left(), rect.center().y(), rect.right(), rect.center().y()}, kind,
                                       rect.height() / 6, theme);
                           },
                           1.5};
    };
    const auto scale = [](const QString& top, int bands, const std::function<QColor(int)>& colourOf) {
        return LegendEntry{top,
                           [=](QPainter& painter, const QRectF& rect) {
                               for (int band = 0; band < bands; ++band)
                                   painter.fillRect(rect.adjusted(rect.width() * band / bands, 0, 0, 0),
                                                    colourOf(band));
                           },
                           4};
    };
    std::vector<LegendEntry> entries;
    if (const OverlayField* field = searchResults(model).overlay.get()) {
        const double cost = model.setup->settings.moveCost;
        const QString name = field->overlay == Overlay::Excess && cost != 1 ? Tr::tr("h − %1 × true distance").arg(cost)
                                                                            : nameOf(field->overlay);
        constexpr int kBands = 15;
        const QString high = (field->overlay == Overlay::Excess ? "+" : "") + numberText(field->high);
        entries.push_back(scale(Tr::tr("%1 to %2").arg(numberText(field->low), high), kBands,
                                [overlay = field->overlay, &theme](int band) {
                                    return overlayColour(overlay, 254 * band / (kBands - 1), theme);
                                }));
        entries.push_back({name});
    }
    const SeenOnSlide shown = whatIsOnShow(model);
    if (shown.expands)
        entries.push_back(tile(Tr::tr("current"), TileKind::Current));
    const SearchSettings& settings = shownSettings(model);
    const auto runs = [&](Algorithm algorithm) {
        return settings.algorithm == algorithm ||
               (searchResults(model).rival && searchOptions(model.view).rival.algorithm == algorithm);
    };
    const bool isDepthFirst = settings.algorithm == Algorithm::Ida && !searchResults(model).rival;
    entries.push_back(tile(isDepthFirst ? Tr::tr("on the path") : Tr::tr("open"), TileKind::Open));
    if (const ValueBands* bands = searchResults(model).bands.get()) {
        const QString range = searchResults(model).rival || model.view.hideAnswers
                                  ? Tr::tr("low to high")
                                  : Tr::tr("%1 to %2").arg(numberText(bands->low), numberText(bands->high));
        entries.push_back(
            scale(Tr::tr("%1: %2").arg(searchOptions(model.view).colouring == Colouring::G ? "g" : "f", range),
                  bands->count, [count = bands->count, &theme](int band) { return bandColour(band, count, theme); }));
    } else if (shown.closes) {
        entries.push_back(tile(isDepthFirst ? Tr::tr("tried") : Tr::tr("closed"), TileKind::Closed));
    }
    if (runs(Algorithm::Bidirectional))
        entries.push_back(tile(Tr::tr("from the target"), TileKind::Closed, Front::Backward));
    if (runs(Algorithm::Ida))
        entries.push_back(tile(Tr::tr("cut off"), TileKind::CutOff));
    if (shown.opens)
        entries.push_back(ray(isDepthFirst ? Tr::tr("within the bound") : Tr::tr("new"), Ray::New));
    if (!isDepthFirst && shown.improves)
        entries.push_back(ray(Tr::tr("improved"), Ray::Improved));
    if (shown.passesOver)
        entries.push_back(ray(Tr::tr("passed over"), Ray::PassedOver));
    const Board& board = model.scenario().board;
    if (board.hasTerrain())
        entries.push_back({Tr::tr("cost to enter"), [&theme](QPainter& painter, const QRectF& rect) {
                               painter.fillRect(rect,
                                                QColor(underTerrain(theme.lightSquare.rgb(), theme.terrain.rgb(), 5)));
                               drawTerrainMark(painter, {rect.topLeft(), rect.size() * 0.6}, 5, theme, 0);
                           }});
    if (!model.view.hideAnswers && shown.ends &&
        ((searchResults(model).path && searchResults(model).path->detour) ||
         (searchResults(model).rival && searchResults(model).rival->detour)))
        entries.push_back(
            arrowEntry(hasUniformCosts(board) ? Tr::tr("shortest") : Tr::tr("cheapest"), theme.shortest, true));
    const QString sum = searchResults(model).rival ? "g+h" : priorityFormula(settings).remove(' ');
    if (!searchResults(model).overlay && shown.hasNumbers)
        entries.push_back({!takesWeight(settings.algorithm) && !searchResults(model).rival
                               ? Tr::tr("each number is %1").arg(sum)
                           : model.view.isAsking ? sum
                                                 : Tr::tr("f in bold, %1 below").arg(sum)});
    return entries;
}

Square searchFocus(const ViewModel& model, double position, bool rival) {
    const PathResult& search =
        rival && searchResults(model).rival ? *searchResults(model).rival : *searchResults(model).path;
    const PathMoment moment = pathMoment(model, search, position);
    if (moment.hops > 0)
        return search.trace.route()[std::lround(moment.hops)];
    const Square current = moment.tick > 0 ? search.trace.expandedAt(stepOf(moment.tick)) : model.scenario().knight;
    const Board& board = model.scenario().board;
    return {std::clamp(current.x, 0, board.width() - 1), std::clamp(current.y, 0, board.height() - 1)};
}

QString raceCount(const ViewModel& model, bool rival, int step) {
    const PathResult& search = rival ? *searchResults(model).rival : *searchResults(model).path;
    const PathMoment moment = pathMoment(model, search, step);
    const QString count =
        Tr::tr("%1 expanded").arg(countText(search.gaveUp && moment.finished ? kMaxExpansions : stepOf(moment.tick)));
    return !moment.finished
               ? count
               : count + " · " +
                     (search.cost ? lengthText(model.scenario().board, search.cost->units()) : noRouteText(search));
}

QStringList searchFacts(const ViewModel& model, double position) {
    const SearchTrace& trace = searchResults(model).path->trace;
    const Tick tick = pathMoment(model, *searchResults(model).path, position).tick;
    const PathPiece piece = model.scenario().board.piece();
    QStringList facts{piece.isKnight() ? QString() : nameOf(piece),
                      shownRecord(model) != nullptr ? QString() : summaryOf(model.setup->settings, piece),
                      Tr::tr("Expansions: %1").arg(countText(stepOf(tick))),
                      trace.isDepthFirst()
                          ? QString()
                          : Tr::tr("Open squares: %1").arg(countText(trace.openCountAfter(stepOf(tick)))),
                      standingText(trace, tick)};
    facts.removeAll(QString());
    return facts;
}

void plotOpenSets(QPainter& painter, const QRectF& area, const ViewModel& model, int steps) {
    if (model.view.hideAnswers)
        return;
    plotOpenSet(painter, area, model, steps, *searchResults(model).path, theme().open, theme().openEdge);
    if (searchResults(model).rival)
        plotOpenSet(painter, area, model, steps, *searchResults(model).rival, Qt::transparent, theme().shortest);
    const QString title = searchResults(model).rival
                              ? Tr::tr("Squares waiting: filled for the left, a line for the right")
                          : searchResults(model).path->trace.isDepthFirst() ? Tr::tr("The path's length at each step")
                                                                            : Tr::tr("Squares waiting at each step");
    painter.setPen(theme().faintText);
    painter.setFont(fontOf(smallestText()));
    painter.setBackground(theme().panel);
    painter.setBackgroundMode(Qt::OpaqueMode);
    if (painter.fontMetrics().horizontalAdvance(title) < area.width())
        painter.drawText(area, Qt::AlignTop | (searchResults(model).rival ? Qt::AlignRight : Qt::AlignLeft), title);
}

QStringList searchNumberNames(const View& row, const ViewState& /*view*/) {
    QStringList names{"moves", "shortest", "expanded", "peak", "cost", "cheapest", "next", "next-f"};
    if (row.id == kRaceView)
        names << "rival-moves" << "rival-shortest" << "rival-expanded" << "rival-peak" << "rival-cost"
              << "rival-cheapest";
    if (row.id == kLabView)
        names << "overestimates";
    return names;
}

void addSearchNumbers(SlideNumbers& numbers, const Session& session, int slideStep) {
    const ViewModel& model = session.model();
    if (searchResults(model).path) {
        addSearch(numbers, {}, *searchResults(model).path);
        const SearchTrace& trace = searchResults(model).path->trace;
        const int done =
            stepOf(pathMoment(model, *searchResults(model).path, std::min(slideStep, searchSteps(model))).tick);
        if (done < trace.steps()) {
            numbers["next"] = nameOf(trace.expandedAt(done + 1), model.notation());
            numbers["next-f"] = costText(trace.expandedNode(done + 1).f);
        }
    }
    if (searchResults(model).rival)
        addSearch(numbers, "rival-", *searchResults(model).rival);
    if (const auto& report = session.solvers().get<LabSolver>().labReport().value())
        numbers["overestimates"] = countText(report->verdict.overestimates);
}

} // namespace knightline::ui
