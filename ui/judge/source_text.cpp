#include "ui/judge/source_text.h"

#include "core/code/preprocessor.h"
#include "core/io/input.h"
#include "core/io/text.h"

namespace knightline::ui {

SourceText::SourceText(QString text, code::Syntax syntax)
    : utf8_(text.replace(QChar::Nbsp, ' ').toUtf8()), // Code that is copied from a web page has them.
      tokens_(code::tokenize(std::string_view(utf8_.constData(), utf8_.size()), syntax)) {
    if (syntax == code::Syntax::CFamily)
        tokens_ = code::withoutDisabledCode(tokens_);
}

QByteArray SourceText::with(std::vector<Replacement> replacements) const {
    std::ranges::sort(replacements, std::greater(), [](const Replacement& each) { return each.tokens.front().offset; });
    QByteArray text = utf8_;
    for (const auto& [tokens, replacement] : replacements) {
        const auto begin = static_cast<qsizetype>(tokens.front().offset);
        const auto end = static_cast<qsizetype>(tokens.back().offset) + std::ssize(tokens.back().text);
        text.replace(begin, end - begin, replacement + QByteArray(tokens.back().line - tokens.front().line, '\n'));
    }
    return text;
}

QString readSource(const std::filesystem::path& path) {
    constexpr std::int64_t kMostSourceMiB = 1;
    std::error_code unreadable; // Reading it will say so.
    if (const std::uintmax_t size = std::filesystem::file_size(path, unreadable);
        !unreadable && size > kMostSourceMiB << 20)
        throw Error(Cause::FileTooLarge, {kMostSourceMiB});
    return QString::fromStdString(decodeText(readBytes(path)));
}

} // namespace knightline::ui
