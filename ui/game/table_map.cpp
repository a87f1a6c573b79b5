#include "ui/game/model.h"
#include "ui/game/table_painter.h"

#include <cmath>

namespace knightline::ui {

TableMap::TableMap(const TableLayout& layout, const ViewModel& model, const Theme& theme, bool isRough)
    : rect_(layout.viewport.shownRect()) {
    // So the cost of a frame follows neither the table nor the screen.
    const double mostSamples = isRough ? 25'000 : 160'000;
    const double pitch = std::max(1.0, std::ceil(std::sqrt(rect_.width() * rect_.height() / mostSamples)));
    image_ = QImage((rect_.size() / pitch).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    std::vector<std::optional<std::pair<int, int>>> columns(image_.width());
    for (int x = 0; x < image_.width(); ++x)
        columns[x] = layout.columnAt(rect_.left() + (x + 0.5) * rect_.width() / image_.width());

    constexpr int kShades = 64;
    std::array<std::array<QRgb, kShades>, 2> shades{};
    for (int shade = 0; shade < kShades; ++shade)
        for (const Player mover : {Player::Alice, Player::Bob})
            shades[static_cast<std::size_t>(mover)][shade] =
                cellColour(mover, 0.12 + 0.88 * shade / (kShades - 1), theme).rgb();
    const Sample nothing{0, theme.panel.rgb(), theme.panel.rgb()};
    const QRgb waiting = blend(theme.panel, theme.faintText, 0.16).rgb();
    const int total = std::max(1, gameResults(model).game->total());
    const TableFill& table = *gameResults(model).table;
    const auto sampleOf = [&, writes = table.writes(), lastTurn = table.lastTurnAt(table.writes())](GameState cell) {
        if (!isCell(cell))
            return nothing;
        const std::uint64_t turn = table.turnOf(cell);
        const double share = turn <= lastTurn ? static_cast<double>(table.valueAt(cell, writes)) / total : 0;
        const auto shade = static_cast<std::size_t>(std::clamp(share * kShades, 0.0, kShades - 1.0));
        return Sample{turn, shades[static_cast<std::size_t>(cell.toMove())][shade], waiting};
    };
    // Where a sample covers several cells, the gaps between them would only shimmer.
    const bool isSolid = layout.viewport.cell < pitch;

    samples_.reserve(static_cast<std::size_t>(image_.width()) * image_.height());
    for (int y = 0; y < image_.height(); ++y) {
        const int row = layout.rowAt(rect_.top() + (y + 0.5) * rect_.height() / image_.height());
        GameState last{kStart, 1};
        Sample sample = nothing;
        for (const auto& column : columns) {
            if (!column) {
                samples_.push_back(nothing);
                continue;
            }
            const auto mask = static_cast<PawnSet>(column->first * layout.rowsPerStrip() + row);
            const GameState cell{mask == 0                                          ? kStart
                                 : isSolid && (mask & pawnBit(column->second)) == 0 ? std::countr_zero(mask)
                                                                                    : column->second,
                                 mask};
            if (std::exchange(last, cell) != cell)
                sample = sampleOf(cell);
            samples_.push_back(sample);
        }
    }
}

const QImage& TableMap::imageAt(std::uint64_t lastTurn) {
    std::ranges::transform(samples_, reinterpret_cast<QRgb*>(image_.bits()), [lastTurn](const Sample& sample) {
        return sample.turn <= lastTurn ? sample.written : sample.waiting;
    });
    return image_;
}

} // namespace knightline::ui
