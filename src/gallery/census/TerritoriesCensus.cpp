#include "gallery/census/Census.h"

#include "common/text/InputError.h"
#include "gallery/games/Catalogue.h"
#include "gallery/games/ValuedGame.h"

#include <algorithm>

namespace wythoff::gallery {
namespace {

/// Boards with one amazon, on which every other square is free or burnt.
class TerritoriesCount {
    Q_DECLARE_TR_FUNCTIONS(TerritoriesCount)

public:
    explicit TerritoriesCount(Progress& progress)
    {
        m_values->table().budget().renew(Budget::full, &progress);
    }

    void visit(int rows, int columns)
    {
        Grid grid{columns, std::string(static_cast<std::size_t>(rows) * columns, Grid::empty),
                  Grid::Pieces::Amazons};
        for (unsigned live = 1; live < 1U << grid.size(); ++live) {
            for (int spot = 0; spot < grid.size(); ++spot)
                grid.squares[spot] = (live >> spot & 1U) != 0 ? Grid::empty : Grid::covered;
            const std::vector<ValuedGame::Part> regions = m_game->partsOf(grid);
            for (const Cell& cell : grid.emptyCells())
                visitBoard(grid, grid.spotOf(cell), regions);
        }
    }

    std::int64_t boards() const { return m_boards; }
    const Tally& wasteful() const { return m_wasteful; }

private:
    void visitBoard(Grid grid, int amazon, const std::vector<ValuedGame::Part>& regions)
    {
        const auto own =
            std::find_if(regions.begin(), regions.end(), [amazon](const ValuedGame::Part& region) {
                return std::binary_search(region.spots.begin(), region.spots.end(), amazon);
            });
        ++m_boards;
        m_values->table().budget().spend();
        grid.squares[amazon] = grid.pieceOf(Side::Left);
        if (m_values->valueOf(grid) !=
            m_values->table().number(own == regions.end() ? 0 : std::ssize(own->spots) - 1))
            m_wasteful.add([&] { return grid.text(); }, std::ssize(grid.emptyCells()));
    }

    std::shared_ptr<const ValuedGame> m_game = std::static_pointer_cast<const ValuedGame>(makeAmazons());
    std::unique_ptr<Evaluator> m_values = m_game->makeEvaluator();
    std::int64_t m_boards = 0;
    Tally m_wasteful;
};

CensusResult countTerritories(const QStringList& arguments, Progress& progress)
{
    constexpr int mostSquares = 16;
    const Grid size = Grid::read(arguments.join(u' '));
    if (size.size() > mostSquares || std::ssize(size.emptyCells()) < size.size())
        throw InputError(
            TerritoriesCount::tr("The board may have up to %1 squares, all free.").arg(mostSquares));
    TerritoriesCount count(progress);
    if (std::min(size.rows(), size.columns) > 1)
        count.visit(size.rows(), size.columns);
    for (int length = 1; std::min(size.rows(), size.columns) == 1 && length <= size.size(); ++length)
        count.visit(1, length);
    CensusResult found{
        "amazons", TerritoriesCount::tr(
                       "Alone in a region, an amazon can often use every free square, and on a strip she "
                       "always can. But where squares touch only at corners, she may have to waste some.")};
    found.add("boards", TerritoriesCount::tr("Boards with one amazon"), count.boards());
    found.add("worth-less", TerritoriesCount::tr("She must waste a square"), count.wasteful());
    if (count.wasteful().count == 0) {
        TerritoriesCount wider(progress);
        wider.visit(2, 3);
        found.add({}, TerritoriesCount::tr("2 × 3 boards where she must"), wider.wasteful());
    }
    return found;
}

} // namespace

Census territoriesCensus()
{
    return {"territories",
            "amazons",
            TerritoriesCount::tr("Can an amazon use all her squares?"),
            TerritoriesCount::tr("Give a board, as in 3x3. A strip counts the shorter ones too."),
            {"1x12"},
            countTerritories};
}

} // namespace wythoff::gallery
