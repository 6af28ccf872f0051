#pragma once

#include "queen/game/Ray.h"
#include "queen/game/Sighting.h"

#include <functional>
#include <memory>
#include <span>

namespace wythoff {

class MoveTargets;

/// Squares that may be too many to list, such as a queen's options or her winning moves. Cheap to copy.
/// They lie on rays; or, as a formula's may lie anywhere, they are bits of a grid, or far out an automaton's
/// targets, in order of x and then y.
class SquareSet {
public:
    /// A bit for each square from the corner to `last`.
    class Grid {
    public:
        explicit Grid(Cell last) : m_words(last.y / 64 + 1), m_bits((last.x + 1) * m_words) {}

        std::int64_t columns() const { return std::ssize(m_bits) / m_words; }
        std::span<std::uint64_t> column(std::int64_t x)
        {
            return std::span(m_bits).subspan(x * m_words, m_words);
        }
        std::span<const std::uint64_t> column(std::int64_t x) const
        {
            return std::span(m_bits).subspan(x * m_words, m_words);
        }
        void keepIf(const std::function<bool(Cell)>& stays);

    private:
        std::int64_t m_words;
        std::vector<std::uint64_t> m_bits;
    };

    SquareSet(Rays rays = {}) : m_rays(std::move(rays)) {}
    explicit SquareSet(Grid grid);
    explicit SquareSet(std::shared_ptr<const MoveTargets> targets) : m_targets(std::move(targets)) {}
    static SquareSet of(std::vector<Square> squares);

    /// Empty for the other kinds.
    const Rays& rays() const { return m_rays; }
    /// Null for rays.
    const Grid* grid() const { return m_grid ? &m_grid->bits : nullptr; }

    bool isOnRays() const { return !m_grid && !m_targets; }
    BigInt count() const;
    bool empty() const { return isOnRays() ? m_rays.empty() : count() == 0; }
    bool contains(const Square& square) const;
    Square at(const BigInt& index) const;
    /// Until the visitor returns false.
    void forEach(const std::function<bool(const Square&)>& visit) const;
    std::vector<Square> first(std::size_t most) const;
    /// The first square of each ray; the lowest and the highest of each column of a grid; an automaton's
    /// first and last.
    std::vector<Square> ends() const;
    /// A grid's squares in the region. Where they are more than `most`, one stands for each block of them.
    std::vector<Cell> cellsIn(const Region& region, std::size_t most) const;
    /// The same for an automaton's.
    Sighting sight(const Region& region, std::size_t most) const;

private:
    struct CountedGrid {
        Grid bits;
        /// How many lie left of each column, and last how many in all.
        std::vector<std::int64_t> before;
    };

    Rays m_rays;
    std::shared_ptr<const CountedGrid> m_grid;
    std::shared_ptr<const MoveTargets> m_targets;
};

} // namespace wythoff
