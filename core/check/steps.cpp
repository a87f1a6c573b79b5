#include "core/check/steps.h"

#include "core/search/best_first.h"
#include "core/support/progress.h"

#include <cmath>
#include <map>
#include <set>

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

} // namespace

bool agrees(const std::optional<LoggedValue>& logged, Cost truth) {
    if (!logged)
        return true;
    // Rounded or cut off, but to one decimal at least: 3 is not 3.24.
    constexpr double kSlack = 1e-6;
    const double digit = std::pow(10.0, -std::max(1, logged->decimals));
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

    StepsReport result;
    for (const LoggedStep& step : log) {
        if (result.legalSteps % (kReportInterval / 8) == 0)
            report(progress, result.legalSteps / static_cast<double>(log.size()));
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
