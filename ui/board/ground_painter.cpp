// The squares themselves: chequer, walls, overlay, and the search's state where squares are too small for tiles.
#include "ui/board/board_painter.h"

#include <cmath>
#include <numeric>

namespace knightline::ui {
namespace {

/// Beyond this many squares, a vector picture embeds an image of them.
constexpr int kMostVectorSquares = 10'000;

/// The chequer fades out before it would shimmer.
double chequerContrast(const BoardFrame& frame) {
    return std::clamp((frame.viewport.cell - 3) / 14, 0.0, 1.0) / 2;
}

class Ground {
public:
    explicit Ground(const BoardFrame& frame)
        : board_(frame.scene.scenario().board), overlay_(frame.scene.overlay.get()),
          search_(frame.hasTiles() ? nullptr : frame.search()), wall_(frame.theme.wall.rgb()) {
        const Theme& theme = frame.theme;
        const double contrast = chequerContrast(frame);
        plain_ = chequerColours(frame);
        closed_ = {blend(theme.closed, theme.current, 0.12 + contrast / 6).rgb(),
                   blend(theme.closed, theme.current, 0.12).rgb()};
        for (int shade = 0; overlay_ != nullptr && shade < 256; ++shade) {
            const QColor colour =
                shade == OverlayField::kNoShade ? QColor(plain_[0]) : overlayColour(overlay_->overlay, shade, theme);
            shades_[shade] = colour.rgb();
            shades_[256 + shade] = blend(colour, theme.current, 0.5).rgb();
        }
        if (search_ != nullptr)
            tick_ = frame.scene.pathMoment(*search_, frame.position).tick;
    }

    /// The colours of row y, for the given columns.
    void fillRow(QRgb* pixels, int y, const std::vector<int>& columns) const {
        static const std::array<Tick, kMaxBoardSide> kNoneExpanded{};
        const Tick* expanded = search_ != nullptr ? search_->trace.firstExpansions(y) : kNoneExpanded.data();
        const Tick tick = tick_;
        const std::size_t count = columns.size();
        // A tick of 0 means never, and wraps round to the largest.
        const auto isClosed = [&](int x) { return expanded[x] - 1 < tick; };
        if (overlay_ != nullptr) {
            const std::uint8_t* shades = &overlay_->shades[board_.indexOf({0, y})];
            for (std::size_t i = 0; i < count; ++i)
                pixels[i] = shades_[shades[columns[i]] + (isClosed(columns[i]) ? 256 : 0)];
        } else {
            // Masks, and no table, so that the compiler can vectorise the loop.
            const auto choose = [](bool second, QRgb a, QRgb b) { return a ^ ((a ^ b) & -static_cast<QRgb>(second)); };
            const std::array plain{plain_[y & 1], plain_[~y & 1]};
            const std::array closed{closed_[y & 1], closed_[~y & 1]};
            for (std::size_t i = 0; i < count; ++i)
                pixels[i] = expanded[columns[i]];
            for (std::size_t i = 0; i < count; ++i) {
                const bool odd = (columns[i] & 1) != 0;
                pixels[i] =
                    choose(pixels[i] - 1 < tick, choose(odd, plain[0], plain[1]), choose(odd, closed[0], closed[1]));
            }
        }
        for (std::size_t i = 0; board_.wallCount() > 0 && i < count; ++i)
            pixels[i] = board_.isWall({columns[i], y}) ? wall_ : pixels[i];
    }

    std::shared_ptr<const PathResult::OpenList> openSquares() const {
        return search_ != nullptr ? search_->openAt(tick_) : std::make_shared<const PathResult::OpenList>();
    }

private:
    const Board& board_;
    const OverlayField* overlay_;
    const PathResult* search_;
    Tick tick_ = 0;
    QRgb wall_;
    std::array<QRgb, 2> plain_{};
    std::array<QRgb, 2> closed_{};
    std::array<QRgb, 512> shades_{};
};

/// Which square each pixel of one axis shows, and where each square's pixels start.
struct Axis {
    Axis(double origin, double cell, int squares, int pixels) : starts(squares + 1), squareOf(pixels, squares - 1) {
        for (int square = 0; square <= squares; ++square)
            starts[square] =
                static_cast<int>(std::clamp(std::round(origin + square * cell), 0.0, static_cast<double>(pixels)));
        starts.front() = 0;
        for (int square = 0; square < squares; ++square)
            std::fill(squareOf.begin() + starts[square], squareOf.begin() + starts[square + 1], square);
    }
    std::vector<int> starts;
    std::vector<int> squareOf;
};

/// Works by the pixel, so that the cost depends on the window and not on the board.
void paintAsImage(QPainter& painter, const BoardFrame& frame, const Ground& ground) {
    const Viewport& viewport = frame.viewport;
    const QRectF rect = viewport.shownRect();
    const double ratio = isRaster(painter) ? painter.deviceTransform().m11() : 2;
    const QSize size = (rect.size() * ratio).toSize().expandedTo({1, 1});
    const QPointF origin = (viewport.origin - rect.topLeft()) * ratio;
    const int lastRow = viewport.board.height() - 1;
    const Axis across(origin.x(), viewport.cell * ratio, viewport.board.width(), size.width());
    const Axis down(origin.y(), viewport.cell * ratio, viewport.board.height(), size.height());

    thread_local std::vector<QRgb> pixels; // Kept, as fresh pages would cost more than filling them.
    pixels.resize(static_cast<std::size_t>(size.width()) * size.height());
    const auto row = [&](int line) { return &pixels[static_cast<std::size_t>(line) * size.width()]; };
    for (int line = size.height() - 1; line >= 0; --line) { // Upward, as the board lies in memory.
        if (line + 1 < size.height() && down.squareOf[line] == down.squareOf[line + 1])
            std::copy_n(row(line + 1), size.width(), row(line));
        else
            ground.fillRow(row(line), lastRow - down.squareOf[line], across.squareOf);
    }

    // Every open square gets at least a pixel, so the frontier survives any zoom. Larger ones get an outline.
    const QRect shown = viewport.shownSquares();
    const int rim =
        viewport.cell >= 8 ? qRound(ratio * (viewport.cell >= 16 ? 2 : 1)) : std::numeric_limits<short>::max();
    const QRgb edge = frame.theme.openEdge.rgb();
    const QRgb inside = frame.theme.open.rgb();
    const auto open = ground.openSquares();
    for (const SearchTrace::Stay* stay : *open) {
        if (!shown.contains(stay->x, stay->y))
            continue;
        const int left = std::min(across.starts[stay->x], size.width() - 1);
        const int top = std::min(down.starts[lastRow - stay->y], size.height() - 1);
        const int right = std::max(across.starts[stay->x + 1], left + 1);
        const int bottom = std::max(down.starts[lastRow - stay->y + 1], top + 1);
        for (int line = top; line < bottom; ++line) {
            std::fill(row(line) + left, row(line) + right, edge);
            if (line >= top + rim && line < bottom - rim && right - left > 2 * rim)
                std::fill(row(line) + left + rim, row(line) + right - rim, inside);
        }
    }
    const QImage image(reinterpret_cast<const uchar*>(pixels.data()), size.width(), size.height(),
                       QImage::Format_RGB32);
    painter.drawImage(rect, isRaster(painter) ? image : image.copy());
}

void paintAsRectangles(QPainter& painter, const BoardFrame& frame, const Ground& ground,
                       const std::vector<bool>& covered) {
    const QRect shown = frame.viewport.shownSquares();
    std::vector<int> columns(shown.width());
    std::iota(columns.begin(), columns.end(), shown.left());
    std::vector<QRgb> colours(columns.size());
    std::size_t index = 0;
    for (int y = shown.top(); y <= shown.bottom(); ++y) {
        ground.fillRow(colours.data(), y, columns);
        for (std::size_t i = 0; i < columns.size(); ++i)
            if (covered.empty() || !covered[index++])
                painter.fillRect(frame.viewport.rectOf({columns[i], y}).toRect(), QColor(colours[i]));
    }
    painter.setPen(QPen(frame.theme.openEdge, 1));
    painter.setBrush(frame.theme.open);
    const auto open = ground.openSquares();
    for (const SearchTrace::Stay* stay : *open)
        if (shown.contains(stay->x, stay->y))
            painter.drawRect(frame.viewport.rectOf(stay->square()).adjusted(0.5, 0.5, -0.5, -0.5));
}

} // namespace

QColor overlayColour(Overlay overlay, int shade, const Theme& theme) {
    // Pale enough for the theme's text, and ordered by lightness as well as by hue.
    if (overlay != Overlay::Excess)
        return blend(theme.lightSquare, theme.shortest, 0.62 * shade / 254);
    if (shade > 127)
        return blend(theme.lightSquare, theme.bad, 0.22 + 0.4 * (shade - 127) / 127);
    return blend(theme.lightSquare, theme.good, 0.55 * (127 - shade) / 127);
}

std::array<QRgb, 2> chequerColours(const BoardFrame& frame) {
    return {blend(frame.theme.lightSquare, frame.theme.darkSquare, 0.5 + chequerContrast(frame)).rgb(),
            blend(frame.theme.lightSquare, frame.theme.darkSquare, 0.5 - chequerContrast(frame)).rgb()};
}

void paintGround(QPainter& painter, const BoardFrame& frame, const std::vector<bool>& covered) {
    const Ground ground(frame);
    const QRect shown = frame.viewport.shownSquares();
    const int squares = shown.width() * shown.height();
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (isRaster(painter) ? frame.hasTiles() : squares <= kMostVectorSquares)
        paintAsRectangles(painter, frame, ground, covered);
    else
        paintAsImage(painter, frame, ground);
    painter.setPen(QPen(blend(frame.theme.border, frame.theme.text, 0.15), 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(frame.viewport.shownRect().adjusted(-1, -1, 0, 0).toRect());
    painter.setRenderHint(QPainter::Antialiasing);
}

} // namespace knightline::ui
