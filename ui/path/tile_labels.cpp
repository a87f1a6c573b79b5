// The numbers on a search's squares. Where room is short, g+h goes first, and then f.
#include "ui/path/model.h"
#include "ui/path/painters.h"
#include "ui/path/words.h"

#include <cmath>

namespace knightline::ui {
namespace {

enum class Ink { Plain, Faint, OnCurrent };

struct TileLabel {
    Square square;
    Ink ink;
    QString large;
    QString small{};
};

QString partsText(const Node& node, Algorithm algorithm) {
    if (node.h == kUnknownCost)
        return {};
    if (takesWeight(algorithm)) // h with its weight, so that the sum is f.
        return costText(node.g) + '+' + costText(node.f - node.g);
    return algorithm == Algorithm::Greedy ? "g=" + costText(node.g) : QString();
}

/// In heights of the type. A point is narrow.
double widthOf(const QString& number) {
    return 0.66 * static_cast<double>(number.size()) - 0.37 * static_cast<double>(number.count('.'));
}

std::optional<TileLabel> labelFor(const SearchFrame& scene, const Tile& tile) {
    const ViewModel& model = scene.frame.model;
    const Node& node = tile.node;
    const bool recedes =
        scene.showsRoute ? tile.kind != TileKind::Route : tile.kind != TileKind::Fresh && tile.kind != TileKind::CutOff;
    const Ink ink = tile.kind == TileKind::Current                                       ? Ink::OnCurrent
                    : recedes && !searchResults(model).overlay && scene.bands == nullptr ? Ink::Faint
                                                                                         : Ink::Plain;
    if (const OverlayField* overlay = searchResults(model).overlay.get()) {
        const float value = overlay->values[model.scenario().board.indexOf(node.square)];
        // The plus sign marks an overestimate without relying on colour.
        const char* sign = overlay->overlay == Overlay::Excess && value > 0 ? "+" : "";
        return std::isnan(value) ? std::nullopt : std::optional(TileLabel{node.square, ink, sign + numberText(value)});
    }
    if (tile.kind == TileKind::None || tile.grown < 1 || node.f == kUnknownCost)
        return std::nullopt;
    const Algorithm algorithm = scene.search->trace.settings().algorithm;
    if (model.view.isAsking && takesWeight(algorithm))
        return TileLabel{node.square, node.state == SquareState::Open ? Ink::Plain : ink, partsText(node, algorithm)};
    const bool withParts = scene.hasSecondLabels() && !(scene.showsRoute && recedes);
    return TileLabel{node.square, ink, costText(node.f), withParts ? partsText(node, algorithm) : QString()};
}

} // namespace

void paintTileLabels(QPainter& painter, const SearchFrame& scene, const std::vector<Tile>& tiles,
                     const LabelSpace& space) {
    const BoardFrame& frame = scene.frame;
    const double cell = frame.viewport.cell;
    const double room = cell * 0.88;
    const double least = frame.smallestText();
    // All labels of a kind share one size, or are all left out.
    std::vector<TileLabel> labels;
    double large = std::max(least, cell * 0.31);
    double small = std::max(least, cell * 0.2);
    for (const Tile& tile : tiles) {
        if (std::optional<TileLabel> label = scene.hasLabels() ? labelFor(scene, tile) : std::nullopt) {
            large = std::floor(std::min(large, room / widthOf(label->large)));
            small = std::floor(std::min(small, room / std::max(widthOf(label->small) * 0.95, 0.1)));
            if (large < least)
                return;
            if (scene.movesToNeighbours()) // Between the arrows, if it can be.
                large = std::clamp(std::floor(cell * 0.58 / widthOf(label->large)), least, large);
            labels.push_back(std::move(*label));
        }
    }
    const Scenario& scenario = frame.model.scenario();
    for (const auto& [ink, colour] : {std::pair{Ink::Plain, frame.theme.text},
                                      {Ink::Faint, frame.theme.faintText},
                                      {Ink::OnCurrent, frame.theme.onCurrent}}) {
        LabelBatch largeLabels(painter, fontOf(large, true), colour);
        LabelBatch smallLabels(painter, fontOf(std::max(small, least)), colour);
        const auto add = [&](LabelBatch& batch, QPointF centre, const QString& text, double size) {
            const QSizeF box(widthOf(text) * size * 0.94, size * 0.76);
            if (!text.isEmpty() && box.width() <= room &&
                space.isFree({centre - QPointF(box.width(), box.height()) / 2, box}))
                batch.add(centre, text);
        };
        for (const TileLabel& label : labels) {
            if (label.ink != ink)
                continue;
            const bool underPiece = label.square == scenario.knight || label.square == scenario.target;
            // Clear of an arrow that comes in from below.
            const bool isLifted = scene.movesToNeighbours() && !underPiece && !label.small.isEmpty() && small >= least;
            const QPointF centre = frame.viewport.centreOf(label.square) - QPointF(0, isLifted ? cell * 0.09 : 0);
            if (!underPiece)
                add(largeLabels, centre, label.large, large);
            if (scene.hasSecondLabels() && (small >= least || underPiece))
                add(smallLabels, centre + QPointF(0, cell * (isLifted ? 0.255 : 0.295)),
                    underPiece && (label.small.isEmpty() || small < least) ? label.large : label.small,
                    std::max(small, least));
        }
    }
}

} // namespace knightline::ui
