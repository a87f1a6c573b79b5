// What a watched program writes, through probes or by printing. It stands for both the sample's run and the case's.
#include "core/watch/watcher.h"

#include <cstdlib>

using namespace knightline;
using namespace knightline::watch;

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    const std::string_view text(bytes, size);
    const bool arePrinted = text.starts_with("knightline");
    std::vector<Site> sites;
    for (const Site::Kind kind : {Site::Kind::Named, Site::Kind::Argument, Site::Kind::Store, Site::Kind::Store,
                                  Site::Kind::Call, Site::Kind::Offer, Site::Kind::Return})
        sites.push_back({kind, static_cast<int>(sites.size()) + 2, 1});
    sites.resize(arePrinted ? kPrintedEvents.size() : sites.size(), sites.front());

    const check::Response wrong{.answers = {1000}};
    for (const check::JudgeProblem* problem : check::judgeProblems()) {
        const Watcher watcher(*problem, sites, arePrinted,
                              [&](const check::Cases&, const Probing& probing, const Progress&) {
                                  return ProbedRun{wrong,
                                                   arePrinted ? eventsPrintedIn(text, probing) : std::string(text)};
                              },
                              {});
        const auto seen = watcher.watch({lensFor(*problem).sample}, wrong, {});
        const auto* sighting = std::get_if<Sighting>(&seen);
        if (sighting != nullptr && sighting->firstWrong && sighting->firstWrong->step > sighting->steps())
            std::abort();
    }
    return 0;
}
