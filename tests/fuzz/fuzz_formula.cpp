// Formulas, and the other text that flags take. Only Error may come out.
#include "core/io/text.h"
#include "core/search/settings.h"

using namespace knightline;

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    const std::string text(bytes, size);
    const std::vector<std::function<void()>> uses{
        [&] { Search(Board(5, 5), {0, 0}, {4, 3}, withSettings({}, {{"heuristic", text}})).run(); },
        [&] { Search(Board(5, 5), {0, 0}, {4, 3}, withSettings({}, {{"move-cost", text}})).run(); },
        [&] { parseSquare(text); },
        [&] { parseSquares(text); },
        [&] { parseBoardSize(text); },
    };
    for (const auto& use : uses) {
        try {
            use();
        } catch (const Error&) {
            continue;
        }
    }
    return 0;
}
