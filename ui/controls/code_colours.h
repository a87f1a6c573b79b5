#pragma once

#include "core/code/tokens.h"

#include <QSyntaxHighlighter>

namespace knightline::ui {

/// Colours a program by the tokens that the checker sees in it.
class CodeColours : public QSyntaxHighlighter {
public:
    /// The document must outlive it.
    CodeColours(QObject* parent, QTextDocument& document);
    /// Qt's own destructor would report a change, when this class's part is already gone.
    ~CodeColours() override { setDocument(nullptr); }
    void setSyntax(code::Syntax syntax);

protected:
    void highlightBlock(const QString& text) override;

private:
    enum class Kind : char { Plain, Keyword, Number, String, Comment };
    void readDocument();

    code::Syntax syntax_ = code::Syntax::Python;
    std::vector<Kind> kinds_; ///< Of each character.
    bool isStale_ = true;
};

} // namespace knightline::ui
