#include "ui/session/edit_gesture.h"

#include "ui/text/tr.h"
#include "ui/text/words.h"

#include <algorithm>
#include <cmath>

namespace knightline::ui {
namespace {

bool holdsPiece(const Scenario& scenario, Square square) {
    return square == scenario.knight || square == scenario.target || std::ranges::count(scenario.pawns, square) > 0;
}

Piece newPiece(Tool tool, const Scenario& scenario) {
    if (tool == Tool::Pawn)
        return {Piece::Kind::Pawn, static_cast<int>(scenario.pawns.size())};
    return {tool == Tool::Knight ? Piece::Kind::Knight : Piece::Kind::Target};
}

} // namespace

EditGesture::EditGesture(Session& session, bool removes, Square pressed, std::optional<Piece> grabbed, int brush)
    : session_(session), document_(session.document()), expected_(document_.snapshot()),
      tool_(session.isPresenting() ? Tool::Knight
            : removes              ? Tool::Erase
                                   : session.tool()),
      last_(pressed), brush_(brush), showsTerrain_(session.model().subject->hasTool(Tool::Terrain)) {
    const Scenario& scenario = document_.setup().scenario;
    // As with walls, a stroke that begins on its own kind rubs out.
    if (tool_ == Tool::Terrain && scenario.board.terrainAt(pressed) != session.terrainCost())
        terrainCost_ = session.terrainCost();
    if (tool_ == Tool::Erase) {
        name_ = Tr::tr("Remove");
        grabbed ? erase(*grabbed) : paint(pressed, pressed);
    } else if (grabbed) {
        name_ = Tr::tr("Move a piece");
        held_ = grabbed;
        onlyGrabbed_ = session.interaction() == Interaction::Edit;
    } else if (tool_ == Tool::Terrain) {
        name_ = Tr::tr("Paint terrain");
        paint(pressed, pressed);
    } else if (tool_ == Tool::Wall) {
        name_ = Tr::tr("Paint walls");
        paintsWalls_ = !scenario.board.isWall(pressed);
        onlyGrabbed_ = holdsPiece(scenario, pressed);
        paint(pressed, pressed);
    } else {
        name_ = Tr::tr("Place a piece");
        held_ = newPiece(tool_, scenario);
        place(*held_, pressed);
    }
}

void EditGesture::dragTo(Square square) {
    if (isOvertaken() || square == last_)
        return;
    onlyGrabbed_ = false;
    held_ ? place(*held_, square) : paint(last_, square);
    last_ = square;
}

void EditGesture::release() {
    if (isOvertaken())
        return;
    // A click on a piece is the tool's click after all, which the rules may well refuse.
    if (onlyGrabbed_ && tool_ == Tool::Wall) {
        Scenario scenario = document_.setup().scenario;
        scenario.board.setWall(last_);
        apply(std::move(scenario));
    } else if (onlyGrabbed_ && tool_ == Tool::Terrain) {
        name_ = Tr::tr("Paint terrain");
        paint(last_, last_);
    } else if (onlyGrabbed_) {
        place(newPiece(tool_, document_.setup().scenario), last_);
    }
    if (refusal_) {
        document_.cancelGesture();
        throw Error(*refusal_);
    }
    document_.commitGesture(name_);
    if (unseenPiece_)
        session_.refuse(Tr::tr("The wall has a gap at %1, where a piece of the other mode stands.")
                            .arg(nameOf(*unseenPiece_, session_.model().notation())));
}

void EditGesture::paint(Square from, Square to) {
    Scenario scenario = document_.setup().scenario;
    const Square span = to - from;
    const int steps = std::max({std::abs(span.x), std::abs(span.y), 1});
    for (int step = 0; step <= steps; ++step) {
        const auto along = [&](int length) {
            return static_cast<int>(std::lround(static_cast<double>(length) * step / steps));
        };
        const Square corner = from + Square{along(span.x) - brush_ / 2, along(span.y) - brush_ / 2};
        for (int i = 0; i < brush_ * brush_; ++i)
            paintSquare(scenario, corner + Square{i % brush_, i / brush_});
        if (tool_ == Tool::Erase && step > 0)
            std::erase(scenario.pawns, from + Square{along(span.x), along(span.y)});
    }
    apply(std::move(scenario));
}

void EditGesture::paintSquare(Scenario& scenario, Square square) {
    Board& board = scenario.board;
    if (!board.contains(square))
        return;
    if (tool_ != Tool::Terrain && !holdsPiece(scenario, square))
        board.setWall(square, paintsWalls_);
    else if (paintsWalls_ && square != scenario.knight &&
             !session_.model().subject->hasTool(square == scenario.target ? Tool::Target : Tool::Pawn))
        unseenPiece_ = square;
    // The game shows no terrain, so its eraser leaves that alone.
    if (tool_ != Tool::Wall && !board.isWall(square) && showsTerrain_)
        board.setTerrain(square, terrainCost_);
}

void EditGesture::erase(Piece piece) {
    Scenario scenario = document_.setup().scenario;
    if (piece.kind == Piece::Kind::Knight)
        refusal_ = Problem{Cause::KnightNeeded};
    else if (piece.kind == Piece::Kind::Target)
        scenario.target.reset();
    else
        scenario.pawns.erase(scenario.pawns.begin() + piece.pawn);
    if (!refusal_)
        apply(std::move(scenario));
}

void EditGesture::place(Piece piece, Square square) {
    Scenario scenario = document_.setup().scenario;
    if (piece.kind == Piece::Kind::Knight)
        scenario.knight = square;
    else if (piece.kind == Piece::Kind::Target)
        scenario.target = square;
    else if (piece.pawn < std::ssize(scenario.pawns))
        scenario.pawns[piece.pawn] = square;
    else
        scenario.pawns.push_back(square);
    apply(std::move(scenario));
}

void EditGesture::apply(Scenario scenario) {
    try {
        document_.previewGesture(std::move(scenario));
        expected_ = document_.snapshot();
        refusal_.reset();
    } catch (const Error& error) {
        refusal_ = error.problem();
    }
}

} // namespace knightline::ui
