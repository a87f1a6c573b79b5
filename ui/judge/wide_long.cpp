#include "ui/judge/wide_long.h"

#include <QRegularExpression>

namespace knightline::ui {

QByteArray withWideLongs(const SourceText& text) {
    static const QRegularExpression longNumber(QStringLiteral("^(\\d[\\d']*|0[xX][\\da-fA-F']+)[uU]?[lL]$"));
    static const QRegularExpression longFormat(QStringLiteral("(%[-+ 0-9]*)l(?=[diux])"));
    static const QRegularExpression longName(QStringLiteral("^U?LONG_(MAX|MIN)$"));
    const code::Tokens tokens = text.tokens();
    std::vector<SourceText::Replacement> changes;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const auto isBeside = [&](std::string_view word) {
            return (i > 0 && tokens[i - 1].text == word) || (i + 1 < tokens.size() && tokens[i + 1].text == word);
        };
        const QString word = textOf(tokens[i].text);
        const QString wide = word == "long" && !isBeside("long") && !isBeside("double") ? "long long"
                             : word.contains(longNumber)                                ? word + word.back()
                             : word.contains(longName) ? QString(word).replace("LONG", "LLONG")
                             : tokens[i].kind == code::Token::Kind::String && !word.contains('\n')
                                 ? QString(word).replace(longFormat, "\\1ll")
                                 : word;
        if (wide != word)
            changes.push_back({tokens.subspan(i, 1), wide.toUtf8()});
    }
    return text.with(changes);
}

} // namespace knightline::ui
