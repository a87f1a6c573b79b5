#pragma once

#include <knightline/search.h>

#include <algorithm>
#include <limits>
#include <utility>

namespace knightline {

/// An entry of the open list. Improving a square adds a new entry; the search drops the old one when it surfaces.
struct Candidate {
    Cost f = std::numeric_limits<Cost>::max(); ///< By default it stands for none, and goes after every other.
    Cost g = 0;
    std::uint32_t age = 0; ///< Grows with each addition.
    std::int16_t x = -1;
    std::int16_t y = -1;

    Square square() const { return {x, y}; }
    bool exists() const { return x >= 0; }
};

/// Whether one entry leaves the open list after another.
class PopOrder {
public:
    explicit PopOrder(TieBreak tieBreak)
        : deepestFirst_(tieBreak == TieBreak::Deep), ageFlip_(tieBreak == TieBreak::Lifo ? ~0U : 0U) {}

    bool operator()(const Candidate& a, const Candidate& b) const {
        if (a.f != b.f)
            return a.f > b.f;
        return deepestFirst_ && a.g != b.g ? a.g<b.g : (a.age ^ ageFlip_)>(b.age ^ ageFlip_);
    }

private:
    bool deepestFirst_;
    std::uint32_t ageFlip_;
};

/// A binary heap that puts off its work. With a good heuristic the next square is nearly always the best
/// neighbour of the last, and the other neighbours are never looked at again: they need not be put in order.
class OpenList {
public:
    explicit OpenList(PopOrder goesLater) : goesLater_(goesLater) {}

    void add(Candidate candidate) {
        if (goesLater_(favourite_, candidate))
            std::swap(favourite_, candidate);
        if (!candidate.exists())
            return;
        if (goesLater_(bestOfRest_, candidate))
            bestOfRest_ = candidate;
        rest_.push_back(candidate);
    }

    /// The largest Cost if it is empty.
    Cost lowestF() const { return std::min(favourite_.f, bestOfRest_.f); }

    /// Must not be empty.
    Candidate takeFirst() {
        const Candidate favourite = std::exchange(favourite_, {});
        if (goesLater_(bestOfRest_, favourite))
            return favourite;
        if (favourite.exists())
            rest_.push_back(favourite);
        while (inHeap_ < std::ssize(rest_))
            std::push_heap(rest_.begin(), rest_.begin() + ++inHeap_, goesLater_);
        std::ranges::pop_heap(rest_, goesLater_);
        const Candidate first = rest_[--inHeap_];
        rest_.pop_back();
        bestOfRest_ = rest_.empty() ? Candidate{} : rest_.front();
        return first;
    }

    void clear() {
        favourite_ = bestOfRest_ = {};
        rest_.clear();
        inHeap_ = 0;
    }

    std::vector<Candidate> inOrder() const {
        std::vector<Candidate> all = rest_;
        if (favourite_.exists())
            all.push_back(favourite_);
        std::sort(all.rbegin(), all.rend(), goesLater_);
        return all;
    }

private:
    PopOrder goesLater_;
    Candidate favourite_; ///< The best of those added since the last take.
    Candidate bestOfRest_;
    std::vector<Candidate> rest_; ///< The first inHeap_ form a heap; the others wait in any order.
    std::ptrdiff_t inHeap_ = 0;
};

} // namespace knightline
