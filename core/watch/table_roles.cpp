#include "core/watch/table_roles.h"

#include "core/check/judge_problem.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace knightline::watch {

namespace {

std::optional<int> pieceOn(double x, double y, const check::Case& one) {
    const auto isThere = [&](Square square) { return square.x == x && square.y == y; };
    if (const auto pawn = std::ranges::find_if(one.goals, isThere); pawn != one.goals.end())
        return static_cast<int>(pawn - one.goals.begin());
    return isThere(one.knight) ? std::optional(kStart) : std::nullopt;
}

/// The events of all these sites, in their order.
std::vector<std::pair<EventLog::Time, const CellSite*>> eventsOf(const EventLog& log,
                                                                 const std::vector<CellSite>& sites) {
    std::vector<std::pair<EventLog::Time, const CellSite*>> events;
    for (const CellSite& site : sites)
        for (const EventLog::Time time : log.timesOf(site.site))
            events.emplace_back(time, &site);
    if (sites.size() > 1)
        std::ranges::sort(events);
    return events;
}

/// A search begins by finding the squares around its source, one after another.
class SourceFinder {
public:
    explicit SourceFinder(const check::Case& one) : one_(one) {}

    void note(std::optional<Square> square, bool isOneMoveAway) {
        if (isOneMoveAway && !wasOneMoveAway_)
            votes_.assign(one_.goals.size() + 1, 0);
        wasOneMoveAway_ = isOneMoveAway;
        for (const Square move : kKnightMoves)
            if (const std::optional<int> piece =
                    square && isOneMoveAway ? pieceOn(square->x + move.x, square->y + move.y, one_) : std::nullopt)
                ++votes_[*piece + 1];
    }

    /// None while several pieces could be it.
    std::optional<int> piece() const {
        const auto most = std::ranges::max_element(votes_);
        return most != votes_.end() && *most > 0 && std::ranges::count(votes_, *most) == 1 && !wasOneMoveAway_
                   ? std::optional(static_cast<int>(most - votes_.begin()) - 1)
                   : std::nullopt;
    }

private:
    const check::Case& one_;
    std::vector<int> votes_; ///< Of the start, and then of each pawn.
    bool wasOneMoveAway_ = false;
};

class TableRoles final : public Roles {
public:
    TableRoles(CellRole cells, std::optional<DistanceRole> distances, bool judgesCells)
        : cells_(std::move(cells)), distances_(std::move(distances)), judgesCells_(judgesCells) {}

    std::vector<int> sites() const override {
        std::vector<int> sites;
        std::ranges::transform(cells_.sites, std::back_inserter(sites), &CellSite::site);
        if (distances_)
            std::ranges::transform(distances_->sites, std::back_inserter(sites), &CellSite::site);
        return sites;
    }

    Sighting read(const EventLog& log, const check::Case& one) const override {
        Sighting seen{
            .table = {distances_ ? distances_->read(log, one) : std::vector<SeenDistance>(), cells_.read(log, one)},
            .lines = {.distance = distances_ ? distances_->sites.front().line : 0, .cell = cells_.sites.front().line}};
        seen.isCutShort = seen.steps() > kMostSteps;
        seen.table.cells.resize(std::min(seen.steps(), kMostSteps));
        return seen;
    }

    std::optional<FirstWrong> firstWrongIn(const Sighting& seen, const check::Case& one,
                                           const Ending& ending) const override {
        const GameSolution game(check::gameProblem().scenarioOf(one));
        for (const auto& [from, to, moves, line] : seen.table.distances)
            if (moves != game.distance(from, to))
                return FirstWrong{Fault::WrongDistance,   std::nullopt,        line,
                                  game.squareOf(to),      game.squareOf(from), static_cast<double>(moves),
                                  game.distance(from, to)};
        if (!judgesCells_)
            return std::nullopt;
        // The first that is wrong has read no wrong one.
        for (int step = 1; step <= seen.steps(); ++step)
            if (const auto& [cell, value, line] = seen.table.cells[step - 1];
                isReachable(cell) && std::abs(value) != game.value(cell) &&
                !(ending.isCutShort && step == seen.steps()))
                return FirstWrong{Fault::WrongCell,
                                  step,
                                  line,
                                  game.squareOf(cell.position),
                                  game.squareOf(cell.position),
                                  static_cast<double>(value),
                                  game.value(cell)};
        // Unless the start's cell is right, a distance that was not seen may be the cause.
        const bool hasStart = std::ranges::count(seen.table.cells, GameState{}, &SeenCell::cell) > 0;
        if (!ending.answer || seen.isCutShort || (seen.table.distances.empty() && !hasStart))
            return std::nullopt;
        return FirstWrong{
            .fault = Fault::WrongResult, .own = static_cast<double>(*ending.answer), .right = game.total()};
    }

private:
    CellRole cells_;
    std::optional<DistanceRole> distances_;
    bool judgesCells_;
};

} // namespace

std::optional<int> PieceReading::at(const EventLog& log, EventLog::Time time, const check::Case& one) const {
    const std::optional<double> number = log.number(time, part, index);
    const auto pawns = static_cast<double>(one.goals.size());
    if (!number)
        return kind == Kind::PawnsFirst && index == 0 ? std::optional(kStart) : std::nullopt; // As for None.
    switch (kind) {
    case Kind::PawnsFirst:
        // 15 is the first place that no pawn ever needs.
        if (*number == -1 || *number == pawns || *number == 15)
            return kStart;
        return *number >= 0 && *number < pawns ? std::optional(static_cast<int>(*number)) : std::nullopt;
    case Kind::StartFirst:
        return *number >= 0 && *number <= pawns ? std::optional(static_cast<int>(*number) - 1) : std::nullopt;
    case Kind::Square:
    case Kind::Packed: break;
    }
    const std::optional<knightline::Square> square = squareAt(log, time);
    return square ? pieceOn(square->x, square->y, one) : std::nullopt;
}

std::optional<Square> PieceReading::squareAt(const EventLog& log, EventLog::Time time) const {
    constexpr double kFarthest = 10'000;
    const int side = check::gameProblem().facts.boardSide;
    const double first = log.number(time, part, index).value_or(kFarthest);
    const double second =
        kind == Kind::Packed
            ? 0
            : log.number(time, part, index + 1).value_or(log.number(time, part + 1, 0).value_or(kFarthest));
    if (std::max(std::abs(first), std::abs(second)) >= kFarthest)
        return std::nullopt;
    const int x = static_cast<int>(first);
    return kind == Kind::Packed ? knightline::Square{x / side, x % side}
                                : knightline::Square{x, static_cast<int>(second)};
}

std::optional<PawnSet> MaskReading::at(const EventLog& log, EventLog::Time time, const check::Case& one) const {
    const int pawns = static_cast<int>(one.goals.size());
    const std::span<const double> all = log.part(time, part);
    if (std::ssize(all) < index + static_cast<int>(kind == Kind::Bits))
        return std::nullopt;
    const std::span<const double> numbers = all.subspan(index);
    std::uint64_t bits = 0;
    for (int i = 0; i < (kind == Kind::Bits ? 1 : std::ssize(numbers)); i += kind == Kind::Squares ? 2 : 1) {
        const double number = numbers[i];
        const std::optional<int> pawn =
            kind == Kind::Squares && i + 1 < std::ssize(numbers) ? pieceOn(number, numbers[i + 1], one) : std::nullopt;
        if (kind == Kind::Bits && number >= 0 && number < 2.0 * pawnBit(pawns))
            bits = static_cast<std::uint64_t>(number);
        else if (kind == Kind::Flags && (number == 0 || number == 1) && std::ssize(numbers) >= pawns && i < kMaxPawns)
            bits |= static_cast<std::uint64_t>(number) << i;
        else if (kind == Kind::Indices && number >= 0 && number <= pawns)
            bits |= pawnBit(static_cast<int>(number));
        else if (pawn)
            bits |= *pawn == kStart ? 0 : pawnBit(*pawn);
        else
            return std::nullopt;
    }
    const auto marked = static_cast<PawnSet>(bits >> firstPawn);
    return (isRemaining ? ~marked : marked) & (pawnBit(pawns) - 1);
}

std::vector<SeenCell> CellRole::read(const EventLog& log, const check::Case& one) const {
    std::map<GameState, std::pair<EventLog::Time, SeenCell>> settled;
    for (const auto& [time, site] : eventsOf(log, sites)) {
        const std::optional<double> value = log.number(time, 0, 0);
        const std::optional<int> piece = position.at(log, time, one);
        const std::optional<PawnSet> captured = mask.at(log, time, one);
        if (!value || !piece || !captured)
            continue;
        const GameState cell = mask.lacksPosition && *piece != kStart ? GameState{*piece, *captured}.after(*piece)
                                                                      : GameState{*piece, *captured};
        const bool isAlices = cell.toMove() == Player::Alice;
        if (site->onlyFor.value_or(cell.toMove()) != cell.toMove() ||
            (turn && (log.number(time, turn->part, turn->index) == turn->ofAlice) != isAlices))
            continue;
        if (!firstCounts || !settled.contains(cell))
            settled[cell] = {time, {cell, static_cast<std::int64_t>(*value), site->line}};
    }
    std::vector<std::pair<EventLog::Time, SeenCell>> ordered;
    ordered.reserve(settled.size());
    for (const auto& each : settled)
        ordered.push_back(each.second);
    std::ranges::sort(ordered, {}, [](const auto& each) { return each.first; });
    std::vector<SeenCell> cells;
    std::ranges::transform(ordered, std::back_inserter(cells), [](const auto& each) { return each.second; });
    return cells;
}

std::vector<SeenDistance> DistanceRole::read(const EventLog& log, const check::Case& one) const {
    std::vector<SeenDistance> distances;
    SourceFinder source(one);
    for (const auto& [time, site] : eventsOf(log, sites)) {
        if (!from)
            source.note(to.squareAt(log, time), log.number(time, 0, 0) == 1 + extra);
        const std::optional<int> second = to.at(log, time, one);
        if (!second)
            continue;
        const std::optional<int> first = from ? from->at(log, time, one) : source.piece();
        const std::optional<double> value = log.number(time, 0, 0);
        if (!first || !value || *first == *second)
            continue;
        const SeenDistance seen{*first, *second, static_cast<std::int64_t>(*value) - extra, site->line};
        const auto known = std::ranges::find_if(
            distances, [&](const SeenDistance& each) { return each.from == seen.from && each.to == seen.to; });
        if (known == distances.end())
            distances.push_back(seen);
        else if (!firstCounts)
            *known = seen;
    }
    return distances;
}

bool isReachable(GameState cell) {
    return cell.position == kStart ? cell.captured == 0 : cell.isCaptured(cell.position);
}

std::unique_ptr<Roles> makeTableRoles(CellRole cells, std::optional<DistanceRole> distances, bool judgesCells) {
    return std::make_unique<TableRoles>(std::move(cells), std::move(distances), judgesCells);
}

} // namespace knightline::watch
