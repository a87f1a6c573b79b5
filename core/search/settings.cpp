#include "core/search/settings.h"

#include "core/search/heuristic.h"
#include "core/support/text.h"

#include <sstream>

namespace knightline {
namespace {

double parseFactor(std::string_view text, Cause otherwise) {
    std::istringstream stream{std::string(trimmed(foldText(text)))};
    stream.imbue(std::locale::classic());
    double factor = 0;
    if (!(stream >> factor) || !stream.eof())
        throw Error(otherwise);
    return factor;
}

bool isUsableFactor(double factor) {
    return factor >= 1 / kLargestValue && factor <= kLargestValue;
}

} // namespace

SearchSettings withSettings(SearchSettings settings, const SettingTexts& texts) {
    if (const auto preset = texts.find("preset"); preset != texts.end()) {
        findChoice(preset->second, std::array<std::string_view, 1>{"tutorial"}, "preset");
        const TieBreak tieBreak = settings.tieBreak;
        settings = tutorialPreset();
        settings.tieBreak = tieBreak;
    }
    for (const auto& [name, text] : texts) {
        if (name == "algorithm")
            settings.algorithm = parseChoice(text, kAlgorithmNames, name);
        else if (name == "tie-break")
            settings.tieBreak = parseChoice(text, kTieBreakNames, name);
        else if (name == "revisit")
            settings.revisit = parseChoice(text, kRevisitNames, name);
        else if (name == "move-cost")
            settings.moveCost = parseFactor(text, Cause::MoveCost);
        else if (name == "weight")
            settings.weight = parseFactor(text, Cause::Weight);
        else if (name == "heuristic")
            settings.heuristic = text;
    }
    // These throw for a bad value; here is the place that knows where it came from.
    moveCostOf(settings);
    weightOf(settings);
    const Heuristic parsed(settings.heuristic);
    settings.heuristic = trimmed(foldText(settings.heuristic));
    return settings;
}

SearchSettings tutorialPreset() {
    return {.heuristic = "dx^2+dy^2", .revisit = Revisit::Never, .moveCost = 5};
}

Cost moveCostOf(const SearchSettings& settings) {
    if (!isUsableFactor(settings.moveCost))
        throw Error(Cause::MoveCost);
    return toCost(settings.moveCost);
}

TieBreak tieBreakOf(const SearchSettings& settings) {
    return settings.algorithm == Algorithm::Bfs ? TieBreak::Fifo : settings.tieBreak;
}

double weightOf(const SearchSettings& settings) {
    if (!isUsableFactor(settings.weight))
        throw Error(Cause::Weight);
    return takesWeight(settings.algorithm) ? settings.weight : 1;
}

Cost weighted(Cost h, double weight) {
    if (weight == 1)
        return h;
    if (toDouble(h) * weight > kLargestValue)
        throw Error(Cause::WeightOverflow);
    return std::llround(static_cast<double>(h) * weight);
}

Rules rulesFor(const Board& board, const SearchSettings& settings) {
    return Rules(board, moveCostOf(settings),
                 settings.algorithm == Algorithm::Bfs ? Rules::Costs::Ignored : Rules::Costs::Counted);
}

bool guaranteesCheapest(const SearchSettings& settings, const Board& board) {
    const Algorithm algorithm = settings.algorithm;
    if (algorithm == Algorithm::Bfs || algorithm == Algorithm::Greedy)
        return algorithm == Algorithm::Bfs && hasUniformCosts(board);
    // A small move cost leaves too few digits for √2.
    if (board.piece() == PathPiece::grid8() && settings.moveCost < 1)
        return false;
    const bool improves = !isBestFirst(algorithm) || settings.revisit != Revisit::Never;
    const std::optional<NamedHeuristic> named =
        takesHeuristic(algorithm) ? Heuristic(settings.heuristic).named() : NamedHeuristic::Zero;
    if (named == NamedHeuristic::Zero)
        return improves || hasUniformCosts(board);
    // The named heuristics count plain moves, so they overestimate when the weight is above a move's cost.
    return named && settings.weight <= settings.moveCost && improves;
}

} // namespace knightline
