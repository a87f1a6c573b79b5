#include "ui/controls/markdown_text.h"

#include "ui/look/look.h"
#include "ui/text/slide_markup.h"

#include <QRegularExpression>
#include <QtGui>

namespace knightline::ui {
namespace {

void readMarkdown(QTextDocument& document, const QString& text) {
    document.setMarkdown(prepareMarkdown(text).text,
                         {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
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
        font.setItalic(range.format.fontItalic() ||
                       (range.format.fontUnderline() && !range.format.isAnchor())); // Qt underlines _this_.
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

/// Sets the characters as the marks before them say, and takes the marks out.
void followMarks(const QTextBlock& block, int size) {
    const QString text = block.text();
    bool isBold = false;
    bool isItalic = false;
    std::vector<int> rises{0}; // In hundredths of the type's height.
    for (int i = 0; i < text.size(); ++i) {
        const char16_t character = text[i].unicode();
        isBold = isBold != (character == markup::kBold);
        isItalic = isItalic != (character == markup::kItalic);
        if (character == markup::kRaised || character == markup::kLowered)
            rises.push_back(rises.back() + (character == markup::kRaised ? 34 : -22));
        else if (character == markup::kScriptEnd && rises.size() > 1)
            rises.pop_back();
        QTextCharFormat format;
        if (isBold)
            format.setFontWeight(QFont::Bold);
        if (isItalic)
            format.setFontItalic(true);
        if (rises.size() > 1) {
            format.setProperty(QTextFormat::FontPixelSize, std::max(smallestText(), qRound(size * 0.72)));
            format.setBaselineOffset(rises.back());
        }
        if (character == u'α') // The code font's looks like an a.
            format.setFontFamilies(fontOf(size).families());
        if (format.propertyCount() > 0) {
            QTextCursor cursor(block);
            cursor.setPosition(block.position() + i);
            cursor.setPosition(cursor.position() + 1, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(format);
        }
    }
    for (int i = static_cast<int>(text.size()) - 1; i >= 0; --i) {
        QTextCursor cursor(block);
        cursor.setPosition(block.position() + i);
        const bool breaksLine = text[i] == markup::kLineEnd && QStringView(text).sliced(i + 1).startsWith(' ');
        cursor.setPosition(cursor.position() + (breaksLine ? 2 : 1), QTextCursor::KeepAnchor);
        if (markup::isMark(text[i]))
            cursor.insertText(breaksLine ? QString(QChar::LineSeparator) : QString());
    }
}

/// A line may otherwise end inside dp[mask][pos]. U+2060 forbids that.
void joinIndices(const QTextBlock& block) {
    const QString text = block.text();
    for (int i = static_cast<int>(text.size()) - 1; i > 0; --i) {
        if (text[i - 1] == ']' && text[i] == '[') {
            QTextCursor cursor(block);
            cursor.setPosition(block.position() + i);
            cursor.insertText(QStringLiteral("\u2060"));
        }
    }
}

void styleDocument(QTextDocument& document, int size, bool isMarkdown, double cellPadding) {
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
        // A number or a word in a table is never split.
        format.setNonBreakableLines(cursor.currentTable() != nullptr &&
                                    !block.text().trimmed().contains(QRegularExpression(R"([ \p{Han}])")));
        const bool hasScripts = block.text().contains(QChar(markup::kScriptEnd));
        // As in a Paragraph, whichever font a line's characters come from.
        format.setLineHeight(qRound(size * (hasScripts                  ? 1.55
                                            : format.headingLevel() > 0 ? 1.42
                                                                        : 1.24)),
                             QTextBlockFormat::FixedHeight);
        cursor.setBlockFormat(format);
        styleCharacters(block, size);
        if (isMarkdown)
            followMarks(block, size);
        if (!isCode(block))
            joinIndices(block);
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
                roomy.setLeftPadding(size * cellPadding);
                roomy.setRightPadding(size * cellPadding);
                cell.setFormat(roomy);
            }
        }
    }
}

} // namespace

bool hasMarkup(const QString& text) {
    QTextDocument document;
    readMarkdown(document, text);
    return document.toPlainText().replace(QString(QChar(markup::kLineEnd)) + ' ', "\n") != text.trimmed();
}

MarkdownText::MarkdownText(const char* name) {
    setObjectName(name);
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    for (QTextDocument* each : {&whole_, &part_}) {
        each->setDefaultTextOption(option);
        each->setUndoRedoEnabled(false);
    }
}

void MarkdownText::display(const QString& text, bool isMarkdown, int pixelSize, std::optional<int> items) {
    if (const Shown wanted{text, isMarkdown, pixelSize, items}; std::exchange(shown_, wanted) == wanted)
        return;
    read(false);
    setAccessibleName((items ? part_ : whole_).toPlainText());
    updateGeometry();
    update();
}

void MarkdownText::read(bool isTight) const {
    isTight_ = isTight;
    const auto fill = [&](QTextDocument& document, const QString& text) {
        document.setDefaultFont(fontOf(shown_.pixelSize));
        document.setIndentWidth(shown_.pixelSize * 1.4);
        shown_.isMarkdown ? readMarkdown(document, text) : document.setPlainText(text);
        document.setDocumentMargin(0);
        styleDocument(document, shown_.pixelSize, shown_.isMarkdown, isTight ? 0.15 : 0.6);
    };
    fill(whole_, shown_.text);
    if (shown_.items)
        fill(part_, upToListItem(shown_.text, *shown_.items));
}

int MarkdownText::heightForWidth(int width) const {
    if (whole_.textWidth() != width) {
        if (isTight_)
            read(false);
        whole_.setTextWidth(width);
        part_.setTextWidth(width);
    }
    if (!isTight_ && whole_.size().width() > width + 1) // A wide table first gives up its padding.
        read(true);
    return whole_.isEmpty() ? 0 : qCeil(whole_.size().height());
}

bool MarkdownText::isTooWide() const {
    return heightForWidth(width()) > 0 && whole_.size().width() > width() + 1;
}

void MarkdownText::paintEvent(QPaintEvent* event) {
    heightForWidth(width());
    QPainter painter(this);
    painter.setClipRect(event->rect()); // A PDF does not clip to the widget by itself.
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, theme().text);
    (shown_.items ? part_ : whole_).documentLayout()->draw(&painter, context);
}

} // namespace knightline::ui
