#pragma once

#include "core/search/open_list.h"

#include <bit>

namespace knightline {

/// An open list whose heap stays small. Entries with an f a little above the lowest wait unsorted, in a ring of narrow
/// buckets, until their bucket's turn; by then many are stale. The order is exactly that of one heap.
class BucketQueue {
public:
    /// The ring spans what one move can add to a consistent f: twice the dearest move.
    BucketQueue(PopOrder goesLater, Cost dearestMove)
        : heap_(goesLater),
          shift_(static_cast<int>(std::bit_width(static_cast<std::uint64_t>(dearestMove) / (kBuckets / 2)))) {}

    void add(Square square, Cost f, Cost g) {
        const Candidate entry{f, g, additions_++, static_cast<std::int16_t>(square.x),
                              static_cast<std::int16_t>(square.y)};
        const std::uint64_t bucket = bucketOf(f);
        if (bucket - current_ - 1 >= kBuckets - 1)
            return heap_.add(entry);
        const std::size_t slot = bucket % kBuckets;
        std::uint32_t place = free_;
        if (place == kNone) {
            place = static_cast<std::uint32_t>(links_.size());
            links_.emplace_back();
        } else {
            free_ = links_[place].next;
        }
        links_[place] = {entry, std::exchange(heads_[slot], place)};
        filled_[slot / 64] |= std::uint64_t{1} << (slot % 64);
        ++waiting_;
    }

    /// It must hold an entry that is not stale.
    template <typename IsStale>
    Candidate takeFirst(const IsStale& isStale) {
        while (true) {
            while (waiting_ > 0 && bucketOf(heap_.lowestF()) > current_)
                emptyNextBucket(isStale);
            const Candidate first = heap_.takeFirst();
            current_ = waiting_ > 0 ? current_ : bucketOf(first.f);
            if (!isStale(first))
                return first;
        }
    }

    void clear() {
        for (std::size_t word = 0; word < filled_.size(); ++word)
            for (; filled_[word] != 0; filled_[word] &= filled_[word] - 1)
                heads_[word * 64 + std::countr_zero(filled_[word])] = kNone;
        heap_.clear();
        links_.resize(1);
        free_ = kNone;
        waiting_ = additions_ = 0;
    }

    /// With the stale ones.
    std::vector<Candidate> inOrder() const {
        OpenList all = heap_;
        for (const std::uint32_t head : heads_)
            for (std::uint32_t place = head; place != kNone; place = links_[place].next)
                all.add(links_[place].entry);
        return all.inOrder();
    }

private:
    static constexpr std::size_t kBuckets = 2048;
    static constexpr std::uint32_t kNone = 0;
    struct Link {
        Candidate entry;
        std::uint32_t next = kNone;
    };

    std::uint64_t bucketOf(Cost f) const { return static_cast<std::uint64_t>(f) >> shift_; }

    template <typename IsStale>
    void emptyNextBucket(const IsStale& isStale) {
        std::uint64_t ahead = 0;
        for (++current_; (ahead = filled_[current_ % kBuckets / 64] >> (current_ % 64)) == 0;)
            current_ += 64 - current_ % 64;
        current_ += static_cast<std::uint64_t>(std::countr_zero(ahead));
        const std::size_t slot = current_ % kBuckets;
        filled_[slot / 64] ^= std::uint64_t{1} << (slot % 64);
        for (std::uint32_t place = std::exchange(heads_[slot], kNone); place != kNone; --waiting_) {
            Link& link = links_[place];
            if (!isStale(link.entry))
                heap_.add(link.entry);
            place = std::exchange(link.next, std::exchange(free_, place));
        }
    }

    OpenList heap_; ///< All that is not in the ring: up to the current bucket, or too far ahead.
    int shift_;
    std::uint64_t current_ = 0; ///< The ring holds the kBuckets - 1 after it.
    std::array<std::uint32_t, kBuckets> heads_{};
    std::array<std::uint64_t, kBuckets / 64> filled_{};
    std::vector<Link> links_ = std::vector<Link>(1); ///< The first stands for none.
    std::uint32_t free_ = kNone;
    std::uint32_t waiting_ = 0;
    std::uint32_t additions_ = 0;
};

} // namespace knightline
