// How a trace is made: the events are recorded, and then indexed.
#include "core/search/open_list.h"
#include "core/support/progress.h"
#include "core/trace/trace.h"

#include <numeric>
#include <utility>

namespace knightline {

class SearchTrace::Recorder final : public SearchListener {
public:
    explicit Recorder(SearchTrace& trace)
        : trace_(trace), latestStays_(trace.scenario_.board.area() * (trace.hasTwoFronts() ? 2 : 1)) {}

    void opened(const Node& node) override {
        if (!trace_.scenario_.board.contains(node.square))
            return;
        endStayOf(node.square);
        beginStay(node, now_);
        latestStayOf(node.square) = static_cast<std::uint32_t>(trace_.stays_.size());
    }

    void expanded(Square square) override {
        beginStep(square);
        endStayOf(square);
    }

    void expandedAs(const Node& node) override {
        beginStep(node.square);
        opened(node);
        endStayOf(node.square);
    }

    void visited(Square neighbour, Outcome outcome) override {
        const std::vector<Square>& moves = trace_.moves_;
        if (irregular_ == nullptr && (visits_ == moves.size() || neighbour != current_ + moves[visits_]))
            makeIrregular();
        if (irregular_ != nullptr)
            irregular_->visits.push_back({neighbour, outcome});
        if (visits_ == kMostMoves)
            return;
        outcomes_ |= static_cast<std::uint32_t>(outcome) << (kOutcomeBits * visits_++);
        ++now_;
    }

    void finished(const Route& route) override {
        endStep();
        trace_.route_ = route;
    }

    void turnedTo(Front front) override { isBackward_ = static_cast<std::uint32_t>(front == Front::Backward); }
    void met(Square square, Cost cost) override { trace_.meetings_.push_back({now_, square, cost}); }

    void beganRound(Cost bound) override {
        trace_.rounds_.push_back({static_cast<int>(trace_.rounds_.size()) + 1, trace_.steps() + 1, bound});
    }

    void descended(const Node& node) override {
        beginStep(node.square);
        for (; std::ssize(path_) > node.moves; path_.pop_back())
            trace_.stays_[path_.back()].left = now_;
        path_.push_back(trace_.stays_.size());
        beginStay(node, trace_.stays_.empty() ? 0 : now_);
    }

    void estimated(Square square, Cost h) override { trace_.estimates_.emplace(square, h); }

private:
    std::uint32_t& latestStayOf(Square square) {
        return latestStays_[trace_.scenario_.board.indexOf(square) + isBackward_ * trace_.scenario_.board.area()];
    }

    void beginStay(const Node& node, Tick tick) {
        const std::vector<Square>& moves = trace_.moves_;
        auto arrival = node.parent ? std::ranges::find(moves, node.square - *node.parent) - moves.begin() : 0;
        if (arrival == std::ssize(moves)) {
            arrival = kNoMove;
            trace_.farParents_[{tick, node.square}] = *node.parent;
        }
        trace_.stays_.push_back({node.f, node.g, static_cast<std::int16_t>(node.square.x),
                                 static_cast<std::int16_t>(node.square.y), static_cast<std::uint32_t>(node.moves),
                                 static_cast<std::uint32_t>(arrival), isBackward_, tick, kNever});
    }

    void endStayOf(Square square) {
        if (!trace_.scenario_.board.contains(square))
            return;
        if (const std::uint32_t number = latestStayOf(square); number != 0 && trace_.stays_[number - 1].left == kNever)
            trace_.stays_[number - 1].left = now_;
    }

    void beginStep(Square square) {
        endStep();
        const Board& board = trace_.scenario_.board;
        trace_.steps_.push_back({board.contains(square) ? board.indexOf(square) : 0, 0, isBackward_, 0, 0});
        now_ = startOfStep(trace_.steps());
        current_ = square;
        if (!board.contains(square))
            makeIrregular();
    }

    void makeIrregular() {
        irregular_ = &trace_.irregularSteps_[trace_.steps()];
        irregular_->square = current_;
        for (std::uint32_t move = 0; move < visits_; ++move)
            irregular_->visits.push_back({current_ + trace_.moves_[move], outcomeIn(outcomes_, move)});
    }

    void endStep() {
        if (trace_.steps_.empty())
            return;
        Step& step = trace_.steps_.back();
        step = {step.index, std::exchange(visits_, 0), step.isBackward,
                static_cast<std::uint32_t>(std::exchange(irregular_, nullptr) != nullptr), std::exchange(outcomes_, 0)};
    }

    SearchTrace& trace_;
    ZeroedArray<std::uint32_t> latestStays_; ///< For each front and square, its place in the stays plus 1.
    std::vector<std::size_t> path_;
    Tick now_ = 0;
    Square current_;
    IrregularStep* irregular_ = nullptr; ///< The step under way, if it is one.
    std::uint32_t isBackward_ = 0;
    std::uint32_t visits_ = 0; ///< Of the step under way, like outcomes_.
    std::uint32_t outcomes_ = 0;
};

SearchTrace::SearchTrace(Scenario scenario, SearchSettings settings, const EventSource& events,
                         const Progress& progress)
    : scenario_(std::move(scenario)), settings_(std::move(settings)), weight_(weightOf(settings_)),
      moves_(movesOf(scenario_.board.piece())), stayOfSquare_(scenario_.board.area()),
      firstExpansion_(scenario_.board.area()) {
    {
        Recorder recorder(*this);
        events(recorder, stageOf(progress, 0, 0.7));
    }
    // The indexes come only now, when the search has given its memory back.
    for (int step = 1; step <= steps(); ++step) {
        if (steps_[step - 1].isIrregular != 0 && !scenario_.board.contains(expandedAt(step)))
            continue;
        if (Tick& first = firstExpansion_[steps_[step - 1].index]; first == 0) {
            first = startOfStep(step);
            if (isDepthFirst())
                firstTimeSteps_.push_back(step);
        }
    }
    countOpenSquares();
    countFineSteps();
    if (!isDepthFirst())
        sortIntoPopOrder(stageOf(progress, 0.7, 0.95));
    indexStays(stageOf(progress, 0.95, 1));
}

void SearchTrace::countOpenSquares() {
    openCounts_.resize(steps_.size() + 1);
    for (const Stay& stay : stays_) {
        ++openCounts_[stepOf(stay.entered)];
        if (stay.left != kNever)
            --openCounts_[stepOf(stay.left)];
    }
    std::partial_sum(openCounts_.begin(), openCounts_.end(), openCounts_.begin());
    peakOpenCount_ = std::ranges::max(openCounts_);
}

void SearchTrace::countFineSteps() {
    const auto isUnlike = [this](const Step& step) { return step.visits != moves_.size(); };
    if (steps_.empty() || (irregularSteps_.empty() && std::none_of(steps_.begin(), steps_.end() - 1, isUnlike) &&
                           steps_.back().visits % moves_.size() == 0))
        return;
    fineStepsBefore_ = {0};
    for (const Step& step : steps_)
        fineStepsBefore_.push_back(fineStepsBefore_.back() + 1 + static_cast<int>(step.visits));
}

// The order of two stays does not depend on the moment. Sorted once, the open list of any tick is a filter.
void SearchTrace::sortIntoPopOrder(const Progress& progress) {
    const auto goesFirst = [goesLater = PopOrder(tieBreakOf(settings_))](const Stay& a, const Stay& b) {
        // The two ends enter at the same tick, the start first.
        return goesLater({b.f, b.g, b.entered * 2 + b.isBackward}, {a.f, a.g, a.entered * 2 + a.isBackward});
    };
    // Split into halves by hand down to small pieces, so that a huge sort can be cancelled between them.
    constexpr std::ptrdiff_t kPiece = 1 << 16;
    std::vector<std::pair<std::ptrdiff_t, std::ptrdiff_t>> pieces{{0, std::ssize(stays_)}};
    while (!pieces.empty()) {
        const auto [from, to] = pieces.back();
        pieces.pop_back();
        report(progress, static_cast<double>(from) / static_cast<double>(stays_.size()));
        if (to - from <= kPiece) {
            std::sort(stays_.begin() + from, stays_.begin() + to, goesFirst);
            continue;
        }
        const std::ptrdiff_t middle = (from + to) / 2;
        std::nth_element(stays_.begin() + from, stays_.begin() + middle, stays_.begin() + to, goesFirst);
        pieces.insert(pieces.end(), {{middle, to}, {from, middle}});
    }
}

void SearchTrace::indexStays(const Progress& progress) {
    const auto entryOf = [this](const Stay& stay) -> std::uint32_t& {
        return stayOfSquare_[scenario_.board.indexOf(stay.square())];
    };
    const auto forEachStay = [&](double from, const auto& visit) {
        for (std::uint32_t i = 0; i < stays_.size(); ++i) {
            if (i % (8 * kReportInterval) == 0)
                report(progress, from + 0.5 * i / static_cast<double>(stays_.size()));
            visit(i, stays_[i]);
        }
    };
    spans_.resize((stays_.size() + kStaysPerSpan - 1) / kStaysPerSpan);
    forEachStay(0, [&](std::uint32_t i, const Stay& stay) {
        ++entryOf(stay); // For now, a count.
        Span& span = spans_[i / kStaysPerSpan];
        span = {std::min(span.firstEntered, stay.entered), std::max(span.lastLeft, stay.left)};
    });
    forEachStay(0.5, [&](std::uint32_t i, const Stay& stay) {
        std::uint32_t& entry = entryOf(stay);
        if (entry == 1) {
            entry = i + 1;
            return;
        }
        if (entry < kSeveral) {
            const auto list = static_cast<std::uint32_t>(stayLists_.size());
            stayLists_.resize(list + 1 + entry);
            entry = list + kSeveral;
        }
        std::uint32_t* list = &stayLists_[entry - kSeveral];
        list[++list[0]] = i;
    });
    for (auto list = stayLists_.begin(); !isDepthFirst() && list != stayLists_.end(); list += 1 + *list)
        std::ranges::sort(std::span(list + 1, *list), {},
                          [this](std::uint32_t place) { return std::pair(stays_[place].entered, stays_[place].left); });
}

} // namespace knightline
