#pragma once

#include "gallery/games/ValuedGame.h"
#include "gallery/solver/BitRules.h"

#include <map>

namespace wythoff::gallery {

/// A partizan game on squares, whose board falls into regions.
class GridGame : public ValuedGame {
public:
    std::vector<Part> partsOf(const Board& board) const override;

    /// It looks a few moves ahead, as far as a fixed amount of work allows.
    Move guess(const Board& board, Side mover, std::size_t seed, Progress& progress) const override;

    /// A guess at who is ahead: above 0 for Left.
    virtual int estimate(const Grid& grid) const = 0;
    /// As in BitRules.h.
    virtual std::optional<int> idealOption(const Grid& /*region*/, Side /*side*/) const
    {
        return std::nullopt;
    }

protected:
    /// The squares that still take part.
    static Cells liveCells(const Grid& grid);
    /// The number of its blocks of 2 × 2 live squares, on which the cost of a region mostly depends.
    static int thickness(const Grid& grid);

private:
    virtual std::vector<Cells> regions(const Grid& grid) const { return regionsOf(liveCells(grid)); }
};

/// One whose moves name a piece, and then the squares that it goes to.
class PieceGame : public GridGame {
public:
    /// A second click on the last square takes it back.
    Move withPick(Move picks, const Pick& pick) const override;
};

/// The free squares of Domineering, or a layer for each side, as BitRules.h has them. No value if the grid is
/// too large for that.
std::optional<std::array<Bits, 2>> layersOf(const Grid& grid);

/// On bitboards where a region fits them, and otherwise by the game's own moves.
template <typename Rules>
class GridEvaluator : public Evaluator {
public:
    explicit GridEvaluator(const GridGame& game) : m_game(game) {}

    Value valueOf(const Board& board) override
    {
        if (const std::optional<Value> value = onBits(std::get<Grid>(board)))
            return *value;
        table().budget().spend(spotCount(board));
        Value sum = Value::Zero;
        for (const ValuedGame::Part& part : m_game.partsOf(board))
            sum = table().add(sum, regionValue(std::get<Grid>(part.board)));
        return sum;
    }

private:
    std::optional<Value> onBits(const Grid& grid)
    {
        const std::optional<std::array<Bits, 2>> layers = layersOf(grid);
        if (!layers)
            return std::nullopt;
        typename Rules::Position position{};
        std::copy_n(layers->begin(), position.size(), position.begin());
        return m_onBits.valueOf(position);
    }

    Value regionValue(const Grid& region)
    {
        if (const std::optional<Value> value = onBits(region))
            return *value;
        const std::pair key(region.columns, region.squares);
        if (const auto known = m_wide.find(key); known != m_wide.end())
            return known->second;
        Options options;
        for (const Side side : {Side::Left, Side::Right}) {
            const std::optional<int> ideal = m_game.idealOption(region, side);
            m_game.forEachMove(region, side, [&](const Move& move) {
                const Value option = valueOf(m_game.after(region, side, move));
                options.at(indexOf(side)).push_back(option);
                return !ideal || option != table().number(*ideal);
            });
        }
        const Value value = table().make(std::move(options));
        table().budget().hold(120 + region.squares.size());
        return m_wide[key] = value;
    }

    const GridGame& m_game;
    RegionValues<Rules> m_onBits{table()};
    std::map<std::pair<int, std::string>, Value> m_wide;
};

} // namespace wythoff::gallery
