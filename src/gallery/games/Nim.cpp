#include "gallery/games/Catalogue.h"

#include "gallery/games/HeapGame.h"

namespace wythoff::gallery {
namespace {

class Nim : public HeapGame {
    Q_DECLARE_TR_FUNCTIONS(Nim)

public:
    QString name() const override { return QStringLiteral("nim"); }

    Info info() const override
    {
        return {.title = tr("Nim"),
                .summary = tr("Take from one pile, and get the last counter."),
                .rules = tr("Take turns to take any number of counters from one pile."),
                .howToMove = tr("Click a counter to take it and all after it in its pile."),
                .notation = tr("Write the sizes of the piles, as in 3,4,5."),
                .starts = {"3,4,5", "2,3", "1,3,5,7", "9,12,14,6", "100,200,1000"},
                .hasValues = true,
                .hasAmounts = true,
                .goal = tr("Whoever takes the last counter wins.")};
    }

    void forEachMove(const Board& board, Side /*mover*/, const MoveVisitor& visit) const override
    {
        const auto& heaps = std::get<Heaps>(board);
        const BigInt largest = heaps.largest();
        for (BigInt amount = 1; amount <= largest && forEachTaking(heaps, amount, 1, visit);)
            ++amount;
    }

    Attempt judge(const Board& board, Side /*mover*/, const Move& picks) const override
    {
        const QString objection =
            picks.size() > 1 ? tr("Take from one pile only.") : shortage(std::get<Heaps>(board), picks);
        return {objection.isEmpty() ? Attempt::State::Whole : Attempt::State::Illegal, objection};
    }

    Analysis analyse(const Board& board, Detail /*detail*/, Progress& /*progress*/) const override
    {
        const std::vector<BigInt>& sizes = std::get<Heaps>(board).sizes;
        BigInt sum = 0;
        for (const BigInt& size : sizes)
            sum ^= size;
        std::vector<Move> wins;
        for (int heap = 0; heap < std::ssize(sizes); ++heap) {
            if (const BigInt amount = sizes[heap] - (sizes[heap] ^ sum); amount > 0)
                wins.push_back({{heap, amount}});
        }
        Analysis analysis = Analysis::ofImpartial(wins);
        analysis.value = nimberText(sum);
        return analysis;
    }

    std::vector<Reason> explain(const Board& board, Side /*mover*/, const Analysis& analysis,
                                Progress& /*progress*/) const override
    {
        const std::vector<Move>& wins = analysis.best[0];
        Reason reason{tr("Binary sums"), tr("Write the piles in binary, and add each column without "
                                            "carrying: an even number of ones gives 0.") +
                                             "\n\n"};
        reason.text += wins.empty()
                           ? tr("The sum is 0, and any move changes it. So the player to move loses.")
                           : tr("To win, make the sum 0. Find its first 1, and pick a pile with a 1 in that "
                                "column: take %1.")
                                 .arg(moveText(board, wins.front()));
        for (const Move& win : wins)
            reason.overlay.tints.push_back({win[0].spot, 0, "✓"});
        reason.addInBinary(std::get<Heaps>(board).sizes);
        return {reason};
    }

private:
    Board parse(const QString& text) const override { return Heaps::read(text, 1, Heaps::mostAddedHeaps); }
};

} // namespace

GamePtr makeNim()
{
    return std::make_shared<Nim>();
}

} // namespace wythoff::gallery
