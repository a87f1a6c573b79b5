// Finds the sites at which a program settles a cell of its table, and a distance.
//
// Each way of reading a position and a mask from a site's events is tried. The best is the one under which most cells
// are true, or at least follow from the program's own other cells, as they do in a program with a slip.
#include "core/check/judge_problem.h"
#include "core/watch/table_roles.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>
#include <utility>

namespace knightline::watch {

namespace {

using Sites = std::vector<CellSite>;

const check::Case kSampleGame{{17, 23}, {{8, 30}, {41, 12}, {22, 26}, {33, 44}, {11, 19}}};
constexpr int kSamplePawns = 5;
constexpr PawnSet kAllCaptured = pawnBit(kSamplePawns) - 1;
constexpr int kLeastCells = 10;

/// The sites that store into one array, or return from one function.
struct Group {
    Site::Kind kind;
    Sites varying{};
    Sites constant{}; ///< Those that always write the same value, as when an array is cleared.
};

struct CellScore {
    double points = 0;
    int cells = 0; ///< Those that a game can reach, with pawns left.
    int right = 0;
    int explained = 0;
    int unreachable = 0;
};

class TableFitter {
public:
    explicit TableFitter(const SampleRun& sample)
        : sample_(sample), log_(sample.log), game_(check::gameProblem().scenarioOf(kSampleGame)) {
        findGroups();
    }

    std::unique_ptr<Roles> fit() {
        for (const Group& group : groups_)
            fitCells(group);
        if (!cells_)
            return nullptr;
        addOtherPlayersTable();
        const bool isRight = sample_.ending.answer == game_.total();
        const bool isStrong = isRight ? 2 * score_.right >= score_.cells
                                      : 4 * score_.explained >= score_.cells || score_.unreachable == 0;
        if (score_.cells < kLeastCells || !isStrong)
            return nullptr;
        addConstantSites();
        for (const auto& [cell, value, line] : cells_->read(log_, kSampleGame))
            if (isReachable(cell) && cell.captures() == kSamplePawns - 1)
                lastCaptures_[{cell.position, std::countr_one(cell.captured)}] = std::abs(value);
        for (const Group& group : groups_)
            if (&group != cellGroup_)
                fitDistances(group);
        return makeTableRoles(*cells_, distances_, !isRight || 4 * score_.right >= 3 * score_.cells);
    }

private:
    void findGroups() {
        std::map<std::tuple<Site::Kind, std::string, int>, std::size_t> places;
        for (int site = 0; site < std::ssize(sample_.sites); ++site) {
            const auto& times = log_.timesOf(site);
            const Site& facts = sample_.sites[site];
            if (times.empty() || !log_.number(times.back(), 0, 0))
                continue;
            const auto [place, isNew] = places.try_emplace({facts.kind, facts.name, facts.function}, groups_.size());
            if (isNew)
                groups_.push_back({facts.kind});
            const bool varies = std::ranges::any_of(times, [&](EventLog::Time time) {
                return log_.number(time, 0, 0) != log_.number(times.front(), 0, 0);
            });
            const bool isCertain =
                facts.kind == Site::Kind::Return || (times.size() == 1 && log_.number(times.front(), 0, 0) > 0);
            (varies || isCertain ? groups_[place->second].varying : groups_[place->second].constant)
                .push_back({site, facts.line});
        }
        // The busiest site of a group speaks for it.
        for (Group& group : groups_) {
            std::ranges::stable_sort(group.varying, std::greater(),
                                     [this](const CellSite& each) { return log_.timesOf(each.site).size(); });
            if (group.varying.empty())
                group.varying = std::exchange(group.constant, {});
        }
    }

    /// Whether `read` gives something for this share of the site's events, and at least so many different things.
    template <typename Read>
    bool isLively(int site, double share, std::size_t different, const Read& read) const {
        std::set<std::int64_t> seen;
        double count = 0;
        for (const EventLog::Time time : log_.timesOf(site))
            if (const auto value = read.at(log_, time, kSampleGame)) {
                seen.insert(*value);
                ++count;
            }
        return seen.size() >= different && count >= share * static_cast<double>(log_.timesOf(site).size());
    }

    std::vector<PieceReading> pieceReadings(int site, double shareOfSquares, std::size_t different) const {
        using Kind = PieceReading::Kind;
        std::vector<PieceReading> readings;
        for (const auto& [ignored, part, index] : log_.columnsOf(site))
            for (const Kind kind : {Kind::PawnsFirst, Kind::StartFirst, Kind::Square, Kind::Packed})
                if (const PieceReading each{kind, part, index};
                    part > 0 && isLively(site, kind >= Kind::Square ? shareOfSquares : 0.9, different, each))
                    readings.push_back(each);
        return readings;
    }

    std::vector<MaskReading> maskReadings(int site) const {
        using Kind = MaskReading::Kind;
        std::vector<MaskReading> readings;
        const auto add = [&](Kind kind, int part, int index) {
            for (const int firstPawn : {0, 1})
                if (isLively(site, 0.9, 7, MaskReading{kind, part, index, firstPawn}))
                    for (const bool lacksPosition : {false, true})
                        for (const bool isRemaining : {false, true})
                            readings.push_back({kind, part, index, firstPawn, isRemaining, lacksPosition});
        };
        for (const auto& [ignored, part, index] : log_.columnsOf(site))
            if (part > 0)
                add(Kind::Bits, part, index);
        // A key such as (position, remaining) has the set after a number or two.
        for (int part = 1; part <= log_.partCount(log_.timesOf(site).back()); ++part)
            for (const Kind kind : {Kind::Flags, Kind::Indices, Kind::Squares})
                for (const int index : {0, 1, 2})
                    add(kind, part, index);
        return readings;
    }

    std::vector<std::optional<TurnReading>> turnReadings(int site) const {
        std::vector<std::optional<TurnReading>> readings{std::nullopt};
        for (const auto& [ignored, part, index] : log_.columnsOf(site)) {
            std::set<double> values;
            for (const EventLog::Time time : log_.timesOf(site))
                values.insert(log_.number(time, part, index).value_or(0));
            if (values.size() == 2 && part > 0)
                for (const double ofAlice : values)
                    readings.emplace_back(TurnReading{part, index, ofAlice});
        }
        return readings;
    }

    CellScore scoreOf(const CellRole& role) const {
        const std::vector<SeenCell> cells = role.read(log_, kSampleGame);
        std::map<GameState, std::int64_t> values;
        for (const SeenCell& each : cells)
            values[each.cell] = std::abs(each.value);
        std::set<GameState> earlier;
        CellScore score;
        for (const SeenCell& each : cells) {
            const GameState cell = each.cell;
            earlier.insert(cell);
            score.unreachable += static_cast<int>(!isReachable(cell));
            if (!isReachable(cell) || cell.captured == kAllCaptured)
                continue;
            bool isASum = false;
            bool isInOrder = true;
            for (int pawn = 0; pawn < kSamplePawns; ++pawn) {
                const auto next = values.find(cell.after(pawn));
                if (cell.isCaptured(pawn) || next == values.end())
                    continue;
                isInOrder = isInOrder && earlier.contains(next->first);
                // The value of a last capture is the program's own distance.
                const auto own = values.find({cell.position, kAllCaptured & ~pawnBit(pawn)});
                const std::int64_t leg = values[cell] - next->second;
                isASum = isASum ||
                         (leg > 0 && next->first.captured != kAllCaptured &&
                          (leg == game_.distance(cell.position, pawn) || (own != values.end() && leg == own->second)));
            }
            const bool isRight = values[cell] == game_.value(cell);
            ++score.cells;
            score.right += static_cast<int>(isRight);
            score.explained += static_cast<int>(isRight || isASum);
            score.points += (isRight ? 1 : isASum ? 0.7 : 0) + (isInOrder ? 0.3 : 0.1);
        }
        score.points -= 0.01 * score.unreachable;
        return score;
    }

    void fitCells(const Group& group) {
        const int site = group.varying.front().site;
        const std::vector<PieceReading> positions = pieceReadings(site, 0.9, 4);
        const std::vector<MaskReading> masks = positions.empty() ? std::vector<MaskReading>() : maskReadings(site);
        const bool isReturn = group.kind == Site::Kind::Return;
        for (const std::optional<TurnReading>& turn : turnReadings(site))
            for (const PieceReading& position : positions)
                for (const MaskReading& mask : masks) {
                    const CellRole role{group.varying, isReturn, position, mask, turn};
                    CellScore score = scoreOf(role);
                    // Where a function returns what it has stored, the store is the memo.
                    score.points -= isReturn ? 2 : 0;
                    if (score.points > score_.points + 1e-6)
                        std::tie(cells_, score_, cellGroup_) = std::tuple(role, score, &group);
                }
    }

    void addOtherPlayersTable() {
        const CellRole alone = *cells_;
        for (const Group& group : groups_)
            for (const Player player : {Player::Alice, Player::Bob}) {
                if (&group == cellGroup_ || group.kind != cellGroup_->kind)
                    continue;
                CellRole both = alone;
                for (CellSite& each : both.sites)
                    each.onlyFor = player;
                for (const CellSite& each : group.varying)
                    both.sites.push_back({each.site, each.line, player == Player::Alice ? Player::Bob : Player::Alice});
                if (const CellScore score = scoreOf(both); score.points > score_.points + 5)
                    std::tie(cells_, score_) = std::tuple(both, score);
            }
    }

    /// One that sets the cells of finished games, or only one player's, does not just clear the table.
    void addConstantSites() {
        for (const CellSite& site : cellGroup_->constant) {
            CellRole alone = *cells_;
            alone.sites = {site};
            std::set<Player> players;
            for (const SeenCell& each : alone.read(log_, kSampleGame))
                if (each.cell.captured != kAllCaptured)
                    players.insert(each.cell.toMove());
            if (players.size() < 2)
                cells_->sites.push_back(site);
        }
    }

    void fitDistances(const Group& group) {
        const int site = group.varying.front().site;
        // A search writes the distance of every square, and few of them hold a piece.
        const std::vector<PieceReading> ends = pieceReadings(site, 0, 2);
        for (const PieceReading& from : pieceReadings(site, 0.3, 2))
            for (const PieceReading& to : ends)
                if (from.part != to.part || from.index != to.index)
                    for (const int extra : {0, 1})
                        considerDistances({group.varying, from, to, extra, group.kind == Site::Kind::Offer},
                                          log_.timesOf(site).size());
        for (const PieceReading& to : ends)
            for (const int extra : {0, 1})
                if (to.kind >= PieceReading::Kind::Square)
                    considerDistances({group.varying, std::nullopt, to, extra, group.kind == Site::Kind::Offer},
                                      log_.timesOf(site).size() + 1);
    }

    void considerDistances(const DistanceRole& role, std::size_t events) {
        const std::vector<SeenDistance> distances = role.read(log_, kSampleGame);
        // They are compared with what the program's own table holds, as a slip makes both wrong alike.
        double points = 0;
        int compared = 0;
        int right = 0;
        bool hasStart = false;
        for (const auto& [from, to, moves, line] : distances) {
            const bool isTrue = moves == game_.distance(from, to);
            const auto own = lastCaptures_.find({from, to});
            const auto reverse = lastCaptures_.find({to, from});
            const auto isOwn = [&, seen = moves](auto each) {
                return each != lastCaptures_.end() && each->second == seen;
            };
            right += static_cast<int>(isTrue);
            hasStart = hasStart || from == kStart || to == kStart;
            if (from != kStart && to != kStart) {
                ++compared;
                points += isOwn(own) || isOwn(reverse) ? 1 : isTrue ? 0.9 : 0;
            }
        }
        const double share = points / std::max(1, compared);
        const std::tuple rank(static_cast<int>(share * 10 + 0.01), hasStart, -static_cast<std::ptrdiff_t>(events),
                              right);
        if (compared >= 4 && share >= 0.7 && rank > distanceRank_)
            std::tie(distances_, distanceRank_) = std::tuple(role, rank);
    }

    const SampleRun& sample_;
    const EventLog& log_;
    GameSolution game_;
    std::vector<Group> groups_;
    std::optional<CellRole> cells_;
    const Group* cellGroup_ = nullptr;
    CellScore score_;
    std::map<std::pair<int, int>, std::int64_t> lastCaptures_; ///< The program's values, by the two pawns.
    std::optional<DistanceRole> distances_;
    std::tuple<int, bool, std::ptrdiff_t, int> distanceRank_{};
};

std::unique_ptr<Roles> fitTable(const SampleRun& sample) {
    return TableFitter(sample).fit();
}

} // namespace

const Lens& tableLens() {
    constexpr int kMostOfASite = 6000; // A search of 50×50 writes 2,500, and two sources must be seen.
    static const Lens lens{ProbesFor::Table, kSampleGame, kMostOfASite, {{0, 2}, {{1, 1}, {2, 2}, {3, 3}}},
                           fitTable,         fitTable};
    return lens;
}

} // namespace knightline::watch
