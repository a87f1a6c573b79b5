#include "ui/game/tree_layout.h"

#include <algorithm>

namespace knightline::ui {
namespace {

/// Leaves take a row each, in order, and a parent sits level with the middle of its children.
void placeTree(TreeLayout& layout) {
    std::vector<double> leaves(layout.nodes.size());
    std::for_each(layout.edges.rbegin(), layout.edges.rend(),
                  [&leaves](const TreeLayout::Edge& edge) { leaves[edge.from] += std::max(1.0, leaves[edge.to]); });
    std::vector<double> nextFreeRow(layout.nodes.size());
    layout.rows = std::max(1.0, leaves.front());
    layout.nodes.front().row = layout.rows / 2;
    for (const TreeLayout::Edge& edge : layout.edges) {
        const double height = std::max(1.0, leaves[edge.to]);
        nextFreeRow[edge.to] = nextFreeRow[edge.from];
        layout.nodes[edge.to].row = nextFreeRow[edge.from] + height / 2;
        nextFreeRow[edge.from] += height;
    }
}

/// Each level is spread over the same height. A state goes near its parents, which keeps crossings few.
void placeStates(TreeLayout& layout) {
    std::map<std::size_t, std::vector<int>> levels;
    for (int index = 0; index < std::ssize(layout.nodes); ++index) {
        std::vector<int>& level = levels[layout.nodes[index].order.size()];
        level.push_back(index);
        layout.rows = std::max(layout.rows, static_cast<double>(level.size()));
    }
    std::vector<std::vector<int>> parents(layout.nodes.size());
    for (const TreeLayout::Edge& edge : layout.edges)
        parents[edge.to].push_back(edge.from);
    for (auto& [depth, level] : levels) {
        std::ranges::sort(level, {}, [&](int node) {
            double rows = 0;
            for (const int parent : parents[node])
                rows += layout.nodes[parent].row / static_cast<double>(parents[node].size());
            return std::pair(rows, node);
        });
        double place = 0.5;
        for (const int index : level)
            layout.nodes[index].row = place++ * layout.rows / static_cast<double>(level.size());
    }
}

} // namespace

TreeLayout::TreeLayout(int pawns, bool fold, bool whole, const std::function<bool(const CaptureOrder&)>& isOpen)
    : folded(fold), nodes{Node{}}, byKey{{CaptureOrder{}, 0}} {
    for (int parent = 0; parent < std::ssize(nodes); ++parent) {
        const GameState state = stateAfter(nodes[parent].order);
        nodes[parent].open = state.captures() < pawns && isOpen(keyOf(nodes[parent].order, folded));
        for (int pawn = 0; nodes[parent].open && pawn < pawns; ++pawn) {
            if (state.isCaptured(pawn))
                continue;
            CaptureOrder order = nodes[parent].order;
            order.push_back(pawn);
            const auto [child, isNew] = byKey.emplace(keyOf(order, folded), static_cast<int>(nodes.size()));
            if (isNew)
                nodes.push_back({std::move(order)});
            edges.push_back({parent, child->second});
        }
    }
    folded || !whole ? placeStates(*this) : placeTree(*this);
}

CaptureOrder TreeLayout::keyOf(CaptureOrder order, bool folded) {
    if (folded && !order.empty())
        std::sort(order.begin(), order.end() - 1);
    return order;
}

std::optional<int> TreeLayout::find(const CaptureOrder& order) const {
    const auto found = byKey.find(keyOf(order, folded));
    return found != byKey.end() ? std::optional(found->second) : std::nullopt;
}

} // namespace knightline::ui
