#include "gallery/games/Catalogue.h"

#include "common/text/InputError.h"
#include "gallery/games/HeapGame.h"
#include "gallery/solver/PilesTable.h"

#include <algorithm>
#include <mutex>

namespace wythoff::gallery {
namespace {

class Piles : public HeapGame {
    Q_DECLARE_TR_FUNCTIONS(Piles)

public:
    QString name() const override { return QStringLiteral("piles"); }

    Info info() const override
    {
        return {
            .title = tr("Wythoff with more piles"),
            .summary = tr("The queen’s game with three piles or more, where no formula is known."),
            .rules =
                tr("Take turns to pick one pile or several, and take the same number of counters from each."),
            .howToMove = tr("Click a counter, then any other piles to take as many from, then Move."),
            .notation = tr("Write the sizes of the piles, as in 3,4,5."),
            .starts = {"3,5,8", "2,3,4", "7,10,12", "3,4,6,9", "2,3,5,6,8", "500,800,1300"},
            .hasAmounts = true,
            .goal = tr("Whoever takes the last counter wins.")};
    }

    void forEachMove(const Board& board, Side /*mover*/, const MoveVisitor& visit) const override
    {
        const auto& heaps = std::get<Heaps>(board);
        const BigInt largest = heaps.largest();
        for (BigInt amount = 1; amount <= largest && forEachTaking(heaps, amount, heaps.count(), visit);)
            ++amount;
    }

    // The first click sets the amount, and a click on another heap adds that heap.
    Move withPick(Move picks, const Pick& pick) const override
    {
        const bool setsAmount = picks.empty() || (picks.size() == 1 && picks[0].spot == pick.spot);
        const BigInt amount = setsAmount ? pick.amount : picks[0].amount;
        return Game::withPick(std::move(picks), {pick.spot, amount});
    }

    Attempt judge(const Board& board, Side /*mover*/, const Move& picks) const override
    {
        using enum Attempt::State;
        const auto& heaps = std::get<Heaps>(board);
        if (const QString objection = shortage(heaps, picks); !objection.isEmpty())
            return {Illegal, objection};
        if (std::any_of(picks.begin(), picks.end(),
                        [&](const Pick& pick) { return pick.amount != picks[0].amount; }))
            return {Illegal, info().rules};
        return std::ssize(picks) == countHolding(heaps, picks[0].amount)
                   ? Attempt{Whole}
                   : Attempt{MayGrow, tr("Click more piles, or Move.")};
    }

    Analysis analyse(const Board& board, Detail /*detail*/, Progress& progress) const override
    {
        const std::vector<int> sizes = std::get<Heaps>(board).smallSizes();
        const std::shared_ptr<const PilesTable> table = tableFor(sizes, progress);
        std::vector<Move> wins;
        forEachMove(board, Side::Left, [&](const Move& move) {
            std::vector<int> left = sizes;
            for (const Pick& pick : move)
                left[pick.spot] -= static_cast<int>(toMachine(pick.amount));
            if (table->isLost(left))
                wins.push_back(move);
            return true;
        });
        // First those that stay in the slice that explain() shows.
        std::stable_partition(wins.begin(), wins.end(),
                              [](const Move& move) { return move.back().spot <= 1; });
        return Analysis::ofImpartial(wins);
    }

    std::vector<Reason> explain(const Board& board, Side /*mover*/, const Analysis& analysis,
                                Progress& progress) const override
    {
        std::vector<int> sizes = std::get<Heaps>(board).smallSizes();
        const std::shared_ptr<const PilesTable> table = tableFor(sizes, progress);
        Slice slice{std::min(table->largest() + 1, std::max({leastSide, sizes[0] + 2, sizes[1] + 2})),
                    {},
                    {sizes[0], sizes[1]}};
        std::vector<int> others(sizes.begin() + 2, sizes.end());
        std::sort(others.begin(), others.end());
        for (const PilesTable::Sorted& lost : table->lost()) {
            std::vector<int> rest;
            std::set_difference(lost.begin(), lost.begin() + table->piles(), others.begin(), others.end(),
                                std::back_inserter(rest));
            if (rest.size() == 2 && rest[1] < slice.side)
                slice.lost.insert(slice.lost.end(), {{rest[0], rest[1]}, {rest[1], rest[0]}});
        }
        Reason reason{tr("A slice"),
                      tr("Let pile 1 be x and pile 2 be y, and keep the others as they are. The discs are "
                         "the lost positions, and the queen stands on the present one. With the other piles "
                         "empty, the discs form Wythoff’s two beams.")};
        if (const std::vector<Move>& wins = analysis.best[0]; !wins.empty())
            reason.text += u' ' + tr("To win, take %1.").arg(moveText(board, wins.front()));
        reason.slice = std::move(slice);
        return {reason};
    }

private:
    static constexpr int leastSide = 16;

    Board parse(const QString& text) const override
    {
        Heaps heaps = Heaps::read(text, PilesTable::leastPiles, PilesTable::mostPiles);
        if (const int largest = PilesTable::largestFor(heaps.count()); heaps.largest() > largest)
            throw InputError(
                tr("With this many piles the game must be searched, and no pile may hold more than %1.")
                    .arg(largest));
        return heaps;
    }

    /// One table serves a whole game.
    std::shared_ptr<const PilesTable> tableFor(const std::vector<int>& sizes, Progress& progress) const
    {
        const int count = static_cast<int>(sizes.size());
        const int largest = std::min(std::max(leastSide, *std::max_element(sizes.begin(), sizes.end()) + 1),
                                     PilesTable::largestFor(count));
        const std::scoped_lock lock(m_mutex);
        if (!m_table || m_table->piles() != count || m_table->largest() < largest)
            m_table = std::make_shared<PilesTable>(count, largest, progress);
        return m_table;
    }

    mutable std::mutex m_mutex;
    mutable std::shared_ptr<const PilesTable> m_table;
};

} // namespace

GamePtr makePiles()
{
    return std::make_shared<Piles>();
}

} // namespace wythoff::gallery
