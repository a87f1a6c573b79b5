#include "tests/bench/ratios.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <fstream>

namespace knightline::bench {

Ratios::Ratios(int argc, char** argv)
    : ConsoleReporter(OO_None), filtered_(std::any_of(argv, argv + argc, [](std::string_view flag) {
          return flag.starts_with("--benchmark_filter");
      })) {
    // Short turns in random order, so that a busy spell of the machine cannot land on one side of a ratio.
    std::array<std::string, 4> defaults{"--benchmark_repetitions=7", "--benchmark_min_time=0.15",
                                        "--benchmark_enable_random_interleaving=true",
                                        "--benchmark_report_aggregates_only=true"};
    std::vector<char*> flags{argv[0]};
    for (std::string& flag : defaults)
        flags.push_back(flag.data());
    flags.insert(flags.end(), argv + 1, argv + argc);
    int count = static_cast<int>(flags.size());
    benchmark::Initialize(&count, flags.data());
}

void Ratios::add(const std::string& name, std::function<void()> work, double items) {
    items_[name] = items;
    const auto loop = [work = std::move(work)](benchmark::State& state) {
        while (state.KeepRunning())
            work();
    };
    benchmark::RegisterBenchmark(name.c_str(), loop)->UseRealTime()->Unit(benchmark::kMillisecond);
}

void Ratios::run() {
    benchmark::RunSpecifiedBenchmarks(this);
    benchmark::ClearRegisteredBenchmarks();
    std::puts("");
}

void Ratios::ReportRuns(const std::vector<Run>& runs) {
    for (const Run& run : runs) {
        if (run.run_type != Run::RT_Iteration && run.aggregate_name != "median")
            continue;
        ConsoleReporter::ReportRuns({run});
        seconds_[run.run_name.function_name] = run.GetAdjustedRealTime() / 1000;
    }
}

double Ratios::secondsPerItem(const std::string& name) const {
    return seconds_.contains(name) ? seconds_.at(name) / items_.at(name) : NAN;
}

void Ratios::judge(const std::string& what, double figure, const char* relation, double target, bool met) {
    if (std::isnan(figure))
        return;
    missed_ = missed_ || !met;
    std::printf("%-66s %10.2f   %s %g%s\n", what.c_str(), figure, relation, target, met ? "" : "   MISSED");
    std::fflush(stdout);
}

double processMegabytes(const std::string& key) {
    std::ifstream status("/proc/self/status");
    for (std::string line; std::getline(status, line);)
        if (line.starts_with(key))
            return std::stod(line.substr(key.size() + 1)) * 1024 / 1e6;
    return NAN;
}

} // namespace knightline::bench
