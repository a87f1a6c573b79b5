#include "core/code/expressions.h"
#include "core/code/statements.h"

#include <algorithm>
#include <utility>

namespace knightline::code {

namespace {

std::vector<Tokens> logicalLinesOf(Tokens tokens) {
    std::vector<Tokens> lines;
    while (!tokens.empty()) {
        const auto next = std::find_if(tokens.begin() + 1, tokens.end(), [](const Token& each) {
            return each.indent && each.depth == 0 && !startsWith({&each, 1}, ")|]|}");
        });
        lines.emplace_back(tokens.begin(), next);
        tokens = {next, tokens.end()};
    }
    return lines;
}

std::optional<std::size_t> colonOfHead(Tokens line) {
    if (!startsWith(line, "if|elif|else|for|while|def|class|try|except|finally|with|async|case|match"))
        return std::nullopt;
    for (std::size_t i = 1; i < line.size(); ++i)
        if (line[i].text == ":" && line[i].depth == 0 && !startsWith(line.subspan(i), ": ="))
            return i;
    return std::nullopt;
}

class PythonOutliner {
public:
    std::vector<Statement> outline(Tokens tokens) {
        bool isDecorated = false;
        for (const Tokens line : logicalLinesOf(tokens)) {
            while (blocks_.back().indent >= line.front().indent.value_or(0))
                blocks_.pop_back();
            const bool wasDecorated = std::exchange(isDecorated, startsWith(line, "@"));
            const std::optional<std::size_t> colon = colonOfHead(line);
            if (colon)
                enter(line.first(*colon), wasDecorated);
            for (const Tokens simple : splitAt(line.subspan(colon ? *colon + 1 : 0), ";"))
                if (!isDecorated)
                    add(Statement::Kind::Simple, simple);
        }
        return std::move(statements_);
    }

private:
    struct Block {
        int indent = -1;
        bool isClass = false;
        Function function{};
        std::vector<std::string> loopVariables{};
    };

    void add(Statement::Kind kind, Tokens tokens) {
        if (const Block& block = blocks_.back(); !block.isClass && !tokens.empty())
            statements_.push_back({kind, tokens, tokens.front().offset, endOffset(tokens.back()), false, block.function,
                                   block.loopVariables});
    }

    void enter(Tokens head, bool isDecorated) {
        Block block = blocks_.back();
        block.indent = head.front().indent.value_or(0);
        if (startsWith(head, "def $word (")) {
            block = {.indent = block.indent, .function = {.line = head.front().line, .isDecorated = isDecorated}};
            for (const Tokens parameter : splitAt(insideBrackets(head.subspan(2)), ","))
                std::ranges::copy(namesBoundBy(parameter, Syntax::Python),
                                  std::back_inserter(block.function.parameters));
        } else if (const std::optional<std::size_t> in = findOutsideBrackets(head, "in");
                   in && startsWith(head, "for")) {
            add(Statement::Kind::ForEach, head.subspan(1));
            std::ranges::copy(namesBoundBy(head.subspan(1, *in - 1), Syntax::Python),
                              std::back_inserter(block.loopVariables));
        } else if (startsWith(head, "if|elif|while")) {
            add(Statement::Kind::Condition, head.subspan(1));
        }
        block.isClass = block.isClass || startsWith(head, "class");
        blocks_.push_back(std::move(block));
    }

    std::vector<Block> blocks_{Block{}};
    std::vector<Statement> statements_;
};

} // namespace

std::vector<Statement> statementsOfPython(Tokens tokens) {
    return PythonOutliner().outline(tokens);
}

} // namespace knightline::code
