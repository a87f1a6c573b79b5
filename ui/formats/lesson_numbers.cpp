// The numbers in a slide's text come from the solvers, so they cannot disagree with the board.
#include "ui/formats/lesson.h"
#include "ui/formats/set_tasks.h"
#include "ui/text/slide_markup.h"
#include "ui/text/words.h"

#include <QRegularExpression>

namespace knightline::ui {

QString withNumbers(const QString& text, bool isMarkdown, const Session& session, int slideStep) {
    SlideNumbers numbers;
    session.model().subject->addNumbers(numbers, session, slideStep);

    // Other braces are the teacher's own text. While the solvers work, any name may still get its number.
    static const QRegularExpression placeholder("\\{([a-z-]+)\\}");
    const auto fillIn = [&](QString words) {
        for (const QRegularExpressionMatch& match : placeholder.globalMatch(QString(words)))
            words.replace(match.captured(), numbers.value(match.captured(1),
                                                          session.progress() ? QStringLiteral("…") : match.captured()));
        return words;
    };
    return isMarkdown ? changedOutsideFormulas(text, fillIn) : fillIn(text);
}

QStringList choicesIn(const QString& text) {
    static const QRegularExpression bar(QStringLiteral("\\s*[|｜]\\s*"));
    return text.trimmed().split(bar, Qt::SkipEmptyParts);
}

namespace {

QStringList unknownPlaceholders(const Slide& slide) {
    // With what a slip can add: capitals, spaces, an underscore, or a Chinese keyboard's braces.
    static const QRegularExpression placeholder(QStringLiteral("[{｛] *([A-Za-z][A-Za-z_-]+) *[}｝]"));
    static const QRegularExpression code("`+[^`]*`+");
    const Subject& subject = subjectFor(slide.setup.mode, subjects());
    const QStringList names = subject.numberNames(subject.viewOrBoard(slide.view.view), slide.view);
    const auto proseOf = [&slide](const QString& text) {
        QString prose;
        changedOutsideFormulas(text, [&prose](const QString& words) { return prose += words + '\n'; });
        return slide.isMarkdown ? prose.remove(code) : text;
    };
    QStringList unknown;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(QStringList{
             slide.title, proseOf(slide.text), slide.question, slide.answer, slide.expected, proseOf(slide.notes)}
                                                                            .join('\n')))
        if (!names.contains(match.captured(1)) || match.captured() != '{' + match.captured(1) + '}')
            unknown << match.captured().left(40);
    unknown.removeDuplicates();
    return unknown;
}

} // namespace

QStringList warningsOn(const Slide& slide) {
    QStringList warnings;
    for (const QString& name : unknownPlaceholders(slide))
        warnings << Tr::tr("%1 stands for no number here, so it is shown as it is.").arg(name);
    if (slide.isMarkdown)
        warnings << prepareMarkdown(slide.text).warnings << prepareMarkdown(slide.notes).warnings;
    if (slide.revealsItems && (!slide.isMarkdown || listItemsIn(slide.text) == 0))
        warnings << Tr::tr("There is no list to show a line at a time.");
    if (const qsizetype count = choicesIn(slide.choices).size();
        count > 0 && (slide.expected.toInt() < 1 || slide.expected.toInt() > count))
        warnings << Tr::tr("With choices, the right reply is the place of one of them, from 1 to %1.").arg(count);
    if (const QString fault = faultOfTask(slide); !fault.isEmpty())
        warnings << fault;
    return warnings;
}

} // namespace knightline::ui
