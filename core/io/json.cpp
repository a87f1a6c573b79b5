#include "core/io/json.h"

#include "core/io/text.h"
#include "core/support/progress.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

namespace knightline {
namespace {

/// Reads a text for the parser and tells how far it has come, which nlohmann's events do not.
struct WatchedCursor {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* at;
    const char** reached;

    reference operator*() const { return *at; }
    WatchedCursor& operator++() {
        *reached = ++at;
        return *this;
    }
    bool operator==(const WatchedCursor& other) const { return at == other.at; }
};

/// More than the largest lesson holds. Past it, a list of anything but squares would take gigabytes.
constexpr std::size_t kMostValues = 1'000'000;

class TreeBuilder : public nlohmann::json_sax<nlohmann::json> {
    using Kind = JsonValue::Kind;

public:
    TreeBuilder(std::string_view text, KeyFilter isWanted, int firstLine, const Progress& progress)
        : begin_(std::to_address(text.begin())), end_(begin_ + text.size()), reached_(begin_), counted_(begin_),
          line_(firstLine), isWanted_(isWanted), reading_(progress, text.size()) {
        open_.reserve(kMaxJsonDepth + 1);
        open_.push_back({.kind = Kind::List, .line = firstLine}); // It receives the outermost value.
    }

    JsonValue run() {
        nlohmann::json::sax_parse(WatchedCursor{begin_, &reached_}, WatchedCursor{end_, &reached_}, this);
        return open_.front().items.empty() ? JsonValue{} : std::move(open_.front().items.front());
    }

    bool null() override { return add({.text = "null"}); }
    bool boolean(bool value) override { return add({.kind = Kind::Boolean, .text = value ? "true" : "false"}); }
    bool number_integer(number_integer_t value) override { return addNumber(std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override { return addNumber(std::to_string(value)); }
    bool number_float(number_float_t /*value*/, const string_t& text) override { return addNumber(text); }
    bool string(string_t& value) override { return add({.kind = Kind::Text, .text = value}); }
    bool binary(binary_t& /*value*/) override { return true; }

    bool start_array(std::size_t /*size*/) override { return descend(Kind::List); }
    bool end_array() override { return ascend(); }
    bool start_object(std::size_t /*size*/) override {
        keys_.emplace_back();
        return descend(Kind::Object);
    }
    bool end_object() override {
        keys_.pop_back();
        return ascend();
    }

    bool key(string_t& name) override {
        if (!keys_.back().insert(name).second)
            throw Error(Cause::KeyTwice, {excerpt(foldText(name))}, line());
        if (unwantedDepth_ && *unwantedDepth_ < open_.size())
            return true;
        countValue();
        open_.back().items.push_back({.line = line(), .key = name});
        unwantedDepth_ = isWanted_(name) ? std::nullopt : std::optional(open_.size());
        return true;
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& /*error*/) override {
        // The line of the last character that meant something: a string left open fails at the line end after it.
        const std::string_view before = trimmed(std::string_view(begin_, reached_));
        reached_ = std::max(counted_, std::to_address(before.end()));
        std::string_view near = before.substr(before.rfind('\n') + 1);
        while (near.size() > 30)
            near.remove_prefix(firstCharacter(near).size());
        throw Error(Cause::JsonSyntax, {std::string(trimmed(near))}, line());
    }

private:
    /// Of the key that the next value belongs to.
    int lineOfNext() const {
        const JsonValue& parent = open_.back();
        return parent.is(Kind::Object) && !parent.items.empty() ? parent.items.back().line : parent.line;
    }

    bool descend(Kind kind) {
        if (open_.size() > kMaxJsonDepth)
            throw Error(Cause::JsonTooDeep, {kMaxJsonDepth}, line());
        open_.push_back({.kind = kind, .line = lineOfNext()});
        return true;
    }

    bool ascend() {
        JsonValue value = std::move(open_.back());
        open_.pop_back();
        if (unwantedDepth_ > open_.size())
            unwantedDepth_.reset();
        JsonValue& parent = open_.back();
        const std::optional<Square> square =
            parent.is(Kind::List) && parent.items.empty() ? squareIn(value) : std::nullopt;
        if (!square)
            return add(std::move(value));
        parent.squares.push_back(*square);
        values_ -= 2;
        return true;
    }

    static std::optional<Square> squareIn(const JsonValue& list) {
        if (!list.is(Kind::List) || !list.squares.empty() || list.items.size() != 2 ||
            !list.items[0].is(Kind::Number) || !list.items[1].is(Kind::Number))
            return std::nullopt;
        try {
            return Square{parseWholeNumber(list.items[0].text, 0), parseWholeNumber(list.items[1].text, 0)};
        } catch (const Error&) {
            return std::nullopt; // The reader knows best what to say of it.
        }
    }

    bool addNumber(std::string text) {
        std::ranges::replace(text, ',', '.'); // The parser writes the point as the C locale has it.
        return add({.kind = Kind::Number, .text = std::move(text)});
    }

    bool add(JsonValue value) {
        reading_.noteLeft(static_cast<std::size_t>(end_ - reached_));
        if (unwantedDepth_)
            return true;
        value.line = lineOfNext();
        std::vector<JsonValue>& items = open_.back().items;
        if (open_.back().is(Kind::Object)) {
            value.key = std::move(items.back().key);
            items.back() = std::move(value);
        } else {
            countValue();
            items.reserve(2);
            items.push_back(std::move(value));
        }
        return true;
    }

    void countValue() {
        if (++values_ > kMostValues)
            throw Error(Cause::JsonTooLarge, {static_cast<int>(kMostValues)}, line());
    }

    int line() {
        line_ += static_cast<int>(std::count(counted_, reached_, '\n'));
        counted_ = reached_;
        return line_;
    }

    const char* begin_;
    const char* end_;
    const char* reached_;
    const char* counted_;
    int line_;
    KeyFilter isWanted_;
    ReadingProgress reading_;
    std::vector<JsonValue> open_;              ///< The lists and objects that have begun, the innermost last.
    std::optional<std::size_t> unwantedDepth_; ///< Of the object whose member is being passed over.
    std::vector<std::set<std::string>> keys_;
    std::size_t values_ = 0;
};

} // namespace

const JsonValue* JsonValue::member(std::string_view name) const {
    const auto found = std::ranges::find(items, name, &JsonValue::key);
    return is(Kind::Object) && found != items.end() ? &*found : nullptr;
}

JsonValue parseJson(std::string_view text, KeyFilter isWanted, int firstLine, const Progress& progress) {
    return TreeBuilder(text, isWanted, firstLine, progress).run();
}

} // namespace knightline
