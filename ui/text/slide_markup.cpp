#include "ui/text/slide_markup.h"

#include "ui/text/formula_text.h"
#include "ui/text/words.h"

#include <QRegularExpression>

namespace knightline::ui {

namespace {

/// A stretch of Markdown that is treated in one way.
struct Stretch {
    enum class Kind { Prose, Code, Formula };
    Kind kind;
    QString text; ///< As it was typed.
};

/// As in Pandoc, a formula has no space inside its dollars and no digit after them, so two prices are no formula.
QList<Stretch> stretchesOf(const QString& markdown, bool findsFormulas = true) {
    static const QRegularExpression code(
        R"((?m)(?<code>^ *(?<fence>```+|~~~+)[^`\n]*\n[\s\S]*?(?:^ *\k<fence>|\z)|(?<ticks>`+)(?:.|\n(?!\n))+?\k<ticks>)|\\.)");
    static const QRegularExpression codeOrFormula(
        code.pattern() + R"(|(?<formula>\$\$[^$]+\$\$|\$(?!\s)(?:\\.|[^$\\\n])+(?<!\s)\$(?!\d)))");
    QList<Stretch> stretches;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : (findsFormulas ? codeOrFormula : code).globalMatch(markdown)) {
        if (!match.hasCaptured("code") && !match.hasCaptured("formula"))
            continue;
        stretches.push_back({Stretch::Kind::Prose, markdown.sliced(done, match.capturedStart() - done)});
        stretches.push_back(
            {match.hasCaptured("code") ? Stretch::Kind::Code : Stretch::Kind::Formula, match.captured()});
        done = match.capturedEnd();
    }
    stretches.push_back({Stretch::Kind::Prose, markdown.sliced(done)});
    return stretches;
}

/// The same text with a "×" for each character of code and formulas, so that patterns find only prose.
QString proseOf(const QList<Stretch>& stretches) {
    QString prose;
    for (const auto& [kind, text] : stretches)
        prose += kind == Stretch::Kind::Prose ? text : QString(text.size(), u'×');
    return prose;
}

/// What takes the place of some characters, by their places.
using Edits = QMap<qsizetype, QString>;

void markEmphasis(QString prose, Edits& edits) {
    const auto hide = [&prose](const QRegularExpressionMatch& match, const char* group) {
        prose.replace(match.capturedStart(group), match.capturedLength(group),
                      QString(match.capturedLength(group), u'×'));
    };
    // An escaped character, a list's bullet and a rule are Qt's.
    static const QRegularExpression others(R"((?m)(?<all>\\.|^[ >]*\* |^ *(?:\* *){3,}$))");
    for (const QRegularExpressionMatch& match : others.globalMatch(QString(prose)))
        hide(match, "all");
    // In **A***, the first of the three stars is the name's. 2**n is a power.
    static const QRegularExpression bold(
        R"((?<open>(?<![A-Za-z0-9)])\*\*|\*\*(?![A-Za-z0-9(]))(?!\s)(?:.|\n(?!\n))+?(?<!\s)(?<close>\*\*)(?!\*))");
    static const QRegularExpression italic(
        R"((?<![A-Za-z0-9)\]*])(?<open>\*)(?![\s*])(?:[^*\n]|\n(?!\n)|(?<=A)\*(?=[^*\n]*\S\*))+?(?<!\s)(?<close>\*))");
    for (const auto& [pattern, mark] : {std::pair{&bold, markup::kBold}, {&italic, markup::kItalic}})
        for (const QRegularExpressionMatch& match : pattern->globalMatch(QString(prose)))
            for (const char* end : {"open", "close"}) {
                for (qsizetype at = match.capturedStart(end); at < match.capturedEnd(end); ++at)
                    edits[at] = at == match.capturedStart(end) ? QString(QChar(mark)) : QString();
                hide(match, end);
            }
    for (qsizetype at = prose.indexOf('*'); at >= 0; at = prose.indexOf('*', at + 1))
        edits[at] = "\\*";
}

void markLineEnds(const QString& prose, Edits& edits) {
    static const QRegularExpression tableRule(R"((?m)^[ |:]*-[-|: ]*\|[-|: ]*$|^ *\|[-|: ]*-[-|: ]*$)");
    static const QRegularExpression endOfWords(R"((?m)^(?! {4}|\t| *#).*[^\s=\-_*\\].*(?<![\\ ])(\n)(?= *\S))");
    for (const QRegularExpressionMatch& match : endOfWords.globalMatch(prose)) {
        const qsizetype begin = prose.lastIndexOf("\n\n", match.capturedStart()) + 1;
        const qsizetype end = prose.indexOf("\n\n", match.capturedStart());
        const bool isInTable =
            match.captured().contains('|') && prose.mid(begin, end < 0 ? -1 : end - begin).contains(tableRule);
        if (!isInTable && match.captured().count(u'×') + 1 < match.capturedLength())
            edits[match.capturedStart(1)] = QString(QChar(markup::kLineEnd)) + '\n';
    }
}

QString escapedForMarkdown(const QString& text) {
    static const QRegularExpression punctuation("([!-/:-@\\[-`{-~])");
    return QString(text).replace(punctuation, "\\\\1");
}

/// Where each item of an outermost list begins.
QList<qsizetype> itemStartsIn(const QString& markdown) {
    static const QRegularExpression item(R"((?m)^ ?(?:[-*+]|\d+[.)]) )");
    QList<qsizetype> starts;
    for (const QRegularExpressionMatch& match : item.globalMatch(proseOf(stretchesOf(markdown))))
        starts << match.capturedStart();
    return starts;
}

} // namespace

PreparedMarkdown prepareMarkdown(const QString& markdown) {
    const QList<Stretch> stretches = stretchesOf(QString(markdown).removeIf(markup::isMark));
    const QString prose = proseOf(stretches);
    Edits edits;
    markEmphasis(prose, edits);
    markLineEnds(prose, edits);
    PreparedMarkdown prepared;
    qsizetype at = 0;
    for (const auto& [kind, text] : stretches) {
        if (kind == Stretch::Kind::Formula) {
            const qsizetype dollars = text.startsWith("$$") ? 2 : 1;
            prepared.text +=
                escapedForMarkdown(formulaText(QStringView(text).sliced(dollars).chopped(dollars), prepared.warnings));
            prepared.hasFormulas = true;
        } else {
            for (qsizetype i = 0; i < text.size(); ++i)
                prepared.text += edits.value(at + i, text[i]);
        }
        at += text.size();
    }
    if (prose.contains(QRegularExpression(R"((?<!\\)!\[[^\]]*\]\()")))
        prepared.warnings << Tr::tr("A link to a picture is not loaded. Add the picture itself.");
    prepared.warnings.removeDuplicates();
    return prepared;
}

QString changedOutsideFormulas(const QString& markdown, const std::function<QString(QString)>& change) {
    QString changed;
    for (const auto& [kind, text] : stretchesOf(markdown))
        changed += kind == Stretch::Kind::Formula ? text : change(text);
    return changed;
}

QString withDollarsEscaped(const QString& markdown) {
    static const QRegularExpression dollar(R"((?<!\\)((?:\\\\)*)\$)");
    if (!prepareMarkdown(markdown).hasFormulas)
        return markdown;
    QString escaped;
    for (auto [kind, text] : stretchesOf(markdown, false))
        escaped += kind == Stretch::Kind::Code ? text : text.replace(dollar, "\\1\\$");
    return escaped;
}

int listItemsIn(const QString& markdown) {
    return static_cast<int>(itemStartsIn(markdown).size());
}

QString upToListItem(const QString& markdown, int items) {
    return markdown.left(itemStartsIn(markdown).value(items, markdown.size()));
}

} // namespace knightline::ui
