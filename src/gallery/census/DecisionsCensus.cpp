#include "gallery/census/Census.h"

#include "common/text/InputError.h"
#include "gallery/games/Catalogue.h"

#include <QHash>
#include <algorithm>

namespace wythoff::gallery {
namespace {

/// Visits every turn that can arise, whoever starts. It searches by the rules alone.
class DecisionsCount {
    Q_DECLARE_TR_FUNCTIONS(DecisionsCount)

public:
    DecisionsCount(const QStringList& arguments, Progress& progress) : m_progress(progress)
    {

        m_game = gameNamed(arguments[0]);
        m_isScored = m_game->info().kind == Game::Kind::Scored;
        const Board start =
            m_game->read(arguments.size() > 1 ? arguments.mid(1).join(u' ') : m_game->info().starts.front());
        m_longest = std::max(visit(start, Side::Left, 0).longest, visit(start, Side::Right, 0).longest);
    }

    CensusResult findings() const
    {
        const auto turns = m_turns[0].size() + m_turns[1].size();
        CensusResult found{
            m_game->name(),
            tr("A turn is a real decision if some of its moves are better than others. Here that "
               "holds for %1 of the %2 turns that can arise, whoever starts.")
                .arg(m_deciding.count)
                .arg(turns)};
        found.add("turns", tr("Turns"), turns);
        found.add("no-move", tr("With no move"), m_stuck);
        found.add("forced", tr("With just one move"), m_forced);
        found.add("harmless", tr("With moves that are all as good"), m_harmless);
        found.add("deciding", tr("Real decisions"), m_deciding);
        found.add("longest", tr("Moves in the longest game"), m_longest);
        return found;
    }

private:
    /// Each move costs the length of its position's text, and a little more.
    static constexpr std::int64_t mostWork = 300'000'000;
    static constexpr int longestPlay = 400;

    struct Turn {
        /// The margin; or 1 for a win, and −1 for a loss.
        std::int64_t result = 0;
        int longest = 0;
    };

    Turn visit(const Board& board, Side mover, int depth)
    {
        const QString text = textOf(board);
        if ((m_work += text.size() + 30) > mostWork || depth > longestPlay)
            throw InputError(tr("This game is too large to go through. Try a smaller position."));
        if (const auto known = m_turns.at(indexOf(mover)).constFind(text);
            known != m_turns.at(indexOf(mover)).cend())
            return *known;
        m_progress.report(static_cast<double>(m_work) / mostWork);
        Turn turn;
        std::vector<std::int64_t> results;
        m_game->forEachMove(board, mover, [&](const Move& move) {
            const Turn reply = visit(m_game->after(board, mover, move), opposite(mover), depth + 1);
            results.push_back(m_game->gain(board, move) - reply.result);
            turn.longest = std::max(turn.longest, reply.longest + 1);
            return true;
        });
        std::sort(results.begin(), results.end());
        turn.result = !results.empty()                        ? results.back()
                      : m_isScored                            ? 0
                      : m_game->winner(board, mover) == mover ? 1
                                                              : -1;
        (results.empty()                     ? m_stuck
         : results.size() == 1               ? m_forced
         : results.front() == results.back() ? m_harmless
                                             : m_deciding)
            .add([&] { return QString(text); }, 0, mover);
        m_turns.at(indexOf(mover)).insert(text, turn);
        return turn;
    }

    Progress& m_progress;
    GamePtr m_game;
    bool m_isScored = false;
    std::array<QHash<QString, Turn>, 2> m_turns;
    std::int64_t m_work = 0;
    int m_longest = 0;
    Tally m_stuck;
    Tally m_forced;
    Tally m_harmless;
    Tally m_deciding;
};

} // namespace

Census decisionsCensus()
{
    return {"decisions",
            {},
            DecisionsCount::tr("How often does the choice matter?"),
            DecisionsCount::tr("Give a game and a small position, as in nim 3,4,5."),
            {"toads", "tt..ff"},
            [](const QStringList& arguments, Progress& progress) {
                return DecisionsCount(arguments, progress).findings();
            },
            false,
            true};
}

} // namespace wythoff::gallery
