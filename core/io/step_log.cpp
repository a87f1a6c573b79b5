// Which lines of a log are steps, and which of their numbers are the square.
#include "core/io/step_log.h"

#include "core/board/rules.h"
#include "core/io/log_line.h"
#include "core/io/text.h"

#include <algorithm>
#include <span>
#include <utility>

namespace knightline {

namespace {

using LogItems = std::span<const LogItem>;
using LogWords = std::initializer_list<std::string_view>;

// Each stands for all the words that begin with it.
const LogWords kPopWords{"pop",     "expand", "visit", "cur",  "take", "took", "dequeue", "poll", "select",
                         "process", "settl",  "扩展",  "弹出", "取出", "出队", "出堆",    "当前", "访问"};
const LogWords kPushWords{"push",  "open",   "add",     "enqueue", "insert",  "offer", "relax",
                          "updat", "improv", "neighbo", "child",   "generat", "skip",  "discover",
                          "入队",  "入堆",   "加入",    "压入",    "更新",    "邻居",  "跳过"};
const LogWords kListWords{"queue", "heap", "frontier", "list", "set",  "wall", "obstacle",
                          "board", "size", "队列",     "列表", "棋盘", "障碍"};
const LogWords kRouteWords{"path", "route", "路径", "路线", "最短路"};
const LogWords kStartWords{"start", "source", "from", "knight", "起点", "起始", "从"};
const LogWords kGoalWords{"goal", "target", "end", "dest", "found", "reach", "终点", "目标", "到达", "找到"};

bool hasAnyOf(LogItems items, LogWords words) {
    return std::ranges::any_of(items, [words](const LogItem& item) {
        return std::ranges::any_of(words, [&item](std::string_view word) { return item.word.starts_with(word); });
    });
}

bool isOneOf(std::string_view word, LogWords words) {
    return std::ranges::count(words, word) > 0;
}

/// The names of a table's columns.
class LogHeader {
public:
    static std::optional<LogHeader> in(const LogLine& line) {
        LogHeader header;
        for (const LogItem& item : line.items) {
            if (item.word.empty())
                return std::nullopt;
            if (!isOneOf(item.word, {"n", "值"})) // Of "g(n)".
                header.columns_ += columnNamed(item.word);
        }
        const auto has = [&header](char column) { return header.columns_.find(column) != std::string::npos; };
        const bool isHeader = (has('x') && has('y')) || (has('s') && (has('g') || has('f')));
        return isHeader ? std::optional(header) : std::nullopt;
    }

    /// Empty if the row does not fit.
    std::optional<check::LoggedStep> stepIn(LogItems row, int base) const {
        check::LoggedStep step;
        const std::size_t lastNeeded = columns_.find_last_of("xysgf");
        for (std::size_t column = 0; column <= lastNeeded; ++column) {
            if (row.empty())
                return std::nullopt;
            const char name = columns_[column];
            const bool isPair = name == 's' || columns_.substr(column, 2) == "xy";
            const bool isBarePair = name == 's' && row.size() > 1 && row[0].isWholeNumber() && row[1].isWholeNumber();
            const auto coordinate = [&](std::size_t i) { return static_cast<int>(row[i].number->value) - base; };
            if (isPair && row[0].square) {
                step.square = *row[0].square;
                column += name == 'x' ? 1 : 0;
            } else if (isBarePair) {
                step.square = {coordinate(0), coordinate(1)};
            } else if ((name == 'x' || name == 'y') && row[0].isWholeNumber()) {
                (name == 'x' ? step.square.x : step.square.y) = coordinate(0);
            } else if ((name == 'g' || name == 'f') && row[0].number) {
                (name == 'g' ? step.g : step.f) = row[0].number;
            } else if (name != '.') {
                return std::nullopt;
            }
            row = row.subspan(isBarePair ? 2 : 1);
        }
        return step;
    }

private:
    static char columnNamed(std::string_view word) {
        if (isOneOf(word, {"square", "node", "pos", "position", "cell", "current", "cur", "state", "格子", "节点",
                           "结点", "位置", "坐标"}))
            return 's';
        if (isOneOf(word, {"g", "g_score", "gscore", "g_cost", "gcost", "f", "f_score", "fscore", "f_cost", "fcost",
                           "x", "y"}))
            return word[0];
        return '.';
    }

    std::string columns_; ///< x, y, g, f, s for a square, or a point for any other.
};

class LogReader {
public:
    LogReader(const Scenario& position, int base) : position_(position), base_(base) {}

    void read(const Line& text) {
        const LogLine line = splitLogLine(text.text, base_);
        if (const std::optional<LogHeader> header = LogHeader::in(line)) {
            header_ = header;
            return pass(text, PassedLine::Kind::Header);
        }
        const auto first =
            std::ranges::find_if(line.items, [](const LogItem& item) { return item.square.has_value(); });
        LogItems numbers = bareNumbers({line.items.begin(), first});
        // Numbers that run up to a square belong to a heap's entry, such as (f, g, (x, y)).
        if (first != line.items.end() && first->followsLast && !numbers.empty() && &numbers.back() + 1 == &*first)
            numbers = {};
        std::vector<Square> squares;
        for (const LogItem& item : line.items)
            if (item.square && numbers.empty())
                squares.push_back(*item.square);
        const LogItems words(line.items.begin(),
                             numbers.empty() ? first : line.items.begin() + (numbers.data() - line.items.data()));
        if (squares.empty() && numbers.empty()) {
            // The route may follow a square a line.
            inRoute_ =
                inRoute_ || (!reading_.steps.empty() && hasAnyOf(words, kRouteWords) && text.text.ends_with(':'));
            return;
        }

        const bool pops = hasAnyOf(words, kPopWords);
        inRoute_ = inRoute_ && !pops;
        if (const auto kind = pops ? std::nullopt : kindOf(words, squares))
            return pass(text, *kind);

        check::LoggedStep step{squares.empty() ? pairAt(numbers, 0) : squares.front(), line.g, line.f, text.number};
        if (const auto row = header_ ? header_->stepIn(line.items, base_) : std::nullopt)
            return add({row->square, row->g, row->f, text.number});
        if (!pops && isBanner(words, line.items, step))
            return pass(text, PassedLine::Kind::Banner);
        if (unplaced_.empty())
            firstUnplaced_ = text;
        if (numbers.size() > 2)
            unplaced_.emplace_back(reading_.steps.size(), pairsIn(numbers));
        if (reading_.steps.empty())
            firstLine_ = squares;
        add(step);
    }

    LogReading finish() {
        placeBareSquares();
        check::StepLog& steps = reading_.steps;
        // A whole search on one line.
        if (steps.size() == 1 && firstLine_.size() > 1)
            steps = stepsOn(steps.front().line);
        // "start a1" was the first step, if no other is about that square.
        if (start_ && !steps.empty() && steps.front().square != position_.knight) {
            std::erase_if(reading_.passed, [this](const PassedLine& passed) { return passed.line == start_->line; });
            steps.insert(steps.begin(), *start_);
        }
        return std::move(reading_);
    }

private:
    /// The square that a line would give if it began with its first number, its second, and so on.
    using Pairs = std::array<std::optional<Square>, 5>;

    /// The first run of two or more numbers of which two neighbours are whole. The number after "step" is no part of
    /// it.
    static LogItems bareNumbers(LogItems items) {
        for (std::size_t first = 0; first + 1 < items.size(); ++first) {
            if (!items[first].isWholeNumber() || !items[first + 1].isWholeNumber() || !items[first + 1].followsLast)
                continue;
            std::size_t end = first + 2;
            while (end < items.size() && items[end].number && items[end].followsLast)
                ++end;
            if (first == 0 || end - first == 2 || !isOneOf(items[first - 1].word, {"step", "#"}))
                return items.subspan(first, end - first);
        }
        return {};
    }

    Square pairAt(LogItems numbers, std::size_t place) const {
        return {static_cast<int>(numbers[place].number->value) - base_,
                static_cast<int>(numbers[place + 1].number->value) - base_};
    }

    Pairs pairsIn(LogItems numbers) const {
        Pairs pairs;
        for (std::size_t place = 0; place < std::min(pairs.size(), numbers.size() - 1); ++place)
            if (numbers[place].isWholeNumber() && numbers[place + 1].isWholeNumber())
                pairs[place] = pairAt(numbers, place);
        return pairs;
    }

    /// Of a line that does not say that it pops. Empty if it may be a step.
    std::optional<PassedLine::Kind> kindOf(LogItems words, const std::vector<Square>& squares) const {
        const bool isMany = squares.size() > 1;
        const bool joinsTheEnds =
            isMany && !reading_.steps.empty() && firstLine_.size() < squares.size() &&
            std::minmax(squares.front(), squares.back()) == std::minmax(position_.knight, *position_.target);
        if (inRoute_ || joinsTheEnds || hasAnyOf(words, kRouteWords))
            return PassedLine::Kind::FinalRoute;
        if (hasAnyOf(words, kListWords) || (isMany && hasAnyOf(words, {"open", "closed"})))
            return PassedLine::Kind::List;
        return hasAnyOf(words, kPushWords) ? std::optional(PassedLine::Kind::Push) : std::nullopt;
    }

    bool isBanner(LogItems words, LogItems all, const check::LoggedStep& step) {
        if (!reading_.steps.empty()) // "found d4" repeats the last step, or is the last step.
            return hasAnyOf(words, kGoalWords) && step.square == reading_.steps.back().square;
        const bool namesStart = hasAnyOf(words, kStartWords);
        if (namesStart && hasAnyOf(all, kGoalWords))
            return true;
        if (namesStart && step.square == position_.knight)
            start_ = step;
        return namesStart ? step.square == position_.knight
                          : hasAnyOf(words, kGoalWords) && step.square == position_.target;
    }

    /// Among more than two bare numbers, the square is the pair that begins on the start and then makes a move.
    void placeBareSquares() {
        if (unplaced_.empty())
            return;
        const std::vector<Square> moves = movesOf(position_.board.piece());
        std::vector<std::size_t> places;
        for (std::size_t place = 0; place < Pairs().size(); ++place) {
            const std::optional<Square> second = unplaced_[unplaced_.size() > 1 ? 1 : 0].second[place];
            if (unplaced_.front().second[place] == position_.knight &&
                (unplaced_.size() == 1 || (second && std::ranges::count(moves, *second - position_.knight) > 0)))
                places.push_back(place);
        }
        if (places.size() != 1 || reading_.steps.size() == 1)
            reading_.doubt = Problem{Cause::StepUnclear, {excerpt(firstUnplaced_.text)}, firstUnplaced_.number};
        for (const auto& [step, pairs] : unplaced_)
            reading_.steps[step].square =
                (places.empty() ? pairs.front() : pairs[places.front()]).value_or(*pairs.front());
    }

    check::StepLog stepsOn(int line) const {
        check::StepLog steps;
        for (const Square square : firstLine_)
            steps.push_back({.square = square, .line = line});
        return steps;
    }

    void pass(const Line& text, PassedLine::Kind kind) { reading_.passed.push_back({text.number, kind}); }

    void add(const check::LoggedStep& step) {
        if (reading_.steps.size() == kMostLoggedSteps)
            throw Error(Cause::TooManySteps, {kMostLoggedSteps}, step.line);
        reading_.steps.push_back(step);
    }

    const Scenario& position_;
    int base_;
    LogReading reading_;
    std::optional<LogHeader> header_;
    std::optional<check::LoggedStep> start_;              ///< A banner's.
    std::vector<Square> firstLine_;                       ///< All the squares on the line of the first step.
    std::vector<std::pair<std::size_t, Pairs>> unplaced_; ///< The steps that have more than two bare numbers.
    Line firstUnplaced_;
    bool inRoute_ = false;
};

} // namespace

bool LogReading::hasValues() const {
    return std::ranges::any_of(steps, [](const check::LoggedStep& step) { return step.g || step.f; });
}

LogReading readStepLog(std::string_view bytes, const Scenario& position, Notation notation, const Progress& progress) {
    if (!position.target)
        throw Error(Cause::NoTarget);
    const std::string text = foldText(decodeText(bytes, stageOf(progress, 0, 0.1)), stageOf(progress, 0.1, 0.2));
    const Progress reading = stageOf(progress, 0.2, 1);
    LogReader reader(position, notation == Notation::FromOne ? 1 : 0);
    for (LineReader lines(text, reading); const std::optional<Line> line = lines.next();)
        reader.read(*line);
    return reader.finish();
}

} // namespace knightline
