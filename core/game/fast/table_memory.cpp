#include "core/game/fast/table_memory.h"

#include "core/support/memory.h"

#include <mutex>
#include <new>
#include <utility>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace knightline {
namespace {

constexpr std::size_t kHugePage = std::size_t{2} << 20;
constexpr std::size_t kLargestSpare = std::size_t{48} << 20; // Holds the table of 20 pawns.

struct Release {
    std::size_t bytes = 0;
    void operator()(std::byte* start) const {
#ifdef __linux__
        munmap(start, bytes);
#else
        ::operator delete(start, std::align_val_t{64});
#endif
    }
};
using Block = std::unique_ptr<std::byte, Release>;

Block allocate(std::size_t bytes) {
#ifdef __linux__
    void* start = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED)
        return {nullptr, Release{}};
    madvise(start, bytes, MADV_HUGEPAGE); // Only advice: without huge pages it is slower, not wrong.
#else
    void* start = ::operator new(bytes, std::align_val_t{64}, std::nothrow);
#endif
    return {static_cast<std::byte*>(start), Release{bytes}};
}

class Spare {
public:
    Block exchange(Block block) {
        const std::scoped_lock lock(mutex_);
        return std::exchange(block_, std::move(block));
    }

private:
    std::mutex mutex_;
    Block block_{nullptr, Release{}};
};

} // namespace

std::shared_ptr<std::byte> acquireTableMemory(std::size_t bytes) {
    static const auto spare = std::make_shared<Spare>();
    bytes = (bytes / kHugePage + 1) * kHugePage;

    Block block = spare->exchange({nullptr, Release{}});
    if (!block || block.get_deleter().bytes < bytes) {
        block.reset();
        // Systems grant more than they have; then Linux kills the process, and Windows swaps. So ask beforehand.
        if (bytes > kLargestSpare && bytes > availableMemory().value_or(bytes))
            return nullptr;
        block = allocate(bytes);
        if (!block)
            return nullptr;
    }
    const Release release = block.get_deleter();
    return {block.release(), [release, keeper = spare](std::byte* start) {
                Block returned(start, release);
                if (release.bytes <= kLargestSpare)
                    keeper->exchange(std::move(returned));
            }};
}

} // namespace knightline
