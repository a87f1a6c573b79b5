#include "core/search/settings.h"
#include "core/tasks/positions.h"
#include "ui/path/captions.h"
#include "ui/path/exercises.h"
#include "ui/path/model.h"
#include "ui/path/tasks.h"
#include "ui/path/words.h"
#include "ui/text/failure.h"
#include "ui/text/tr.h"
#include "ui/text/words.h"

namespace knightline::ui {

namespace {

constexpr int kLargestBoardToExpand = 24;
constexpr int kMostExpansionsToClick = 100;

Marking afterStep(const ViewModel& model, int step) {
    return {.next = {*model.setup, model.view, step + 1}, .explainedAt = step};
}

/// A student who goes by g or by h alone takes such a square.
const char* slipOfOpenSquare(const SearchTrace& trace, int step, const Node& picked) {
    bool hasLowestG = true;
    bool hasLowestH = true;
    for (const SearchTrace::Stay* stay : trace.openAt(endOfStep(step))) {
        const Node other = trace.node(stay->square(), endOfStep(step));
        hasLowestG = hasLowestG && picked.g <= other.g;
        hasLowestH = hasLowestH && picked.h <= other.h;
    }
    if (takesWeight(trace.settings().algorithm) && hasLowestG != hasLowestH)
        return hasLowestH ? QT_TRANSLATE_NOOP("Tr", "The lowest h, and not the lowest f")
                          : QT_TRANSLATE_NOOP("Tr", "The lowest g, and not the lowest f");
    return QT_TRANSLATE_NOOP("Tr", "A square whose f is not the lowest");
}

/// The open squares that may be expanded next, with the search's own choice first.
std::vector<Square> lowestSquares(const SearchTrace& trace, int step) {
    const Node first = trace.expandedNode(step + 1);
    std::vector<Square> lowest{first.square};
    for (const SearchTrace::Stay* stay : trace.openAt(endOfStep(step)))
        if (isBestFirst(trace.settings().algorithm) && stay->square() != first.square &&
            trace.node(stay->square(), endOfStep(step)).f == first.f)
            lowest.push_back(stay->square());
    return lowest;
}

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
    const bool isOpen = picked.state == SquareState::Open;
    Marking marking = afterStep(model, step);
    marking.marks = {{square, {}, Mark::Kind::Right}};
    const std::vector<Square> lowest = lowestSquares(trace, step);
    marking.feedback = (lowest.size() > 1 ? Tr::tr("%1 ties for the lowest, %2.") : Tr::tr("%1 has the lowest, %2."))
                           .arg(name(first.square), priorityText(first, settings));
    if (square == first.square)
        return marking;

    if (isOpen && picked.f == first.f && isBestFirst(settings.algorithm)) {
        marking.next.view.options.edit<SearchOptions>().choices[step + 1] = square;
        marking.feedback = Tr::tr("%1 ties for the lowest, %2.").arg(name(square), priorityText(picked, settings));
    } else if (isOpen && picked.f == first.f) {
        marking.feedback =
            Tr::tr("%1 ties for the lowest f, %2. The tie-break takes %3, because %4.")
                .arg(name(square), costText(picked.f), name(first.square), tieReason(model, first, picked));
    } else if (isOpen && costText(picked.f) == costText(first.f)) { // The board shows only two decimals.
        marking.feedback =
            Tr::tr("As good as tied: %1 has f = %2, and %3 has %4.")
                .arg(name(square), costText(picked.f, first.f), name(first.square), costText(first.f, picked.f));
    } else {
        const bool isClosed = picked.state == SquareState::Closed;
        marking.slip = isOpen     ? slipOfOpenSquare(trace, step, picked)
                       : isClosed ? QT_TRANSLATE_NOOP("Tr", "A closed square")
                                  : QT_TRANSLATE_NOOP("Tr", "A square that is not open");
        marking.feedback.prepend((isOpen     ? Tr::tr("%1 has %2.").arg(name(square), priorityText(picked, settings))
                                  : isClosed ? Tr::tr("%1 is closed: it has been expanded already.").arg(name(square))
                                             : Tr::tr("%1 is not open, so it cannot be chosen.").arg(name(square))) +
                                 ' ');
        marking.marks = {{square, {}, Mark::Kind::Wrong}};
        for (const Square right : lowest)
            marking.marks.push_back({right, {}, Mark::Kind::Right});
    }
    return marking;
}

Marking markDescent(const ViewModel& model, int step, Square square) {
    const Square next = searchResults(model).path->trace.expandedAt(step + 1);
    Marking marking = afterStep(model, step);
    marking.feedback =
        Tr::tr(
            "IDA* takes the first untried neighbour within the bound, clockwise, of the deepest square that has one.") +
        ' ' + deepeningText(model, step + 1);
    marking.marks = {{next, {}, Mark::Kind::Right}};
    if (square != next) {
        marking.slip = QT_TRANSLATE_NOOP("Tr", "Another square than the next");
        marking.marks.push_back({square, {}, Mark::Kind::Wrong});
    }
    return marking;
}

Marking markValues(const ViewModel& model, int step, int visit, const Reply& reply) {
    // One decimal is enough, unless a whole move is lost in that.
    const double rounding = std::min(0.051, model.setup->settings.moveCost / 2);
    const SearchTrace& trace = searchResults(model).path->trace;
    const Node truth = trace.node(trace.visitsOf(step + 1)[visit].square, endOfStep(step + 1));
    // The student rounds what the board shows, which has been rounded already.
    const auto isNear = [&reply](int field, Cost cost, double slack) {
        const double value = reply.section(' ', field, field).toDouble();
        return std::abs(value - toDouble(cost)) < slack || std::abs(value - costText(cost).toDouble()) < slack;
    };
    const bool right = isNear(0, truth.g, rounding) && isNear(1, truth.f, truth.f == truth.g ? rounding : 0.051);
    return {right ? nullptr : QT_TRANSLATE_NOOP("Tr", "A wrong g or f"),
            neighbourText(model, step + 1, visit) + ' ' +
                Tr::tr("So g = %1 and f = %2.").arg(costText(truth.g), costText(truth.f)),
            {*model.setup, model.view, step + 1},
            step + 1,
            {{truth.square, {}, right ? Mark::Kind::Right : Mark::Kind::Wrong}}};
}

std::optional<Question> askForValues(const ViewModel& model, int step, int number) {
    const SearchTrace& trace = searchResults(model).path->trace;
    const std::vector<SearchTrace::Visit> visits = trace.visitsOf(step + 1);
    // The rarer outcomes teach more.
    for (const Outcome wanted : {Outcome::Reopened, Outcome::Improved, Outcome::Ignored,
                                 number % 4 == 3 ? Outcome::NoBetter : Outcome::New, Outcome::New}) {
        const auto visit = std::ranges::find(visits, wanted, &SearchTrace::Visit::outcome);
        if (visit == visits.end())
            continue;
        const Node current = trace.node(trace.expandedAt(step + 1), endOfStep(step));
        const Node next = trace.node(visit->square, endOfStep(step + 1));
        const Notation notation = model.notation();
        return Question{
            .text = Tr::tr("%1 is expanded next; its g is %2, and the move costs %3. Its neighbour %4 has h = %5. What "
                           "are that neighbour's g and f afterwards?")
                        .arg(nameOf(current.square, notation), costText(current.g),
                             costText(trace.rules().costOf(current.square, next.square)), nameOf(next.square, notation),
                             costText(next.h)) +
                    (weightOf(trace.settings()) != 1 ? " (f = " + priorityFormula(trace.settings()) + ')' : QString()),
            .step = step,
            .rightReply = QStringLiteral("%1 %2").arg(toDouble(next.g), 0, 'g', 15).arg(toDouble(next.f), 0, 'g', 15),
            .mark =
                [model, step, index = static_cast<int>(visit - visits.begin())](const Reply& reply, const Progress&) {
                    return reply.contains(' ') ? std::optional(markValues(model, step, index, reply)) : std::nullopt;
                },
            .form = {.numbers = {"g", "f"}},
            .marks = {{next.square, current.square}},
            .hidesAnswer = false};
    }
    return std::nullopt;
}

Question askForSquare(const ViewModel& model, int step) {
    return {Tr::tr("Which square is expanded next? Click it."), step,
            replyOf(searchResults(model).path->trace.expandedAt(step + 1)),
            [model, step](const Reply& reply, const Progress&) -> std::optional<Marking> {
                const std::optional<Square> square = squareIn(reply);
                if (!square || !model.scenario().board.contains(*square))
                    return std::nullopt;
                return (searchResults(model).path->trace.isDepthFirst() ? markDescent : markSquare)(model, step,
                                                                                                    *square);
            }};
}

std::optional<Question> askAboutSearch(const ViewModel& model, int step, const Asking& asking) {
    const SearchTrace& trace = searchResults(model).path->trace;
    const bool wantsValues = asking.isRound && asking.number % 2 == 1 && isBestFirst(trace.settings().algorithm);
    for (; step < trace.steps(); ++step) {
        if (std::optional<Question> question = wantsValues ? askForValues(model, step, asking.number) : std::nullopt)
            return question;
        if (trace.openCountAfter(step) > 1) // Otherwise there is no choice to make.
            return askForSquare(model, step);
    }
    return std::nullopt;
}

TaskPlace beginExpanding(const ViewModel& shown, int step, const Asking& asking) {
    const bool goesOn = asking.isRound && shownRecord(shown) == nullptr;
    return {*shown.setup,
            {.panel = kNoPanel, .hideAnswers = true},
            goesOn ? stepOf(pathMoment(shown, *searchResults(shown).path, step).tick) : 0};
}

void requireClickable(const Setup& setup, int /*beat*/) {
    requirePrintablePath(setup, kLargestBoardToExpand);
    if (!isBestFirst(setup.settings.algorithm))
        throw Error(Cause::CannotFollow);
    const SearchTrace trace(setup.scenario, setup.settings);
    if (trace.steps() > kMostExpansionsToClick)
        throw Failure(Tr::tr("This search takes %1 expansions, and a task may have %2.")
                          .arg(trace.steps())
                          .arg(kMostExpansionsToClick));
    for (int step = 0; step < trace.steps(); ++step)
        if (trace.openCountAfter(step) > 1)
            return;
    throw Failure(Tr::tr("This search never has a choice of squares."));
}

} // namespace

const TaskKind kExpandTask{
    .id = "expand",
    .title = QT_TRANSLATE_NOOP("Tr", "Expand the squares in order"),
    .requireSuitable = requireClickable,
    .begin = beginExpanding,
    .ask = askAboutSearch,
    .variant = [](const Setup& model, int, std::uint64_t seed) { return searchLike(model, seed); },
    .asksAbout = [](const ViewModel&) { return true; }};

} // namespace knightline::ui
