#include "core/game/fast/value_table.h"

#include "core/game/fast/kernel.h"
#include "core/game/fast/table_memory.h"
#include "core/support/progress.h"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <limits>
#include <numeric>
#include <system_error>
#include <thread>

namespace knightline {
namespace {

/// A slice is the sets that agree in all but the lowest kSlicePawns pawns: under a millisecond of work.
constexpr int kSlicePawns = 15;
/// Below this, starting threads costs as much as they save.
constexpr int kFewestPawnsForThreads = 19;
/// Memory bandwidth is the limit beyond this.
constexpr unsigned kMostThreads = 8;

/// Sixteen bits must hold any total, with two more distances to spare for the kernel's "no such capture".
bool needsWideEntries(const DistanceMatrix& distances) {
    return (distances.pawnCount() + 2) * distances.longest() > std::numeric_limits<std::int16_t>::max();
}

/// Hands slices to threads. A slice reads only slices with one pawn fewer, so they go in order of size.
class SliceQueue {
public:
    SliceQueue(int pawns, SetFiller fill)
        : sliceLength_(pawnBit(std::min(pawns, kSlicePawns))), order_(pawnBit(pawns) / sliceLength_),
          done_(order_.size()), fill_(std::move(fill)) {
        std::iota(order_.begin(), order_.end(), PawnSet{0});
        std::ranges::sort(order_, {}, [](PawnSet slice) { return std::pair(std::popcount(slice), slice); });
    }

    /// False when none is left. A slice that is taken is always finished, so no thread waits for ever.
    bool fillNext() {
        const std::size_t turn = next_++;
        if (turn >= order_.size())
            return false;
        const PawnSet slice = order_[turn];
        for (PawnSet pawns = slice; pawns != 0; pawns &= pawns - 1)
            done_[slice ^ pawnBit(std::countr_zero(pawns))].wait(false);
        fill_(slice * sliceLength_, (slice + 1) * sliceLength_);
        done_[slice] = true;
        done_[slice].notify_all();
        return true;
    }

    double fractionTaken() const {
        return std::min(1.0, static_cast<double>(next_) / static_cast<double>(order_.size()));
    }

private:
    PawnSet sliceLength_;
    std::vector<PawnSet> order_;
    std::vector<std::atomic<bool>> done_;
    std::atomic<std::size_t> next_ = 0;
    SetFiller fill_;
};

} // namespace

std::size_t ValueTable::bytesFor(const DistanceMatrix& distances) {
    return TableLayout{distances.pawnCount()}.entries() *
           (needsWideEntries(distances) ? sizeof(std::int32_t) : sizeof(std::int16_t));
}

ValueTable::ValueTable(const DistanceMatrix& distances, const Progress& progress, int threads)
    : layout_{distances.pawnCount()}, wide_(needsWideEntries(distances)) {
    if (layout_.pawns == 0)
        return;
    memory_ = acquireTableMemory(bytesFor(distances));
    if (!memory_)
        throw Error(Cause::OutOfMemory,
                    {layout_.pawns, static_cast<std::int64_t>(bytesFor(distances) / 1'000'000 + 1)});
    if (threads == 0 && layout_.pawns >= kFewestPawnsForThreads)
        threads = static_cast<int>(std::min(std::thread::hardware_concurrency(), kMostThreads));

    SliceQueue queue(layout_.pawns, makeSetFiller(distances, memory_.get(), wide_));
#ifdef __cpp_lib_jthread               // A page has no threads.
    std::vector<std::jthread> helpers; // Stopped and joined on the way out, also when cancelled.
    try {
        while (std::ssize(helpers) + 1 < threads)
            helpers.emplace_back([&queue](const std::stop_token& stop) {
                while (!stop.stop_requested() && queue.fillNext()) {
                }
            });
    } catch (const std::system_error&) { // NOLINT(bugprone-empty-catch): fewer threads give the same table.
    }
#endif
    while (queue.fillNext())
        report(progress, queue.fractionTaken());
    report(progress, 1); // The helpers may have taken every slice.
}

int ValueTable::value(GameState state) const {
    const std::size_t index = layout_.indexOf(state.position, (pawnBit(layout_.pawns) - 1) & ~state.captured);
    // Entries are negated where Bob is to move.
    return std::abs(wide_ ? reinterpret_cast<const std::int32_t*>(memory_.get())[index]
                          : reinterpret_cast<const std::int16_t*>(memory_.get())[index]);
}

} // namespace knightline
