#include "gallery/census/Census.h"

#include "common/text/InputError.h"
#include "gallery/games/Catalogue.h"
#include "gallery/search/MaskMap.h"

#include <algorithm>
#include <map>

namespace wythoff::gallery {
namespace {

/// Searches of Domineering that use no symmetry and no regions, and differ only in the order of the moves.
class MoveOrdersCount {
    Q_DECLARE_TR_FUNCTIONS(MoveOrdersCount)

public:
    MoveOrdersCount(const Grid& grid, Progress& progress) : m_progress(progress)
    {
        const Cells cells = grid.emptyCells();
        if (cells.size() > mostFree)
            throw InputError(tr("The board may have up to %1 free squares.").arg(mostFree));
        m_start = (Free{1} << cells.size()) - 1;
        for (const Side side : {Side::Left, Side::Right}) {
            for (const Move& move : makeDomineering()->moves(grid, side, SIZE_MAX))
                m_dominoes.at(indexOf(side))
                    .push_back(Free{1} << indexIn(cells, grid.cellOf(move[0].spot)) |
                               Free{1} << indexIn(cells, grid.cellOf(move[1].spot)));
        }
    }

    CensusResult findings()
    {
        for (const Side side : {Side::Left, Side::Right})
            search(m_start, side, {}, m_all);
        CensusResult found{"domineering"};
        found.add("turns", tr("Turns that can arise"), std::ssize(m_all));
        std::vector<std::int64_t> counts;
        const auto add = [&](const QString& key, const QString& title, const Rank& rank) {
            std::int64_t& count = counts.emplace_back();
            for (const Side side : {Side::Left, Side::Right}) {
                Verdicts seen;
                search(m_start, side, rank, seen);
                count += std::ssize(seen);
            }
            found.add(key, title, count);
        };
        const auto isLoss = [this](Free option, Side mover) {
            return m_all.at(keyOf(option, opposite(mover))) ? 1 : 0;
        };
        add("fewest-replies-first", tr("Fewest replies first"),
            [this](Free option, Side mover) { return room(option, opposite(mover)); });
        add("winning-first", tr("Winning moves first"), isLoss);
        add("most-own-moves-first", tr("Most own moves remaining first"),
            [this](Free option, Side mover) { return -room(option, mover); });
        add("as-listed", tr("Row by row"), [](Free, Side) { return 0; });
        add("most-replies-first", tr("Most replies first"),
            [this](Free option, Side mover) { return -room(option, opposite(mover)); });
        add("losing-first", tr("Losing moves first"),
            [&](Free option, Side mover) { return -isLoss(option, mover); });
        const auto [least, most] = std::minmax_element(counts.begin(), counts.end());
        found.summary =
            tr("A search for who wins can stop at the first winning move, so the order in which it tries "
               "moves matters. Here it looks at %1 turns with the best order, and at %2 with the worst.")
                .arg(*least)
                .arg(*most);
        return found;
    }

private:
    static constexpr std::size_t mostFree = 25;

    using Free = std::uint32_t;
    /// Whether the mover wins.
    using Verdicts = MaskMap<Free, bool>;
    /// Of a move, by the board that it leaves: the lowest is tried first.
    using Rank = std::function<int(Free option, Side mover)>;

    static Free keyOf(Free free, Side mover) { return 2 * free + indexOf(mover); }

    int room(Free free, Side side) const
    {
        const std::vector<Free>& dominoes = m_dominoes.at(indexOf(side));
        return static_cast<int>(std::count_if(dominoes.begin(), dominoes.end(),
                                              [free](Free domino) { return (free & domino) == domino; }));
    }

    /// Without a rank it tries every move.
    bool search(Free free, Side mover, const Rank& rank, Verdicts& seen)
    {
        if (const auto known = seen.find(keyOf(free, mover)); known != seen.end())
            return known->second;
        m_progress.checkpoint();
        std::multimap<int, Free> options;
        for (const Free domino : m_dominoes.at(indexOf(mover))) {
            if ((free & domino) == domino)
                options.emplace(rank ? rank(free ^ domino, mover) : 0, free ^ domino);
        }
        bool wins = false;
        for (auto option = options.begin(); option != options.end() && !(wins && rank); ++option)
            wins = !search(option->second, opposite(mover), rank, seen) || wins;
        return seen[keyOf(free, mover)] = wins;
    }

    Progress& m_progress;
    Free m_start = 0;
    std::array<std::vector<Free>, 2> m_dominoes;
    Verdicts m_all;
};

} // namespace

Census moveOrdersCensus()
{
    return {"move-orders",
            "domineering",
            MoveOrdersCount::tr("Which move should a search try first?"),
            MoveOrdersCount::tr("Give a board, as in 4x5."),
            {"4x5"},
            [](const QStringList& arguments, Progress& progress) {
                return MoveOrdersCount(Grid::read(arguments.join(u' ')), progress).findings();
            }};
}

} // namespace wythoff::gallery
