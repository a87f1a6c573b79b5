// Finds a search's g and f. g grows by the same amount with each move. f explains the order in which squares are
// taken, and what it has over g depends only on the way to the target.
#include "core/watch/search_roles.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

namespace knightline::watch {

namespace {

constexpr double kLeastCost = 0.1; ///< The bytes of a whole number may pass for a tiny fraction.
constexpr double kPackedAbove = 100'000;

bool areClose(double a, double b) {
    return std::abs(a - b) <= 1e-5 * std::max(1.0, std::abs(a));
}

class CostFitter {
public:
    CostFitter(const SampleRun& sample, Time end, Square goal, SearchLoop& loop)
        : sample_(sample), goal_(goal), loop_(loop), taken_(streamOf(sample.log, loop.taken, end)),
          opened_(streamOf(sample.log, *loop.opened, end)) {
        std::erase_if(opened_, [this](const SquareAt& each) { return each.time <= taken_.front().time; });
        findDepths();
        atOpening_ = candidatesAt(timesOf(opened_), loop.opened->site);
    }

    void fit(SearchHabits& habits) {
        const bool isBreadthFirst = shareInOrder(depths_) == 1;
        habits.ignoresCosts = !isBreadthFirst && hasOrderWithoutCosts();
        std::vector<G> gs = possibleGs();
        const Candidate* g = gs.empty() ? irregularG() : gs.front().candidate;
        if (!gs.empty())
            habits.moveCost = gs.front().moveCost;
        if (const std::optional<F> f = isBreadthFirst ? std::nullopt : bestF(gs, habits.ignoresCosts)) {
            loop_.opened->f = f->reading;
            habits.goesByEstimate = !gs.empty() &&
                                    !leavesHeuristic(f->reading.at(sample_.log, timesOf(opened_)), f->g) &&
                                    leavesHeuristic(f->reading.at(sample_.log, timesOf(opened_)), {nullptr, 0, 0});
            loop_.taken.f = readBack(f->reading.at(sample_.log, timesOf(opened_)), f->reading.sign);
            g = f->g.candidate != nullptr ? f->g.candidate : g;
            if (f->g.candidate != nullptr || g == nullptr)
                habits.moveCost = f->g.moveCost;
        }
        if (g != nullptr) {
            loop_.opened->g = {{g->reading}};
            loop_.taken.g = readBack(g->values, 1);
        }
    }

private:
    struct Candidate {
        Reading reading;
        Values values;
    };
    struct G {
        const Candidate* candidate;
        double moveCost;
        double atStart;
    };
    struct F {
        CostReading reading;
        G g;
    };

    /// Calls `take` with each square that is taken, and then `open` with the place of each that this opens.
    template <typename Take, typename Open>
    void replay(const Take& take, const Open& open) const {
        std::size_t next = 0;
        for (std::size_t step = 0; step < taken_.size(); ++step) {
            take(step);
            for (; next < opened_.size() && (step + 1 == taken_.size() || opened_[next].time < taken_[step + 1].time);
                 ++next)
                open(next);
        }
    }

    void findDepths() {
        std::map<Square, double> least;
        double depth = 0;
        replay([&](std::size_t step) { depth = least[taken_[step].square]; },
               [&](std::size_t entry) {
                   depths_.push_back(depth + 1);
                   double& known = least.try_emplace(opened_[entry].square, depth + 1).first->second;
                   known = std::min(known, depth + 1);
               });
    }

    /// The nearest to the site come first.
    std::vector<Candidate> candidatesAt(const Times& times, int near) const {
        std::vector<Candidate> all;
        for (int site = 0; site < std::ssize(sample_.sites); ++site)
            if (sample_.log.timesOf(site).size() > 1)
                for (const Column& column : sample_.log.columnsOf(site))
                    for (const bool comesLater : {false, true})
                        if (Candidate each{{column, comesLater}, Reading{column, comesLater}.at(sample_.log, times)};
                            std::ranges::count_if(each.values, [](double value) { return std::isnan(value); }) <= 1)
                            all.push_back(std::move(each));
        std::ranges::stable_sort(all, {}, [&](const Candidate& each) {
            return std::pair(std::abs(sample_.sites[each.reading.column.site].line - sample_.sites[near].line),
                             each.reading.comesLater);
        });
        return all;
    }

    /// Of the squares that are taken, those whose entry had the lowest key of all that waited.
    double shareInOrder(const Values& keys) const {
        std::map<Square, double> waiting;
        std::multiset<double> sorted;
        std::set<Square> closed;
        int right = 0;
        int all = 0;
        replay(
            [&](std::size_t step) {
                closed.insert(taken_[step].square);
                if (const auto entry = waiting.extract(taken_[step].square)) {
                    ++all;
                    right += static_cast<int>(areClose(entry.mapped(), *sorted.begin()));
                    sorted.erase(sorted.find(entry.mapped()));
                }
            },
            [&](std::size_t entry) {
                if (std::isnan(keys[entry]) || closed.contains(opened_[entry].square))
                    return;
                const auto [known, isNew] = waiting.try_emplace(opened_[entry].square, keys[entry]);
                if (!isNew)
                    sorted.erase(sorted.find(known->second));
                sorted.insert(known->second = std::min(known->second, keys[entry]));
            });
        return all == 0 ? 1 : static_cast<double>(right) / all;
    }

    std::vector<G> possibleGs() const {
        const auto second = static_cast<std::size_t>(std::ranges::find(depths_, 2) - depths_.begin());
        std::vector<G> gs;
        for (const Candidate& each : atOpening_) {
            const double moveCost = second < depths_.size() ? each.values[second] - each.values.front() : 1;
            const double atStart = each.values.front() - moveCost;
            std::size_t fitting = 0;
            for (std::size_t i = 0; i < depths_.size(); ++i)
                fitting += static_cast<std::size_t>(areClose(each.values[i], atStart + moveCost * depths_[i]));
            if (moveCost >= kLeastCost && (areClose(atStart, 0) || areClose(atStart, 1)) &&
                10 * fitting >= 9 * depths_.size())
                gs.push_back({&each, moveCost, atStart});
        }
        std::ranges::stable_sort(gs, {},
                                 [](const G& g) { return std::pair(!areClose(g.atStart, 0), g.moveCost != 1); });
        return gs;
    }

    /// A g that is worked out wrongly is known by the answer, which is its value at the target.
    const Candidate* irregularG() const {
        const auto atGoal =
            static_cast<std::size_t>(std::ranges::find(opened_, goal_, &SquareAt::square) - opened_.begin());
        if (atGoal == opened_.size() || !sample_.ending.answer || *sample_.ending.answer == depths_[atGoal])
            return nullptr;
        const auto found = std::ranges::find_if(atOpening_, [&](const Candidate& each) {
            return each.values[atGoal] == static_cast<double>(*sample_.ending.answer) &&
                   std::abs(sample_.sites[each.reading.column.site].line - loop_.opened->line) <= 3;
        });
        return found != atOpening_.end() ? &*found : nullptr;
    }

    /// Whether what `f` has over this g could be a heuristic.
    bool leavesHeuristic(const Values& f, const G& g) const {
        std::map<Square, double> ofWay;
        std::size_t misfits = 0;
        for (std::size_t i = 0; i < f.size(); ++i) {
            const Square way = opened_[i].square - goal_;
            const double h = f[i] - (g.candidate != nullptr ? g.candidate->values[i] : g.moveCost * depths_[i]);
            if (way == Square{} && !areClose(h, 0))
                return false;
            misfits += static_cast<std::size_t>(
                !(h > -1e-6) || !areClose(ofWay.try_emplace({std::abs(way.x), std::abs(way.y)}, h).first->second, h));
        }
        const auto [nearest, farthest] =
            std::ranges::minmax_element(ofWay, {}, [](const auto& each) { return each.first.x + each.first.y; });
        return 20 * misfits <= f.size() && nearest->second < farthest->second;
    }

    bool hasOrderWithoutCosts() const {
        std::array<Values, 2> keys;
        for (const auto& [time, square] : opened_) {
            keys[0].push_back(-time);
            keys[1].push_back(square.x);
        }
        // A search that heads straight for the target may look like either, but it gets there soon.
        constexpr std::size_t kLeastSteps = 30;
        return taken_.size() >= kLeastSteps && (shareInOrder(keys[0]) == 1 || shareInOrder(keys[1]) == 1);
    }

    std::optional<F> bestF(std::vector<G> gs, bool needsHeuristic) const {
        if (gs.empty())
            gs = {{nullptr, 1, 0}, {nullptr, 5, 0}, {nullptr, 10, 0}};
        std::optional<F> best;
        double bestRank = 0;
        const auto consider = [&](const CostReading& reading, const Values& values) {
            if (const auto [least, most] = std::ranges::minmax(values);
                most - least < kLeastCost || most > kPackedAbove)
                return;
            const double order = shareInOrder(values);
            const auto g = std::ranges::find_if(gs, [&](const G& each) { return leavesHeuristic(values, each); });
            const bool isSum = reading.terms.size() > 1;
            // A sum that the program never writes down is only believed if it explains everything.
            double rank = 0;
            if (g != gs.end() && (!isSum || order == 1))
                rank = order == 1 ? 5 - static_cast<int>(isSum) : 2 + order;
            else if (!isSum && !needsHeuristic && order == 1 &&
                     std::set(values.begin() + 1, values.end() - 1).size() > 2)
                rank = 1;
            if (rank > bestRank) {
                bestRank = rank;
                best = {reading, g != gs.end() ? *g : gs.front()};
            }
        };
        for (const Candidate& each : atOpening_) {
            if (std::ranges::any_of(each.values, [](double value) { return std::isnan(value); }))
                continue;
            const CostReading alone{{each.reading}, each.values.front() < 0 ? -1 : 1};
            consider(alone, alone.at(sample_.log, timesOf(opened_)));
            // It may be packed into one number with the square.
            for (const std::int64_t divisor : {1'000'000LL, 1LL << 20, 1LL << 32, 1LL << 40})
                if (each.values.front() > kPackedAbove) {
                    const CostReading packed{{{each.reading.column, each.reading.comesLater, divisor, 1 << 20}}};
                    consider(packed, packed.at(sample_.log, timesOf(opened_)));
                }
            if (gs.front().candidate != nullptr && bestRank < 4) {
                const CostReading sum{{gs.front().candidate->reading, each.reading}};
                consider(sum, sum.at(sample_.log, timesOf(opened_)));
            }
        }
        return best;
    }

    /// Where the program reads these values of an entry again, once it has taken that.
    CostReading readBack(const Values& atOpening, int sign) const {
        for (const Candidate& each : candidatesAt(timesOf(taken_), loop_.taken.site)) {
            std::multimap<Square, double> entries;
            std::size_t misfits = 0;
            replay(
                [&](std::size_t step) {
                    const auto [first, last] = entries.equal_range(taken_[step].square);
                    misfits +=
                        static_cast<std::size_t>(first != last && std::none_of(first, last, [&](const auto& entry) {
                                                     return areClose(entry.second, sign * each.values[step]);
                                                 }));
                },
                [&](std::size_t entry) { entries.emplace(opened_[entry].square, atOpening[entry]); });
            if (misfits == 0 && taken_.size() > 2 &&
                std::abs(sample_.sites[each.reading.column.site].line - loop_.taken.line) <= 3)
                return {{each.reading}, sign};
        }
        return {};
    }

    const SampleRun& sample_;
    Square goal_;
    SearchLoop& loop_;
    SquareStream taken_;
    SquareStream opened_;
    Values depths_; ///< Of each entry, in moves.
    std::vector<Candidate> atOpening_;
};

} // namespace

void fitCosts(const SampleRun& sample, Time end, Square goal, SearchLoop& loop, SearchHabits& habits) {
    CostFitter(sample, end, goal, loop).fit(habits);
}

} // namespace knightline::watch
