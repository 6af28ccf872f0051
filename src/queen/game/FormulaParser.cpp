#include "queen/game/Formula.h"

#include <algorithm>
#include <map>
#include <optional>

namespace wythoff {

struct FormulaToken {
    /// Empty at the end of the text.
    std::string text;
    std::size_t begin;
    std::size_t end;
};

namespace {

/// A spelling, and what it stands for. Each comes before its own beginnings.
constexpr std::array<std::pair<std::u16string_view, std::string_view>, 47> spellings{
    {{u"isqrt", "isqrt"}, {u"gcd", "gcd"},   {u"xor", "xor"}, {u"fib", "fib"}, {u"knight", "knight"},
     {u"queen", "queen"}, {u"rook", "rook"}, {u"and", "and"}, {u"not", "not"}, {u"min", "min"},
     {u"max", "max"},     {u"abs", "abs"},   {u"or", "or"},   {u"i", "i"},     {u"j", "j"},
     {u"x", "x"},         {u"y", "y"},       {u"==", "=="},   {u"!=", "!="},   {u"<=", "<="},
     {u">=", ">="},       {u"&&", "and"},    {u"||", "or"},   {u"**", "^"},    {u"=", "=="},
     {u"<", "<"},         {u">", ">"},       {u"!", "not"},   {u"+", "+"},     {u"-", "-"},
     {u"*", "*"},         {u"/", "/"},       {u"%", "%"},     {u"^", "^"},     {u"(", "("},
     {u")", ")"},         {u",", ","},       {u"≠", "!="},    {u"≤", "<="},    {u"≥", ">="},
     {u"−", "-"},         {u"–", "-"},       {u"×", "*"},     {u"·", "*"},     {u"÷", "/"},
     {u"，", ","},        {u"،", ","}}};

bool isFormulaLetter(char16_t character)
{
    return character >= u'a' && character <= u'z';
}

bool isFormulaDigit(char16_t character)
{
    return character >= u'0' && character <= u'9';
}

/// Words need no space between them, so an unknown one is found only part of the way in.
[[noreturn]] void refuseWord(std::u16string_view text, std::size_t begin)
{
    std::size_t end = begin + 1;
    while (isFormulaLetter(text[end - 1]) && end < text.size() && isFormulaLetter(text[end]))
        ++end;
    while (begin > 0 && isFormulaLetter(text[begin]) && isFormulaLetter(text[begin - 1]))
        --begin;
    throw FormulaError(FormulaError::Cause::UnknownWord, begin, end);
}

std::vector<FormulaToken> tokensOf(std::u16string text)
{
    for (char16_t& character : text)
        character += character >= u'A' && character <= u'Z' ? u'a' - u'A' : 0;
    std::vector<FormulaToken> tokens;
    for (std::size_t at = 0; (at = text.find_first_not_of(u" \t\r\n", at)) != std::u16string::npos;
         at = tokens.back().end) {
        const std::u16string_view rest = std::u16string_view(text).substr(at);
        const std::string digits(rest.begin(), std::find_if_not(rest.begin(), rest.end(), isFormulaDigit));
        const auto known = std::find_if(spellings.begin(), spellings.end(), [&](const auto& spelling) {
            // Without a bracket, "xor" is x and then "or".
            return rest.starts_with(spelling.first) &&
                   (spelling.first != u"xor" ||
                    rest.substr(std::min(rest.find_first_not_of(u' ', 3), rest.size())).starts_with(u'('));
        });
        if (digits.size() > 18)
            throw FormulaError(FormulaError::Cause::LongNumber, at, at + digits.size());
        if (!digits.empty())
            tokens.push_back({std::to_string(std::stoll(digits)), at, at + digits.size()});
        else if (known != spellings.end())
            tokens.push_back({std::string(known->second), at, at + known->first.size()});
        else
            refuseWord(text, at);
    }
    const std::size_t end = tokens.empty() ? 0 : tokens.back().end;
    tokens.push_back({{}, end, end + 1});
    return tokens;
}

bool isComparison(const std::string& token)
{
    return token.find_first_of("<=>") == 0 || token == "!=";
}

} // namespace

/// By recursive descent, from the loosest operator to the tightest.
class Formula::Parser {
public:
    explicit Parser(std::u16string_view text) : m_tokens(tokensOf(std::u16string(text))) {}

    Formula whole()
    {
        const Part all = disjunction();
        if (!next().empty())
            refuseNext(FormulaError::Cause::NeedsOperator);
        condition(all);
        for (const FormulaToken& token : m_tokens) {
            const bool isSpaced = token.text == "and" || token.text == "or" || isComparison(token.text);
            m_formula.m_text +=
                (isSpaced ? " " : "") + token.text + (isSpaced || token.text == "not" ? " " : "");
        }
        return m_formula;
    }

private:
    /// A node, and where its text begins and ends.
    struct Part {
        int node;
        bool isCondition;
        std::size_t begin;
        std::size_t end;
    };

    const std::string& next() const { return m_tokens[m_at].text; }
    [[noreturn]] void refuseNext(FormulaError::Cause cause) const
    {
        throw FormulaError(cause, m_tokens[m_at].begin, m_tokens[m_at].end);
    }

    bool accept(std::string_view token)
    {
        const bool matches = next() == token;
        m_at += matches ? 1 : 0;
        return matches;
    }

    void expect(std::string_view token, FormulaError::Cause cause)
    {
        if (!accept(token))
            refuseNext(cause);
    }

    static int number(const Part& part)
    {
        if (part.isCondition)
            throw FormulaError(FormulaError::Cause::NeedsNumber, part.begin, part.end);
        return part.node;
    }

    static int condition(const Part& part)
    {
        if (!part.isCondition)
            throw FormulaError(FormulaError::Cause::NeedsCondition, part.begin, part.end);
        return part.node;
    }

    /// It ends with the token just taken.
    Part add(const Node& node, std::size_t begin)
    {
        m_formula.m_nodes.push_back(node);
        return {static_cast<int>(m_formula.m_nodes.size()) - 1,
                node.op >= Op::Equal || (node.op >= Op::Rook && node.op <= Op::Knight), begin,
                m_tokens[m_at - 1].end};
    }

    Part nested(Part (Parser::*read)())
    {
        if (++m_depth > deepest)
            refuseNext(FormulaError::Cause::TooDeep);
        const Part part = (this->*read)();
        --m_depth;
        return part;
    }

    Part disjunction()
    {
        Part part = conjunction();
        while (accept("or"))
            part = add({Op::Or, condition(part), condition(conjunction())}, part.begin);
        return part;
    }

    Part conjunction()
    {
        Part part = negation();
        while (accept("and"))
            part = add({Op::And, condition(part), condition(negation())}, part.begin);
        return part;
    }

    Part negation()
    {
        const std::size_t begin = m_tokens[m_at].begin;
        if (!accept("not"))
            return comparison();
        m_isNegated = !m_isNegated;
        const Part inner = nested(&Parser::negation);
        m_isNegated = !m_isNegated;
        return add({Op::Not, condition(inner)}, begin);
    }

    void noteSlip(const Part& comparison)
    {
        const auto mayAllow = [&](Interval i, Interval j) {
            const Interval truth = m_formula.rangeOf(m_formula.m_nodes[comparison.node], {{i, j, {0}, {0}}});
            return m_isNegated ? truth.low == 0 : truth.high == 1;
        };
        if (!m_formula.m_slip && !mayAllow({1}, {0}) && !mayAllow({0}, {1}) && mayAllow({}, {}))
            m_formula.m_slip.emplace(FormulaError::Cause::AddsCounters, comparison.begin, comparison.end);
    }

    /// 0 < i < 3 is a chain, as in mathematics.
    Part comparison()
    {
        Part left = sum();
        std::optional<Part> chain;
        while (isComparison(next())) {
            const std::string sign = m_tokens[m_at++].text;
            Node node{sign == "==" || sign == "!=" ? Op::Equal : Op::Less, number(left)};
            const Part right = sum();
            node.second = number(right);
            if (sign == ">" || sign == "<=")
                std::swap(node.first, node.second);
            Part link = add(node, left.begin);
            if (sign.size() == 2 && sign != "==")
                link = add({Op::Not, link.node}, left.begin);
            noteSlip(link);
            chain = chain ? add({Op::And, chain->node, link.node}, chain->begin) : link;
            left = right;
        }
        return chain.value_or(left);
    }

    Part sum()
    {
        Part part = term();
        while (next() == "+" || next() == "-")
            part = add({m_tokens[m_at++].text == "+" ? Op::Add : Op::Subtract, number(part), number(term())},
                       part.begin);
        return part;
    }

    Part term()
    {
        Part part = factor();
        while (next() == "*" || next() == "/" || next() == "%") {
            const std::string& sign = m_tokens[m_at++].text;
            part = add({sign == "*"   ? Op::Multiply
                        : sign == "/" ? Op::Divide
                                      : Op::Remainder,
                        number(part), number(factor())},
                       part.begin);
        }
        return part;
    }

    Part factor()
    {
        const std::size_t begin = m_tokens[m_at].begin;
        if (accept("-"))
            return add({Op::Subtract, add({Op::Literal}, begin).node, number(nested(&Parser::factor))},
                       begin);
        const Part base = atom();
        return accept("^") ? add({Op::Power, number(base), number(nested(&Parser::factor))}, begin) : base;
    }

    Part atom()
    {
        const FormulaToken& token = m_tokens[m_at];
        const std::size_t variable = std::string_view("ijxy").find(token.text);
        if (token.text.size() == 1 && variable != std::string_view::npos && accept(token.text))
            return add({.op = Op::Variable, .value = static_cast<std::int64_t>(variable)}, token.begin);
        if (isFormulaDigit(token.text[0]) && accept(token.text))
            return add({.op = Op::Literal, .value = std::stoll(token.text)}, token.begin);
        if (accept("rook") || accept("queen") || accept("knight"))
            return add({token.text == "rook"    ? Op::Rook
                        : token.text == "queen" ? Op::Queen
                                                : Op::Knight},
                       token.begin);
        const std::map<std::string, Op> functions{{"min", Op::Min}, {"max", Op::Max}, {"abs", Op::Abs},
                                                  {"gcd", Op::Gcd}, {"xor", Op::Xor}, {"isqrt", Op::Isqrt},
                                                  {"fib", Op::Fib}};
        if (functions.contains(token.text) && accept(token.text))
            return call(token, functions.at(token.text));
        expect("(", FormulaError::Cause::NeedsValue);
        const Part inner = nested(&Parser::disjunction);
        expect(")", FormulaError::Cause::NeedsClosing);
        return {inner.node, inner.isCondition, token.begin, m_tokens[m_at - 1].end};
    }

    Part call(const FormulaToken& name, Op op)
    {
        expect("(", FormulaError::Cause::NeedsOpening);
        Part part = nested(&Parser::disjunction);
        if (isUnary(op))
            part = add({op, number(part)}, name.begin);
        else if (next() != ",")
            refuseNext(FormulaError::Cause::NeedsComma);
        while (!isUnary(op) && accept(","))
            part = add({op, number(part), number(nested(&Parser::disjunction))}, name.begin);
        expect(")", FormulaError::Cause::NeedsClosing);
        part.end = m_tokens[m_at - 1].end;
        return part;
    }

    std::vector<FormulaToken> m_tokens;
    std::size_t m_at = 0;
    int m_depth = 0;
    /// Whether an odd number of "not" stands around the part that is being read.
    bool m_isNegated = false;
    Formula m_formula;
};

Formula Formula::parse(std::u16string_view text)
{
    return Parser(text).whole();
}

} // namespace wythoff
