// Reading programs: tokens, patterns, and what a program is made of.
#include "core/code/preprocessor.h"
#include "core/code/python_reach.h"
#include "core/support/random.h"
#include "tests/support/checks.h"

using namespace knightline;
using namespace knightline::code;

namespace {

QString spaced(Tokens tokens) {
    QStringList texts;
    for (const Token& token : tokens)
        texts << (token.kind == Token::Kind::String ? "S" : QString::fromStdString(std::string(token.text)));
    return texts.join(' ');
}

} // namespace

class TokensTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void stringsAndCommentsHideTheirContents() {
        for (const auto& [syntax, text, tokens] :
             {std::tuple{Syntax::Python, "a // 2 # it's (\nb = '#' + \"\\\"\"", "a / / 2 b = S + S"},
              {Syntax::Python, "'''a\n'b' ''' 马 f\"{x}\"", "S 马 f S"},
              {Syntax::Python, "'never closed\nx", "S x"},
              {Syntax::CFamily, "#if 1'000 /* \" */ '\"' // {\nR\"x()\")x\" 1.5e3", "# if 1'000 S S 1.5e3"},
              {Syntax::Java, "\"{\" '{' \"\"\"\n\"}\"\n\"\"\" {", "S S S {"},
              {Syntax::JavaScript, "a = /['\"/]/g; b = (c) / d / 2; `\n'` i++ / 2",
               "a = S g ; b = ( c ) / d / 2 ; S i + + / 2"}})
            QCOMPARE(spaced(tokenize(text, syntax)), tokens);
    }

    void tokensKnowTheirPlace() {
        const std::vector<Token> tokens = tokenize("f('''\n''', [\n  x])", Syntax::Python);
        const Token& x = tokens[5];
        QVERIFY(x.text == "x" && x.line == 3 && x.depth == 2 && x.indent == 2 && !tokens[3].indent);
        QCOMPARE(spaced(bracketed(Tokens(tokens).subspan(4))), "[ x ]");
        QVERIFY(contains(tokens, "^$word ( $string") && contains(tokens, "(|[ ^x") && !contains(tokens, "^["));
    }

    void anyTextHasTokensInOrder() {
        Random random(22);
        const std::array pieces{"\"", "'", "'''", "`",  "/", "*", "\\", "\n",   "R\"", "(",   ")",
                                "[",  "{", "#",   "if", " ", "1", "f",  "\xE9", "=",   "def", "endif"};
        for (int round = 0; round < 4000; ++round) {
            std::string text;
            for (int count = random.below(14); count > 0; --count)
                text += pieces[random.below(pieces.size())];
            std::size_t end = 0;
            const std::vector<Token> tokens = tokenize(text, static_cast<Syntax>(round % 4));
            for (const Token& token : tokens) {
                QVERIFY2(token.offset >= end && !token.text.empty() &&
                             text.substr(token.offset, token.text.size()) == token.text &&
                             token.line == 1 + std::ranges::count(text.substr(0, token.offset), '\n'),
                         text.c_str());
                end = token.offset + token.text.size();
            }
            QVERIFY(withoutDisabledCode(tokens).size() <= tokens.size() && !definesMethod(tokens, "f") &&
                    !pythonReadsInput(tokens, Start::AsScript));
        }
    }

    void aDefinitionIsToldFromACall() {
        for (const char* text :
             {"def f(self, a, b) -> int:", "int f(int a, int b, vector<int>& c) const {", "f = function(a, b, c) {",
              "f = (a, b, c) => 1", "int f(int a, int b, int[][] c) throws E {"})
            QVERIFY2(definesMethod(tokenize(text, Syntax::Java), "f"), text);
        for (const char* text :
             {"int f = (n + 1);", "x = f(a, b, c);", "int f(int a) {", "\"f(a, b, c) {\"", "f(a, b, c) - 1", "f"})
            QVERIFY2(!definesMethod(tokenize(text, Syntax::Java), "f"), text);
    }

    void whatAJudgeDoesNotCompileIsLeftOut() {
        for (const auto& [text, kept] : {std::pair{"#ifndef ONLINE_JUDGE\na\n#else\nb\n#endif\nc", "b c"},
                                         {"#if !defined(ONLINE_JUDGE)\na\n#if 1\nb\n#endif\n#endif", ""},
                                         {"#ifdef LOCAL\na\n#elif N > 1\nb\n#else\nc\n#endif", "b c"},
                                         {"#define X\n#ifdef X\na\n#endif", "# define X a"},
                                         {"#ifdef _WIN32\na\n#else\nb\n#endif\n#endif", "a b # endif"}})
            QCOMPARE(spaced(withoutDisabledCode(tokenize(text, Syntax::CFamily))), kept);
    }

    void onlyReadingThatIsReachedCounts() {
        const auto reads = [](const char* text, Start start = Start::AsModule) {
            return pythonReadsInput(tokenize(text, Syntax::Python), start);
        };
        for (const char* text :
             {"n = int(input())", "for line in sys.stdin: pass", "a, b = open(0)", "r = sys.stdin.readline\nr()",
              "def a(): return stdin.read()\ndef main():\n  a()\nThread(target=main).start()"})
            QVERIFY2(reads(text), text);
        for (const char* text :
             {"input = sys.stdin.readline", "ints = lambda: input().split()", "def read(): return 1\nread()",
              "def main(\n):\n  input()", "x.input()", "assert 1, 'bad input (empty)'"})
            QVERIFY2(!reads(text), text);
        const char* const guarded = "if __name__ == '__main__':\n  input()";
        QVERIFY(!reads(guarded) && reads(guarded, Start::AsScript));
    }
};

KNIGHTLINE_TEST(TokensTest)
#include "tokens_test.moc"
