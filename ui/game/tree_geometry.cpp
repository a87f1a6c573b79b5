#include "ui/game/tree_geometry.h"

#include "ui/game/model.h"

#include <cmath>

namespace knightline::ui {
namespace {

constexpr double kTightestTreeRow = 1.33;
constexpr double kCodeCharacter = 0.61;
constexpr double kBoldDigit = 0.67;

double digitsIn(int number) {
    return static_cast<double>(std::to_string(number).size());
}

} // namespace

TreeGeometry::TreeGeometry(const TreeLayout& layout, const ViewModel& model, QSizeF room, double smallestText)
    : pawns_(gameResults(model).game->pawnCount()), rows_(layout.rows),
      evaluates_(gameResults(model).evaluation != nullptr) {
    int longest = 0;
    for (int from = kStart; from < pawns_; ++from)
        for (int to = 0; to < pawns_; ++to)
            longest = std::max(longest, gameResults(model).game->distance(from, to));
    // A value in the making has a sign beside it.
    valueWidth_ = std::max(evaluates_ ? 2.1 : 0, kBoldDigit * digitsIn(longest * pawns_) + (evaluates_ ? 0.9 : 0));
    costWidth_ = kBoldDigit * digitsIn(longest) + 0.35;

    // Alpha-beta keeps no table, and its bounds need the room.
    const bool mayMask = pawns_ <= kMostPawnsToStep && gameOptions(model.view).method != Method::AlphaBeta;
    const double leastAir = pawns_ > kMostPawnsOpenAtFirst ? 1.6 : 0; // For the handles.
    double gap = 0;
    for (const auto& [masks, air] :
         {std::pair{Masks::All, 1.4}, {Masks::Inner, 0.55}, {Masks::None, 0.55}, {Masks::None, 2.2}}) {
        placeColumns(mayMask ? masks : Masks::None, gap = costWidth_ + std::max(air, leastAir));
        if (width_ * smallestText <= room.width())
            break;
    }
    const double roomy =
        std::min(room.width() / (width_ + pawns_ * 0.8), room.height() / (rows_ * kTightestTreeRow * 1.1));
    em_ = std::floor(std::clamp(roomy, smallestText, smallestText * 1.5));
    placeColumns(masks_, gap + std::clamp((room.width() / em_ - width_) / std::max(1, pawns_), 0.0, 6.0));
    rowHeight_ = std::max(em_ * kTightestTreeRow, room.height() / rows_);
}

void TreeGeometry::placeColumns(Masks masks, double gap) {
    masks_ = masks;
    lefts_ = {0};
    widths_.clear();
    for (int level = 0; level <= pawns_; ++level) {
        const bool isLeaf = level == pawns_;
        const bool masked = level > 0 && (masks == Masks::All || (masks == Masks::Inner && !isLeaf));
        const double characters = level == 0 ? 5 : 1 + digitsIn(pawns_ - 1) + (masked ? pawns_ + 0.5 : 0);
        widths_.push_back(characters * kCodeCharacter + (isLeaf && !evaluates_ ? kBoldDigit : valueWidth_) + 1.1);
        lefts_.push_back(lefts_.back() + widths_.back() + gap);
    }
    width_ = lefts_[pawns_] + widths_.back();
}

TreeGeometry TreeGeometry::zoomedBy(double factor) const {
    TreeGeometry zoomed = *this;
    zoomed.em_ *= factor;
    zoomed.rowHeight_ *= factor;
    return zoomed;
}

bool TreeGeometry::showsMaskOf(const TreeLayout::Node& node) const {
    return !node.order.empty() && (masks_ == Masks::All || (masks_ == Masks::Inner && std::ssize(node.order) < pawns_));
}

QRectF TreeGeometry::rectOf(const TreeLayout::Node& node) const {
    const std::size_t level = node.order.size();
    const double height = std::min(em_ * 1.6, rowHeight_ - em_ * 0.14);
    return {em_ * lefts_[level], node.row * rowHeight_ - height / 2, em_ * widths_[level], height};
}

QRectF handleOf(const QRectF& rect, double textSize) {
    return {rect.topRight(), QSizeF(textSize * 1.1, rect.height())};
}

} // namespace knightline::ui
