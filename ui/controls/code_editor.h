#pragma once

#include "core/code/tokens.h"
#include "ui/controls/text_box.h"

#include <QTextBlock>

namespace knightline::ui {

class CodeColours;

/// A box in which a program can be written. Tab indents in it, so Esc is the key that leaves it.
class CodeEditor : public TextBox {
public:
    /// The document must have a QPlainTextDocumentLayout, and outlive the box.
    explicit CodeEditor(QTextDocument& document);
    ~CodeEditor() override;

    void setSyntax(code::Syntax syntax);
    /// Lines count from 1. It scrolls to the last of them.
    void light(const std::vector<int>& lines, bool isWrong);
    /// The mark moves with its line, until that is edited away or another is set. 0 takes it off.
    void markError(int line);
    /// 0 if there is none.
    int errorLine() const { return error_.isNull() ? 0 : error_.blockNumber() + 1; }
    void goToLine(int line);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Those that the cursor or the selection touches.
    QList<QTextBlock> chosenLines() const;
    QString indentUnit() const;
    void indent();
    void unindent();
    void breakLine();
    void toggleComments();
    void showMarks();
    void revealLitLines();

    code::Syntax syntax_ = code::Syntax::Python;
    CodeColours* colours_;
    std::vector<int> lit_;
    bool isLitWrong_ = false;
    QTextCursor error_;
};

} // namespace knightline::ui
