#include "gallery/games/parts/WinnerSearch.h"

#include "gallery/boards/ValueText.h"

#include <QHash>

namespace wythoff::gallery {
namespace {

class PlainSearch : public WinnerSearch {
public:
    PlainSearch(const Game& game, Ending ending)
        : m_game(game), m_isImpartial(game.info().kind == Game::Kind::Impartial), m_ending(ending)
    {
    }

private:
    bool wins(const Board& board, Side mover) override { return search(board, mover, 0); }
    bool isKnownLoss(const Board& board, Side mover) override
    {
        return !m_known.value(keyOf(board, mover), true);
    }

    QByteArray keyOf(Board board, Side mover)
    {
        if (auto* heaps = std::get_if<Heaps>(&board)) {
            std::sort(heaps->sizes.begin(), heaps->sizes.end());
            if (!heaps->sizes.back().fits_sint_p())
                throw PastLimit(PastLimit::Cause::Moves);
        }
        QByteArray key = textOf(board).toLatin1() + (m_isImpartial || mover == Side::Left ? 'L' : 'R');
        budget().spend(static_cast<int>(key.size()));
        return key;
    }

    bool search(const Board& board, Side mover, int depth)
    {
        const QByteArray key = keyOf(board, mover);
        if (const auto known = m_known.constFind(key); known != m_known.cend())
            return *known;
        if (depth > Budget::longestGame)
            throw PastLimit(PastLimit::Cause::Moves);
        std::optional<bool> found;
        m_game.forEachMove(board, mover, [&](const Move& move) {
            found = !search(m_game.after(board, mover, move), opposite(mover), depth + 1);
            return !*found;
        });
        budget().hold(120 + 2 * key.size());
        return m_known[key] = found.value_or(m_ending == Ending::Misere);
    }

    const Game& m_game;
    bool m_isImpartial;
    Ending m_ending;
    QHash<QByteArray, bool> m_known;
};

} // namespace

std::unique_ptr<WinnerSearch> WinnerSearch::plain(const Game& game, Ending ending)
{
    return std::make_unique<PlainSearch>(game, ending);
}

void WinnerSearch::addFirstMoves(const Game& game, const Board& board, Side side, Analysis& analysis)
{
    if (analysis.wins(side) == false)
        return;
    const std::vector<Move> all = game.moves(board, side, SIZE_MAX);
    std::vector<Move>& best = analysis.best.at(indexOf(side));
    std::copy_if(all.begin(), all.end(), std::back_inserter(best), [&](const Move& move) {
        return isKnownLoss(game.after(board, side, move), opposite(side));
    });
    for (auto move = all.begin(); best.empty() && move != all.end(); ++move) {
        if (!wins(game.after(board, side, *move), opposite(side)))
            best.push_back(*move);
    }
}

void WinnerSearch::analyse(const Game& game, const Board& board, Detail detail, bool isHopeful,
                           Progress& progress, Analysis& analysis)
{
    // Half of what a turn may take: where the winner stays unknown, the computer must still think of a move.
    constexpr Budget::Limits inWindow{Budget::brief.steps / 2, Budget::brief.bytes};
    constexpr Budget::Limits shortTry{Budget::instant.steps / 3, Budget::instant.bytes};
    const bool isImpartial = game.info().kind == Game::Kind::Impartial;
    try {
        budget().renew(!isHopeful                  ? shortTry
                       : detail == Detail::OneMove ? inWindow
                                                   : Budget::full,
                       &progress);
        const bool winsAsLeft = wins(board, Side::Left);
        analysis.outcome = outcomeOf(winsAsLeft, isImpartial ? winsAsLeft : wins(board, Side::Right));
        if (!wantsMoves(detail))
            return;
        analysis.listsAllMoves = false;
        budget().limitSteps(Budget::brief.steps);
        for (const Side side : {Side::Left, Side::Right})
            addFirstMoves(game, board, side, analysis);
        // Each other move may be a search nearly as large as the first.
        budget().limitSteps(detail == Detail::OneMove ? shortTry.steps : Budget::brief.steps);
        for (const Side side : {Side::Left, Side::Right}) {
            std::vector<Move> all =
                analysis.wins(side) == true ? game.moves(board, side, SIZE_MAX) : std::vector<Move>();
            std::erase_if(
                all, [&](const Move& move) { return wins(game.after(board, side, move), opposite(side)); });
            analysis.best.at(indexOf(side)) = all;
        }
        analysis.listsAllMoves = true;
    } catch (const PastLimit& limit) {
        if (analysis.limit.isEmpty())
            analysis.limit = ValueText::messageOf(limit);
    }
}

} // namespace wythoff::gallery
