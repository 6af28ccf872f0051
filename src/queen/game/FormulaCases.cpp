#include "queen/game/Formula.h"
#include "queen/game/automata/Comparisons.h"

#include <algorithm>

namespace wythoff {

namespace {

struct NotLinear : std::exception {};

constexpr std::size_t mostCases = 512;

std::int64_t modest(std::int64_t number)
{
    if (std::abs(number) > LinearComparison::largestNumber)
        throw NotLinear();
    return number;
}

/// A whole number that is (a constant plus multiples of x, y, u and v) / divisor, wherever its guard holds.
struct LinearCase {
    bool isConstant() const { return factors == std::array<std::int64_t, 4>{}; }
    std::int64_t value() const { return constant / divisor; }

    Clause guard = {};
    std::array<std::int64_t, 4> factors = {};
    std::int64_t constant = 0;
    std::int64_t divisor = 1;
};

/// Exactly one guard holds for each move.
using LinearCases = std::vector<LinearCase>;

Clause together(Clause one, const Clause& other)
{
    one.insert(one.end(), other.begin(), other.end());
    return one;
}

/// one·times + other·otherTimes, under both guards.
LinearCase weighted(const LinearCase& one, std::int64_t times, const LinearCase& other,
                    std::int64_t otherTimes)
{
    const std::int64_t first = modest(times * other.divisor);
    const std::int64_t second = modest(otherTimes * one.divisor);
    LinearCase sum{together(one.guard, other.guard),
                   {},
                   modest(one.constant * first + other.constant * second),
                   modest(one.divisor * other.divisor)};
    for (std::size_t index = 0; index < sum.factors.size(); ++index)
        sum.factors.at(index) = modest(one.factors.at(index) * first + other.factors.at(index) * second);
    return sum;
}

/// The case's guard with that said of its numerator plus `more`. No value if that is plainly false.
std::optional<Clause> guardWith(const LinearCase& number, LinearComparison::Kind kind, std::int64_t more = 0,
                                std::int64_t modulus = 1)
{
    using enum LinearComparison::Kind;
    const std::int64_t constant = modest(number.constant + more);
    if (!number.isConstant())
        return together(number.guard, {{kind, number.factors, constant, modest(modulus)}});
    const bool holds = kind == Positive   ? constant > 0
                       : kind == Multiple ? constant % modulus == 0
                                          : (constant == 0) == (kind == Zero);
    return holds ? std::optional(number.guard) : std::nullopt;
}

void addCase(LinearCases& cases, LinearCase number, const std::optional<Clause>& guard)
{
    if (!guard)
        return;
    number.guard = *guard;
    cases.push_back(std::move(number));
}

void addLarger(LinearCases& cases, const LinearCase& a, const LinearCase& b, bool wantsLarger)
{
    constexpr auto positive = LinearComparison::Kind::Positive;
    addCase(cases, wantsLarger ? a : b, guardWith(weighted(a, 1, b, -1), positive));
    addCase(cases, wantsLarger ? b : a, guardWith(weighted(b, 1, a, -1), positive, 1));
}

/// A case for each remainder, which has the divisor's sign.
void addDivision(LinearCases& cases, const LinearCase& dividend, const LinearCase& by, bool wantsRemainder)
{
    const std::int64_t size = std::abs(by.value());
    if (!by.isConstant() || size == 0 || size > static_cast<std::int64_t>(mostCases))
        throw NotLinear();
    const int sign = by.value() < 0 ? -1 : 1;
    for (std::int64_t rest = 0; rest < size; ++rest) {
        const LinearCase remainder{by.guard, {}, sign * rest};
        LinearCase quotient = weighted(dividend, sign, remainder, -sign);
        quotient.divisor = modest(quotient.divisor * size);
        addCase(cases, wantsRemainder ? remainder : quotient,
                guardWith(quotient, LinearComparison::Kind::Multiple, 0, quotient.divisor));
    }
}

LinearCase productOfCases(const LinearCase& one, const LinearCase& other)
{
    if (!one.isConstant() && !other.isConstant())
        throw NotLinear();
    return one.isConstant() ? weighted(other, one.value(), {one.guard}, 0)
                            : weighted(one, other.value(), {other.guard}, 0);
}

LinearCase powerOfCases(const LinearCase& base, const LinearCase& exponent)
{
    if (!exponent.isConstant() || exponent.value() < 0 || exponent.value() > 64)
        throw NotLinear();
    LinearCase power{together(base.guard, exponent.guard), {}, 1};
    for (int factor = 0; factor < exponent.value(); ++factor)
        power = productOfCases(power, {{}, base.factors, base.constant, base.divisor});
    return power;
}

} // namespace

/// Splits a formula into cases until only linear comparisons are left.
class Formula::Splitting {
public:
    explicit Splitting(const std::vector<Node>& nodes) : m_nodes(nodes) {}

    /// Where the node's condition has that truth.
    Alternatives alternativesOf(int index, bool truth) const
    {
        const Node& node = m_nodes[index];
        if (node.op == Op::Not)
            return alternativesOf(node.first, !truth);
        if (node.op >= Op::Rook && node.op <= Op::Knight) {
            const Formula spelled = parse(node.op == Op::Rook    ? u"i == 0 or j == 0"
                                          : node.op == Op::Queen ? u"i == 0 or j == 0 or i == j"
                                                                 : u"i == 1 and j == 2 or i == 2 and j == 1");
            return Splitting(spelled.m_nodes)
                .alternativesOf(static_cast<int>(spelled.m_nodes.size()) - 1, truth);
        }
        if (node.op == Op::Equal || node.op == Op::Less)
            return compared(node, truth);
        if (node.op != Op::And && node.op != Op::Or)
            throw NotLinear();
        const Alternatives first = alternativesOf(node.first, truth);
        const Alternatives second = alternativesOf(node.second, truth);
        const bool needsBoth = (node.op == Op::And) == truth;
        if ((needsBoth ? first.size() * second.size() : first.size() + second.size()) > mostCases)
            throw NotLinear();
        Alternatives both;
        for (const Clause& other : second) {
            for (const Clause& one : needsBoth ? first : Alternatives(1))
                both.push_back(together(one, other));
        }
        if (!needsBoth)
            both.insert(both.begin(), first.begin(), first.end());
        return both;
    }

private:
    Alternatives compared(const Node& node, bool truth) const
    {
        using enum LinearComparison::Kind;
        Alternatives found;
        const LinearCases seconds = casesOf(node.second);
        for (const LinearCase& first : casesOf(node.first)) {
            for (const LinearCase& second : seconds) {
                const LinearCase gap =
                    truth ? weighted(second, 1, first, -1) : weighted(first, 1, second, -1);
                if (const std::optional<Clause> clause = node.op == Op::Equal
                                                             ? guardWith(gap, truth ? Zero : NotZero)
                                                             : guardWith(gap, Positive, truth ? 0 : 1))
                    found.push_back(*clause);
            }
            if (found.size() > mostCases)
                throw NotLinear();
        }
        return found;
    }

    LinearCases casesOf(int index) const
    {
        // i is x − u, and j is y − v.
        constexpr std::array<std::array<std::int64_t, 4>, 4> variables{
            {{1, 0, -1, 0}, {0, 1, 0, -1}, {1, 0, 0, 0}, {0, 1, 0, 0}}};
        const Node& node = m_nodes[index];
        if (node.op <= Op::Variable)
            return {node.op == Op::Literal ? LinearCase{{}, {}, modest(node.value)}
                                           : LinearCase{{}, variables.at(node.value)}};
        LinearCases cases;
        const LinearCases seconds = isUnary(node.op) ? LinearCases(1) : casesOf(node.second);
        for (const LinearCase& first : casesOf(node.first)) {
            for (const LinearCase& second : seconds) {
                addCases(cases, node.op, first, second);
                if (cases.size() > mostCases)
                    throw NotLinear();
            }
        }
        return cases;
    }

    static void addCases(LinearCases& cases, Op op, const LinearCase& first, const LinearCase& second)
    {
        if (op == Op::Add || op == Op::Subtract)
            cases.push_back(weighted(first, 1, second, op == Op::Add ? 1 : -1));
        else if (op == Op::Multiply || op == Op::Power)
            cases.push_back(op == Op::Power ? powerOfCases(first, second) : productOfCases(first, second));
        else if (op == Op::Divide || op == Op::Remainder)
            addDivision(cases, first, second, op == Op::Remainder);
        else if (op == Op::Min || op == Op::Max)
            addLarger(cases, first, second, op == Op::Max);
        else if (op == Op::Abs)
            addLarger(cases, first, weighted({{}, first.factors, first.constant, first.divisor}, -1, {}, 0),
                      true);
        else
            throw NotLinear();
    }

    const std::vector<Node>& m_nodes;
};

std::optional<Alternatives> Formula::linear() const
{
    try {
        return Splitting(m_nodes).alternativesOf(static_cast<int>(m_nodes.size()) - 1, true);
    } catch (const NotLinear&) {
        return std::nullopt;
    }
}

} // namespace wythoff
