#pragma once

#include <knightline/error.h>

#include <vector>

namespace knightline {

/// While it lives, Ctrl+C and a request to end only make work cancel itself, so that destructors can remove what is
/// half written. The program then ends by that signal, as it would have. One at a time.
class Interruption {
public:
    Interruption();
    ~Interruption();
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;

    /// `progress`, which also cancels once the signal has come.
    static Progress cancelling(Progress progress = {});

private:
    std::vector<int> caught_;
};

} // namespace knightline
