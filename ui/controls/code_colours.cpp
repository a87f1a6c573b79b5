#include "ui/controls/code_colours.h"

#include "core/code/patterns.h"
#include "ui/look/look.h"

#include <QTextDocument>

namespace knightline::ui {

namespace {

constexpr qsizetype kLongestColoured = 200'000;
constexpr std::string_view kPythonKeywords =
    "False|None|True|and|as|assert|break|class|continue|def|del|elif|else|except|finally|for|from|global|if|import|in|"
    "is|lambda|nonlocal|not|or|pass|raise|return|try|while|with|yield";
/// Few words of one of these languages are names in another.
constexpr std::string_view kBraceKeywords =
    "auto|bool|boolean|break|byte|case|catch|char|class|const|constexpr|continue|default|define|do|double|else|enum|"
    "extends|false|final|float|for|function|if|implements|import|include|inline|int|let|long|namespace|new|null|"
    "nullptr|of|operator|private|public|record|return|short|sizeof|static|struct|switch|template|this|throw|throws|"
    "true|try|typedef|typename|unsigned|using|var|void|while";

} // namespace

CodeColours::CodeColours(QObject* parent, QTextDocument& document) : QSyntaxHighlighter(parent) {
    // Before Qt's own connection, which asks for the colours.
    connect(&document, &QTextDocument::contentsChange, this, [this] { isStale_ = true; });
    setDocument(&document);
}

void CodeColours::setSyntax(code::Syntax syntax) {
    if (std::exchange(syntax_, syntax) == syntax)
        return;
    isStale_ = true;
    QMetaObject::invokeMethod(this, &QSyntaxHighlighter::rehighlight,
                              Qt::QueuedConnection); // The document may be in an edit.
}

void CodeColours::readDocument() {
    // A byte for each character, so that the tokens' offsets are the document's.
    const QByteArray text =
        document()->characterCount() <= kLongestColoured ? document()->toPlainText().toLatin1() : QByteArray();
    kinds_.assign(text.size(), Kind::Comment); // As is all that no token covers.
    for (const code::Token& token : code::tokenize(std::string_view(text.constData(), text.size()), syntax_)) {
        const bool isKeyword =
            code::startsWith({&token, 1}, syntax_ == code::Syntax::Python ? kPythonKeywords : kBraceKeywords);
        std::fill_n(kinds_.begin() + static_cast<std::ptrdiff_t>(token.offset), token.text.size(),
                    isKeyword                                 ? Kind::Keyword
                    : token.kind == code::Token::Kind::Number ? Kind::Number
                    : token.kind == code::Token::Kind::String ? Kind::String
                                                              : Kind::Plain);
    }
}

void CodeColours::highlightBlock(const QString& text) {
    if (std::exchange(isStale_, false))
        readDocument();
    const std::array colours{theme().text, theme().accent, blend(theme().text, theme().bad, 0.75), theme().good,
                             theme().faintText};
    const auto kindAt = [this](qsizetype place) { return place < std::ssize(kinds_) ? kinds_[place] : Kind::Plain; };
    const int start = currentBlock().position();
    for (int i = 0; i < text.size(); ++i)
        setFormat(i, 1, colours[static_cast<std::size_t>(kindAt(start + i))]);
    // Qt goes on to the next line only if this state has changed, so it says how the next word is coloured.
    QTextBlock next = currentBlock().next();
    while (next.isValid() && next.text().trimmed().isEmpty())
        next = next.next();
    const QString words = next.text();
    setCurrentBlockState(static_cast<int>(kindAt(next.position() + words.indexOf(words.trimmed()))));
}

} // namespace knightline::ui
