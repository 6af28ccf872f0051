#include "gallery/games/Catalogue.h"

#include "common/text/InputError.h"
#include "common/text/NumberReader.h"
#include "common/text/NumberText.h"
#include "gallery/games/HeapGame.h"
#include "gallery/solver/SubtractionValues.h"

#include <QRegularExpression>
#include <set>

namespace wythoff::gallery {
namespace {

class Subtraction : public HeapGame {
    Q_DECLARE_TR_FUNCTIONS(Subtraction)

public:
    explicit Subtraction(const QString& amounts)
    {
        static const QRegularExpression between(QStringLiteral("[,;\\s]+"));
        std::set<int> different;
        for (const QString& amount : plainCharacters(amounts).split(between, Qt::SkipEmptyParts))
            different.insert(amount.toInt());
        if (different.empty() || *different.begin() < 1 ||
            *different.rbegin() > SubtractionValues::largestAmount)
            throw InputError(
                tr("Say which amounts a move may take, each from 1 to %1, as in subtract:1,2,3,4.")
                    .arg(SubtractionValues::largestAmount));
        m_amounts = {different.begin(), different.end()};
    }

    QString name() const override { return "subtract:" + amountsText(","); }

    Info info() const override
    {
        const QString amounts = leftToRight(amountsText(", "));
        return {
            .title = tr("The counting race"),
            .summary = tr("Take just a few counters at a time, and get the last."),
            .rules = tr("Take turns to take counters from one pile. You may take only these amounts: %1.")
                         .arg(amounts),
            .howToMove =
                tr("Click a counter to take it and all after it in its pile. You may take: %1.").arg(amounts),
            .notation = tr("Write the sizes of the piles, as in 23 or 7,9."),
            .starts = startsFor(m_amounts.back()),
            .hasValues = true,
            .hasAmounts = true,
            .parameter = tr("You may take"),
            .goal = tr("Whoever makes the last move wins.")};
    }

    void forEachMove(const Board& board, Side /*mover*/, const MoveVisitor& visit) const override
    {
        for (const int amount : m_amounts) {
            if (!forEachTaking(std::get<Heaps>(board), amount, 1, visit))
                return;
        }
    }

    Attempt judge(const Board& board, Side /*mover*/, const Move& picks) const override
    {
        const QString objection = picks.size() > 1 ? tr("Take from one pile only.")
                                  : std::count(m_amounts.begin(), m_amounts.end(), picks.front().amount) == 0
                                      ? tr("You may take only: %1.").arg(leftToRight(amountsText(", ")))
                                      : shortage(std::get<Heaps>(board), picks);
        return {objection.isEmpty() ? Attempt::State::Whole : Attempt::State::Illegal, objection};
    }

    Analysis analyse(const Board& board, Detail /*detail*/, Progress& progress) const override
    {
        const auto& heaps = std::get<Heaps>(board);
        const SubtractionValues values(m_amounts, progress);
        if (!values.at(heaps.largest()))
            return {.limit = noPeriodText(values)};
        int sum = 0;
        for (const BigInt& size : heaps.sizes)
            sum ^= values.at(size).value();
        std::vector<Move> wins;
        for (int heap = 0; heap < heaps.count() && sum != 0; ++heap) {
            const BigInt& size = heaps.sizes[heap];
            const int wanted = values.at(size).value() ^ sum;
            progress.checkpoint();
            for (const int amount : m_amounts) {
                if (amount <= size && values.at(size - amount) == wanted)
                    wins.push_back({{heap, amount}});
            }
        }
        Analysis analysis = Analysis::ofImpartial(wins);
        analysis.value = nimberText(sum);
        return analysis;
    }

    std::vector<Reason> explain(const Board& board, Side /*mover*/, const Analysis& analysis,
                                Progress& progress) const override
    {
        const SubtractionValues values(m_amounts, progress);
        const std::vector<BigInt>& sizes = std::get<Heaps>(board).sizes;
        Reason reason{tr("A pattern that repeats"), patternText(values)};
        if (!analysis.isKnown())
            return {reason};
        if (sizes.size() > 1) {
            reason.text +=
                "\n\n" +
                tr("With several piles, give each its value: the least of 0, 1, 2, … that no move from it "
                   "reaches. Add the values in binary, without carrying, and move so that the sum is 0.");
            std::vector<BigInt> each;
            for (int heap = 0; heap < std::ssize(sizes); ++heap)
                reason.overlay.tints.push_back(
                    {heap, 0, fullText(each.emplace_back(values.at(sizes[heap]).value()))});
            reason.addInBinary(each);
        }
        const std::vector<Move>& wins = analysis.best[0];
        reason.text +=
            "\n\n" + (wins.empty() ? tr("Here the player to move loses.")
                                   : tr("Here, to win, take %1.").arg(moveText(board, wins.front())));
        return {reason};
    }

private:
    Board parse(const QString& text) const override { return Heaps::read(text, 1, Heaps::mostAddedHeaps); }

    /// Small piles would allow few moves, or none, where the amounts are large.
    static QStringList startsFor(int largest)
    {
        const int scale = (largest + 7) / 8;
        QStringList starts;
        for (const std::vector<int>& piles : {std::vector{23}, {11}, {20}, {7, 9}, {4, 8, 13}, {100}}) {
            Heaps heaps;
            for (const int pile : piles)
                heaps.sizes.emplace_back(pile * scale);
            starts << heaps.text();
        }
        return starts;
    }

    QString amountsText(const char* separator) const
    {
        return Heaps{{m_amounts.begin(), m_amounts.end()}}.text().replace(u',', separator);
    }

    static QString noPeriodText(const SubtractionValues& values)
    {
        return tr("The values do not repeat in piles of up to %1.").arg(values.workedOut());
    }

    static QString patternText(const SubtractionValues& values)
    {
        QStringList lost;
        for (int pile = 0; pile < values.workedOut() && lost.size() < 8; ++pile) {
            if (values.at(pile) == 0)
                lost << QString::number(pile);
        }
        const std::optional<SubtractionValues::Period>& period = values.period();
        return tr("Work back from 0. A pile is lost for the player to move if no move leaves a lost pile. "
                  "The lost piles begin %1.")
                   .arg(leftToRight(lost.join(", ") + ", …")) +
               u' ' +
               (period ? tr("From %1 on, the pattern repeats every %2 counters. That is proved: a whole "
                            "stretch as long as the largest move comes again.")
                             .arg(period->start)
                             .arg(period->length)
                       : noPeriodText(values));
    }

    std::vector<int> m_amounts;
};

} // namespace

GamePtr makeSubtraction(const QString& amounts)
{
    return std::make_shared<Subtraction>(amounts);
}

} // namespace wythoff::gallery
