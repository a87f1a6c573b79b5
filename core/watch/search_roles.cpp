#include "core/watch/search_roles.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

namespace knightline::watch {

namespace {

constexpr double kNoValue = std::numeric_limits<double>::quiet_NaN();

std::optional<Cost> costOf(double value) {
    constexpr double kLargest = 2e9;
    return std::isnan(value) ? std::nullopt
                             : std::optional(std::llround(std::clamp(value, -kLargest, kLargest) * kCostUnit));
}

void fitPackingTo(const Board& map, Reading& reading) {
    for (std::int64_t* packing : {&reading.divisor, &reading.modulus}) {
        if (*packing >= kSampleMapWidth && *packing <= kSampleMapWidth + 2)
            *packing += map.width() - kSampleMapWidth;
        else if (*packing >= kSampleMapHeight && *packing <= kSampleMapHeight + 2)
            *packing += map.height() - kSampleMapHeight;
    }
}

class SearchRoles final : public Roles {
public:
    SearchRoles(std::vector<SearchLoop> loops, const SearchHabits& habits)
        : loops_(std::move(loops)), habits_(habits) {}

    std::vector<int> sites() const override {
        std::set<int> sites;
        for (const SearchLoop& loop : loops_)
            for (const SquareRole& role : {loop.taken, loop.opened.value_or(loop.taken)}) {
                sites.insert({role.site, role.x.column.site, role.y.column.site});
                for (const CostReading& cost : {role.g, role.f})
                    for (const Reading& term : cost.terms)
                        sites.insert(term.column.site);
            }
        return {sites.begin(), sites.end()};
    }

    Sighting read(const EventLog& log, const check::Case& one) const override {
        std::vector<Happening> all;
        for (const SearchLoop& loop : loops_) {
            addHappenings(all, log, one, loop.taken, true);
            if (loop.opened)
                addHappenings(all, log, one, *loop.opened, false);
        }
        std::ranges::stable_sort(all, {}, &Happening::time);
        const SearchLoop& first = loops_.front();
        Sighting seen{.lines = {.pop = first.taken.line, .push = first.opened ? first.opened->line : 0}};
        std::map<Square, SeenSquare> bestEntries;
        for (auto& [time, isTaken, square] : all) {
            if (isTaken && seen.steps() == kMostSteps) {
                seen.isCutShort = true;
                break;
            }
            if (isTaken) {
                // The values of its entry stand in for those that the program does not read back.
                if (const auto entry = bestEntries.find(square.square); entry != bestEntries.end()) {
                    square.g = square.g ? square.g : entry->second.g;
                    square.f = square.f ? square.f : entry->second.f;
                }
                seen.search.push_back({square});
            } else if (!seen.search.empty()) {
                seen.search.back().opened.push_back(square);
                if (SeenSquare& best = bestEntries.try_emplace(square.square, square).first->second; square.g < best.g)
                    best = square;
            }
        }
        giveStartItsG(seen.search);
        return seen;
    }

    std::optional<FirstWrong> firstWrongIn(const Sighting& seen, const check::Case& one,
                                           const Ending& ending) const override {
        return firstWrongInSearch(seen, one, ending, habits_, loops_.front().opened.has_value());
    }

private:
    struct Happening {
        Time time;
        bool isTaken;
        SeenSquare square;
    };

    void addHappenings(std::vector<Happening>& all, const EventLog& log, const check::Case& one, SquareRole role,
                       bool isTaken) const {
        if (one.map) {
            fitPackingTo(*one.map, role.x);
            fitPackingTo(*one.map, role.y);
        }
        SquareStream stream = streamOf(log, role, log.size());
        for (auto& [time, square] : stream) {
            square = square - habits_.base;
            square.y = habits_.countsRowsFromTop ? one.map->height() - 1 - square.y : square.y;
        }
        const Values g = role.g.at(log, timesOf(stream));
        const Values f = role.f.at(log, timesOf(stream));
        for (std::size_t i = 0; i < stream.size(); ++i)
            all.push_back({stream[i].time, isTaken, {stream[i].square, costOf(g[i]), costOf(f[i]), role.line}});
    }

    void giveStartItsG(SearchRecord& record) const {
        if (!record.empty() && !record[0].taken.g && !record[0].opened.empty() && record[0].opened[0].g &&
            habits_.moveCost)
            record[0].taken.g = *record[0].opened[0].g - *costOf(*habits_.moveCost);
    }

    std::vector<SearchLoop> loops_;
    SearchHabits habits_;
};

} // namespace

Values Reading::at(const EventLog& log, const Times& times) const {
    const Times& written = log.timesOf(column.site);
    Values values;
    auto next = written.begin();
    for (std::size_t i = 0; i < times.size(); ++i) {
        while (next != written.end() && *next <= times[i])
            ++next;
        const bool isThere = comesLater ? next != written.end() && (i + 1 == times.size() || *next < times[i + 1])
                                        : next != written.begin();
        const double value =
            isThere ? log.number(comesLater ? *next : *(next - 1), column.part, column.index).value_or(kNoValue)
                    : kNoValue;
        values.push_back(
            modulus == 0 ? value
                         : std::fmod(std::floor(value / static_cast<double>(divisor)), static_cast<double>(modulus)));
    }
    return values;
}

Values CostReading::at(const EventLog& log, const Times& times) const {
    Values sums(times.size(), terms.empty() ? kNoValue : 0);
    for (const Reading& term : terms)
        std::ranges::transform(sums, term.at(log, times), sums.begin(),
                               [this](double sum, double value) { return sum + sign * value; });
    return sums;
}

SquareStream streamOf(const EventLog& log, const SquareRole& role, Time end) {
    constexpr double kFarthest = 30'000;
    const Times& all = log.timesOf(role.site);
    const Times times(all.begin(), std::ranges::lower_bound(all, end));
    const Values x = role.x.at(log, times);
    const Values y = role.y.at(log, times);
    SquareStream stream;
    for (std::size_t i = 0; i < times.size(); ++i)
        if (std::abs(x[i]) < kFarthest && std::abs(y[i]) < kFarthest)
            stream.push_back({times[i], {static_cast<int>(x[i]), static_cast<int>(y[i])}});
    return stream;
}

Times timesOf(const SquareStream& stream) {
    Times times;
    std::ranges::transform(stream, std::back_inserter(times), &SquareAt::time);
    return times;
}

std::unique_ptr<Roles> makeSearchRoles(std::vector<SearchLoop> loops, const SearchHabits& habits) {
    return std::make_unique<SearchRoles>(std::move(loops), habits);
}

} // namespace knightline::watch
