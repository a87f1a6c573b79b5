// Finds the sites at which a program takes a square from its queue, and puts one in.
//
// Columns whose values lie near the sample's start are coordinates, and a pair of them is a stream of squares. The pop
// and the push are the two streams that explain each other: each square that is opened is a move from the one last
// taken, and each that is taken has been opened.
#include "core/board/rules.h"
#include "core/check/judge_problem.h"
#include "core/watch/search_roles.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>
#include <utility>

namespace knightline::watch {

namespace {

constexpr std::int64_t kNoModulus = 1 << 30;
constexpr int kLargestBase = 5; ///< Some programs keep a margin around the board.

/// The sample, as a program may see it.
struct Ground {
    Square start;
    Square target;
    std::vector<Square> moves;
    bool isMap;
    bool countsRowsFromTop;

    bool isNear(const Values& values, int coordinate) const;
    /// Whether a program that calls the start this may just be counting from another number.
    bool allowsBase(Square shift) const {
        return (shift.x == shift.y || (isMap && std::max(shift.x, shift.y) == 1)) && std::min(shift.x, shift.y) >= 0 &&
               shift.x <= kLargestBase;
    }
};

std::vector<Ground> groundsOf(const check::Case& sample) {
    const Square target = sample.goals.front();
    if (!sample.map)
        return {{sample.knight, target, movesOf(PathPiece()), false, false}};
    const auto fromTop = [&sample](Square square) { return Square{square.x, sample.map->height() - 1 - square.y}; };
    const std::vector<Square> moves = movesOf(sample.map->piece());
    return {{fromTop(sample.knight), fromTop(target), moves, true, true}, {sample.knight, target, moves, true, false}};
}

bool Ground::isNear(const Values& values, int coordinate) const {
    const int near = isMap ? 11 : 70;
    return 10 * std::ranges::count_if(
                    values,
                    [&](double value) { return std::abs(value - coordinate) <= near && value == std::floor(value); }) >=
           8 * std::ssize(values);
}

/// By which x may have been multiplied, to pack it with y.
std::vector<std::int64_t> usualPackings(const Ground& ground) {
    if (ground.isMap)
        return {kSampleMapWidth,
                kSampleMapWidth + 1,
                kSampleMapWidth + 2,
                kSampleMapHeight,
                kSampleMapHeight + 1,
                kSampleMapHeight + 2,
                100,
                101,
                102,
                105,
                110,
                128,
                200,
                256,
                1000,
                1024};
    std::vector<std::int64_t> packings{1050, 1100,   1200,   1500,   2000,   2001,    2005,      2010,   2048,
                                       4096, 10'000, 10'001, 10'007, 65'536, 100'000, 1'000'000, 1 << 20};
    for (std::int64_t side = 1000; side <= 1030; ++side)
        packings.push_back(side);
    return packings;
}

/// How well two streams explain each other.
struct Agreement {
    double quality = 0; ///< Up to 3.
    int distinctOpened = 0;
    std::ptrdiff_t steps = 0; ///< Without any that only empty the queue, once the search is over.
};

Agreement agreementOf(const SquareStream& taken, const SquareStream& opened, Square goal, const Ground& ground) {
    std::map<Square, int> waiting{{taken.front().square, 1}};
    std::set<Square> distinct;
    std::map<Square, int> idleTakes;
    int expected = 0;
    int premature = 0;
    int near = 0;
    int moves = 0;
    bool hasTakenGoal = false;
    auto next = std::ranges::upper_bound(opened, taken.front().time, {}, &SquareAt::time);
    const auto opens = static_cast<double>(opened.end() - next);
    if (opens < 2)
        return {};
    for (auto current = taken.begin(); current != taken.end(); ++current) {
        // A search from both ends has the goal in its queue from the beginning.
        const bool isWaiting = waiting[current->square] > 0;
        expected += static_cast<int>(isWaiting || (current->square == goal && !std::exchange(hasTakenGoal, true)));
        waiting[current->square] -= static_cast<int>(isWaiting);
        const auto first = next;
        for (; next != opened.end() && (current + 1 == taken.end() || next->time < (current + 1)->time); ++next) {
            const Square way = next->square - current->square;
            near += static_cast<int>(way != Square{} && std::max(std::abs(way.x), std::abs(way.y)) <= 3);
            moves += static_cast<int>(std::ranges::count(ground.moves, way));
            ++waiting[next->square];
            if (next->square != goal && next->square != taken.front().square)
                distinct.insert(next->square);
        }
        // A scan for the lowest f looks at a square long before it is expanded, and a stale entry comes after that.
        if (first == next)
            ++idleTakes[current->square];
        else
            premature += std::exchange(idleTakes[current->square], 0);
    }
    const auto atGoal = std::ranges::find(taken, goal, &SquareAt::square);
    const std::ptrdiff_t steps =
        atGoal != taken.end() && atGoal->time > opened.back().time ? atGoal - taken.begin() + 1 : std::ssize(taken);
    const double takes = static_cast<double>(taken.size());
    const double explained = (expected - premature) / takes;
    if (explained < 0.85 || near / opens < 0.6)
        return {};
    return {explained + (near + moves) / opens, static_cast<int>(distinct.size()), steps};
}

class SearchFitter {
public:
    SearchFitter(const SampleRun& sample, const Ground& ground)
        : sample_(sample), ground_(ground), log_(sample.log), end_(log_.size()) {
        findCoordinates();
        pairCoordinates();
    }

    std::unique_ptr<Roles> fit() {
        std::vector<SearchLoop> loops;
        SearchHabits habits{.countsRowsFromTop = ground_.countsRowsFromTop};
        for (const auto& [start, goal] : {std::pair{ground_.start, ground_.target}, {ground_.target, ground_.start}}) {
            std::optional<Fit> best = bestFit(start, goal);
            // The target is also named by code that never takes it from a queue.
            if (!best || (start == ground_.target && log_.timesOf(best->loop.taken.site).size() < 3) ||
                (!loops.empty() && (best->base != habits.base || best->loop.opened->site == loops[0].opened->site)))
                continue;
            habits.base = best->base;
            fitCosts(sample_, end_, goal + habits.base, best->loop, habits);
            loops.push_back(best->loop);
        }
        return loops.empty() ? nullptr : makeSearchRoles(std::move(loops), habits);
    }

private:
    struct Candidate {
        SquareRole role;
        SquareStream stream{};
    };
    struct Fit {
        SearchLoop loop;
        Square base;
    };

    const Site& siteOf(int site) const { return sample_.sites[site]; }

    void findCoordinates() {
        constexpr std::ptrdiff_t kLookedAt = 40;
        const std::vector<std::int64_t> packings = usualPackings(ground_);
        for (int site = 0; site < std::ssize(sample_.sites); ++site) {
            const Times& all = log_.timesOf(site);
            const Times first(all.begin(), all.begin() + std::min(kLookedAt, std::ssize(all)));
            const std::size_t before = xs_.size() + ys_.size() + candidates_.size();
            for (const Column& column : log_.columnsOf(site)) {
                const Values values = Reading{column}.at(log_, first);
                if (ground_.isNear(values, ground_.start.x))
                    xs_.push_back({column});
                else if (ground_.isNear(values, ground_.start.y))
                    ys_.push_back({column});
                else if (values.back() > (ground_.isMap ? 1000 : 100'000))
                    for (const std::int64_t packing : packings)
                        addPacked({column, false, packing, ground_.isMap ? kNoModulus : packing},
                                  {column, false, 1, packing}, first);
            }
            // After a site of squares has fallen silent, the others' events have lost their company.
            if (std::ssize(all) >= kMostOfASearchSite && xs_.size() + ys_.size() + candidates_.size() > before)
                end_ = std::min(end_, all.back());
        }
    }

    void addPacked(const Reading& high, const Reading& low, const Times& times) {
        for (const auto& [x, y] : {std::pair{high, low}, {low, high}})
            if (ground_.isNear(x.at(log_, times), ground_.start.x) &&
                ground_.isNear(y.at(log_, times), ground_.start.y))
                candidates_.push_back({{high.column.site, siteOf(high.column.site).line, x, y}});
    }

    /// x and y may come from two statements that are passed in turn.
    void pairCoordinates() {
        constexpr std::size_t kMostCandidates = 150;
        for (const Reading& x : xs_)
            for (const Reading& y : ys_) {
                const Times& ofX = log_.timesOf(x.column.site);
                const Times& ofY = log_.timesOf(y.column.site);
                const Site& first = siteOf(x.column.site);
                const Site& second = siteOf(y.column.site);
                if (first.function == second.function && std::abs(first.line - second.line) <= 3 &&
                    std::abs(std::ssize(ofX) - std::ssize(ofY)) <= 1 && first.kind == second.kind &&
                    candidates_.size() < kMostCandidates)
                    candidates_.push_back(
                        {{(ofX.front() > ofY.front() ? x : y).column.site, std::min(first.line, second.line), x, y}});
            }
        for (Candidate& each : candidates_)
            each.stream = streamOf(log_, each.role, end_);
        std::erase_if(candidates_, [](const Candidate& each) { return each.stream.empty(); });
    }

    /// Each call or store, with each stream that may hold the square that it puts in the queue.
    std::vector<Candidate> possiblePushes() const {
        std::vector<Candidate> pushes;
        for (int site = 0; site < std::ssize(sample_.sites); ++site) {
            const Site& push = siteOf(site);
            if ((push.kind != Site::Kind::Call && push.kind != Site::Kind::Store) || log_.timesOf(site).size() < 2)
                continue;
            for (const Candidate& source : candidates_)
                if (siteOf(source.role.site).function == push.function &&
                    log_.timesOf(source.role.site).size() + 1 >= log_.timesOf(site).size()) {
                    const SquareRole role{site, push.line, source.role.x, source.role.y};
                    pushes.push_back({role, streamOf(log_, role, end_)});
                }
        }
        return pushes;
    }

    /// Where the values cannot tell two pushes apart, the one that shares the name of its queue with the pop is taken.
    std::ptrdiff_t sharedWords(const Site& pop, const Site& push) const {
        const std::set<std::string> words(push.words.begin(), push.words.end());
        return std::ranges::count_if(words,
                                     [&](const std::string& word) { return std::ranges::count(pop.words, word) > 0; });
    }

    std::optional<Fit> bestFit(Square start, Square goal) {
        if (!pushes_)
            pushes_ = possiblePushes();
        std::optional<Fit> best;
        std::array<std::int64_t, 11> bestRank{};
        for (const Candidate& pop : candidates_) {
            const Square shift = pop.stream.front().square - start;
            const Site& popSite = siteOf(pop.role.site);
            if (!ground_.allowsBase(shift))
                continue;
            for (const Candidate& push : *pushes_) {
                const auto [quality, distinct, steps] = agreementOf(pop.stream, push.stream, goal + shift, ground_);
                const Site& pushSite = siteOf(push.role.site);
                const std::array<std::int64_t, 11> rank{
                    std::llround(quality * 50),
                    steps, // With the stale entries, and the target.
                    distinct,
                    -std::ssize(push.stream), // Without the neighbours that it only looks at.
                    popSite.function == pushSite.function,
                    popSite.kind == Site::Kind::Named,
                    -pop.stream.front().time,
                    pushSite.kind == Site::Kind::Call,
                    sharedWords(popSite, pushSite),
                    siteOf(push.role.x.column.site).line == pushSite.line,
                    pushSite.line};
                if (quality > 0 && rank > bestRank) {
                    bestRank = rank;
                    best = {{pop.role, push.role}, shift};
                }
            }
        }
        return best;
    }

    const SampleRun& sample_;
    const Ground& ground_;
    const EventLog& log_;
    Time end_;
    std::vector<Reading> xs_;
    std::vector<Reading> ys_;
    std::vector<Candidate> candidates_;
    std::optional<std::vector<Candidate>> pushes_;
};

std::unique_ptr<Roles> fitSearch(const SampleRun& sample) {
    for (const Ground& ground : groundsOf(sample.sample))
        if (std::unique_ptr<Roles> roles = SearchFitter(sample, ground).fit())
            return roles;
    return nullptr;
}

std::unique_ptr<Roles> fitPrintedSearch(const SampleRun& sample) {
    const auto roleOf = [&sample](int site) {
        const auto reading = [site](int part) { return Reading{{site, part, 0}}; };
        return SquareRole{site, sample.sites[site].line, reading(0), reading(1), {{reading(2)}}, {{reading(3)}}};
    };
    const SquareStream taken = streamOf(sample.log, roleOf(kPrintedPop), sample.log.size());
    if (taken.empty())
        return nullptr;
    const bool opens = !sample.log.timesOf(kPrintedPush).empty();
    const Square first = taken.front().square;
    SearchHabits habits;
    for (const Ground& ground : groundsOf(sample.sample))
        for (const Square end : {ground.target, ground.start})
            if (ground.allowsBase(first - end))
                habits = {first - end, ground.countsRowsFromTop};
    if (const Values g = roleOf(kPrintedPop).g.at(sample.log, timesOf(taken)); g.size() > 1 && g[1] > g[0])
        habits.moveCost = g[1] - g[0];
    return makeSearchRoles({{roleOf(kPrintedPop), opens ? std::optional(roleOf(kPrintedPush)) : std::nullopt}}, habits);
}

} // namespace

const Lens& searchLens() {
    static const Lens lens{ProbesFor::Search,  {{411, 636}, {{418, 642}}},
                           kMostOfASearchSite, {{0, 0}, {{7, 7}}},
                           fitSearch,          fitPrintedSearch};
    return lens;
}

// The sample is a plain map, so that g grows evenly. Its start is far from the codes of the map's characters.
const Lens& mapLens(PathPiece piece) {
    const auto lensOf = [](PathPiece each) {
        Board plain(kSampleMapWidth, kSampleMapHeight);
        plain.setPiece(each);
        return Lens{ProbesFor::Search,  {{85, 20}, {{82, 24}}, plain},
                    kMostOfASearchSite, check::mapProblem(each).testsToCopy(1).front(),
                    fitSearch,          fitPrintedSearch};
    };
    static const Lens ofKnight = lensOf({});
    static const Lens ofGrid = lensOf(PathPiece::grid4());
    return piece.isKnight() ? ofKnight : ofGrid;
}

} // namespace knightline::watch
