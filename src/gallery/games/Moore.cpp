#include "gallery/games/Catalogue.h"

#include "common/text/InputError.h"
#include "common/text/NumberText.h"
#include "gallery/games/HeapGame.h"
#include "gallery/games/parts/ParityWord.h"

#include <algorithm>

namespace wythoff::gallery {
namespace {

class Moore : public HeapGame {
    Q_DECLARE_TR_FUNCTIONS(Moore)

public:
    explicit Moore(int width) : m_width(width) {}

    QString name() const override { return "moore:" + QString::number(m_width); }

    Info info() const override
    {
        return {
            .title = tr("Moore’s slow Nim"),
            .summary = tr("Take one counter each from a few piles, and take the last."),
            .rules =
                tr("Take turns to pick some piles, at most %1, and take one counter from each.").arg(m_width),
            .howToMove = tr("Click the piles to take from, then Move."),
            .notation = tr("Write the sizes of the piles, as in 3,4,5."),
            .starts = {"5,4,3,2,1", "3,2,2", "4,3,3,2", "3,1,1,1,1,1", "7,6,5,4,3,2,1"},
            .parameter = tr("Most piles in a move"),
            .goal = tr("Whoever takes the last counter wins.")};
    }

    void forEachMove(const Board& board, Side /*mover*/, const MoveVisitor& visit) const override
    {
        forEachTaking(std::get<Heaps>(board), 1, m_width, visit);
    }

    Move withPick(Move picks, const Pick& pick) const override
    {
        return Game::withPick(std::move(picks), {pick.spot});
    }

    Attempt judge(const Board& board, Side /*mover*/, const Move& picks) const override
    {
        using enum Attempt::State;
        const auto& heaps = std::get<Heaps>(board);
        if (const QString objection = shortage(heaps, picks); !objection.isEmpty())
            return {Illegal, objection};
        if (std::ssize(picks) > m_width ||
            std::any_of(picks.begin(), picks.end(), [](const Pick& pick) { return pick.amount != 1; }))
            return {Illegal, info().rules};
        return std::ssize(picks) == std::min(m_width, countHolding(heaps, 1))
                   ? Attempt{Whole}
                   : Attempt{MayGrow, tr("Click more piles, or Move.")};
    }

    Analysis analyse(const Board& board, Detail /*detail*/, Progress& progress) const override
    {
        const auto& heaps = std::get<Heaps>(board);
        const bool isProved = isConditionProved(heaps.count(), m_width);
        MooreSearch search(m_width, progress);
        std::vector<Move> wins;
        forEachTaking(heaps, 1, m_width, [&](const Move& move) {
            const auto left = std::get<Heaps>(after(heaps, Side::Left, move));
            if (isProved ? meetsCondition(conditionFor(heaps.count(), m_width), parityWord(left))
                         : search.isLost(left.smallSizes()))
                wins.push_back(move);
            return true;
        });
        return Analysis::ofImpartial(wins);
    }

    std::vector<Reason> explain(const Board& board, Side /*mover*/, const Analysis& analysis,
                                Progress& /*progress*/) const override
    {
        Heaps heaps = std::get<Heaps>(board);
        const MooreCondition condition = conditionFor(heaps.count(), m_width);
        Reason reason{tr("Parity word"),
                      tr("List the piles from the largest down, and write 1 for odd and 0 for even.") + u' ' +
                          conditionText(condition) + u' '};
        reason.text +=
            condition == MooreCondition::None ? tr("The answer comes from a search.")
            : isConditionProved(heaps.count(), m_width)
                ? tr("This is proved.")
                : tr("For this many piles that is only observed, so the answer comes from a search.");
        for (int heap = 0; heap < heaps.count(); ++heap) {
            const int parity = floorMod(heaps.sizes[heap], 2);
            reason.overlay.tints.push_back({heap, parity, QString::number(parity)});
        }
        const auto row = [](const QString& name, const Heaps& of) {
            return QStringList{name} +
                   QString::fromStdString(parityWord(of)).split(QString(), Qt::SkipEmptyParts);
        };
        std::sort(heaps.sizes.rbegin(), heaps.sizes.rend());
        reason.table = {{tr("sizes")}, row(tr("word"), heaps)};
        for (const BigInt& size : heaps.sizes)
            reason.table[0] << shortDigits(size);
        if (const std::vector<Move>& wins = analysis.best[0]; !wins.empty()) {
            reason.text += "\n\n" + tr("To win, take %1.").arg(moveText(board, wins.front()));
            reason.table << row(tr("then"), std::get<Heaps>(after(board, Side::Left, wins.front())));
        }
        return {reason};
    }

private:
    Board parse(const QString& text) const override
    {
        Heaps heaps = Heaps::read(text, 1, MooreSearch::mostHeaps);
        const int largest = MooreSearch::largestFor(heaps.count());
        if (!isConditionProved(heaps.count(), m_width) && heaps.largest() > largest)
            throw InputError(
                tr("With this many piles the game must be searched, and no pile may hold more than %1.")
                    .arg(largest));
        return heaps;
    }

    int m_width;
};

} // namespace

GamePtr makeMoore(int width)
{
    return std::make_shared<Moore>(width);
}

} // namespace wythoff::gallery
