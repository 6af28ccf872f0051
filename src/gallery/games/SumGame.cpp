#include "gallery/games/Catalogue.h"

#include "gallery/games/ValuedGame.h"
#include "gallery/games/parts/NamedValues.h"
#include "gallery/values/ValueReader.h"

#include <QHash>

namespace wythoff::gallery {
namespace {

class SumValues : public Evaluator {
public:
    Value valueOf(const Board& board) override
    {
        Value total = Value::Zero;
        for (const std::shared_ptr<const Tree>& term : std::get<Sum>(board).terms) {
            if (!m_terms.contains(term->text)) {
                table().budget().hold(100 + 2 * term->text.size());
                m_terms.insert(term->text, ValueReader::value(table(), term->text.toStdString()));
            }
            total = table().add(total, m_terms[term->text]);
        }
        return total;
    }

private:
    QHash<QString, Value> m_terms;
};

class SumGame : public ValuedGame {
    Q_DECLARE_TR_FUNCTIONS(SumGame)

public:
    QString name() const override { return QStringLiteral("value"); }

    Info info() const override
    {
        return {.title = tr("Sums of values"),
                .summary = tr("Type any sum of games, see its value, and play it."),
                .rules = tr("Each tree is a game. Choose one tree, and go down one branch from its top: Left "
                            "to the left, and Right along a dashed branch to the right. Whoever has no "
                            "branch left loses. Edit lets you type a sum of your own."),
                .howToMove = tr("Click a shaded box to move there."),
                .notation =
                    tr("Write a sum as CGSuite does, as in {2|0} + ^* - 1/2. Its parts may be "
                       "numbers, * and *2, ^ and v, +-1, Tiny(2), or {Left’s moves|Right’s moves}.") +
                    u' ' +
                    tr("A part may also be a position of another game, as in nim(3) or domineering(2x3)."),
                .starts = {"{2|0} + ^*", "{1|-1} + 1/2", "+-1 + +-2 + +-3", "^ + ^ + *", "1/2 + 1/2 + -1",
                           "{3||2|1} + {0|-4}", "*2 + *3 + Tiny(2)"},
                .kind = Kind::Partizan,
                .hasValues = true,
                .sideNames = {tr("Left"), tr("Right")}};
    }

    void forEachMove(const Board& board, Side mover, const MoveVisitor& visit) const override
    {
        const Sum& sum = std::get<Sum>(board);
        for (int spot = sum.termCount(); const std::optional<Sum::Branch> branch = sum.branchAt(spot);
             ++spot) {
            if (branch->side == mover && !visit(moveOn({spot})))
                return;
        }
    }

    Attempt judge(const Board& board, Side mover, const Move& picks) const override
    {
        const std::optional<Sum::Branch> branch = std::get<Sum>(board).branchAt(picks[0].spot);
        if (picks.size() == 1 && branch && branch->side == mover)
            return {Attempt::State::Whole};
        return {Attempt::State::Illegal, mover == Side::Left ? tr("Left goes one step down to the left.")
                                                             : tr("Right goes one step down to the right.")};
    }

    Board after(Board board, Side /*mover*/, const Move& move) const override
    {
        Sum& sum = std::get<Sum>(board);
        sum.follow(sum.branchAt(move[0].spot).value());
        return board;
    }

    std::vector<Part> partsOf(const Board& board) const override
    {
        std::vector<Part> parts;
        for (const std::shared_ptr<const Tree>& term : std::get<Sum>(board).terms)
            parts.push_back({Sum{{term}}, {static_cast<int>(parts.size())}});
        return parts;
    }

    std::unique_ptr<Evaluator> makeEvaluator() const override { return std::make_unique<SumValues>(); }

private:
    Board parse(const QString& text) const override
    {
        Progress progress;
        return Sum::read(withNamedValues(text, Detail::QuickValue, progress));
    }
};

} // namespace

GamePtr makeSumGame()
{
    return std::make_shared<SumGame>();
}

} // namespace wythoff::gallery
