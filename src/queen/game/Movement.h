#pragma once

#include "queen/game/FormulaMoves.h"

namespace wythoff {

/// The moves first + k·step, k ≥ 0, for each of `firsts`. With a zero step they are single leaps.
struct Direction {
    Step step;
    std::vector<Step> firsts;

    bool operator==(const Direction& other) const = default;
};

/// Where a queen may go, whoever's turn it is. Whoever builds one adds each move only once.
class Movement {
public:
    static Movement rook();
    static Movement queen();
    /// It has no directions, and nothing may be added to it.
    static Movement of(std::shared_ptr<const FormulaMoves> formula);

    /// Adds first + k·step and, where that differs, its mirror image.
    Movement& addLine(Step first, Step step);
    Movement& addSlide(Step step) { return addLine(step, step); }
    Movement& addLeap(Step leap) { return addLine(leap, {}); }
    /// The moves (i, j) with |i − j| < width that take at least `least` from each pile.
    Movement& addBand(int width, int least = 1);
    /// From unequal piles: dx from the smaller with dy from the larger.
    Movement& addUnequalLeap(Step leap);
    /// Both piles whole, when they differ by `gap`.
    Movement& addSweep(int gap);
    /// Takes the squares with x < size.dx and y < size.dy off the board.
    Movement& removeCorner(Step size);

    const std::vector<Direction>& directions() const { return m_directions; }
    /// Null for most rules.
    const FormulaMoves* formula() const { return m_formula.get(); }
    Step missingCorner() const { return m_missingCorner; }
    /// The same moves as the text of a formula.
    std::string condition() const;
    bool hasSpecialMoves() const { return m_unequalLeap || m_sweepGap; }

    template <typename Int>
    bool onBoard(const Int& x, const Int& y) const
    {
        return x >= 0 && y >= 0 && (x >= m_missingCorner.dx || y >= m_missingCorner.dy);
    }
    bool onBoard(const Square& square) const { return onBoard(square.x, square.y); }

    SquareSet options(const Square& from) const;
    /// False where options() would take long before the square is solved.
    bool hasOptionsAtHand(const Square& from) const
    {
        return !m_formula || m_formula->hasOptionsAtHand(from);
    }
    bool allows(const Square& from, const Square& to) const;
    bool hasOption(const Square& from) const;

    /// Visits the options that depend on the square, and so lie in no direction.
    template <typename Int, typename Visit>
    void forEachSpecialOption(const Int& x, const Int& y, Visit visit) const
    {
        bool reachedCorner = false;
        if (m_unequalLeap && x != y) {
            const Step leap = x < y ? *m_unequalLeap : m_unequalLeap->mirrored();
            if (x >= leap.dx && y >= leap.dy) {
                reachedCorner = x == leap.dx && y == leap.dy;
                visit(Int(x - leap.dx), Int(y - leap.dy));
            }
        }
        if (m_sweepGap && !reachedCorner && x > 0 && y > 0 && (x - y == *m_sweepGap || y - x == *m_sweepGap))
            visit(Int(0), Int(0));
    }

    /// The squares of options(), one by one in machine integers.
    template <typename Visit>
    void forEachOption(Cell from, Visit visit) const
    {
        if (m_formula)
            m_formula->forEachOption(from, std::ref(visit));
        for (const Direction& direction : m_directions) {
            for (const Step first : direction.firsts) {
                Cell to{from.x - first.dx, from.y - first.dy};
                for (; onBoard(to.x, to.y); to = {to.x - direction.step.dx, to.y - direction.step.dy}) {
                    visit(to);
                    if (direction.step.isZero())
                        break;
                }
            }
        }
        forEachSpecialOption(from.x, from.y, [&](std::int64_t x, std::int64_t y) { visit(Cell{x, y}); });
    }

    bool operator==(const Movement& other) const = default;

private:
    void addOneLine(Step first, Step step);
    BigInt lengthFrom(const Square& first, Step step) const;

    std::vector<Direction> m_directions;
    std::optional<Step> m_unequalLeap;
    std::optional<int> m_sweepGap;
    Step m_missingCorner;
    std::shared_ptr<const FormulaMoves> m_formula;
};

} // namespace wythoff
