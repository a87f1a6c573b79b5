// From bytes to characters.
#include "core/io/text.h"
#include "core/support/transcoder.h"

#include <algorithm>

namespace knightline {
namespace {

struct WideEncoding {
    const char* name;
    std::size_t unitBytes;
};

/// Empty for the encodings in which ASCII is itself.
std::optional<WideEncoding> wideEncodingOf(std::string_view bytes) {
    using namespace std::string_view_literals;
    if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv))
        return WideEncoding{bytes[0] == 0 ? "UTF-32BE" : "UTF-32LE", 4};
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
        return WideEncoding{bytes[0] == '\xFE' ? "UTF-16BE" : "UTF-16LE", 2};
    // Without a mark, ASCII gives UTF-16 away: every other byte is zero.
    const std::string_view sample = bytes.substr(0, 4096);
    std::array<std::size_t, 2> zeros{};
    for (std::size_t i = 0; i < sample.size(); ++i)
        zeros[i % 2] += static_cast<std::size_t>(sample[i] == 0);
    const auto [fewer, more] = std::minmax(zeros[0], zeros[1]);
    if (more > sample.size() / 8 && more > 2 * fewer)
        return WideEncoding{zeros[0] > zeros[1] ? "UTF-16BE" : "UTF-16LE", 2};
    return std::nullopt;
}

// What does not decode is never skipped, which could join two numbers.
std::string fromWide(std::string_view bytes, WideEncoding encoding) {
    if (bytes.size() % encoding.unitBytes != 0)
        throw Error(Cause::NotText);
    Transcoder decoder(encoding.name, "UTF-8");
    std::string text;
    while (!decoder.convert(bytes, text)) {
        text += kUnknownCharacter;
        bytes.remove_prefix(encoding.unitBytes);
    }
    return text;
}

/// GBK is what Chinese Windows saves as "ANSI". A character at a time, as one that begins with A0 is rather Latin-1's
/// no-break space, and must not swallow the letter after it.
void appendGbk(std::string& text, std::string_view line, Transcoder& gbk) {
    while (!line.empty()) {
        const auto lead = static_cast<unsigned char>(line.front());
        std::string_view pair = line.substr(0, 2);
        std::string character;
        const bool isPair = lead > 0x80 && lead != 0xA0 && gbk.convert(pair, character);
        text += isPair         ? std::string_view(character)
                : lead < 0x80  ? line.substr(0, 1)
                : lead == 0xA0 ? " "
                               : kUnknownCharacter;
        line.remove_prefix(isPair ? 2 : 1);
    }
}

} // namespace

std::string decodeText(std::string_view bytes, const Progress& progress) {
    std::string widened;
    if (const std::optional<WideEncoding> encoding = wideEncodingOf(bytes)) {
        widened = fromWide(bytes, *encoding);
        bytes = widened;
    }
    if (bytes.starts_with("\xEF\xBB\xBF"))
        bytes.remove_prefix(3);
    bytes = bytes.substr(0, bytes.find_last_not_of('\0') + 1); // The clipboard's terminator.
    if (bytes.find('\0') != std::string_view::npos)
        throw Error(Cause::NotText);

    Transcoder utf8("UTF-8", "UTF-8");
    Transcoder gbk("GBK", "UTF-8");
    std::string text;
    text.reserve(bytes.size());
    for (ReadingProgress reading(progress, bytes.size()); !bytes.empty(); reading.noteLeft(bytes.size())) {
        const std::string_view line(bytes.begin(),
                                    std::ranges::find_if(bytes, [](char c) { return c == '\r' || c == '\n'; }));
        const std::size_t lineStart = text.size();
        if (std::ranges::none_of(line, [](char c) { return (c & 0x80) != 0; })) {
            text += line;
        } else if (std::string_view rest = line; !utf8.convert(rest, text)) {
            text.resize(lineStart);
            appendGbk(text, line, gbk);
        }
        bytes.remove_prefix(line.size());
        if (!bytes.empty())
            text += '\n';
        bytes.remove_prefix(bytes.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, bytes.size()));
    }
    return text;
}

} // namespace knightline
