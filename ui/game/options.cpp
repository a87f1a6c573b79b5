#include "ui/game/options.h"

#include "ui/formats/slide_json.h"

#include <nlohmann/json.hpp>

namespace knightline::ui {
namespace {

constexpr Names<Strategy, 3> kStrategies{
    {{Strategy::Perfect, "perfect"}, {Strategy::Greedy, "greedy"}, {Strategy::Person, "person"}}};
constexpr Names<Method, 3> kMethods{
    {{Method::Plain, "plain"}, {Method::Memoised, "memoised"}, {Method::AlphaBeta, "alpha-beta"}}};

CaptureOrder orderIn(const JsonValue& list, const Scenario& position, const char* key, const char* example) {
    requireShape(list.is(JsonValue::Kind::List) && list.squares.empty(), key, example);
    CaptureOrder order;
    for (const JsonValue& capture : list.items) {
        const int pawn = countIn(capture);
        requireShape(pawn >= 0 && pawn < std::ssize(position.pawns) && !stateAfter(order).isCaptured(pawn), key,
                     example);
        order.push_back(pawn);
    }
    return order;
}

CaptureOrder capturesAt(const JsonValue& slide, const Scenario& position) {
    const JsonValue* captures = slide.member("captures");
    return captures != nullptr ? orderIn(*captures, position, "captures", "[2, 0]") : CaptureOrder();
}

OpenNodes openNodesAt(const JsonValue& slide, const Scenario& position) {
    constexpr const char* kExample = R"([{"captures": [2, 0], "open": true}])";
    OpenNodes nodes;
    if (slide.member("all-open") != nullptr)
        nodes.all = flagAt(slide, "all-open") && position.pawns.size() <= kMostPawnsToStep;
    if (const JsonValue* list = memberOf(slide, "nodes", JsonValue::Kind::List, kExample)) {
        for (const JsonValue& node : list->items) {
            requireShape(node.member("captures") != nullptr, "nodes", kExample);
            nodes.byHand[orderIn(*node.member("captures"), position, "nodes", kExample)] = flagAt(node, "open");
        }
    }
    nodes.pawns = nodes.all || !nodes.byHand.empty() ? static_cast<int>(position.pawns.size()) : 0;
    return nodes;
}

bool showsZoomedCell(const ViewState& view) {
    return view.view == kTableView && gameOptions(view).zoomsToCell > 0;
}

bool showsOpenedTree(const ViewState& view) {
    return view.view == kTreeView && gameOptions(view).openNodes.pawns > 0;
}

void readGameOptions(const JsonValue& slide, const Scenario& position, ViewState& view,
                     std::vector<Problem>& /*warnings*/) {
    view.options.edit<GameOptions>() = {.players = {choiceAt(slide, "alice", kStrategies).value_or(Strategy::Perfect),
                                                    choiceAt(slide, "bob", kStrategies).value_or(Strategy::Perfect)},
                                        .chosen = capturesAt(slide, position),
                                        .method = choiceAt(slide, "method", kMethods),
                                        .folded = flagAt(slide, "folded"),
                                        .wholeLine = flagAt(slide, "whole-line"),
                                        .openNodes = openNodesAt(slide, position),
                                        .zoomsToCell = static_cast<int>(flagAt(slide, "cell-zoom"))};
}

void writeGameOptions(const ViewState& view, nlohmann::json& slide) {
    const GameOptions& options = gameOptions(view);
    slide["alice"] = nameIn(kStrategies, options.players.alice);
    slide["bob"] = nameIn(kStrategies, options.players.bob);
    slide["captures"] = options.chosen;
    slide["folded"] = options.folded;
    if (options.method)
        slide["method"] = nameIn(kMethods, *options.method);
    if (options.wholeLine)
        slide["whole-line"] = true;
    if (showsZoomedCell(view))
        slide["cell-zoom"] = true;
    if (!showsOpenedTree(view))
        return;
    if (options.openNodes.all)
        slide["all-open"] = *options.openNodes.all;
    for (const auto& [order, isOpen] : options.openNodes.byHand)
        slide["nodes"].push_back({{"captures", order}, {"open", isOpen}});
}

} // namespace

const OptionsKind& gameOptionsKind() {
    static const OptionsKind kind{
        .keys = {"alice", "bob", "captures", "folded", "method", "whole-line", "all-open", "nodes", "open",
                 "cell-zoom"},
        .read = readGameOptions,
        .write = writeGameOptions,
        .lessonVersion =
            [](const ViewState& view) {
                return showsOpenedTree(view) || showsZoomedCell(view)           ? 3
                       : gameOptions(view).wholeLine || view.view == kTableView ? 2
                                                                                : 1;
            },
        .carryOver = [](const ViewState& from,
                        ViewState& to) { to = to.with(GameOptions{.wholeLine = gameOptions(from).wholeLine}); },
        .forgetPosition =
            [](ViewState& view, const Scenario& position) {
                auto& options = view.options.edit<GameOptions>();
                options.chosen.clear();
                options.zoomsToCell = 0;
                if (options.openNodes.pawns != std::ssize(position.pawns))
                    options.openNodes = {};
            },
        .tellTheSame =
            [](const ViewState& a, const ViewState& b) {
                return gameOptions(a).players == gameOptions(b).players &&
                       gameOptions(a).method == gameOptions(b).method;
            }};
    return kind;
}

} // namespace knightline::ui
