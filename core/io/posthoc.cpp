#include "core/io/posthoc.h"

#include "core/io/json_text.h"
#include "core/support/progress.h"

#include <ostream>

namespace knightline {
namespace {

/// Posthoc's y axis points down, so the view flips ours. The walls are drawn once, by the event that holds them.
std::string header(const Board& board) {
    const std::string top = std::to_string(board.height() - 1);
    const std::string row = top + " - $.y";
    const std::string walls = R"(,
{"$": "rect", "$if": "${{ $.type === 'source' }}", "$for": {"$let": "i", "$to": "${{ $.walls.length }}"}, )"
                              R"("x": "${{ $.walls[$.i][0] }}", "y": "${{ )" +
                              top +
                              R"( - $.walls[$.i][1] }}", "width": "${{ $.walls[$.i][2] }}", "height": 1, )"
                              R"("alpha": 1, "fill": "#454d5c"}
)";
    return R"({"version": "1.4.0",
"views": {"main": [{"$": "rect", "x": "${{ $.x }}", "y": "${{ )" +
           row + R"( }}", "width": 1, "height": 1, "alpha": 1, "fill": "${{ color[$.type] }}"})" +
           (board.wallCount() > 0 ? walls : "") + R"(]},
"pivot": {"x": "${{ $.x + 0.5 }}", "y": "${{ )" +
           row + R"( + 0.5 }}", "scale": 1},
"events": [
)";
}

/// [x, y, length] for each run of walls in a row.
std::string wallRuns(const Board& board) {
    std::string runs;
    for (int y = 0; y < board.height(); ++y) {
        for (int x = 0; x < board.width(); ++x) {
            const int first = x;
            while (board.isWall({x, y}))
                ++x;
            if (x > first)
                runs +=
                    (runs.empty() ? "" : ", ") + jsonList({jsonNumber(first), jsonNumber(y), jsonNumber(x - first)});
        }
    }
    return '[' + runs + ']';
}

/// A string, as Posthoc takes a parent id of 0 for none.
std::string idOf(Square square) {
    return '"' + std::to_string(square.x) + ',' + std::to_string(square.y) + '"';
}

std::string event(const char* type, const Node& node, const Board& walled = {}) {
    std::vector<JsonMember> members;
    members.reserve(8);
    members.insert(members.end(), {{"type", std::string("\"") + type + '"'},
                                   {"id", idOf(node.square)},
                                   {"x", jsonNumber(node.square.x)},
                                   {"y", jsonNumber(node.square.y)}});
    if (node.parent)
        members.push_back({"pId", idOf(*node.parent)});
    if (node.state != SquareState::Unseen)
        members.insert(members.end(), {{"g", jsonCost(node.g)}, {"h", jsonCost(node.h)}, {"f", jsonCost(node.f)}});
    if (walled.wallCount() > 0)
        members.push_back({"walls", wallRuns(walled)});
    return jsonObject(members);
}

/// Posthoc draws the route by the parents, so those of a backward front are turned round first.
void writeEnd(std::ostream& out, const SearchTrace& trace) {
    const Route& route = trace.route();
    const std::optional<SearchTrace::Meeting> meeting = trace.bestMeetingAt(trace.lastTick());
    Node node = trace.node(meeting ? meeting->square : route.back(), trace.lastTick(), Front::Forward);
    const Rules rules = trace.rules();
    for (auto next = std::ranges::find(route, node.square) + 1; next != route.end(); ++next) {
        const Cost g = node.g + rules.costOf(node.square, *next);
        node = {*next, SquareState::Open, node.moves + 1, g, 0, g, node.square};
        out << ",\n" << event("updating", node);
    }
    out << ",\n" << event("end", node);
}

} // namespace

void writePosthocTrace(std::ostream& out, const SearchTrace& trace, const Progress& progress) {
    const Scenario& scenario = trace.scenario();
    out << header(scenario.board) << event("source", trace.node(scenario.knight, 0, Front::Forward), scenario.board)
        << ",\n"
        << event("destination", Node{*scenario.target});
    for (int step = 1; step <= trace.steps() && out; ++step) {
        if (step % 1024 == 0)
            report(progress, static_cast<double>(step) / trace.steps());
        const Node current = trace.expandedNode(step);
        out << ",\n" << event("expanding", current);
        for (const auto& [square, outcome] : trace.visitsOf(step))
            if (opens(outcome))
                out << ",\n"
                    << event(outcome == Outcome::New ? "generating" : "updating",
                             trace.isDepthFirst() ? trace.offerTo(square, step)
                                                  : trace.node(square, endOfStep(step), trace.frontOf(step)));
        out << ",\n" << event("closing", current);
    }
    if (!trace.route().empty()) // To Posthoc, "end" means a solution.
        writeEnd(out, trace);
    out << "\n]}\n";
}

} // namespace knightline
