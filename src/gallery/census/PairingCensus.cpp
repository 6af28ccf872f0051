#include "gallery/census/Census.h"

#include "common/text/InputError.h"
#include "gallery/games/parts/CramSolver.h"
#include "gallery/search/MaskMap.h"

#include <bit>

namespace wythoff::gallery {
namespace {

/// Visits every set of free squares that play can reach. A set is a mask over the start's free squares.
class PairingCount {
    Q_DECLARE_TR_FUNCTIONS(PairingCount)

public:
    static constexpr int mostSquares = 25;

    PairingCount(Grid grid, Progress& progress)
        : m_grid(std::move(grid)), m_cells(m_grid.emptyCells()), m_progress(progress)
    {
        if (m_cells.size() > mostSquares)
            throw InputError(tr("This census takes at most %1 free squares.").arg(mostSquares));
        for (const Move& domino : CramSolver::dominoesOn(m_grid))
            m_dominoes.push_back(1U << indexIn(m_cells, m_grid.cellOf(domino[0].spot)) |
                                 1U << indexIn(m_cells, m_grid.cellOf(domino[1].spot)));
        visit((1U << m_cells.size()) - 1);
    }

    CensusResult findings() const
    {
        CensusResult found{"cram",
                           tr("A simple check says that you win if some move leaves a board that looks "
                              "the same after a half turn. It is wrong %1 times out of %2. A careful "
                              "check also makes sure that no domino is its own twin.")
                               .arg(m_wrong.count)
                               .arg(m_fires.count)};
        found.add("positions", tr("Positions that can arise"), std::ssize(m_seen), m_grid.text());
        found.add("fires", tr("The simple check says “win”"), m_fires);
        found.add("wrong", tr("… and is wrong"), m_wrong);
        found.add("repaired-fires", tr("The careful check says “win”"), m_repairedFires);
        found.add("repaired-wrong", tr("… and is wrong"), m_repairedWrong);
        found.add("half-turn", tr("Paired by a half turn"), m_halfTurn);
        found.add("quarter-turn", tr("Kept by a quarter turn"), m_quarterTurn);
        return found;
    }

private:
    struct Seen {
        bool isLost;
        HalfTurn halfTurn;
    };

    Seen visit(std::uint32_t free)
    {
        if (const auto known = m_seen.find(free); known != m_seen.end())
            return known->second;
        m_progress.checkpoint();
        bool isLost = true;
        HalfTurn best = HalfTurn::Fails;
        for (const std::uint32_t domino : m_dominoes) {
            if ((free & domino) == domino) {
                const Seen option = visit(free ^ domino);
                isLost = isLost && !option.isLost;
                best = std::max(best, option.halfTurn);
            }
        }
        Cells cells;
        for (std::uint32_t rest = free; rest != 0; rest &= rest - 1)
            cells.push_back(m_cells[std::countr_zero(rest)]);
        const Seen seen{isLost, halfTurnOf(cells)};
        const auto countIf = [&](bool holds, Tally& tally) {
            if (holds)
                tally.add([&] { return textWith(cells); });
        };
        countIf(best != HalfTurn::Fails, m_fires);
        countIf(best != HalfTurn::Fails && isLost, m_wrong);
        countIf(best == HalfTurn::Pairs, m_repairedFires);
        countIf(best == HalfTurn::Pairs && isLost, m_repairedWrong);
        countIf(seen.halfTurn == HalfTurn::Pairs, m_halfTurn);
        countIf(quarterTurnPairs(cells), m_quarterTurn);
        m_seen.emplace(free, seen);
        return seen;
    }

    QString textWith(const Cells& free) const
    {
        Grid grid{m_grid.columns, std::string(m_grid.squares.size(), Grid::covered)};
        for (const Cell& cell : free)
            grid.squares[grid.spotOf(cell)] = Grid::empty;
        return grid.text();
    }

    Grid m_grid;
    Cells m_cells;
    Progress& m_progress;
    std::vector<std::uint32_t> m_dominoes;
    MaskMap<std::uint32_t, Seen> m_seen;
    Tally m_fires;
    Tally m_wrong;
    Tally m_repairedFires;
    Tally m_repairedWrong;
    Tally m_halfTurn;
    Tally m_quarterTurn;
};

} // namespace

Census pairingCensus()
{
    return {"pairing",
            "cram",
            PairingCount::tr("Does pairing work?"),
            PairingCount::tr("Give a board, as in 4x5."),
            {"4x5"},
            [](const QStringList& arguments, Progress& progress) {
                return PairingCount(Grid::read(arguments.join(u' ')), progress).findings();
            }};
}

} // namespace wythoff::gallery
