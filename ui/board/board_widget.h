#pragma once

#include "ui/board/board_painter.h"
#include "ui/session/edit_gesture.h"

#include <QWidget>

namespace knightline::ui {

/// Shows the session's board, and turns the mouse, fingers and the keyboard into edits, captures and answers.
class BoardWidget : public QWidget {
    Q_OBJECT
    Q_PROPERTY(QRectF squares READ squaresRect)

public:
    explicit BoardWidget(Session& session, bool rival = false);

    /// What the user has asked to see. It holds through any change of the widget's size.
    struct Zoom {
        double cell = 0;                ///< 0 for the whole board.
        QPointF centre{};               ///< In squares, from the board's top left corner.
        std::optional<QRect> squares{}; ///< In place of those two.
        bool followsAction = true;      ///< Until the user pans.
    };
    const Zoom& zoom() const { return zoom_; }
    void setZoom(const Zoom& zoom);

    const Viewport& viewport() const { return viewport_; }
    /// Where the whole board lies, in the widget's pixels.
    QRectF squaresRect() const { return {viewport_.origin, QSizeF(viewport_.board) * viewport_.cell}; }
    void setViewport(const Viewport& viewport);
    void fit() { setZoom({}); }
    void zoomBy(double factor);
    /// Takes the zoom and the centre of another board.
    void follow(const Viewport& other);

Q_SIGNALS:
    void viewportChanged(const knightline::ui::Viewport& viewport);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    struct Press {
        Qt::MouseButton button;
        QPointF last;
        Square square;
        QPointF grabOffset; ///< From the pointer to the held piece, which may be drawn larger than its square.
        bool pans = false;
        bool dragged = false;
        bool clicksIfStill = false; ///< It pans only if it moves.
        std::vector<Mark> marksBefore;
    };

    BoardFrame frame() const;
    void followBoardSize();
    void followAction();
    void applyZoom();
    void noteZoom(const Viewport& viewport);
    void panBy(QPointF pixels);
    bool leftDragPans(QPointF point) const;
    std::optional<Piece> pieceAt(QPointF point) const;
    Square aimedAt(QPointF point) const;
    Square squareOf(Piece piece) const;
    void click(QPointF point, Qt::MouseButton button);
    void beginClick(QPointF point, bool removes);
    void endClick();
    void abandonPress();
    void drawMark(Square to);
    void moveCursor(Square by);

    Session& session_;
    bool rival_;
    Viewport viewport_;
    Zoom zoom_;
    std::optional<Press> press_;
    std::shared_ptr<EditGesture> gesture_; ///< Shared, as its own edit may hide the board, which ends it.
    std::optional<Square> cursor_;
};

} // namespace knightline::ui
