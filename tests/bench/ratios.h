// Runs benchmarks side by side, and holds their ratios against the targets.
#pragma once

#include <benchmark/benchmark.h>

#include <functional>
#include <map>

namespace knightline::bench {

class Ratios : private benchmark::ConsoleReporter {
public:
    Ratios(int argc, char** argv);

    /// Times `work` by the wall clock. `items` is how many queries or frames one call stands for.
    void add(const std::string& name, std::function<void()> work, double items = 1);
    void run();
    /// Whether the command line picks some benchmarks only.
    bool isFiltered() const { return filtered_; }

    /// NaN if a filter left it out.
    double secondsPerItem(const std::string& name) const;
    double ratio(const std::string& slow, const std::string& fast) const {
        return secondsPerItem(slow) / secondsPerItem(fast);
    }

    void atLeast(const std::string& what, double figure, double target) {
        judge(what, figure, "at least", target, figure >= target);
    }
    void atMost(const std::string& what, double figure, double target) {
        judge(what, figure, "at most", target, figure <= target);
    }
    /// The program's exit status: 1 if a target was missed.
    int status() const { return static_cast<int>(missed_); }

private:
    void ReportRuns(const std::vector<Run>& runs) override;
    void judge(const std::string& what, double figure, const char* relation, double target, bool met);

    std::map<std::string, double> items_;
    std::map<std::string, double> seconds_;
    bool filtered_;
    bool missed_ = false;
};

/// One of the "Vm..." lines of /proc/self/status, in MB.
double processMegabytes(const std::string& key);

} // namespace knightline::bench
