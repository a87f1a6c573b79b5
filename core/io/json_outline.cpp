#include "core/io/json_outline.h"

#include "core/io/text.h"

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

class Outliner : public nlohmann::json_sax<nlohmann::json> {
public:
    Outliner(std::string_view text, int firstLine)
        : begin_(std::to_address(text.begin())), end_(begin_ + text.size()), reached_(begin_), counted_(begin_),
          line_(firstLine) {}

    std::map<std::string, JsonMember, std::less<>> run() {
        nlohmann::json::sax_parse(WatchedCursor{begin_, &reached_}, WatchedCursor{end_, &reached_}, this);
        return std::move(members_);
    }

    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t /*value*/) override { return true; }
    bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
    bool string(string_t& /*value*/) override { return true; }
    bool binary(binary_t& /*value*/) override { return true; }

    bool start_array(std::size_t /*size*/) override { return descend(); }
    bool end_array() override {
        --depth_;
        return true;
    }
    bool start_object(std::size_t /*size*/) override {
        keys_.emplace_back();
        return descend();
    }
    bool end_object() override {
        keys_.pop_back();
        if (--depth_ == 0)
            endMemberAt('}');
        return true;
    }

    bool key(string_t& name) override {
        if (!keys_.back().insert(name).second)
            throw Error(Cause::KeyTwice, {excerpt(foldText(name))}, line());
        if (depth_ == 1) {
            endMemberAt('\0');
            current_ = &members_[name];
            *current_ = {std::string_view(reached_, end_), line()};
        }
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
    bool descend() {
        if (++depth_ > kMaxJsonDepth)
            throw Error(Cause::JsonTooDeep, {kMaxJsonDepth}, line());
        return true;
    }

    /// The parser has just read the closing brace, or else the next key. The value ends before that.
    void endMemberAt(char brace) {
        if (current_ == nullptr)
            return;
        std::string_view text(std::to_address(current_->text.begin()), reached_ - 1);
        if (brace == '\0') {
            do // Back to the key's opening quote, past escaped ones.
                text = text.substr(0, text.rfind('"'));
            while (text.ends_with('\\'));
        }
        current_->text = trimmed(text, " \t\r\n:,");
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
    int depth_ = 0;
    std::vector<std::set<std::string>> keys_;
    std::map<std::string, JsonMember, std::less<>> members_;
    JsonMember* current_ = nullptr;
};

} // namespace

std::map<std::string, JsonMember, std::less<>> outlineJson(std::string_view text, int firstLine) {
    return Outliner(text, firstLine).run();
}

} // namespace knightline
