// Memory for the game's table, where page faults cost more than the arithmetic.
#pragma once

#include <cstddef>
#include <memory>

namespace knightline {

/// Aligned for any vector and not zeroed; null if there is too little memory. When the last owner lets go, a
/// small block is kept for the next call, so that re-solving during a drag touches no new pages.
std::shared_ptr<std::byte> acquireTableMemory(std::size_t bytes);

} // namespace knightline
