#include "ui/session/activities.h"

#include <algorithm>

namespace knightline::ui {

bool ActivityStack::contains(Activity activity) const {
    return std::ranges::count(layers_, activity, &Layer::activity) > 0;
}

void ActivityStack::push(Activity activity, Bookmark before, bool hidesAnswers) {
    layers_.insert(activity == Activity::Presenting ? layers_.begin() : layers_.end(),
                   {activity, std::move(before), hidesAnswers});
}

std::optional<Bookmark> ActivityStack::pop(Activity activity) {
    const auto layer = std::ranges::find(layers_, activity, &Layer::activity);
    if (layer == layers_.end())
        return std::nullopt;
    Bookmark before = std::move(layer->before);
    layers_.erase(layer, activity == Activity::Presenting ? layer + 1 : layers_.end());
    return before;
}

std::optional<Bookmark> ActivityStack::startAfresh() {
    const bool presenting = contains(Activity::Presenting);
    const std::size_t lowest = presenting ? 1 : 0;
    std::optional<Bookmark> before = lowest < layers_.size() ? pop(layers_[lowest].activity) : std::nullopt;
    userHidesAnswers_ = false;
    setHidesAnswers(presenting);
    return before;
}

std::optional<Bookmark> ActivityStack::lowestBookmark() const {
    const std::size_t lowest = contains(Activity::Presenting) ? 1 : 0;
    return lowest < layers_.size() ? std::optional(layers_[lowest].before) : std::nullopt;
}

} // namespace knightline::ui
