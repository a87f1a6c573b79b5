// What a program's sites mean. It is found from the values that they write on a sample, and never from their names.
#pragma once

#include "core/check/cases.h"
#include "core/watch/events.h"
#include "core/watch/probes.h"
#include "core/watch/sighting.h"

#include <memory>

namespace knightline::watch {

/// How a run ended.
struct Ending {
    std::optional<std::int64_t> answer{}; ///< None if it crashed, was stopped, or printed none.
    bool isCutShort = false;              ///< Its last events may be missing.
};

class Roles {
public:
    virtual ~Roles() = default;
    /// Those whose events are needed.
    virtual std::vector<int> sites() const = 0;
    virtual Sighting read(const EventLog& log, const check::Case& one) const = 0;
    /// For a run whose answer is wrong or missing.
    virtual std::optional<FirstWrong> firstWrongIn(const Sighting& seen, const check::Case& one,
                                                   const Ending& ending) const = 0;
};

struct SampleRun {
    const check::Case& sample;
    const EventLog& log;
    const std::vector<Site>& sites;
    Ending ending;
};

/// How the programs for one kind of problem are watched.
struct Lens {
    ProbesFor probes;
    check::Case sample;  ///< Its numbers are so unlike each other that a value shows what it is.
    int mostOfASite;     ///< In the run on the sample.
    check::Case example; ///< To show where no other case is asked for.
    /// Null if the fit is weak.
    std::unique_ptr<Roles> (*fit)(const SampleRun&);
    /// The same for printed events, which need not be guessed at as much.
    std::unique_ptr<Roles> (*fitPrinted)(const SampleRun&);
};

const Lens& searchLens();
const Lens& mapLens(PathPiece piece);
const Lens& tableLens();

} // namespace knightline::watch
