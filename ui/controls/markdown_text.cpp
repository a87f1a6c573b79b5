#include "ui/controls/markdown_text.h"

#include "ui/look/look.h"

#include <QtGui>

namespace knightline::ui {
namespace {

void readMarkdown(QTextDocument& document, const QString& text) {
    document.setMarkdown(text, {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    // An image is the one thing that a document would load.
    for (QTextCursor image; !(image = document.find(QString(QChar::ObjectReplacementCharacter))).isNull();)
        image.removeSelectedText();
}

void styleCharacters(const QTextBlock& block, int size) {
    const bool isCode = block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
    const bool isHeading = block.blockFormat().headingLevel() > 0;
    for (const QTextLayout::FormatRange& range : block.textFormats()) {
        const bool isFixed =
            isCode || range.format.fontFixedPitch() || range.format.hasProperty(QTextFormat::FontFamilies);
        QFont font =
            isFixed ? codeFont(std::max(smallestText(), qRound(size * 0.92))) : fontOf(isHeading ? size * 1.15 : size);
        font.setBold(isHeading || range.format.fontWeight() > QFont::Normal);
        font.setItalic(range.format.fontItalic());
        font.setStrikeOut(range.format.fontStrikeOut());
        QTextCharFormat format;
        format.setFont(font);
        format.setFontFamilies(font.families());
        format.setForeground(isFixed ? theme().accent : theme().text);
        QTextCursor cursor(block);
        cursor.setPosition(block.position() + range.start);
        cursor.setPosition(block.position() + range.start + range.length, QTextCursor::KeepAnchor);
        cursor.setCharFormat(format);
    }
}

void styleDocument(QTextDocument& document, int size, bool isMarkdown) {
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        const auto isCode = [](const QTextBlock& any) {
            return any.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
        };
        const bool follows = !isMarkdown || block == document.begin() || cursor.currentTable() != nullptr ||
                             (isCode(block) && isCode(block.previous()));
        format.setTopMargin(follows ? 0 : size * (block.textList() != nullptr ? 0.25 : 0.45));
        format.setBottomMargin(0);
        format.setNonBreakableLines(false);
        // As in a Paragraph, whichever font a line's characters come from.
        format.setLineHeight(qRound(size * (format.headingLevel() > 0 ? 1.42 : 1.24)), QTextBlockFormat::FixedHeight);
        cursor.setBlockFormat(format);
        styleCharacters(block, size);
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorder(1);
            format.setBorderBrush(theme().border);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderCollapse(true);
            format.setCellSpacing(0);
            format.setCellPadding(size * 0.15);
            format.setTopMargin(size * 0.5);
            table->setFormat(format);
            for (int index = 0; index < table->rows() * table->columns(); ++index) {
                QTextTableCell cell = table->cellAt(index / table->columns(), index % table->columns());
                QTextTableCellFormat roomy = cell.format().toTableCellFormat();
                roomy.setLeftPadding(size * 0.6);
                roomy.setRightPadding(size * 0.6);
                cell.setFormat(roomy);
            }
        }
    }
}

} // namespace

bool hasMarkup(const QString& text) {
    QTextDocument document;
    readMarkdown(document, text);
    return document.toPlainText() != text.trimmed();
}

MarkdownText::MarkdownText(const char* name) {
    setObjectName(name);
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    document_.setDefaultTextOption(option);
    document_.setUndoRedoEnabled(false);
}

void MarkdownText::display(const QString& text, bool isMarkdown, int pixelSize) {
    if (const std::tuple wanted{text, isMarkdown, pixelSize}; std::exchange(shown_, wanted) == wanted)
        return;
    document_.setDefaultFont(fontOf(pixelSize));
    document_.setIndentWidth(pixelSize * 1.4);
    isMarkdown ? readMarkdown(document_, text) : document_.setPlainText(text);
    document_.setDocumentMargin(0);
    styleDocument(document_, pixelSize, isMarkdown);
    setAccessibleName(document_.toPlainText());
    updateGeometry();
    update();
}

int MarkdownText::heightForWidth(int width) const {
    if (document_.textWidth() != width)
        document_.setTextWidth(width);
    return document_.isEmpty() ? 0 : qCeil(document_.size().height());
}

void MarkdownText::paintEvent(QPaintEvent* event) {
    heightForWidth(width());
    QPainter painter(this);
    painter.setClipRect(event->rect()); // A PDF does not clip to the widget by itself.
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, theme().text);
    document_.documentLayout()->draw(&painter, context);
}

} // namespace knightline::ui
