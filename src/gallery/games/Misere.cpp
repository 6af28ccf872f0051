#include "gallery/games/Catalogue.h"

#include "common/text/InputError.h"
#include "gallery/games/parts/WinnerSearch.h"

namespace wythoff::gallery {

/// Another game's moves, where whoever cannot move wins.
class Misere : public Game {
    Q_DECLARE_TR_FUNCTIONS(Misere)

public:
    explicit Misere(GamePtr usual) : m_usual(std::move(usual))
    {
        if (m_usual->info().goal.isEmpty())
            throw InputError(
                tr("%1 cannot be played so that the last move loses.").arg(quoted(m_usual->name())));
    }

    QString name() const override { return miserePrefix + m_usual->name(); }
    QString family() const override { return m_usual->family(); }
    Ending ending() const override { return Ending::Misere; }

    Info info() const override
    {
        Info info = m_usual->info();
        info.title = tr("%1, misère").arg(info.title);
        info.summary = info.goal = tr("Whoever makes the last move loses.");
        info.hasValues = false;
        return info;
    }

    void forEachMove(const Board& board, Side mover, const MoveVisitor& visit) const override
    {
        m_usual->forEachMove(board, mover, visit);
    }
    Attempt judge(const Board& board, Side mover, const Move& picks) const override
    {
        return m_usual->judge(board, mover, picks);
    }
    Move withPick(Move picks, const Pick& pick) const override
    {
        return m_usual->withPick(std::move(picks), pick);
    }
    Board after(Board board, Side mover, const Move& move) const override
    {
        return m_usual->after(std::move(board), mover, move);
    }
    std::optional<Side> winner(const Board& board, Side mover) const override
    {
        return m_usual->winner(board, mover) ? std::optional(mover) : std::nullopt;
    }

    Analysis analyse(const Board& board, Detail detail, Progress& progress) const override
    {
        if (family() == u"nim")
            return byBouton(board, progress);
        std::unique_ptr<WinnerSearch> search = m_usual->makeSearch(board, Ending::Misere);
        if (!search)
            search = WinnerSearch::plain(*this, Ending::Misere);
        const std::size_t mostMoves = detail == Detail::OneMove ? 40 : 200;
        Analysis analysis;
        search->analyse(*this, board, detail, moves(board, Side::Left, mostMoves + 1).size() <= mostMoves,
                        progress, analysis);
        return analysis;
    }

    std::vector<Reason> explain(const Board& board, Side /*mover*/, const Analysis& analysis,
                                Progress& progress) const override
    {
        if (family() == u"nim")
            return {boutonsRule(board, analysis), noSums(progress)};
        return {{tr("Search"),
                 tr("The program knows no rule for this game, so it tries the moves. A player who cannot "
                    "move has won. A position is lost if every move from it gives the other player a win.")},
                noSums(progress)};
    }

private:
    Board parse(const QString& text) const override { return m_usual->parse(text); }
    void refuseSlips(const Board& board) const override { m_usual->refuseSlips(board); }

    static bool isLarge(const BigInt& pile) { return pile > 1; }

    /// As usual, but where no pile of two or more is left, the number of single counters must be odd.
    Analysis byBouton(const Board& board, Progress& progress) const
    {
        const std::vector<BigInt>& sizes = std::get<Heaps>(board).sizes;
        const auto large = std::ranges::count_if(sizes, isLarge);
        if (large > 1)
            return Analysis::ofImpartial(m_usual->analyse(board, Detail::Everything, progress).best[0]);
        const bool isEven = std::count(sizes.begin(), sizes.end(), 1) % 2 == 0;
        std::vector<Move> wins;
        for (int heap = 0; heap < std::ssize(sizes); ++heap) {
            if (isLarge(sizes[heap]))
                wins.push_back({{heap, sizes[heap] - (isEven ? 1 : 0)}});
            else if (large == 0 && isEven && sizes[heap] == 1)
                wins.push_back({{heap}});
        }
        return {.outcome = large > 0 || isEven ? Outcome::Next : Outcome::Previous, .best = {wins, wins}};
    }

    static Reason boutonsRule(const Board& board, const Analysis& analysis)
    {
        const auto& heaps = std::get<Heaps>(board);
        const bool isUsual = std::ranges::count_if(heaps.sizes, isLarge) > 1;
        Reason reason{
            tr("Bouton’s rule"),
            isUsual
                ? tr("While at least two piles hold more than one counter, play as in usual Nim: make the "
                     "binary sum 0. If it is 0 already, the player to move loses.")
                : tr("At most one pile holds more than one counter, so the binary sum no longer "
                     "decides. The player to move loses just if there are only single counters, and an odd "
                     "number of them. So try to leave that.")};
        for (const Move& win : analysis.best[0])
            reason.overlay.tints.push_back({win[0].spot, 0, "✓"});
        if (isUsual)
            reason.addInBinary(heaps.sizes);
        return reason;
    }

    static Reason noSums(Progress& progress)
    {
        const GamePtr usual = makeNim();
        const Misere misere(usual);
        Reason reason{
            .title = tr("Values do not add"),
            .text = tr("In usual Nim, two equal piles are worth 0, so the player to move loses. "
                       "When the last move loses, the values of the parts no longer tell who wins "
                       "the whole. The piles 1, 1 and the piles 2, 2 are both worth 0, but in misère Nim:"),
            .isTableOfWords = true};
        for (const char* piles : {"1, 1", "2, 2"}) {
            const bool wins =
                misere.analyse(usual->read(piles), Detail::Outcome, progress).outcome == Outcome::Next;
            reason.table << QStringList{wins ? tr("The player to move wins with the piles")
                                             : tr("The player to move loses with the piles"),
                                        piles};
        }
        return reason;
    }

    GamePtr m_usual;
};

GamePtr makeMisere(GamePtr usual)
{
    return std::make_shared<Misere>(std::move(usual));
}

} // namespace wythoff::gallery
