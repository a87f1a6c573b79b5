#include "core/search/formula.h"

#include "core/support/text.h"

#include <muParser.h>

#include <limits>
#include <span>

namespace knightline {
namespace {

constexpr const char* kVocabulary = "dx, dy, x1, y1, x2, y2, zero, manhattan, chebyshev, euclidean, octile, knight, "
                                    "min, max, abs, sqrt, pow, floor, ceil";

template <bool Largest>
double extreme(const double* values, int count) {
    // A plain comparison would hide a NaN or not, by the order of the arguments.
    if (std::any_of(values, values + count, [](double value) { return std::isnan(value); }))
        return std::numeric_limits<double>::quiet_NaN();
    return Largest ? *std::max_element(values, values + count) : *std::min_element(values, values + count);
}

/// Signs that Knightline writes itself, and the one character that muParser gets for each.
constexpr std::array<std::pair<std::string_view, char>, 4> kSigns{{{"²", '$'}, {"³", '#'}, {"√", '~'}, {"·", '*'}}};

/// Each character stays in its place, for the messages.
std::string withPlainSigns(std::string_view text) {
    std::string plain;
    for (; !text.empty(); text.remove_prefix(firstCharacter(text).size())) {
        const std::string_view character = firstCharacter(text);
        if (character.find_first_of("$#~") == 0)
            throw Error(Cause::FormulaUnexpected, {std::ssize(plain) + 1, std::string(character)});
        const auto* const sign = std::ranges::find(kSigns, character, &std::pair<std::string_view, char>::first);
        plain += sign != kSigns.end() ? std::string_view(&sign->second, 1) : character;
    }
    return plain;
}

std::string asTyped(std::string token) {
    for (const auto& [typed, plain] : std::span(kSigns).first(3))
        for (std::size_t at = token.find(plain); at != std::string::npos; at = token.find(plain, at))
            token.replace(at, 1, typed);
    return token;
}

/// muParser also takes assignments, strings and lists of results. None of them is a heuristic.
void requirePlainExpression(std::string_view text) {
    const auto reject = [&](std::size_t at) {
        throw Error(Cause::FormulaUnexpected, {static_cast<int>(at) + 1, std::string(firstCharacter(text.substr(at)))});
    };
    const auto isAnyOf = [&](std::size_t at, std::string_view set) {
        return at < text.size() && set.find(text[at]) != std::string_view::npos;
    };
    int depth = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        depth += static_cast<int>(c == '(') - static_cast<int>(c == ')');
        if (isAnyOf(i, "<>!=") && isAnyOf(i + 1, "="))
            ++i;
        else if (!(isLetter(c) || isDigit(c) || isAnyOf(i, " _.,+-*/%^()<>?:&|$#~")) || (c == ',' && depth <= 0))
            reject(i);
    }
}

[[noreturn]] void rethrow(const mu::ParserError& error, std::string_view text) {
    const int length = static_cast<int>(text.size());
    std::string token(trimmed(error.GetToken()));
    int at = std::clamp(error.GetPos(), 0, length);
    switch (error.GetCode()) {
    case mu::ecUNEXPECTED_EOF:
    case mu::ecMISSING_PARENS:
    case mu::ecMISSING_ELSE_CLAUSE: throw Error(Cause::FormulaIncomplete, {length + 1});
    case mu::ecTOO_MANY_PARAMS:
    case mu::ecTOO_FEW_PARAMS: throw Error(Cause::FormulaArguments, {at + 1, token});
    default: break;
    }
    // muParser reports some tokens by their start and others by their end.
    if (const std::size_t start = text.rfind(token, at); !token.empty() && start != std::string_view::npos)
        at = static_cast<int>(start);
    if (error.GetCode() == mu::ecUNASSIGNABLE_TOKEN && !token.empty() && isLetter(token.front()))
        throw Error(Cause::FormulaUnknownName, {at + 1, token, kVocabulary});
    if (at >= length)
        throw Error(Cause::FormulaIncomplete, {length + 1});
    throw Error(Cause::FormulaUnexpected, {at + 1, excerpt(asTyped(token.empty() ? std::string(1, text[at]) : token))});
}

/// Spells "**" and "math." as muParser does. Every later place stays as it was.
void respellFromCode(std::string& text) {
    for (const auto& [code, plain] : {std::pair<std::string_view, std::string_view>{"**", "^ "}, {"math.", "     "}})
        for (std::size_t at = text.find(code); at != std::string::npos; at = text.find(code, at))
            text.replace(at, code.size(), plain);
}

bool holdsAny(std::string_view text, std::initializer_list<std::string_view> parts) {
    return std::ranges::any_of(parts,
                               [text](std::string_view part) { return text.find(part) != std::string_view::npos; });
}

bool namesCoordinates(std::string_view text) {
    return holdsAny(text, {"x1", "y1", "x2", "y2"});
}

/// Turns "max (" into "max( ": muParser wants the bracket next to the name. Every later place stays as it was.
void closeUpCalls(std::string& text) {
    for (std::size_t bracket = text.find('('); bracket != std::string::npos; bracket = text.find('(', bracket + 1)) {
        const std::size_t before = bracket == 0 ? std::string::npos : text.find_last_not_of(' ', bracket - 1);
        if (before != std::string::npos && isLetter(text[before]))
            std::swap(text[before + 1], text[bracket]);
    }
}

} // namespace

bool usesCodeSyntax(std::string_view formula) {
    return namesCoordinates(formula) || holdsAny(formula, {"**", "//", "pow", "math.", "%", "²", "³", "√", "·"});
}

Formula::Formula(std::string text) : parser_(std::make_unique<mu::Parser>()), usesCoordinates_(namesCoordinates(text)) {
    std::ranges::replace(text, '\n', ' ');
    if (trimmed(text).empty())
        throw Error(Cause::FormulaEmpty);
    if (text.size() > kMaxFormulaLength)
        throw Error(Cause::FormulaTooLong, {kMaxFormulaLength});
    text = withPlainSigns(text);
    requirePlainExpression(text);
    respellFromCode(text);
    closeUpCalls(text);

    using Unary = double (*)(double);
    using Binary = double (*)(double, double);
    try {
        parser_->ClearFun();
        parser_->ClearConst();
        parser_->EnableOptimizer(false); // It regroups arithmetic, and truncates the operands of && and ||.
        parser_->DefineFun("min", extreme<false>);
        parser_->DefineFun("max", extreme<true>);
        parser_->DefineFun("abs", Unary{[](double value) { return std::abs(value); }});
        parser_->DefineFun("sqrt", Unary{[](double value) { return std::sqrt(value); }});
        parser_->DefineFun("floor", Unary{[](double value) { return std::floor(value); }});
        parser_->DefineFun("ceil", Unary{[](double value) { return std::ceil(value); }});
        parser_->DefineFun("pow", Binary{[](double base, double exponent) { return std::pow(base, exponent); }});
        parser_->DefineOprt("//", Binary{[](double a, double b) { return std::floor(a / b); }}, mu::prMUL_DIV);
        // With the sign of the divisor, as in Python.
        parser_->DefineOprt("%", Binary{[](double a, double b) { return a - b * std::floor(a / b); }}, mu::prMUL_DIV);
        parser_->DefinePostfixOprt("$", Unary{[](double value) { return value * value; }});
        parser_->DefinePostfixOprt("#", Unary{[](double value) { return value * value * value; }});
        parser_->DefineInfixOprt("~", Unary{[](double value) { return std::sqrt(value); }});
        for (double* coordinate = coordinates_.data(); const char* name : {"x1", "y1", "x2", "y2"})
            parser_->DefineVar(name, coordinate++);
        parser_->DefineVar("dx", &dx_);
        parser_->DefineVar("dy", &dy_);
        for (std::size_t i = 0; i < kHeuristicNames.size(); ++i) {
            parser_->DefineVar(std::string(kHeuristicNames[i].name), &namedValues_[i]);
            if (text.find(kHeuristicNames[i].name) != std::string::npos)
                namesInUse_.push_back(i);
        }
        parser_->SetExpr(text);
        parser_->Eval(); // The first evaluation is what parses it.
        if (parser_->GetNumResults() != 1)
            throw Error(Cause::FormulaUnexpected, {static_cast<int>(text.find(',')) + 1, ","});
    } catch (const mu::ParserError& error) {
        rethrow(error, text);
    }
}

Formula::~Formula() = default;

double Formula::valueAt(Square square, Square target, PathPiece piece) {
    const int dx = std::abs(square.x - target.x);
    const int dy = std::abs(square.y - target.y);
    std::ranges::copy(std::array{square.x, square.y, target.x, target.y}, coordinates_.begin());
    dx_ = dx;
    dy_ = dy;
    for (const std::size_t name : namesInUse_)
        namedValues_[name] = estimate(kHeuristicNames[name].value, piece, dx, dy);
    return parser_->Eval();
}

} // namespace knightline
