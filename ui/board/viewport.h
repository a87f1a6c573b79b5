#pragma once

#include <knightline/board.h>

#include <QRectF>

namespace knightline::ui {

/// Maps squares to pixels and back.
struct Viewport {
    QSize board{8, 8};
    QRectF area;     ///< The pixels that may show squares.
    double cell = 1; ///< A square's side.
    QPointF origin;  ///< The board's top left corner.

    /// The whole board, centred and as large as fits.
    static Viewport fitting(QSize board, const QRectF& area);

    /// For a picture: whole squares only, of `part` if there is one.
    static Viewport showing(QSize board, const std::optional<QRect>& part, const QRectF& area);

    /// Keeps the point under `anchor` where it is, as far as the board still covers the area.
    void zoom(double factor, QPointF anchor);
    void pan(QPointF pixels);
    /// Zooms and pans so that these squares fill the area.
    void focusOn(const QRect& squares);
    void centreOn(Square square);
    /// Gives up what the area shows of squares that it cuts.
    void trimToWholeSquares();
    bool showsAll() const;

    /// May be off the board.
    Square squareAt(QPointF point) const;
    /// Its edges lie on whole pixels, so that neighbours neither overlap nor blur.
    QRectF rectOf(Square square) const;
    QPointF centreOf(Square square) const;
    /// The part of the area that the board covers.
    QRectF shownRect() const;
    /// Columns from left() to right(), rows from top(), the lowest y, to bottom().
    QRect shownSquares() const;
    bool shows(Square square) const { return shownSquares().contains(square.x, square.y); }
};

/// The squares around the pieces, if those are all in a small part of a large open board.
std::optional<QRect> squaresAroundPieces(const Scenario& scenario);

} // namespace knightline::ui
