#include "gallery/games/Catalogue.h"

#include "gallery/boards/ValueText.h"
#include "gallery/games/parts/CakeValues.h"

namespace wythoff::gallery {
namespace {

class Maundy : public ValuedGame {
    Q_DECLARE_TR_FUNCTIONS(Maundy)

public:
    QString name() const override { return QStringLiteral("maundy"); }

    Info info() const override
    {
        return {.title = tr("Maundy Cake"),
                .summary = tr("Cut cakes into equal pieces, and make the last cut."),
                .rules = tr("Take turns to cut one cake along its lines into two or more equal pieces. "
                            "Left’s cuts are vertical, and Right’s are horizontal."),
                .howToMove = tr("Click a dashed line to cut the cake into equal pieces."),
                .notation = tr("Write each cake as rows × columns, with + between cakes, as in 2x3+4x6."),
                .starts = {"6x8", "2x4", "4x6", "3x4+6x2+2x6", "2x12", "12x18"},
                .kind = Kind::Partizan,
                .hasValues = true,
                .sideNames = {tr("Left (vertical)"), tr("Right (horizontal)")},
                .goal = tr("Whoever cannot cut loses.")};
    }

    void forEachMove(const Board& board, Side mover, const MoveVisitor& visit) const override
    {
        const auto& cakes = std::get<Cakes>(board);
        for (int spot = cakes.cakeCount(); spot < cakes.count(); ++spot) {
            if (cakes.cutAt(spot)->side == mover && !visit(moveOn({spot})))
                return;
        }
    }

    Attempt judge(const Board& board, Side mover, const Move& picks) const override
    {
        const std::optional<Cakes::Cut> cut = std::get<Cakes>(board).cutAt(picks[0].spot);
        if (picks.size() == 1 && cut && cut->side == mover)
            return {Attempt::State::Whole};
        return {Attempt::State::Illegal, mover == Side::Left ? tr("Left cuts along a vertical line.")
                                                             : tr("Right cuts along a horizontal line.")};
    }

    Board after(Board board, Side /*mover*/, const Move& move) const override
    {
        const auto& cakes = std::get<Cakes>(board);
        return cakes.after(cakes.cutAt(move[0].spot).value());
    }

    std::vector<Part> partsOf(const Board& board) const override
    {
        std::vector<Part> parts;
        for (const Cake& cake : std::get<Cakes>(board).cakes())
            parts.push_back({Cakes({cake}), {static_cast<int>(parts.size())}});
        return parts;
    }

    std::unique_ptr<Evaluator> makeEvaluator() const override { return std::make_unique<CakeValues>(); }

    std::vector<Reason> explain(const Board& board, Side mover, const Analysis& analysis,
                                Progress& progress) const override
    {
        const std::vector<Cake>& cakes = std::get<Cakes>(board).cakes();
        const auto largest =
            std::max_element(cakes.begin(), cakes.end(), [](const Cake& one, const Cake& other) {
                return one.rows * one.columns < other.rows * other.columns;
            });
        const Overlay marked{{{static_cast<int>(largest - cakes.begin()), 0}}};
        // Every value is an integer, whose tree and thermograph say nothing.
        return {ValuedGame::explain(board, mover, analysis, progress).front(), primes(*largest, marked),
                cuts(*largest, mover, marked)};
    }

private:
    Board parse(const QString& text) const override { return Cakes::read(text); }

    static Reason primes(const Cake& cake, const Overlay& marked)
    {
        const auto row = [](const QString& title, int length) {
            QStringList factors;
            for (const int prime : primeFactors(length))
                factors << QString::number(prime);
            return QStringList{title,
                               QString::number(length) +
                                   (factors.size() > 1 ? " = " + factors.join(" × ") : QString()),
                               QString::number(factors.size())};
        };
        return {tr("Primes"),
                tr("Count the prime factors of the marked cake’s sides, with repeats. If its width has more, "
                   "the cake is good for Left. If its height has more, it is good for Right. If they have "
                   "equally many, it is worth 0."),
                marked,
                {{{}, {}, tr("primes")}, row(tr("Columns"), cake.columns), row(tr("Rows"), cake.rows)}};
    }

    static Reason cuts(const Cake& cake, Side mover, const Overlay& marked)
    {
        Reason reason{tr("Cuts"), tr("The player to move cannot cut the marked cake."), marked};
        if (cake.length(mover) == 1)
            return reason;
        reason.text =
            mover == Side::Left
                ? tr("What the marked cake is worth after each of Left’s cuts. The highest is best for Left.")
                : tr("What the marked cake is worth after each of Right’s cuts. The lowest is best for "
                     "Right.");
        reason.table = {{tr("pieces"), tr("each"), tr("in all"), {}}};
        CakeValues values;
        for (const int pieces : cake.cuts(mover)) {
            const std::int64_t total = values.after(cake, mover, pieces);
            reason.table.append({QString::number(pieces), ValueText::shown(total / pieces),
                                 ValueText::shown(total),
                                 QString(total == values.afterBestCut(cake, mover) ? "✓" : "")});
        }
        return reason;
    }
};

} // namespace

GamePtr makeMaundy()
{
    return std::make_shared<Maundy>();
}

} // namespace wythoff::gallery
