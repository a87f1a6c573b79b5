#include "core/code/expressions.h"
#include "core/code/statements.h"

#include <algorithm>
#include <utility>

namespace knightline::code {

namespace {

constexpr int kDeepestNesting = 100;

/// The parameters, if these tokens end with the head of a function or a lambda.
std::optional<Tokens> parametersBefore(Tokens head, Syntax syntax) {
    const bool endsInArrow = head.size() > 2 &&
                             startsWith(head.last(2), syntax == Syntax::JavaScript ? "= >" : "- >") &&
                             syntax != Syntax::CFamily;
    if (endsInArrow) {
        head = head.first(head.size() - 2);
        return head.back().text == ")" ? insideBrackets(head.subspan(openingOfLast(head))) : head.last(1);
    }
    // Such words as `const`, `throws IOException` and `-> int` may follow the bracket.
    constexpr std::size_t kLongestTail = 20;
    std::size_t end = head.size();
    while (end > 0 && head.size() - end < kLongestTail && startsWith(head.subspan(end - 1), "$word|:|<|>|,|&|*|-|."))
        --end;
    if (end < 3 || head[end - 1].text != ")" ||
        (end < head.size() && !startsWith(head.subspan(end), "const|noexcept|mutable|override|throws|-")))
        return std::nullopt;
    const std::size_t opening = openingOfLast(head.first(end));
    if (opening == 0)
        return std::nullopt;
    const Tokens name = head.subspan(opening - 1);
    const bool isTypeOrInitializer =
        opening >= 2 &&
        (startsWith(head.subspan(opening - 2), "new|record") ||
         (syntax == Syntax::CFamily &&
          (head[opening - 2].text == "," || (opening >= 3 && startsWith(head.subspan(opening - 3), ") :")))));
    if (isTypeOrInitializer || startsWith(name, "if|for|while|switch|catch|try|synchronized|return|constexpr|else") ||
        (startsWith(name, "> (") && syntax == Syntax::Java))
        return std::nullopt;
    const bool isOperator = contains(head.first(opening).last(std::min<std::size_t>(opening, 4)), "operator");
    return startsWith(name, "$word|]") && !isOperator ? std::optional(insideBrackets(head.subspan(opening)))
                                                      : std::nullopt;
}

class BraceOutliner {
public:
    BraceOutliner(Tokens tokens, Syntax syntax) : all_(tokens), syntax_(syntax) {}

    std::vector<Statement> outline() {
        if (syntax_ == Syntax::JavaScript) {
            function_ = {.body = all_};
            takeAll(all_);
        } else {
            findFunctionsIn(all_);
        }
        return std::move(statements_);
    }

private:
    void findFunctionsIn(Tokens tokens) {
        for (std::size_t i = 0; i < tokens.size(); ++i)
            if (tokens[i].text == "{")
                if (const std::optional<Tokens> parameters = parametersBefore({all_.data(), &tokens[i]}, syntax_)) {
                    const Tokens body = bracketed(tokens.subspan(i));
                    takeFunction(*parameters, body);
                    i += body.size() - 1;
                }
    }

    void takeFunction(Tokens parameters, Tokens body) {
        Function function{body.front().line, body};
        for (Tokens parameter : splitAt(parameters, ",")) {
            while (syntax_ != Syntax::JavaScript && parameter.size() > 2 && parameter.back().text == "]")
                parameter = parameter.first(std::max<std::size_t>(1, openingOfLast(parameter)));
            if (parameter.size() > 1 || syntax_ != Syntax::CFamily) // Or it is a type with no name.
                std::ranges::copy(namesBoundBy(parameter, syntax_), std::back_inserter(function.parameters));
        }
        const Function outerFunction = std::exchange(function_, std::move(function));
        const std::vector<std::string> outerVariables = std::exchange(loopVariables_, {});
        if (!startsWith(body, "{ super|this (")) // Java allows nothing before those.
            add(Statement::Kind::Entry, {}, endOffset(body.front()), endOffset(body.front()));
        takeAll(insideBrackets(body));
        function_ = outerFunction;
        loopVariables_ = outerVariables;
    }

    std::size_t add(Statement::Kind kind, Tokens tokens, std::size_t begin, std::size_t end, bool needsBraces = false) {
        statements_.push_back({kind, tokens, begin, end, needsBraces, function_, loopVariables_});
        return statements_.size() - 1;
    }

    void takeAll(Tokens tokens) {
        while (!tokens.empty())
            tokens = take(tokens, false);
    }

    /// Takes one statement, and returns what follows it.
    Tokens take(Tokens tokens, bool standsAlone) {
        if (tokens.empty() || nesting_ > kDeepestNesting)
            return {};
        ++nesting_;
        const Tokens rest = takeByKind(tokens, standsAlone);
        --nesting_;
        return rest;
    }

    Tokens takeByKind(Tokens tokens, bool standsAlone) {
        if (startsWith(tokens, "{")) {
            takeAll(insideBrackets(tokens));
            return tokens.subspan(bracketed(tokens).size());
        }
        if (startsWith(tokens, "else|do|finally") || startsWith(tokens, "try|catch {"))
            return take(tokens.subspan(1), true);
        if (startsWith(tokens, "for await (") || startsWith(tokens, "if constexpr ("))
            return take(tokens.subspan(2 + bracketed(tokens.subspan(2)).size()), true);
        if (startsWith(tokens, "case|default") || (startsWith(tokens, "$word :") && !startsWith(tokens, "$word : :")))
            return afterLabel(tokens);
        if (startsWith(tokens, "if|for|while|switch|catch|try|synchronized (") || isLoopMacro(tokens))
            return takeGoverned(tokens);
        const std::size_t length = lengthOfSimple(tokens);
        const Tokens simple = tokens.first(tokens[length - 1].text == ";" ? length - 1 : length);
        if (!simple.empty() && !declaresTypeOrFunction(tokens))
            add(Statement::Kind::Simple, simple, tokens.front().offset, endOffset(tokens[length - 1]), standsAlone);
        findFunctionsIn(simple);
        return tokens.subspan(length);
    }

    Tokens afterLabel(Tokens tokens) {
        for (std::size_t i = 1; i < tokens.size(); ++i) {
            if (startsWith(tokens.subspan(i), ": :"))
                ++i;
            else if (tokens[i].text == ":")
                return tokens.subspan(i + 1);
            else if (syntax_ == Syntax::Java && startsWith(tokens.subspan(i), "- >"))
                return take(tokens.subspan(i + 2), true);
        }
        return {};
    }

    /// Such as `rep(i, n)`, which a statement follows where a call would have a semicolon.
    bool isLoopMacro(Tokens tokens) const {
        return syntax_ == Syntax::CFamily && startsWith(tokens, "$word (") && !startsWith(tokens, "return|decltype") &&
               startsWith(tokens.subspan(1 + bracketed(tokens.subspan(1)).size()), "$word|{");
    }

    Tokens takeGoverned(Tokens tokens) {
        const Tokens head = insideBrackets(tokens.subspan(1));
        const Tokens body = tokens.subspan(1 + bracketed(tokens.subspan(1)).size());
        if (body.empty())
            return {};
        const std::size_t outerVariables = loopVariables_.size();
        const bool isIf = startsWith(tokens, "if");
        std::optional<std::size_t> statement;
        const auto addVariables = [this](Tokens target) {
            std::ranges::copy(namesBoundBy(target, syntax_), std::back_inserter(loopVariables_));
        };
        if (const std::optional<Tokens> variables =
                startsWith(tokens, "for") ? variablesOfForEach(head) : std::nullopt) {
            addVariables(*variables);
            statement = add(Statement::Kind::ForEach, *variables, body.front().offset, 0);
        } else if (startsWith(tokens, "for")) {
            for (const Tokens start : splitAt(head.first(findOutsideBrackets(head, ";").value_or(0)), ","))
                if (assignmentIn(start))
                    addVariables(start);
            statement = add(Statement::Kind::Condition, head, body.front().offset, 0);
        } else if (startsWith(tokens, "if|while") && !startsWith(body, ";")) {
            statement = add(Statement::Kind::Condition, head, body.front().offset, 0);
        } else if (isLoopMacro(tokens) && startsWith(head, "$word ,")) {
            addVariables(head.first(1));
        }
        findFunctionsIn(head);
        Tokens rest = take(body, true);
        if (statement)
            statements_[*statement].end = endOffset(body[body.size() - rest.size() - 1]);
        loopVariables_.resize(outerVariables);
        if (isIf && startsWith(rest, "else"))
            rest = take(rest.subspan(1), true);
        return rest;
    }

    static std::optional<Tokens> variablesOfForEach(Tokens head) {
        if (findOutsideBrackets(head, ";"))
            return std::nullopt;
        for (std::size_t i = 1; i < head.size(); ++i) {
            if (startsWith(head.subspan(i), ": :"))
                ++i;
            else if (head[i].depth == head.front().depth && startsWith(head.subspan(i), ":|of|in"))
                return head.first(i);
        }
        return std::nullopt;
    }

    bool declaresTypeOrFunction(Tokens tokens) const {
        return syntax_ != Syntax::CFamily &&
               (startsWith(tokens, "function|class|interface|enum $word|*") || startsWith(tokens, "async function") ||
                startsWith(tokens, "record $word ("));
    }

    /// JavaScript needs no semicolon where the next line cannot go on with the statement.
    bool endsWithoutSemicolon(Tokens tokens, std::size_t last) const {
        const Tokens next = tokens.subspan(last + 1);
        const bool isComplete =
            tokens[last].kind != Token::Kind::Symbol || startsWith(tokens.subspan(last), ")|]|}") ||
            (last > 0 && (startsWith(tokens.subspan(last - 1), "+ +") || startsWith(tokens.subspan(last - 1), "- -")));
        return syntax_ == Syntax::JavaScript && isComplete && !next.empty() && next.front().indent &&
               (startsWith(next, "$word") || startsWith(next, "+ +") || startsWith(next, "- -"));
    }

    std::size_t lengthOfSimple(Tokens tokens) const {
        const std::string_view closer = declaresTypeOrFunction(tokens) ? "}" : ";";
        for (std::size_t i = 0; i < tokens.size(); ++i)
            if (tokens[i].depth == tokens.front().depth &&
                (tokens[i].text == closer || endsWithoutSemicolon(tokens, i)))
                return i + 1;
        return tokens.size();
    }

    Tokens all_;
    Syntax syntax_;
    Function function_;
    std::vector<std::string> loopVariables_;
    int nesting_ = 0;
    std::vector<Statement> statements_;
};

} // namespace

std::vector<Statement> statementsInBraces(Tokens tokens, Syntax syntax) {
    return BraceOutliner(tokens, syntax).outline();
}

} // namespace knightline::code
