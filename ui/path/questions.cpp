#include "ui/path/questions.h"

#include "ui/path/captions.h"
#include "ui/path/model.h"

namespace knightline::ui {
namespace {

Marking markSquare(const ViewModel& model, int step, Square square) {
    const SearchTrace& trace = searchResults(model).path->trace;
    const auto name = [&model](Square named) { return nameOf(named, model.notation()); };
    const SearchSettings& settings = trace.settings();
    // With two fronts, the square counts as it stands in the one where it would go first.
    const Node picked = std::ranges::min(
        {trace.node(square, endOfStep(step), Front::Forward), trace.node(square, endOfStep(step), Front::Backward)}, {},
        [](const Node& node) {
            return std::tuple(node.state != SquareState::Open, node.state == SquareState::Unseen, node.f);
        });
    const Node first = trace.expandedNode(step + 1);
    const QString best = Tr::tr("%1 has the lowest, %2.").arg(name(first.square), priorityText(first, settings));
    if (picked.state == SquareState::Open && picked.f == first.f) {
        return {true,
                square == first.square
                    ? best
                    : Tr::tr("%1 ties for the lowest f, %2. The tie-break takes %3, because %4.")
                          .arg(name(square), costText(picked.f), name(first.square), tieReason(model, first, picked)),
                {{square, {}, Mark::Kind::Right}}};
    }
    // The board shows two decimals, so nobody could have told these two apart.
    if (picked.state == SquareState::Open && costText(picked.f) == costText(first.f)) {
        return {true,
                Tr::tr("As good as tied: %1 has f = %2, and %3 has %4.")
                    .arg(name(square), costText(picked.f, first.f), name(first.square), costText(first.f, picked.f)),
                {{square, {}, Mark::Kind::Right}}};
    }
    const QString fault =
        picked.state == SquareState::Open     ? Tr::tr("%1 has %2.").arg(name(square), priorityText(picked, settings))
        : picked.state == SquareState::Closed ? Tr::tr("%1 is closed: it has been expanded already.").arg(name(square))
                                              : Tr::tr("%1 is not open, so it cannot be chosen.").arg(name(square));
    return {false, fault + ' ' + best, {{square, {}, Mark::Kind::Wrong}, {first.square, {}, Mark::Kind::Right}}};
}

Marking markDescent(const ViewModel& model, int step, Square square) {
    const Square next = searchResults(model).path->trace.expandedAt(step + 1);
    Marking marking{
        square == next,
        Tr::tr(
            "IDA* takes the first untried neighbour within the bound, clockwise, of the deepest square that has one.") +
            ' ' + deepeningText(model, step + 1),
        {{next, {}, Mark::Kind::Right}}};
    if (square != next)
        marking.marks.push_back({square, {}, Mark::Kind::Wrong});
    return marking;
}

Marking markValues(const ViewModel& model, int step, int visit, TypedValues typed) {
    // One decimal is enough, unless a whole move is lost in that.
    const double rounding = std::min(0.051, model.setup->settings.moveCost / 2);
    const SearchTrace& trace = searchResults(model).path->trace;
    const Node truth = trace.node(trace.visitsOf(step + 1)[visit].square, endOfStep(step + 1));
    // The student rounds what the board shows, which has been rounded already.
    const auto isNear = [](double value, Cost cost, double slack) {
        return std::abs(value - toDouble(cost)) < slack || std::abs(value - costText(cost).toDouble()) < slack;
    };
    const bool right =
        isNear(typed.g, truth.g, rounding) && isNear(typed.f, truth.f, truth.f == truth.g ? rounding : 0.051);
    return {right,
            neighbourText(model, step + 1, visit) + ' ' +
                Tr::tr("So g = %1 and f = %2.").arg(costText(truth.g), costText(truth.f)),
            {{truth.square, {}, right ? Mark::Kind::Right : Mark::Kind::Wrong}}};
}

std::optional<Question> askForValues(const Session& session, int step, int number) {
    const SearchTrace& trace = searchResults(session.model()).path->trace;
    const std::vector<SearchTrace::Visit> visits = trace.visitsOf(step + 1);
    // The rarer outcomes teach more.
    for (const Outcome wanted : {Outcome::Reopened, Outcome::Improved, Outcome::Ignored,
                                 number % 4 == 3 ? Outcome::NoBetter : Outcome::New, Outcome::New}) {
        const auto visit = std::ranges::find(visits, wanted, &SearchTrace::Visit::outcome);
        if (visit == visits.end())
            continue;
        const Node current = trace.node(trace.expandedAt(step + 1), endOfStep(step));
        const Node next = trace.node(visit->square, endOfStep(step + 1));
        const Notation notation = session.model().notation();
        return Question{
            Tr::tr("%1 is expanded next; its g is %2, and the move costs %3. Its neighbour %4 has h = %5. What "
                   "are that neighbour's g and f afterwards?")
                    .arg(nameOf(current.square, notation), costText(current.g),
                         costText(trace.rules().costOf(current.square, next.square)), nameOf(next.square, notation),
                         costText(next.h)) +
                (weightOf(trace.settings()) != 1 ? " (f = " + priorityFormula(trace.settings()) + ')' : QString()),
            step, TypedValues{toDouble(next.g), toDouble(next.f)},
            [&session, step, index = static_cast<int>(visit - visits.begin())](const Reply& reply) {
                return markValues(session.model(), step, index, std::get<TypedValues>(reply));
            },
            Mark{next.square, current.square}};
    }
    return std::nullopt;
}

} // namespace

std::optional<Question> askAboutSearch(Session& session, int step, int number) {
    const SearchTrace& trace = searchResults(session.model()).path->trace;
    for (; step < trace.steps(); ++step) {
        if (std::optional<Question> question = number % 2 == 1 && isBestFirst(trace.settings().algorithm)
                                                   ? askForValues(session, step, number)
                                                   : std::nullopt)
            return question;
        if (trace.openCountAfter(step) > 1) // Otherwise there is no choice to predict.
            return Question{Tr::tr("Which square is expanded next? Click it."), step, trace.expandedAt(step + 1),
                            [&session, step](const Reply& reply) {
                                return (searchResults(session.model()).path->trace.isDepthFirst()
                                            ? markDescent
                                            : markSquare)(session.model(), step, std::get<Square>(reply));
                            }};
    }
    return std::nullopt;
}

} // namespace knightline::ui
