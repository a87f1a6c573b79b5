// What the checker takes of that which is dropped or pasted on the window.
#include "core/io/input.h"
#include "ui/check/checker.h"
#include "ui/controls/copying.h"

#include <QFileInfo>
#include <QMimeData>
#include <QRegularExpression>
#include <QUrl>

namespace knightline::ui {

namespace {

bool isPosition(const QString& text) {
    // Of a long list, some lines from the middle tell enough.
    const QString sample =
        text.size() < kLongestPastedCode ? text : text.left(kLongestPastedCode / 10).section('\n', 2, -2);
    try {
        return text.contains("\"knightline") || !readInput(sample.toStdString()).queries.empty();
    } catch (const Error&) {
        return false;
    }
}

} // namespace

bool Checker::take(const QMimeData& data) {
    if (session_.isPresenting() && !isShown())
        return false;
    const QString path = data.urls().value(0).toLocalFile();
    const QString text = data.text();

    const bool expectsCode = isShown() && tab_ == Tab::Program && text.contains(QRegularExpression("[(=]"));
    const bool isCode =
        path.isEmpty() && text.size() < kLongestPastedCode &&
        (languageOfCode(text) != nullptr ? isShown() || !isPosition(text) : expectsCode && !isPosition(text));
    if (isCode || languageOfFile(path) != nullptr) {
        setFile(path);
        if (isCode)
            takeCode(text);

        return true;
    }
    if (!path.isEmpty() || !isShown() || tab_ == Tab::Program || text.trimmed().isEmpty() || isPosition(text))
        return false;
    replaceByPaste(tab_, text);
    return true;
}

void Checker::takeCode(const QString& code) {
    const QString& program = textOf(Tab::Program);
    if (code.trimmed().contains('\n') || !program.trimmed().contains('\n'))
        return replaceByPaste(Tab::Program, code);
    replaceByPaste(Tab::Program, program + (program.endsWith('\n') ? "" : "\n") + code);
    session_.announce(Tr::tr("The line was added at the end of your code. Undo takes it back."), About::Checking);
}

void Checker::replaceByPaste(Tab tab, const QString& text) {
    TypedText& replaced = typed(tab);
    const QString before = replaced.text();
    replaced.replace(text);
    if (before == replaced.text())
        return;
    session_.offerUndo([&replaced] { replaced.document().undo(); });
    Q_EMIT changed();
}

void Checker::pasteAnswers(bool adds) {
    pasteInto(session_, [this, adds](const QMimeData& data) {
        replaceByPaste(Tab::Answers,
                       ((adds ? textOf(Tab::Answers).trimmed() : QString()) + '\n' + data.text()).trimmed());
    });
}

} // namespace knightline::ui
