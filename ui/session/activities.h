#pragma once

#include "ui/session/document.h"
#include "ui/session/view_state.h"

namespace knightline::ui {

/// What the user can be in the middle of.
enum class Activity { Presenting, Slides, Replay, Task };

/// Where to go back to.
struct Bookmark {
    Document* document = nullptr;
    ViewState view{};
    int step = 0;
    std::shared_ptr<const Setup> setup{}; ///< What the document held then; null for what it holds now.
};

/// The activities in progress. Each keeps what it replaced, and has its own say in whether answers are hidden.
class ActivityStack {
public:
    bool contains(Activity activity) const;
    /// Presenting goes to the bottom, any other on top.
    void push(Activity activity, Bookmark before, bool hidesAnswers);
    /// Ends it, and for any but presenting, all that is above it. Gives what it replaced, if it was in progress.
    std::optional<Bookmark> pop(Activity activity);
    /// Ends all but presenting, and forgets what was revealed. Gives what the lowest of them replaced.
    std::optional<Bookmark> startAfresh();

    /// What the first activity replaced, presenting aside.
    std::optional<Bookmark> lowestBookmark() const;

    /// The top activity decides, or with none, the user's own choice.
    bool hidesAnswers() const { return layers_.empty() ? userHidesAnswers_ : layers_.back().hidesAnswers; }
    void setHidesAnswers(bool hides) { (layers_.empty() ? userHidesAnswers_ : layers_.back().hidesAnswers) = hides; }

private:
    struct Layer {
        Activity activity;
        Bookmark before;
        bool hidesAnswers;
    };

    std::vector<Layer> layers_;
    bool userHidesAnswers_ = false;
};

} // namespace knightline::ui
