#include "ui/controls/code_editor.h"

#include "ui/controls/code_colours.h"
#include "ui/look/look.h"

#include <QtWidgets>

namespace knightline::ui {

namespace {

constexpr int kIndentWidth = 4;

QString indentOf(const QString& line) {
    return line.first(std::ranges::find_if_not(line, [](QChar each) { return each.isSpace(); }) - line.begin());
}

void removeFromLine(const QTextBlock& line, qsizetype from, qsizetype count) {
    QTextCursor cursor(line);
    cursor.setPosition(line.position() + static_cast<int>(from));
    cursor.setPosition(cursor.position() + static_cast<int>(count), QTextCursor::KeepAnchor);
    cursor.removeSelectedText();
}

} // namespace

CodeEditor::CodeEditor(QTextDocument& document) : colours_(new CodeColours(this, document)) {
    setLineWrapMode(NoWrap);
    setTabChangesFocus(false);
    useDocument(document);
}

// Taking the colours off changes the document, which this box must still be whole to hear of.
CodeEditor::~CodeEditor() {
    delete colours_;
}

void CodeEditor::setSyntax(code::Syntax syntax) {
    syntax_ = syntax;
    colours_->setSyntax(syntax);
}

void CodeEditor::light(const std::vector<int>& lines, bool isWrong) {
    if (lines == lit_ && isWrong == isLitWrong_)
        return;
    lit_ = lines;
    isLitWrong_ = isWrong;
    showMarks();
    revealLitLines();
}

// All of them if they fit. The cursor stays where the user has left it.
void CodeEditor::revealLitLines() {
    if (lit_.empty())
        return;
    const auto rowsOf = [this](int line) {
        const QTextBlock block = document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1);
        blockBoundingRect(block); // Lays it out.
        return std::pair(block.firstLineNumber(), block.firstLineNumber() + block.lineCount());
    };
    const int inView = std::max(1, (viewport()->height() - 4) / (fontMetrics().lineSpacing() + 1));
    const auto [least, most] = std::ranges::minmax(lit_);
    const auto [first, end] = rowsOf(most).second - rowsOf(least).first <= inView
                                  ? std::pair(rowsOf(least).first, rowsOf(most).second)
                                  : rowsOf(lit_.back());
    if (const int top = verticalScrollBar()->value(); first < top || end > top + inView)
        verticalScrollBar()->setValue(std::min(first, (first + end - inView + 1) / 2));
}

void CodeEditor::resizeEvent(QResizeEvent* event) {
    TextBox::resizeEvent(event);
    revealLitLines();
}

void CodeEditor::markError(int line) {
    const QTextBlock block = document()->findBlockByNumber(line - 1);
    error_ = block.isValid() ? QTextCursor(block) : QTextCursor();
    showMarks();
}

void CodeEditor::goToLine(int line) {
    const QTextBlock block = document()->findBlockByNumber(line - 1);
    if (!block.isValid())
        return;
    QTextCursor cursor(block);
    cursor.setPosition(block.position() + static_cast<int>(indentOf(block.text()).size()));
    setTextCursor(cursor);
    centerCursor();
    setFocus();
}

void CodeEditor::showMarks() {
    QList<QTextEdit::ExtraSelection> marks;
    const auto add = [this, &marks](QTextCursor cursor, const QColor& colour) {
        if (lineWrapMode() != NoWrap) // All the rows of its line.
            cursor.movePosition(QTextCursor::NextBlock, QTextCursor::KeepAnchor);
        QTextCharFormat format;
        format.setBackground(colour);
        format.setProperty(QTextFormat::FullWidthSelection, true);
        marks.push_back({cursor, format});
    };
    const QColor wrong = blend(theme().panel, theme().bad, 0.2);
    for (const int line : lit_)
        if (const QTextBlock block = document()->findBlockByNumber(line - 1); block.isValid())
            add(QTextCursor(block), isLitWrong_ ? wrong : blend(theme().panel, theme().open, 0.7));
    if (!error_.isNull())
        add(error_, wrong);
    setExtraSelections(marks);
}

void CodeEditor::keyPressEvent(QKeyEvent* event) {
    const Qt::KeyboardModifiers modifiers = event->modifiers() & ~(Qt::KeypadModifier | Qt::ShiftModifier);
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const bool isBackTab =
        event->key() == Qt::Key_Backtab || (event->key() == Qt::Key_Tab && event->modifiers() == Qt::ShiftModifier);
    void (CodeEditor::*edit)() = nullptr;
    if (modifiers == Qt::NoModifier)
        edit = isBackTab                     ? &CodeEditor::unindent
               : event->key() == Qt::Key_Tab ? &CodeEditor::indent
               : isEnter                     ? &CodeEditor::breakLine
                                             : nullptr;
    else if (modifiers == Qt::ControlModifier && event->key() == Qt::Key_Slash)
        edit = &CodeEditor::toggleComments;
    if (edit == nullptr || isReadOnly())
        return TextBox::keyPressEvent(event);
    QTextCursor step = textCursor();
    step.beginEditBlock();
    (this->*edit)();
    step.endEditBlock();
    ensureCursorVisible();
}

QList<QTextBlock> CodeEditor::chosenLines() const {
    const QTextCursor cursor = textCursor();
    QList<QTextBlock> lines{document()->findBlock(cursor.selectionStart())};
    while (lines.back().next().isValid() && lines.back().next().position() < cursor.selectionEnd())
        lines << lines.back().next();
    return lines;
}

// Python refuses a mixture.
QString CodeEditor::indentUnit() const {
    return toPlainText().contains("\n\t") ? QStringLiteral("\t") : QString(kIndentWidth, ' ');
}

void CodeEditor::indent() {
    const QString unit = indentUnit();
    if (!textCursor().hasSelection())
        return textCursor().insertText(unit == "\t" ? unit : unit.mid(textCursor().positionInBlock() % kIndentWidth));
    for (const QTextBlock& line : chosenLines())
        if (!line.text().isEmpty())
            QTextCursor(line).insertText(unit);
}

void CodeEditor::unindent() {
    for (const QTextBlock& line : chosenLines())
        removeFromLine(line, 0,
                       line.text().startsWith('\t') ? 1
                                                    : std::min<qsizetype>(kIndentWidth, indentOf(line.text()).size()));
}

void CodeEditor::breakLine() {
    QTextCursor cursor = textCursor();
    cursor.removeSelectedText();
    const QString before = cursor.block().text().first(cursor.positionInBlock());
    const bool opensBlock = before.trimmed().endsWith(syntax_ == code::Syntax::Python ? ':' : '{');
    cursor.insertText('\n' + indentOf(before) + (opensBlock ? indentUnit() : QString()));
}

void CodeEditor::toggleComments() {
    const QString mark = syntax_ == code::Syntax::Python ? "#" : "//";
    QList<QTextBlock> lines = chosenLines();
    lines.removeIf([](const QTextBlock& line) { return line.text().trimmed().isEmpty(); });
    const bool areComments =
        std::ranges::all_of(lines, [&mark](const QTextBlock& line) { return line.text().trimmed().startsWith(mark); });
    qsizetype least = std::numeric_limits<qsizetype>::max();
    for (const QTextBlock& line : lines)
        least = std::min(least, indentOf(line.text()).size());
    for (const QTextBlock& line : lines) {
        if (areComments) {
            removeFromLine(line, indentOf(line.text()).size(),
                           mark.size() + static_cast<int>(line.text().trimmed().startsWith(mark + ' ')));
        } else {
            QTextCursor cursor(line);
            cursor.setPosition(line.position() + static_cast<int>(least));
            cursor.insertText(mark + ' ');
        }
    }
}

} // namespace knightline::ui
