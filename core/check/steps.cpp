#include "core/check/steps.h"

#include "core/search/best_first.h"
#include "core/support/progress.h"

#include <cmath>
#include <map>
#include <set>
#include <span>

namespace knightline::check {
namespace {

/// The open squares by f alone.
class OpenByF {
public:
    void put(const Node& node) {
        remove(node.square);
        entries_[node.square] = order_.emplace(node.f, node.square).first;
    }
    void remove(Square square) {
        if (const auto entry = entries_.extract(square))
            order_.erase(entry.mapped());
    }
    Cost lowest() const { return order_.begin()->first; }
    std::vector<Square> upTo(Cost f) const {
        std::vector<Square> squares;
        for (auto entry = order_.begin(); entry != order_.end() && entry->first <= f; ++entry)
            squares.push_back(entry->second);
        std::ranges::sort(squares);
        return squares;
    }

private:
    std::set<std::pair<Cost, Square>> order_;
    std::map<Square, decltype(order_)::iterator> entries_;
};

/// A heap that cannot improve an entry holds one for each way to a square. The square is closed when the first comes
/// out, and the others come out later, to no effect.
class StaleEntries {
public:
    StaleEntries(const Scenario& scenario, const SearchSettings& settings)
        : rules_(rulesFor(scenario.board, settings)), start_(scenario.knight),
          countsG_(settings.algorithm != Algorithm::Greedy) {}

    /// Whether the step can be such an entry, with an f of at most `lowest`.
    bool take(const BestFirstSearch& search, const LoggedStep& step, Cost lowest) {
        const Node node = search.node(step.square);
        if (node.state != SquareState::Closed)
            return false;
        std::vector<Cost> offers(step.square == start_ ? 1 : 0, 0);
        for (std::uint32_t move = 0; move < rules_.moves().size(); ++move)
            if (const Node from = search.node(step.square - rules_.moves()[move]);
                from.state == SquareState::Closed && ((rules_.legalMoves(from.square) >> move) & 1) != 0)
                offers.push_back(from.g + rules_.costOf(move, step.square));
        std::ranges::sort(offers);
        std::size_t& taken = taken_.try_emplace(step.square, 1).first->second;
        for (const Cost g : std::span(offers).subspan(std::min(taken, offers.size()))) {
            const Cost f = node.f + (countsG_ ? g - node.g : 0);
            // It may print the entry's values, or look the square's up.
            if (f <= lowest && (agrees(step.g, g) || agrees(step.g, node.g)) &&
                (agrees(step.f, f) || agrees(step.f, node.f))) {
                ++taken;
                return true;
            }
        }
        return false;
    }

private:
    Rules rules_;
    Square start_;
    bool countsG_;
    std::map<Square, std::size_t> taken_;
};

} // namespace

bool agrees(const std::optional<LoggedValue>& logged, Cost truth) {
    if (!logged)
        return true;
    // Rounded or cut off, but to one decimal at least: 3 is not 3.24.
    constexpr double kSlack = 1e-6;
    const double digit = std::pow(10.0, logged->decimals == 0 ? -1 : -logged->decimals);
    const double shortBy = toDouble(truth) - logged->value;
    return shortBy >= -digit / 2 - kSlack && shortBy <= std::max(digit - kSlack, kSlack);
}

StepsReport followSteps(const Scenario& scenario, const SearchSettings& settings, const StepLog& log,
                        SearchListener* listener, const Progress& progress) {
    if (!scenario.target)
        throw Error(Cause::NoTarget);
    if (!isBestFirst(settings.algorithm))
        throw Error(Cause::CannotFollow);
    // Sums of roots that tie on paper may differ in their last digits.
    const Cost slack = std::min<Cost>(100, moveCostOf(settings) / 1'000'000);
    BestFirstSearch search(scenario.board, settings);
    search.setListener(listener);
    search.begin(scenario.knight, *scenario.target);
    const std::vector<Square> moves = movesOf(scenario.board.piece());
    OpenByF open;
    open.put(search.node(scenario.knight));

    StaleEntries stale(scenario, settings);
    StepsReport result;
    for (const LoggedStep& step : log) {
        if (result.legalEntries() % (kReportInterval / 8) == 0)
            report(progress, result.legalSteps / static_cast<double>(log.size()));
        if (!(search.finished() && search.node(*scenario.target).state == SquareState::Closed) &&
            stale.take(search, step, search.finished() ? kUnknownCost : open.lowest() + slack)) {
            result.staleEntries.push_back(result.legalEntries());
            continue;
        }
        const Node node = search.node(step.square);
        result.fault = search.finished()                                    ? Fault::WentOn
                       : node.state != SquareState::Open                    ? Fault::NotOpen
                       : node.f > open.lowest() + slack                     ? Fault::NotLowest
                       : !agrees(step.g, node.g) || !agrees(step.f, node.f) ? std::optional(Fault::WrongValue)
                                                                            : std::nullopt;
        if (result.fault) {
            result.logged = step;
            result.node = node;
            break;
        }
        open.remove(step.square);
        const Expansion expansion = search.expand(step.square);
        for (std::size_t move = 0; expansion.outcomes && move < moves.size(); ++move)
            if (opens((*expansion.outcomes)[move]))
                open.put(search.node(step.square + moves[move]));
        ++result.legalSteps;
    }
    if (!search.finished()) {
        result.fault = result.fault.value_or(Fault::StoppedEarly);
        result.lowestF = open.lowest();
        result.allowed = open.upTo(open.lowest() + slack);
    }
    if (listener != nullptr)
        listener->finished(search.route());
    return result;
}

} // namespace knightline::check
