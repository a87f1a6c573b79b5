#include <knightline/game.h>
#include <knightline/search.h>

#include <iostream>

int main() {
    using namespace knightline;

    Search search(Board(8, 8), {0, 0}, {3, 3}, {.heuristic = "euclidean"});
    while (!search.finished()) {
        const Node node = search.node(search.step().square);
        std::cout << squareName(node.square, Notation::Chess) << ": f = " << toDouble(node.f) << '\n';
    }

    const GameSolution game({.board = Board(8, 8), .knight = {2, 4}, .pawns = {{1, 6}, {7, 1}, {2, 5}}});
    for (const Capture& capture : game.bestLine())
        std::cout << "pawn " << capture.pawn << " in " << capture.moves() << '\n';
    std::cout << "total " << game.total() << '\n';
}
