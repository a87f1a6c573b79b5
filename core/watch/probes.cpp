#include "core/watch/probes.h"

#include "core/code/expressions.h"
#include "core/code/preprocessor.h"
#include "core/code/statements.h"
#include "core/watch/insertions.h"

#include <algorithm>
#include <map>
#include <utility>

namespace knightline::watch {

namespace {

using code::Statement;
using code::Syntax;
using code::Token;
using code::Tokens;
using Parts = std::vector<std::string>;

constexpr std::size_t kMostSites = 2000;
constexpr std::size_t kMostParts = 16;
constexpr std::string_view kValueMark = "@VALUE@";
/// Calls that never put a square in a queue, and whose arguments are often no plain values.
constexpr std::string_view kIdleCalls =
    "print|printf|println|fprintf|scanf|log|write|memset|memcpy|sort|fill|assign|resize|free|assert|freopen|push_heap|"
    "pop_heap|super|this|on|forEach|exit|tie|sync_with_stdio";

std::string replaced(std::string_view pattern, std::string_view mark, std::string_view text) {
    std::string result(pattern);
    if (const std::size_t at = result.find(mark); at != std::string::npos)
        result.replace(at, mark.size(), text);
    return result;
}

class Prober {
public:
    Prober(Syntax syntax, const ProbeSpelling& spelling, ProbesFor purpose)
        : syntax_(syntax), spelling_(spelling), isSearch_(purpose == ProbesFor::Search) {}

    void probe(const Statement& statement) {
        statement_ = &statement;
        if (sites_.size() >= kMostSites)
            return;
        if (statement.kind == Statement::Kind::Simple)
            probeSimple();
        else if (isSearch_)
            syntax_ == Syntax::Python ? probePythonHead() : probeHead();
        if (!isSearch_)
            probeOffers(statement.tokens);
    }

    ProbedText finish(std::string_view text) { return {insertions_.appliedTo(text), std::move(sites_)}; }

private:
    /// A probe that passes a value on. It is inserted after the statement's own, which lie around it.
    struct Wrapping {
        Tokens value;
        std::string text;
    };

    void probeSimple() {
        const Tokens tokens = statement_->tokens;
        if (startsWith(tokens, "return")) {
            probeReturn(tokens.subspan(1));
        } else if (!startsWith(tokens, "throw|raise|goto|typedef|using|import|from|del|delete|assert|yield|export|"
                                       "constexpr|await|struct|class|enum")) {
            for (const Tokens part : syntax_ == Syntax::Python ? std::vector{tokens} : code::splitAt(tokens, ","))
                probeExpression(part);
            if (!isSearch_ && !code::assignmentIn(tokens))
                probeImprovement(tokens);
            if (!named_.empty())
                notes_ += ';' + noteOf(Site::Kind::Named, {}, std::exchange(named_, {}));
        }
        if (!notes_.empty())
            insertions_.around(statement_->begin, statement_->end, statement_->needsBraces ? "{" : "",
                               std::exchange(notes_, {}) + (syntax_ == Syntax::Python ? ""
                                                            : statement_->needsBraces ? ";}"
                                                                                      : ";"));
        if (isSearch_)
            syntax_ == Syntax::Python ? probeComprehensions(tokens) : probeShortLambdas(tokens);
        insertWrappings();
    }

    void probeHead() {
        Parts names;
        const Tokens head = statement_->tokens;
        if (statement_->kind == Statement::Kind::Entry) {
            if (!statement_->function.parameters.empty())
                insertions_.around(statement_->begin, statement_->end, "",
                                   noteOf(Site::Kind::Named, {}, statement_->function.parameters) + ';');
            return;
        }
        if (statement_->kind == Statement::Kind::ForEach)
            names = code::namesBoundBy(head, syntax_);
        // A counter that starts at a number is no square.
        for (std::size_t i = 0; i < head.size() && !startsWith(head.subspan(i), "{"); ++i)
            if (const Tokens rest = head.subspan(i); startsWith(rest, "$word = $word") &&
                                                     (i == 0 || !startsWith(head.subspan(i - 1), ".|>")) &&
                                                     std::ranges::count(names, rest[0].text) == 0)
                names.emplace_back(rest[0].text);
        if (!names.empty())
            insertions_.around(statement_->begin, statement_->end, '{' + noteOf(Site::Kind::Named, {}, names) + ';',
                               "}");
    }

    void probePythonHead() {
        const Tokens head = statement_->tokens;
        if (statement_->kind == Statement::Kind::ForEach)
            probeItems(head.subspan(*code::findOutsideBrackets(head, "in") + 1));
        for (std::size_t i = 0; i + 3 < head.size(); ++i)
            if (startsWith(head.subspan(i), "$word : =")) {
                const Tokens rest = head.subspan(i + 3);
                wrap({rest.begin(),
                      std::ranges::find_if(rest, [&](const Token& each) { return each.depth < head[i].depth; })},
                     Site::Kind::Named);
            }
        insertWrappings();
    }

    void probeItems(Tokens items) {
        if (!items.empty() && !startsWith(items, "range ("))
            wrappings_.push_back({items, textOf(spelling_.each, Site::Kind::Named, {}, {})});
    }

    /// In `[element for variables in items if condition]`, the element and the first items.
    void probeComprehensions(Tokens tokens) {
        for (std::size_t i = 0; i < tokens.size(); ++i) {
            const Tokens inside =
                startsWith(tokens.subspan(i), "(|[|{") ? code::insideBrackets(tokens.subspan(i)) : Tokens();
            const std::optional<std::size_t> loop = code::findOutsideBrackets(inside, "for");
            const std::optional<std::size_t> in =
                loop ? code::findOutsideBrackets(inside.subspan(*loop), "in") : std::nullopt;
            if (!in)
                continue;
            if (const Tokens element = inside.first(*loop);
                contains(element, ",") && !code::findOutsideBrackets(element, ":"))
                wrap(element, Site::Kind::Call);
            const Tokens rest = inside.subspan(*loop + *in + 1);
            probeItems(rest.first(std::min(code::findOutsideBrackets(rest, "for").value_or(rest.size()),
                                           code::findOutsideBrackets(rest, "if").value_or(rest.size()))));
        }
    }

    /// Such as `next -> queue.add(next)`.
    void probeShortLambdas(Tokens tokens) {
        const std::string_view arrow = syntax_ == Syntax::Java ? "- > $word . $word (" : "= > $word . $word (";
        for (std::size_t i = 0; i < tokens.size();
             i += startsWith(tokens.subspan(i), "{") ? code::bracketed(tokens.subspan(i)).size() : 1)
            if (startsWith(tokens.subspan(i), arrow) &&
                !startsWith(tokens.subspan(i + 2), "Math|Integer|Double|console"))
                if (const std::vector<Tokens> each = code::splitAt(code::insideBrackets(tokens.subspan(i + 5)), ",");
                    each.size() == 1 && !code::isLiteral(each[0]) && !contains(each[0], "- >") &&
                    !startsWith(each[0], "."))
                    wrap(each[0], Site::Kind::Call);
    }

    /// Such as `chmax(table[i][j], sum)`, which stores by reference.
    void probeImprovement(Tokens tokens) {
        for (const Tokens call :
             syntax_ == Syntax::CFamily ? code::findAll(tokens, "$word ( $word [") : std::vector<Tokens>())
            if (const std::vector<Tokens> each = code::splitAt(code::insideBrackets(call.subspan(1)), ",");
                each.size() == 2 && isStore(each[0]) && call[0].depth == tokens[0].depth &&
                !startsWith(call, kIdleCalls) &&
                (call.data() == tokens.data() || code::startsWith({call.data() - 1, 1}, "?|:")))
                return probeStore({each[0], {}, true}, true);
    }

    /// They often stand in a condition.
    void probeOffers(Tokens tokens) {
        for (std::size_t i = 1; i < tokens.size(); i += startsWith(tokens.subspan(i), "{") && syntax_ != Syntax::Python
                                                            ? code::bracketed(tokens.subspan(i)).size()
                                                            : 1) {
            if (!startsWith(tokens.subspan(i), ". putIfAbsent|emplace|try_emplace|insert|setdefault ("))
                continue;
            Tokens arguments = code::insideBrackets(tokens.subspan(i + 2));
            if (startsWith(arguments, "{") && code::bracketed(arguments).size() == arguments.size())
                arguments = code::insideBrackets(arguments);
            if (const std::vector<Tokens> each = code::splitAt(arguments, ",");
                each.size() == 2 && !code::isLiteral(each[1]) && !startsWith(each[1], "{")) {
                Parts parts;
                addIndex(parts, each[0]);
                addScope(parts);
                wrap(each[1], Site::Kind::Offer, std::string(tokens[i - 1].text), parts);
            }
        }
        insertWrappings();
    }

    void probeReturn(Tokens value) {
        const code::Function& function = statement_->function;
        if (value.empty() || function.parameters.empty() || startsWith(value, "{") ||
            (code::isLiteral(value) && !function.isDecorated))
            return;
        wrap(value, Site::Kind::Return, {}, isSearch_ ? Parts() : function.parameters);
        const Tokens bare = code::bracketed(value).size() == value.size() && startsWith(value, "(")
                                ? code::insideBrackets(value)
                                : value;
        if (const std::optional<code::Assignment> assignment = code::assignmentIn(bare);
            assignment && isStore(assignment->target) && !assignment->isCompound)
            probeStore(*assignment, false);
    }

    void probeExpression(Tokens tokens) {
        if (const std::optional<code::Assignment> assignment = code::assignmentIn(tokens)) {
            if (const Tokens target = assignment->target;
                !isSearch_ && target.size() > 1 && startsWith(target.last(2), "& $word") && isStore(assignment->value))
                references_[{statement_->function.line, target.back().text}] = assignment->value;
            else if (const auto cell = references_.find({statement_->function.line, target.back().text});
                     cell != references_.end() && target.size() == 1)
                probeStore({cell->second, assignment->value, assignment->isCompound}, true);
            else if (isStore(target) && !assignment->isCompound)
                probeStore(*assignment, true);
            else if (isSearch_ && assignment->isCompound && startsWith(assignment->value, "[|{|("))
                notes_ += ';' + noteOf(Site::Kind::Call, code::spelled(assignment->target), {});
            else if (isSearch_)
                std::ranges::copy(code::namesBoundBy(assignment->target, syntax_), std::back_inserter(named_));
            else if (isStore(assignment->target))
                probeStore({assignment->target, {}, true}, true);
            if (const std::optional<code::Assignment> next = code::assignmentIn(assignment->value);
                next && !contains(next->target, "lambda|?"))
                probeExpression(assignment->value);
        } else if (tokens.back().text == ")") {
            probeCall(tokens.first(code::openingOfLast(tokens)),
                      code::insideBrackets(tokens.subspan(code::openingOfLast(tokens))));
        }
    }

    /// Whether it begins with a variable and has an index, and so declares nothing.
    bool isStore(Tokens target) const {
        const std::optional<std::size_t> index = code::findOutsideBrackets(target, "[");
        return index && *index > 0 && isPath(target.first(*index)) && !startsWith(target, "const|let|var|auto") &&
               !code::findOutsideBrackets(target, ",") &&
               (target.back().text == "]" || startsWith(target.last(2), ".|> $word"));
    }

    /// Such as `a`, `a.b`, `a->b`, `a[i].b` or `a::b`.
    static bool isPath(Tokens tokens) {
        for (std::size_t i = 1; i < tokens.size(); ++i)
            if (tokens[i].depth == tokens[0].depth && tokens[i].kind == Token::Kind::Word &&
                !startsWith(tokens.subspan(i - 1), ".|:") && !(i > 1 && startsWith(tokens.subspan(i - 2), "- >")))
                return false;
        return startsWith(tokens, "$word");
    }

    void addIndex(Parts& parts, Tokens index) const {
        if (startsWith(index, "{") ||
            (syntax_ == Syntax::Python && startsWith(index, "(") && code::bracketed(index).size() == index.size()))
            index = code::insideBrackets(index);
        for (const Tokens each : code::splitAt(index, ","))
            if (code::canBeRepeated(each))
                parts.push_back(code::spelled(each));
    }

    void addScope(Parts& parts) const {
        if (isSearch_)
            return;
        for (const Parts* names : {&statement_->function.parameters, &statement_->loopVariables})
            for (const std::string& name : *names)
                if (std::ranges::count(parts, name) == 0)
                    parts.push_back(name);
    }

    void probeStore(const code::Assignment& assignment, bool isStatement) {
        auto [target, value, isCompound] = assignment;
        while (syntax_ == Syntax::Python && code::assignmentIn(value)) // There, an assignment is no expression.
            value = code::assignmentIn(value)->value;
        const std::string name = code::spelled(target.first(*code::findOutsideBrackets(target, "[")));
        Parts parts;
        for (std::size_t i = 0; i < target.size(); ++i)
            if (target[i].text == "[" && target[i].depth == target[0].depth)
                addIndex(parts, code::insideBrackets(target.subspan(i)));
        addScope(parts);
        const bool isBare = startsWith(value, "{") && syntax_ == Syntax::CFamily;
        if (!isCompound && !isBare && !code::isLiteral(value))
            return wrap(value, Site::Kind::Store, name, parts);
        if (isBare && isSearch_)
            probeArguments(code::insideBrackets(value), parts);
        else if (!isBare && (!isCompound || code::canBeRepeated(target)))
            parts.insert(parts.begin(), code::spelled(isCompound ? target : value));
        if (isStatement && !startsWith(value, "[|None|null|nullptr|NULL"))
            notes_ += ';' + noteOf(Site::Kind::Store, name, parts);
    }

    void probeCall(Tokens callee, Tokens arguments) {
        if (!isPath(callee) || callee.back().kind != Token::Kind::Word || startsWith(callee.last(1), kIdleCalls) ||
            contains(callee, "<") || code::findOutsideBrackets(arguments, "for"))
            return;
        Parts parts;
        if (const std::vector<Tokens> each = code::splitAt(arguments, ","); isSearch_ && !each.empty()) {
            probeArguments(arguments, parts);
            notes_ += ';' + noteOf(Site::Kind::Call, code::spelled(callee), parts);
        } else if (each.size() == 2 && startsWith(callee.last(1), "put|set") && !code::isLiteral(each[1])) {
            addIndex(parts, each[0]);
            addScope(parts);
            wrap(each[1], Site::Kind::Store, code::spelled(callee), parts);
        }
    }

    /// A plain name is read after the call, which may have given it a value.
    void probeArguments(Tokens arguments, Parts& names) {
        for (Tokens argument : code::splitAt(arguments, ",")) {
            if (startsWith(argument, ". $word = ") && argument.size() > 3)
                argument = argument.subspan(3);
            if (code::isLiteral(argument) || startsWith(argument, "*|.") || code::assignmentIn(argument) ||
                contains(argument, "lambda|function") || code::containsAny(argument, {"= >", "] (", ": : new"}) ||
                (syntax_ == Syntax::Java && code::containsAny(argument, {"- >", ": :"})))
                continue;
            if (argument.size() == 1 || (argument.size() == 2 && startsWith(argument, "& $word")))
                names.emplace_back(argument.back().text);
            else if (syntax_ == Syntax::CFamily && startsWith(argument, "{"))
                probeArguments(code::insideBrackets(argument), names);
            else
                wrap(argument, Site::Kind::Argument);
        }
    }

    std::string partOf(const std::string& expression) const {
        const bool isPointer = !spelling_.pointee.empty() && expression.find_first_of(" |$^") == std::string::npos &&
                               contains(statement_->function.body, expression + " - >");
        return replaced(isPointer ? spelling_.pointee : spelling_.part, kValueMark, expression);
    }

    /// Makes the site, and spells its probe.
    std::string textOf(std::string_view pattern, Site::Kind kind, const std::string& name, const Parts& parts) {
        const Tokens tokens = statement_->tokens;
        Site site{kind, tokens.empty() ? statement_->function.line : tokens.front().line, statement_->function.line,
                  name};
        for (const Token& token : tokens)
            if (token.kind == Token::Kind::Word && site.words.size() < 4 * kMostParts)
                site.words.emplace_back(token.text);
        sites_.push_back(std::move(site));
        std::string spelledParts;
        for (const std::string& part : std::span(parts).first(std::min(parts.size(), kMostParts)))
            spelledParts += partOf(part);
        return replaced(replaced(pattern, "@SITE@", std::to_string(sites_.size() - 1)), "@PARTS@", spelledParts);
    }

    std::string noteOf(Site::Kind kind, const std::string& name, const Parts& parts) {
        return textOf(spelling_.note, kind, name, parts);
    }

    void wrap(Tokens value, Site::Kind kind, const std::string& name = {}, const Parts& parts = {}) {
        if (!value.empty() && !code::containsAny(value, {"yield", "= >"}))
            wrappings_.push_back({value, textOf(spelling_.pass, kind, name, parts)});
    }

    void insertWrappings() {
        for (const auto& [value, text] : std::exchange(wrappings_, {})) {
            const std::size_t mark = text.find(kValueMark);
            // The space parts it from a `return` that had a bracket next to it.
            insertions_.around(value.front().offset, code::endOffset(value.back()), ' ' + text.substr(0, mark),
                               text.substr(mark + kValueMark.size()));
        }
    }

    Syntax syntax_;
    const ProbeSpelling& spelling_;
    bool isSearch_;
    Insertions insertions_;
    std::vector<Site> sites_;
    /// What each `int& best = table[i][j]` stands for, by its function and its name.
    std::map<std::pair<int, std::string_view>, Tokens> references_;

    // Of the statement at hand.
    const Statement* statement_ = nullptr;
    std::string notes_;
    Parts named_;
    std::vector<Wrapping> wrappings_;
};

} // namespace

ProbedText withProbes(std::string_view text, Tokens tokens, Syntax syntax, const ProbeSpelling& spelling,
                      ProbesFor purpose, const std::set<int>& sparedLines) {
    const std::vector<Token> compiled =
        syntax == Syntax::CFamily ? code::withoutPreprocessorLines(tokens) : std::vector(tokens.begin(), tokens.end());
    Prober prober(syntax, spelling, purpose);
    for (const Statement& statement :
         syntax == Syntax::Python ? code::statementsOfPython(compiled) : code::statementsInBraces(compiled, syntax)) {
        const int first = statement.tokens.empty() ? statement.function.line : statement.tokens.front().line;
        const auto spared = sparedLines.lower_bound(first);
        if (spared == sparedLines.end() || *spared > (statement.tokens.empty() ? first : statement.tokens.back().line))
            prober.probe(statement);
    }
    return prober.finish(text);
}

} // namespace knightline::watch
