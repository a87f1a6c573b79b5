#pragma once

#include "ui/session/session.h"

namespace knightline::ui {

struct Piece {
    enum class Kind { Knight, Target, Pawn };
    Kind kind{};
    int pawn = 0;
};

/// One press, drag and release on the board, which becomes one edit or none.
class EditGesture {
public:
    /// With the session's tool, unless it `removes`. `grabbed` is the piece under the pointer. `brush` is a stroke's
    /// width in squares.
    EditGesture(Session& session, bool removes, Square pressed, std::optional<Piece> grabbed, int brush = 1);

    void dragTo(Square square);
    /// It tells the user if a stroke has met a piece that is not on show.
    /// Throws Error if the piece may not stand where it was let go; the position is then as before the press.
    void release();

private:
    void paint(Square from, Square to);
    void paintSquare(Scenario& scenario, Square square);
    void erase(Piece piece);
    /// Shows the piece there, or remembers why it cannot be.
    void place(Piece piece, Square square);
    void apply(Scenario scenario);
    bool isOvertaken() const { return document_.snapshot() != expected_; }

    Session& session_;
    Document& document_;
    std::shared_ptr<const Setup> expected_; ///< An undo or a load during the drag ends the gesture.
    Tool tool_;
    Square last_;
    std::optional<Piece> held_;
    int brush_;
    bool showsTerrain_;
    bool paintsWalls_ = false;
    int terrainCost_ = 1;
    QString name_;
    std::optional<Problem> refusal_;
    std::optional<Square> unseenPiece_;
    bool onlyGrabbed_ = false;
};

} // namespace knightline::ui
