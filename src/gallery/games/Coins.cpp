#include "gallery/games/Catalogue.h"

#include "gallery/solver/CoinMargins.h"

#include <algorithm>

namespace wythoff::gallery {
namespace {

class Coins : public Game {
    Q_DECLARE_TR_FUNCTIONS(Coins)

public:
    QString name() const override { return QStringLiteral("coins"); }

    Info info() const override
    {
        return {.title = tr("A row of coins"),
                .summary = tr("Take a coin from either end, and end up richer."),
                .rules = tr("Take turns to take the coin at either end of the row. When none is left, the "
                            "larger total wins."),
                .howToMove = tr("Click a coin at either end."),
                .notation = tr("Write the values of the coins, as in 8,15,3,7."),
                .starts = {"5,10,20,2,1,20,50,5", "8,15,3,7", "3,1,4,1,5", "2,7,1,8,2,8,1,8,2,8,4,5,9,1"},
                .kind = Kind::Scored};
    }

    void forEachMove(const Board& board, Side /*mover*/, const MoveVisitor& visit) const override
    {
        const auto& row = std::get<CoinRow>(board);
        if (row.first < row.end && visit({{row.first}}) && row.end - row.first > 1)
            visit({{row.end - 1}});
    }

    Attempt judge(const Board& board, Side /*mover*/, const Move& picks) const override
    {
        const auto& row = std::get<CoinRow>(board);
        const bool isEnd = picks.size() == 1 && (picks[0].spot == row.first || picks[0].spot == row.end - 1);
        return isEnd ? Attempt{Attempt::State::Whole}
                     : Attempt{Attempt::State::Illegal, tr("Only the two coins at the ends can be taken.")};
    }

    Board after(Board board, Side /*mover*/, const Move& move) const override
    {
        auto& row = std::get<CoinRow>(board);
        move[0].spot == row.first ? ++row.first : --row.end;
        return board;
    }

    std::int64_t gain(const Board& board, const Move& move) const override
    {
        return std::get<CoinRow>(board).values->at(move[0].spot);
    }

    Analysis analyse(const Board& board, Detail /*detail*/, Progress& progress) const override
    {
        const std::vector<Move> ends = moves(board, Side::Left, 2);
        if (ends.empty())
            return {.margin = 0};
        const std::array<std::int64_t, 2> margins = marginsByEnd(std::get<CoinRow>(board).left(), progress);
        Analysis analysis{.margin = std::max(margins[0], margins[1])};
        for (std::size_t end = 0; end < ends.size(); ++end) {
            if (margins.at(end) == analysis.margin)
                analysis.best[0].push_back(ends[end]);
        }
        analysis.best[1] = analysis.best[0];
        return analysis;
    }

    std::vector<Reason> explain(const Board& board, Side /*mover*/, const Analysis& /*analysis*/,
                                Progress& progress) const override
    {
        return {classes(std::get<CoinRow>(board)), margin(std::get<CoinRow>(board), progress)};
    }

private:
    Board parse(const QString& text) const override { return CoinRow::read(text); }

    static Reason classes(const CoinRow& row)
    {
        Reason reason{tr("Two classes"), tr("Name the coins A, B, A, B and so on.") + u' '};
        std::array<std::int64_t, 2> totals{};
        for (int coin = row.first; coin < row.end; ++coin) {
            totals.at(coin % 2) += row.values->at(coin);
            reason.overlay.tints.push_back({coin, coin % 2, coin % 2 == 0 ? "A" : "B"});
        }
        reason.text += row.left().size() % 2 == 0
                           ? tr("The ends are one A and one B. So the player to move can take every A, or "
                                "every B, and gets at least half. That is safe, but not always best.")
                           : tr("Both ends have the same letter. After this move, the other player can take "
                                "every A that is left, or every B.");
        reason.table = {{"A", QString::number(totals[0])}, {"B", QString::number(totals[1])}};
        return reason;
    }

    static Reason margin(const CoinRow& row, Progress& progress)
    {
        Reason reason{
            tr("Margin"),
            tr("The margin is how much more of these coins the player to move gets than the other, if both "
               "play their best. It is the coin taken, less the other player’s margin on the rest.")};
        if (row.left().empty())
            return reason;
        const std::array<std::int64_t, 2> margins = marginsByEnd(row.left(), progress);
        reason.table = {{{}, tr("coin"), tr("the rest"), tr("margin")}};
        for (int end = 0; end < std::min(2, row.end - row.first); ++end) {
            const int coin = end == 0 ? row.first : row.end - 1;
            const std::int64_t value = row.values->at(coin);
            reason.table << QStringList{end == 0 ? tr("left end") : tr("right end"), QString::number(value),
                                        QString::number(value - margins.at(end)),
                                        QString::number(margins.at(end))};
            reason.overlay.tints.push_back({coin, end, QString::number(margins.at(end))});
        }
        return reason;
    }
};

} // namespace

GamePtr makeCoins()
{
    return std::make_shared<Coins>();
}

} // namespace wythoff::gallery
