#pragma once

#include <cstdlib>
#include <memory>
#include <new>

namespace knightline {

/// An array that starts as zeros. Unlike a vector it leaves the zeroing to the operating system,
/// so a short search on a huge board pays only for the pages that it touches.
template <typename T>
class ZeroedArray {
public:
    explicit ZeroedArray(std::size_t size) : items_(static_cast<T*>(std::calloc(size, sizeof(T)))) {
        if (!items_)
            throw std::bad_alloc();
    }

    T& operator[](std::size_t index) { return items_.get()[index]; }
    const T& operator[](std::size_t index) const { return items_.get()[index]; }

private:
    struct Free {
        void operator()(T* items) const { std::free(items); }
    };
    std::unique_ptr<T, Free> items_;
};

} // namespace knightline
