#include "core/watch/events.h"

#include "core/support/text.h"

#include <algorithm>
#include <charconv>
#include <sstream>

namespace knightline::watch {

namespace {

std::optional<std::int64_t> wholeNumberIn(std::string_view text) {
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

/// Infinity and its stand-ins become a number that any sum can take.
double boundedNumberIn(std::string_view word) {
    constexpr double kHuge = 1e15;
    if (const std::optional<std::int64_t> whole = wholeNumberIn(word))
        return std::clamp(static_cast<double>(*whole), -kHuge, kHuge);
    std::istringstream stream{std::string(word)};
    stream.imbue(std::locale::classic());
    double number = 0;
    return stream >> number ? std::clamp(number, -kHuge, kHuge) : word.starts_with('-') ? -kHuge : kHuge;
}

} // namespace

std::string Probing::text() const {
    std::string text;
    for (const int number : {skipped, mostOfASite, mostInAll, flushed})
        text += std::to_string(number) + ' ';
    for (const int site : sites)
        text += std::to_string(site) + ' ';
    return text;
}

EventLog::EventLog(std::string_view text, int siteCount) : timesOfSite_(siteCount) {
    text = text.substr(0, text.rfind('\n') + 1); // A line may have been cut short.
    while (!text.empty()) {
        std::string_view line = trimmed(takeUpTo(text, '\n'), " \r");
        if (line == "!")
            wasEnded_ = true;
        else if (const std::optional<std::int64_t> count =
                     line.starts_with('#') ? wholeNumberIn(line.substr(1)) : std::nullopt)
            counted_ = static_cast<int>(std::clamp<std::int64_t>(*count, 0, 1'000'000'000));
        else if (const std::optional<std::int64_t> site = wholeNumberIn(takeUpTo(line, '|'));
                 site && *site >= 0 && *site < siteCount)
            addEvent(static_cast<int>(*site), line);
    }
}

void EventLog::addEvent(int site, std::string_view parts) {
    timesOfSite_[site].push_back(size());

    while (!parts.empty()) {
        for (std::string_view part = takeUpTo(parts, '|'); !part.empty();)
            if (const std::string_view word = takeUpTo(part, ' '); !word.empty())
                numbers_.push_back(boundedNumberIn(word));
        firstNumber_.push_back(static_cast<std::uint32_t>(numbers_.size()));
    }
    firstPart_.push_back(static_cast<std::uint32_t>(firstNumber_.size() - 1));
}

std::span<const double> EventLog::part(Time time, int part) const {
    if (part >= partCount(time))
        return {};
    const std::size_t at = firstPart_[time] + part;
    return std::span(numbers_).subspan(firstNumber_[at], firstNumber_[at + 1] - firstNumber_[at]);
}

std::optional<double> EventLog::number(Time time, int part, int index) const {
    const std::span<const double> numbers = this->part(time, part);
    return index < std::ssize(numbers) ? std::optional(numbers[index]) : std::nullopt;
}

std::vector<Column> EventLog::columnsOf(int site) const {
    constexpr int kMostParts = 20;
    constexpr int kMostOfAPart = 16;
    const std::vector<Time>& times = timesOf(site);
    std::vector<Column> columns;
    for (int part = 0; part < kMostParts && !times.empty(); ++part)
        for (int index = 0; index < kMostOfAPart; ++index) {
            if (10 * std::ranges::count_if(times, [&](Time time) { return number(time, part, index).has_value(); }) <
                8 * std::ssize(times))
                break;
            columns.push_back({site, part, index});
        }
    return columns;
}

std::string eventsPrintedIn(std::string_view printed, const Probing& probing) {
    std::string events;
    int count = 0;
    while (!printed.empty()) {
        std::string_view line = trimmed(takeUpTo(printed, '\n'), " \r");
        if (takeUpTo(line, ' ') != "knightline")
            continue;
        const auto site =
            static_cast<int>(std::ranges::find(kPrintedEvents, takeUpTo(line, ' ')) - kPrintedEvents.begin());
        if (std::ranges::count(probing.sites, site) == 0 || ++count <= probing.skipped)
            continue;
        if (count - probing.skipped > probing.mostInAll)
            return events + "!\n";
        std::string spaced(line);
        std::ranges::replace_if(
            spaced, [](char c) { return std::string_view("()[],|\t").find(c) != std::string_view::npos; }, ' ');
        std::vector<std::string_view> words;
        for (std::string_view rest = spaced; !rest.empty();)
            if (const std::string_view word = takeUpTo(rest, ' '); !word.empty())
                words.push_back(word);
        if (site >= kPrintedCell && !words.empty())
            std::rotate(words.begin(), words.end() - 1, words.end());
        events += std::to_string(site);
        for (const std::string_view word : words)
            events.append("|").append(word);
        events += '\n';
    }
    return events + '#' + std::to_string(count) + '\n';
}

} // namespace knightline::watch
