// What a slide's Markdown has beyond Qt's: emphasis that leaves A* and dx*dx alone, line ends that count, and formulas.
#pragma once

#include <QStringList>
#include <functional>

namespace knightline::ui {

/// These stand in the prepared text, and say how to set what follows them. Unicode keeps them for such inner uses.
namespace markup {
inline constexpr char16_t kBold = 0xFDE0;   ///< On, or off again.
inline constexpr char16_t kItalic = 0xFDE1; ///< The same.
inline constexpr char16_t kRaised = 0xFDE2;
inline constexpr char16_t kLowered = 0xFDE3;
inline constexpr char16_t kScriptEnd = 0xFDE4;
inline constexpr char16_t kLineEnd = 0xFDE5;
constexpr bool isMark(QChar character) {
    return character.unicode() >= kBold && character.unicode() <= kLineEnd;
}
} // namespace markup

struct PreparedMarkdown {
    QString text;           ///< For Qt's reader, with the marks above.
    QStringList warnings{}; ///< Of what cannot be shown.
    bool hasFormulas = false;
};
PreparedMarkdown prepareMarkdown(const QString& markdown);

/// Applies `change` to all but the formulas.
QString changedOutsideFormulas(const QString& markdown, const std::function<QString(QString)>& change);
/// For the text of an older lesson, in which a dollar is always a dollar.
QString withDollarsEscaped(const QString& markdown);

/// Of its outermost lists.
int listItemsIn(const QString& markdown);
/// Up to where the next item begins.
QString upToListItem(const QString& markdown, int items);

} // namespace knightline::ui
