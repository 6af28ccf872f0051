#include "queen/game/Formula.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace wythoff {
namespace {

using Interval = Formula::Interval;

/// Products of numbers below this cannot overflow.
constexpr std::int64_t smallFactor = std::int64_t{1} << 31;
/// So that a sum of two values always fits.
constexpr std::int64_t largestValue = 4'000'000'000'000'000'000;

Interval truthOf(bool isSure, bool isPossible)
{
    return {isSure ? 1 : 0, isPossible ? 1 : 0};
}

Interval negated(const Interval& range)
{
    return {range.high == INT64_MAX ? INT64_MIN : -range.high,
            range.low == INT64_MIN ? INT64_MAX : -range.low};
}

/// Of two ends on the same side. A result that is far out gives way to `none`, which claims nothing.
std::int64_t endSum(std::int64_t one, std::int64_t other, std::int64_t none)
{
    return one == none || other == none || std::abs(one + other) > largestValue ? none : one + other;
}

Interval sumOf(const Interval& one, const Interval& other)
{
    return {endSum(one.low, other.low, INT64_MIN), endSum(one.high, other.high, INT64_MAX)};
}

Interval productOf(const Interval& one, const Interval& other)
{
    if (std::min(one.low, other.low) < 0 || std::max(one.low, other.low) >= smallFactor)
        return {};
    const bool isBounded = std::max(one.high, other.high) < smallFactor / 2;
    return {std::min(one.low * other.low, largestValue), std::min(one.high, other.high) == 0 ? 0
                                                         : isBounded ? one.high * other.high
                                                                     : INT64_MAX};
}

Interval quotientOf(const Interval& dividend, const Interval& divisor)
{
    if (dividend.low < 0 || divisor.low < 1)
        return {};
    return {dividend.low / divisor.high,
            dividend.high == INT64_MAX ? INT64_MAX : dividend.high / divisor.low};
}

Interval remainderOf(const Interval& dividend, const Interval& divisor)
{
    if (divisor.low < 1 || divisor.high == INT64_MAX)
        return {};
    const bool staysInOneRound = dividend.low >= 0 && dividend.high < INT64_MAX &&
                                 divisor.low == divisor.high &&
                                 dividend.low / divisor.low == dividend.high / divisor.low;
    return staysInOneRound ? Interval{dividend.low % divisor.low, dividend.high % divisor.low}
                           : Interval{0, divisor.high - 1};
}

/// The estimate is only a start: the loops make it exact.
std::int64_t wholeRoot(std::int64_t number)
{
    auto root = static_cast<std::int64_t>(std::sqrt(static_cast<double>(number)));
    while (root * root > number)
        --root;
    while ((root + 1) * (root + 1) <= number)
        ++root;
    return root;
}

bool isFibonacci(std::int64_t number)
{
    std::int64_t term = 0;
    for (std::int64_t before = 1; term < number;)
        before = std::exchange(term, term + before);
    return term == number;
}

} // namespace

class Formula::Evaluation {
public:
    Evaluation(const Node* nodes, Cell square, Step move)
        : m_nodes(nodes), m_variables{move.dx, move.dy, square.x, square.y}
    {
    }

    Fault fault() const { return m_fault; }

    std::int64_t valueOf(int index)
    {
        const Node& node = m_nodes[index];
        const std::int64_t i = m_variables[0];
        const std::int64_t j = m_variables[1];
        if (node.op > Op::Knight)
            return combine(node);
        if (node.op <= Op::Variable)
            return node.op == Op::Literal ? node.value : m_variables[node.value];
        return static_cast<std::int64_t>(
            node.op == Op::Knight ? i * j == 2 : i == 0 || j == 0 || (node.op == Op::Queen && i == j));
    }

private:
    std::int64_t combine(const Node& node)
    {
        const std::int64_t a = valueOf(node.first);
        switch (node.op) {
        case Op::And:
            return a == 0 ? 0 : valueOf(node.second);
        case Op::Or:
            return a != 0 ? 1 : valueOf(node.second);
        case Op::Not:
            return 1 - a;
        case Op::Abs:
            return std::abs(a);
        case Op::Gcd:
            return std::gcd(a, valueOf(node.second));
        case Op::Xor:
            return checked(a ^ valueOf(node.second));
        case Op::Isqrt:
            return a < 0 ? fail(Fault::NegativeRoot) : wholeRoot(a);
        case Op::Fib:
            return static_cast<std::int64_t>(isFibonacci(a));
        case Op::Equal:
            return static_cast<std::int64_t>(a == valueOf(node.second));
        case Op::Less:
            return static_cast<std::int64_t>(a < valueOf(node.second));
        case Op::Min:
            return std::min(a, valueOf(node.second));
        case Op::Max:
            return std::max(a, valueOf(node.second));
        case Op::Add:
            return checked(a + valueOf(node.second));
        case Op::Subtract:
            return checked(a - valueOf(node.second));
        case Op::Multiply:
            return product(a, valueOf(node.second));
        case Op::Power:
            return power(a, valueOf(node.second));
        default:
            return divide(a, valueOf(node.second), node.op == Op::Remainder);
        }
    }

    std::int64_t fail(Fault fault)
    {
        m_fault = m_fault == Fault::None ? fault : m_fault;
        return 0;
    }

    std::int64_t checked(std::int64_t value)
    {
        return std::abs(value) > largestValue ? fail(Fault::Overflow) : value;
    }

    std::int64_t product(std::int64_t a, std::int64_t b)
    {
        if (std::max(std::abs(a), std::abs(b)) >= smallFactor && b != 0 &&
            std::abs(a) > largestValue / std::abs(b))
            return fail(Fault::Overflow);
        return checked(a * b);
    }

    std::int64_t power(std::int64_t base, std::int64_t exponent)
    {
        if (exponent < 0)
            return fail(Fault::NegativePower);
        std::int64_t result = 1;
        // Past 64 only the exponent's parity can matter.
        for (exponent = std::min(exponent, 64 + exponent % 2); exponent > 0; --exponent)
            result = product(result, base);
        return result;
    }

    std::int64_t divide(std::int64_t a, std::int64_t b, bool wantsRemainder)
    {
        if (b == 0)
            return fail(Fault::DivisionByZero);
        const std::int64_t quotient = a / b - (a % b != 0 && (a < 0) != (b < 0) ? 1 : 0);
        return wantsRemainder ? a - quotient * b : quotient;
    }

    const Node* m_nodes;
    std::array<std::int64_t, 4> m_variables;
    Fault m_fault = Fault::None;
};

bool Formula::usesSquare() const
{
    return std::any_of(m_nodes.begin(), m_nodes.end(),
                       [](const Node& node) { return node.op == Op::Variable && node.value >= 2; });
}

bool Formula::usesMove() const
{
    return std::any_of(m_nodes.begin(), m_nodes.end(), [](const Node& node) {
        return node.op == Op::Variable ? node.value < 2 : node.op >= Op::Rook && node.op <= Op::Knight;
    });
}

double Formula::scale() const
{
    constexpr double beyondAnyBoard = 1e18;
    std::vector<double> scales;
    for (const Node& node : m_nodes) {
        double scale = node.op == Op::Literal  ? static_cast<double>(node.value)
                       : node.op == Op::Knight ? 2
                                               : 0;
        if (node.op > Op::Knight) {
            const double a = scales[node.first];
            const double b = isUnary(node.op) ? 0 : scales[node.second];
            const bool multiplies = node.op == Op::Multiply || node.op == Op::Divide || node.op == Op::Less;
            scale = std::max({a, b,
                              node.op == Op::Add || node.op == Op::Subtract ? a + b
                              : node.op == Op::Power                        ? std::pow(a, b)
                              : multiplies                                  ? a * b
                                                                            : 0});
        }
        scales.push_back(std::min(scale, beyondAnyBoard));
    }
    return std::max(1.0, scales.back());
}

Formula::Verdict Formula::at(Cell square, Step move) const
{
    Evaluation evaluation(m_nodes.data(), square, move);
    const bool holds = evaluation.valueOf(static_cast<int>(m_nodes.size()) - 1) != 0;
    return {holds && evaluation.fault() == Fault::None, evaluation.fault()};
}

bool Formula::holdsThroughout(const std::array<Interval, 4>& variables) const
{
    return rangeOf(m_nodes.back(), variables).low == 1;
}

bool Formula::failsThroughout(const std::array<Interval, 4>& variables) const
{
    return rangeOf(m_nodes.back(), variables).high == 0 && !mayFault(m_nodes.back(), variables);
}

bool Formula::mayFault(const Node& node, const std::array<Interval, 4>& variables) const
{
    if (node.op <= Op::Knight)
        return false;
    const Node& first = m_nodes[node.first];
    if (mayFault(first, variables) || (node.op == Op::Isqrt && rangeOf(first, variables).low < 0))
        return true;
    if (isUnary(node.op) || (node.op == Op::And && rangeOf(first, variables).high == 0) ||
        (node.op == Op::Or && rangeOf(first, variables).low == 1))
        return false;
    const Interval range = rangeOf(node, variables);
    return range.low == INT64_MIN || range.high == INT64_MAX || mayFault(m_nodes[node.second], variables);
}

Interval Formula::rangeOf(const Node& node, const std::array<Interval, 4>& variables) const
{
    if (node.op <= Op::Variable)
        return node.op == Op::Literal ? Interval{node.value, node.value} : variables.at(node.value);
    if (node.op <= Op::Knight) {
        const std::int64_t larger = std::max(variables[0].low, variables[1].low);
        const std::int64_t smaller = std::min(variables[0].high, variables[1].high);
        if (node.op == Op::Knight)
            return truthOf(false, larger <= 2);
        return truthOf(smaller == 0, std::min(variables[0].low, variables[1].low) == 0 ||
                                         (node.op == Op::Queen && larger <= smaller));
    }
    const Interval a = rangeOf(m_nodes[node.first], variables);
    const Interval b = isUnary(node.op) ? a : rangeOf(m_nodes[node.second], variables);
    switch (node.op) {
    case Op::Add:
        return sumOf(a, b);
    case Op::Subtract:
        return sumOf(a, negated(b));
    case Op::Multiply:
        return productOf(a, b);
    case Op::Divide:
        return quotientOf(a, b);
    case Op::Remainder:
        return remainderOf(a, b);
    case Op::Fib:
        return truthOf(false, true);
    case Op::Min:
    case Op::And:
        return {std::min(a.low, b.low), std::min(a.high, b.high)};
    case Op::Max:
    case Op::Or:
        return {std::max(a.low, b.low), std::max(a.high, b.high)};
    case Op::Abs:
        return {std::max({std::int64_t{0}, a.low, negated(a).low}), std::max(a.high, negated(a).high)};
    case Op::Not:
        return {1 - a.high, 1 - a.low};
    case Op::Equal:
        return truthOf(a.low == b.high && a.high == b.low, a.low <= b.high && b.low <= a.high);
    case Op::Less:
        return truthOf(a.high < b.low, a.low < b.high);
    default:
        return {};
    }
}

} // namespace wythoff
