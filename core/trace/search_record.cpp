#include "core/trace/search_record.h"

#include "core/support/progress.h"

#include <algorithm>
#include <map>

namespace knightline {

namespace {

class RecordTeller {
public:
    RecordTeller(SearchListener& listener, bool hasF) : listener_(listener), hasF_(hasF) {}

    void begin(const SeenSquare& start) { listener_.opened(known_[start.square] = nodeOf(start)); }

    void tell(const RecordedStep& step) {
        const Node current = take(step.taken);
        for (const SeenSquare& seen : step.opened) {
            Node node = nodeOf(seen);
            node.moves = current.moves + 1;
            node.parent = current.square;
            const Outcome outcome = outcomeOf(node);
            listener_.visited(node.square, outcome);
            if (opens(outcome))
                listener_.opened(known_[node.square] = node);
        }
    }

private:
    Node nodeOf(const SeenSquare& seen) const {
        const Cost g = seen.g.value_or(kUnknownCost);
        return {
            .square = seen.square, .state = SquareState::Open, .g = g, .f = hasF_ ? seen.f.value_or(kUnknownCost) : g};
    }

    Node take(const SeenSquare& seen) {
        const Node told = nodeOf(seen);
        Node& node =
            known_.try_emplace(seen.square, Node{.square = seen.square, .g = told.g, .f = told.f}).first->second;
        const Node before = node;
        node.g = told.g != kUnknownCost ? told.g : node.g;
        node.f = told.f != kUnknownCost ? told.f : node.f;
        node.state == SquareState::Open&& node == before ? listener_.expanded(node.square) : listener_.expandedAs(node);
        node.state = SquareState::Closed;
        return node;
    }

    // A second entry that is no better leaves the first as the one that counts.
    Outcome outcomeOf(const Node& offer) const {
        const auto known = known_.find(offer.square);
        if (known == known_.end())
            return Outcome::New;
        if (known->second.state == SquareState::Closed)
            return Outcome::Reopened;
        return offer.f < known->second.f ? Outcome::Improved : Outcome::NoBetter;
    }

    SearchListener& listener_;
    bool hasF_;
    std::map<Square, Node> known_;
};

bool hasF(const SearchRecord& record) {
    return std::ranges::any_of(record, [](const RecordedStep& step) {
        return step.taken.f || (!step.opened.empty() && step.opened.front().f);
    });
}

} // namespace

SearchSettings settingsFor(const SearchRecord& record) {
    return {.algorithm = hasF(record) ? Algorithm::AStar : Algorithm::Bfs, .tieBreak = TieBreak::Fifo};
}

EventSource eventsOf(const SearchRecord& record, Square start) {
    return [&record, start](SearchListener& listener, const Progress& progress) {
        RecordTeller teller(listener, hasF(record));
        teller.begin(record.empty() ? SeenSquare{start} : record.front().taken);
        for (std::size_t step = 0; step < record.size(); ++step) {
            if (step % (kReportInterval / 8) == 0)
                report(progress, static_cast<double>(step) / static_cast<double>(record.size()));
            teller.tell(record[step]);
        }
        listener.finished({});
    };
}

} // namespace knightline
