#pragma once

#include "queen/game/Square.h"

#include <array>
#include <exception>
#include <optional>
#include <string>
#include <vector>

namespace wythoff {

struct LinearComparison;

/// A mistake in a formula's text.
struct FormulaError : std::exception {
    enum class Cause {
        UnknownWord,
        NeedsValue,
        NeedsOperator,
        NeedsOpening,
        NeedsClosing,
        NeedsComma,
        NeedsNumber,
        NeedsCondition,
        LongNumber,
        TooDeep,
        AddsCounters
    };

    FormulaError(Cause found, std::size_t from, std::size_t to) : cause(found), begin(from), end(to) {}
    Cause cause;
    std::size_t begin;
    std::size_t end;
};

/// A condition on the move that takes i and j from the piles x and y.
class Formula {
public:
    static constexpr int deepest = 30;

    enum class Fault { None, DivisionByZero, Overflow, NegativePower, NegativeRoot };

    struct Verdict {
        /// False after a fault.
        bool holds;
        Fault fault;
    };

    /// Both ends are included, and the extremes of the type stand for no end.
    struct Interval {
        std::int64_t low = INT64_MIN;
        std::int64_t high = INT64_MAX;
    };

    /// Throws FormulaError.
    static Formula parse(std::u16string_view text);

    /// In its one spelling.
    const std::string& text() const { return m_text; }
    bool usesSquare() const;
    bool usesMove() const;
    /// The same condition as comparisons of sums. No value if it multiplies or divides by what is no
    /// constant, uses gcd, isqrt, xor or fib, or falls into too many cases.
    std::optional<std::vector<std::vector<LinearComparison>>> linear() const;
    /// About the largest number that it speaks of, such as 400 for x/20 < 20.
    double scale() const;
    /// The first comparison that only a negative i or j could satisfy, so that it allows no move.
    const std::optional<FormulaError>& slip() const { return m_slip; }
    Verdict at(Cell square, Step move) const;
    /// True only where interval arithmetic proves it, for all i, j, x and y in those intervals.
    bool holdsThroughout(const std::array<Interval, 4>& variables) const;
    /// The same for a condition that is false there, and meets no fault on the way.
    bool failsThroughout(const std::array<Interval, 4>& variables) const;
    bool mayFault(const std::array<Interval, 4>& variables) const
    {
        return mayFault(m_nodes.back(), variables);
    }

private:
    class Parser;
    class Evaluation;
    class Splitting;

    enum class Op {
        Literal,
        Variable,
        Rook,
        Queen,
        Knight,
        Add,
        Subtract,
        Multiply,
        Divide,
        Remainder,
        Power,
        Min,
        Max,
        Abs,
        Gcd,
        Xor,
        Isqrt,
        Equal,
        Less,
        Fib,
        Not,
        And,
        Or
    };

    struct Node {
        Op op;
        /// Indices of earlier nodes.
        int first = 0;
        int second = 0;
        /// A literal; or 0 to 3 for i, j, x and y.
        std::int64_t value = 0;
    };

    static bool isUnary(Op op) { return op == Op::Abs || op == Op::Isqrt || op == Op::Fib || op == Op::Not; }
    Interval rangeOf(const Node& node, const std::array<Interval, 4>& variables) const;
    bool mayFault(const Node& node, const std::array<Interval, 4>& variables) const;

    std::string m_text;
    /// The last is the whole condition.
    std::vector<Node> m_nodes;
    std::optional<FormulaError> m_slip;
};

} // namespace wythoff
