#include "ui/path/results.h"

#include "core/io/judge_text.h"
#include "core/search/heuristic.h"
#include "core/search/settings.h"
#include "core/support/progress.h"

#include <limits>

namespace knightline::ui {

EventSource PathResult::eventsFor(const PathQuestion& question) {
    if (record)
        return eventsOf(*record, question.scenario.knight);
    if (!question.choices.empty())
        return eventsOf(question.scenario, question.settings, question.choices);
    if (question.steps)
        return [this, &question](SearchListener& listener, const Progress& progress) {
            followed = checkStepLog(question.steps->log.toStdString(), question.scenario, question.settings,
                                    question.steps->notation, &listener, progress);
        };
    return [this, &question](SearchListener& listener, const Progress& progress) {
        try {
            return eventsOf(question.scenario, question.settings)(listener, progress);
        } catch (const Error& error) {
            if (error.problem().cause != Cause::DeepeningGaveUp)
                throw;
            gaveUp = error.problem();
        }
        // That is found out before any event is told.
        constexpr int kStepsToShow = 10'000;
        openingOfDeepening(question.scenario, question.settings, kStepsToShow)(listener, stageOf(progress, 0.5, 1));
    };
}

PathResult::PathResult(const PathQuestion& question, const Progress& progress)
    : record(question.source ? std::optional((*question.source)(question.scenario, stageOf(progress, 0, 0.7)))
                             : std::nullopt),
      trace(question.scenario, record ? settingsFor(*record) : question.settings, eventsFor(question),
            stageOf(progress, record ? 0.7 : 0, 0.9)),
      cost(costOf(question.scenario.board, trace.route())), detour(findDetour(trace, stageOf(progress, 0.9, 1))) {}

std::shared_ptr<const PathResult::OpenStays> PathResult::openAt(Tick tick) const {
    const std::scoped_lock lock(mutex_);
    if (!recent_[0].second || recent_[0].first != tick) {
        std::swap(recent_[0], recent_[1]);
        if (!recent_[0].second || recent_[0].first != tick)
            recent_[0] = {tick, std::make_shared<const OpenStays>(trace.openAt(tick))};
    }
    return recent_[0].second;
}

OverlayField::OverlayField(const OverlayQuestion& question, const Progress& progress)
    : overlay(question.overlay), values(question.board.area(), std::numeric_limits<float>::quiet_NaN()),
      shades(question.board.area(), kNoShade) {
    const Board& board = question.board;
    if (overlay == Overlay::Excess)
        steepMove = checkHeuristic(board, {.heuristic = question.heuristic, .moveCost = question.moveCost},
                                   question.target, stageOf(progress, 0, 0.3))
                        .steepMove;
    const CostField distances(board, question.target, stageOf(progress, 0.3, 0.5));
    const Heuristic heuristic(question.heuristic, board);
    for (std::uint32_t index = 0; index < board.area(); ++index) {
        if (index % kReportInterval == 0)
            report(progress, 0.5 + 0.5 * index / static_cast<double>(board.area()));
        const Square square = board.squareAt(index);
        const std::optional<Cost> distance = distances.at(square);
        if (overlay == Overlay::Estimate ? board.isWall(square) : !distance)
            continue;
        double value = toDouble(distance.value_or(0));
        if (overlay != Overlay::TrueDistance) {
            const Cost h = heuristic(square, question.target);
            const double excess = toDouble(h) - value * question.moveCost;
            // The sign must agree with the lab's verdict, which allows for rounding.
            value = overlay == Overlay::Estimate               ? toDouble(h)
                    : exceeds(h, *distance, question.moveCost) ? excess
                                                               : std::min(excess, 0.0);
        }
        values[index] = static_cast<float>(value);
        low = std::min(low, values[index]);
        high = std::max(high, values[index]);
    }
    if (overlay == Overlay::Excess) {
        high = std::max({high, -low, 1.0F});
        low = -high;
    }
    for (std::size_t index = 0; index < values.size(); ++index) {
        if (index % kReportInterval == 0)
            report(progress, 1);
        if (std::isnan(values[index]))
            continue;
        const long shade = high > low ? std::lround(254 * (values[index] - low) / (high - low)) : 0;
        shades[index] =
            static_cast<std::uint8_t>(overlay == Overlay::Excess && values[index] > 0 ? std::max(128L, shade) : shade);
    }
}

ValueBands::ValueBands(const BandQuestion& question, const Progress& progress) {
    const SearchTrace& trace = question.search->trace;
    bands.resize(trace.scenario().board.area());

    const auto forEachExpansion = [&](double from, const auto& visit) {
        const std::span<const SearchTrace::Stay> stays = trace.stays();
        for (std::size_t i = 0; i < stays.size(); ++i) {
            if (i % kReportInterval == 0)
                report(progress, from + 0.5 * static_cast<double>(i) / static_cast<double>(stays.size()));
            const SearchTrace::Stay& stay = stays[i];
            if (const Cost value = question.colouring == Colouring::G ? stay.g : stay.f;
                value != kUnknownCost && trace.expansionOf(stay) == stepOf(trace.firstExpansions(stay.y)[stay.x]))
                visit(stay.square(), value);
        }
    };
    const Cost move = moveCostOf(trace.settings());
    Cost least = std::numeric_limits<Cost>::max();
    Cost most = 0;
    bool wholeMoves = true;
    forEachExpansion(0, [&](Square, Cost value) {
        least = std::min(least, value);
        most = std::max(most, value);
        wholeMoves = wholeMoves && value % move == 0;
    });
    if (least > most) // No square has been expanded with a value.
        return;
    const Cost unit = wholeMoves ? move : 1;
    const Cost width = ((most - least) / unit / (wholeMoves ? kMostBands : kMostBands / 2) + 1) * unit;
    const Board& board = trace.scenario().board;
    forEachExpansion(0.5, [&](Square square, Cost value) {
        bands[board.indexOf(square)] = static_cast<std::uint8_t>((value - least) / width);
    });
    count = static_cast<int>((most - least) / width) + 1;
    low = toDouble(least);
    high = toDouble(most);
}

LabReport::LabReport(const PathQuestion& question, const Progress& progress)
    : verdict(checkHeuristic(question.scenario.board, question.settings, question.scenario.target, progress)),
      triedAllPairs(question.scenario.board.area() <= kMostSquaresToTry) {
    if (triedAllPairs && !guaranteesCheapest(question.settings, question.scenario.board))
        longerRoute = longerRouteOn(question.scenario.board, question.settings, progress);
}

} // namespace knightline::ui
