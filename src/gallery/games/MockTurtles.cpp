#include "gallery/games/Catalogue.h"

#include "gallery/solver/TurtleCode.h"

#include <algorithm>

namespace wythoff::gallery {
namespace {

class MockTurtles : public Game {
    Q_DECLARE_TR_FUNCTIONS(MockTurtles)

public:
    QString name() const override { return QStringLiteral("mock-turtles"); }

    Info info() const override
    {
        return {.title = tr("Mock Turtles"),
                .summary = tr("Turn up to three coins over, and leave only tails."),
                .rules = tr("Take turns to turn over one, two or three coins. The one farthest to the right "
                            "must go from heads (H) to tails (T)."),
                .howToMove = tr("Click up to three coins, then Move."),
                .notation = tr("Write H for heads and T for tails, as in TTHTHHTT."),
                .starts = {"THHTHTHH", "TTHTHHTT", "TTTTTHHH", "HHHHHHHH", "HTTHHTHTHHTTHTHH"},
                .hasValues = true,
                .goal = tr("Whoever leaves only tails wins.")};
    }

    void forEachMove(const Board& board, Side /*mover*/, const MoveVisitor& visit) const override
    {
        const std::vector<bool>& heads = std::get<FlipRow>(board).heads;
        for (int last = 0; last < std::ssize(heads); ++last) {
            if (heads[last] && !visitEndingAt(last, visit))
                return;
        }
    }

    Attempt judge(const Board& board, Side /*mover*/, const Move& picks) const override
    {
        using enum Attempt::State;
        const std::vector<bool>& heads = std::get<FlipRow>(board).heads;
        const int last = picks.back().spot;
        if (picks.size() > 3)
            return {Illegal, tr("Turn at most three coins.")};
        if (heads[last])
            return picks.size() == 3 ? Attempt{Whole} : Attempt{MayGrow, tr("Click more coins, or Move.")};
        if (picks.size() < 3 && std::find(heads.begin() + last, heads.end(), true) != heads.end())
            return {Unfinished, tr("Also click a coin with heads, farther to the right.")};
        return {Illegal,
                tr("Of the coins that you turn, the one farthest to the right must go from heads to tails.")};
    }

    Board after(Board board, Side /*mover*/, const Move& move) const override
    {
        for (const Pick& pick : move)
            std::get<FlipRow>(board).heads[pick.spot].flip();
        return board;
    }

    Analysis analyse(const Board& board, Detail /*detail*/, Progress& /*progress*/) const override
    {
        const std::vector<bool>& heads = std::get<FlipRow>(board).heads;
        std::vector<Move> wins;
        for (const std::vector<int>& coins : correctionsOf(heads, 3)) {
            if (heads[coins.back()])
                wins.push_back(moveOn(coins));
        }
        Analysis analysis = Analysis::ofImpartial(wins);
        analysis.value = nimberText(turtleValue(heads));
        return analysis;
    }

    std::vector<Reason> explain(const Board& board, Side /*mover*/, const Analysis& analysis,
                                Progress& /*progress*/) const override
    {
        return {codeword(std::get<FlipRow>(board), analysis.best[0]), values(std::get<FlipRow>(board))};
    }

private:
    Board parse(const QString& text) const override { return FlipRow::read(text); }

    static bool visitEndingAt(int last, const MoveVisitor& visit)
    {
        bool goesOn = visit(moveOn({last}));
        for (int second = 0; second < last && goesOn; ++second) {
            goesOn = visit(moveOn({second, last}));
            for (int first = 0; first < second && goesOn; ++first)
                goesOn = visit(moveOn({first, second, last}));
        }
        return goesOn;
    }

    Reason codeword(const FlipRow& row, const std::vector<Move>& wins) const
    {
        Reason reason{tr("Codeword"),
                      tr("The lost rows are the words of a Hamming code: they have an even number of heads, "
                         "whose places add up to 0 in binary without carrying.")};
        if (wins.empty()) {
            reason.text += "\n\n" + tr("This row is a codeword. Any two differ in four coins at least, so no "
                                       "move reaches another.");
            return reason;
        }
        const std::vector<std::vector<int>> corrections = correctionsOf(row.heads, 3);
        const bool isLegal = wins.front().size() == corrections.front().size();
        const Move errors = isLegal ? wins.front() : moveOn(corrections.front());
        for (const Pick& error : errors)
            reason.overlay.tints.push_back({error.spot, 1, "!"});
        reason.text +=
            "\n\n" + (isLegal ? tr("This row is a codeword, but for the errors that are marked. To win, mend "
                                   "them: turn %1.")
                              : tr("This row is a codeword with one error, which is marked. That coin shows "
                                   "tails, so it cannot be turned alone. Go to another codeword: turn %1."))
                         .arg(moveText(row, wins.front()));
        if (row.count() <= 16)
            reason.table = {QStringList{tr("row")} + row.text().split(QString(), Qt::SkipEmptyParts),
                            QStringList{tr("codeword")} +
                                textOf(after(row, Side::Left, errors)).split(QString(), Qt::SkipEmptyParts)};
        return reason;
    }

    static Reason values(const FlipRow& row)
    {
        Reason reason{
            tr("Values"),
            tr("Heads at place i is worth 2·i or 2·i + 1, whichever has an odd number of ones in binary. Add "
               "the values without carrying. The player to move loses exactly when the sum is 0.")};
        std::vector<BigInt> worths;
        for (int place = 0; place < row.count(); ++place) {
            if (row.heads[place]) {
                worths.emplace_back(turtleValue(place));
                reason.overlay.tints.push_back({place, 0, QString::number(turtleValue(place))});
            }
        }
        reason.addInBinary(worths);
        return reason;
    }
};

} // namespace

GamePtr makeMockTurtles()
{
    return std::make_shared<MockTurtles>();
}

} // namespace wythoff::gallery
