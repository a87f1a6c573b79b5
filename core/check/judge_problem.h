// An online judge's problem: all that the checker needs to know of it.
#pragma once

#include "core/check/mistakes.h"

namespace knightline::check {

/// What a student hands in.
enum class Form {
    WholeProgram, ///< It reads an input, and prints the answers.
    Method,       ///< A driver calls it for one case after another, in one process.
};

struct Test {
    Case question;
    int size = 0; ///< The distance along an axis, the count of pawns, or a map's longer side.
};
/// What a program is given at one start.
using TestRun = std::vector<Test>;
Cases casesOf(const TestRun& run);
/// Whether one input can hold them all.
bool shareAMap(const Cases& cases);

class JudgeProblem {
public:
    struct Facts {
        std::string_view id; ///< As the command line takes it.
        Mode mode;
        int boardSide;
        Notation notation;              ///< As the judge counts.
        std::string_view method;        ///< What the judge calls. Empty if it takes whole programs only.
        std::size_t mostCasesInAnInput; ///< For a whole program.
        /// Up to this size a test takes no time, so all of them are run even after a wrong answer, for the diagnosis.
        int quickSize;
        /// For a problem whose input has a map: the piece that crosses it. `boardSide` is then the largest.
        std::optional<PathPiece> pieceOnMap{};

        /// Or else a target.
        bool takesPawns() const { return mode == Mode::Game; }
    };

    explicit JudgeProblem(const Facts& stated) : facts(stated) {}
    virtual ~JudgeProblem() = default;

    /// Whether the judge could ask it.
    virtual bool isValid(const Case& one) const = 0;
    virtual Scenario scenarioOf(const Case& one) const = 0;
    virtual std::string inputOf(const Cases& cases) const = 0;
    /// For the statement.
    virtual Case example() const = 0;
    virtual int rightAnswer(const Case& one) const = 0;
    virtual Working rightWorking(const Case& one) const = 0;
    virtual const std::vector<MistakenMethod>& mistakenMethods() const = 0;

    /// From tiny to full size. They are the same on every platform.
    virtual const std::vector<TestRun>& testRuns(Form form) const = 0;
    /// A few small cases in every corner, for a build that is slow because it checks each use of memory.
    virtual Cases memoryTests() const = 0;
    /// As one input that a student can run anywhere: a case for each known mistake, and seeded ones of every size.
    virtual Cases testsToCopy(std::uint64_t seed) const = 0;

    std::size_t mostCasesInARun(Form form) const;
    virtual bool isSmaller(const Case& a, const Case& b) const { return check::isSmaller(facts.boardSide, a, b); }
    /// Valid cases that are like this one but smaller, the smallest first.
    virtual Cases smallerCases(const Case& one) const;

    const Facts facts;
};

/// KamaCoder 127.
const JudgeProblem& pathProblem();
/// LeetCode 3283.
const JudgeProblem& gameProblem();

/// The cheapest route among walls and terrain. Throws Error unless the piece is a knight or grid4.
const JudgeProblem& mapProblem(PathPiece piece = {});
std::span<const JudgeProblem* const> judgeProblems();
/// Throws Error that lists the ids.
const JudgeProblem& problemNamed(std::string_view id);
/// The first that is posed in this mode.
const JudgeProblem& problemFor(Mode mode);

} // namespace knightline::check
