#include "gallery/model/Record.h"

#include "common/text/InputError.h"

namespace wythoff::gallery {

bool SavedPlay::operator==(const SavedPlay& other) const
{
    return game->name() == other.game->name() && start == other.start && players == other.players &&
           moves == other.moves && cursor == other.cursor && begins == other.begins && match == other.match;
}

Record::Record(const SavedPlay& saved)
    : m_saved{saved.game, saved.start, saved.players, {}, 0, saved.begins, saved.match},
      // These boards can be large, and their moves are quickly made.
      m_stride(std::holds_alternative<Heaps>(saved.start) || std::holds_alternative<Network>(saved.start)
                   ? 64
                   : 1),
      m_kept{saved.start}, m_board(saved.start)
{
    requireDrawable(saved.start);
    if (const auto* heaps = std::get_if<Heaps>(&saved.start);
        heaps != nullptr && digitCount(heaps->largest()) > mostHeapDigits)
        throw InputError(tr("The window takes piles of up to %1 digits.").arg(mostHeapDigits));
    if (const auto* cakes = std::get_if<Cakes>(&saved.start);
        cakes != nullptr && cakes->squares() > Cakes::mostCakes)
        throw InputError(tr("The window takes cakes of up to %1 squares in all.").arg(Cakes::mostCakes));
    for (const Move& move : saved.moves) {
        if (const Attempt attempt =
                isOver() ? Attempt{Attempt::State::Illegal, tr("The game is over.")} : judge(move);
            !attempt.isLegal())
            throw InputError(tr("Move %1 is illegal.").arg(length() + 1) + u' ' + attempt.message);
        play(move);
    }
    moveCursor(saved.cursor);
}

Board Record::board(int index) const
{
    Board board = m_kept.at(index / m_stride);
    for (int move = index - index % m_stride; move < index; ++move)
        board = game().after(std::move(board), mover(move), m_saved.moves.at(move));
    return board;
}

void Record::moveCursor(int index)
{
    m_board = board(index);
    m_saved.cursor = index;
}

BoardScene Record::scene() const
{
    BoardScene scene{.board = board(), .start = m_saved.start, .mover = mover()};
    for (int index = 0; index < cursor(); ++index)
        scene.played.push_back({m_saved.moves[index], mover(index)});
    if (cursor() > 0)
        scene.earlier = board(cursor() - 1);
    return scene;
}

std::optional<Side> Record::winner() const
{
    if (!isOver() || game().info().kind != Game::Kind::Scored)
        return game().winner(board(), mover());
    const std::array<std::int64_t, 2> totals = scores();
    return totals[0] == totals[1] ? std::nullopt
                                  : std::optional(totals[0] > totals[1] ? Side::Left : Side::Right);
}

std::array<std::int64_t, 2> Record::scores() const
{
    std::array<std::int64_t, 2> totals{};
    for (int index = 0; index < cursor(); ++index)
        totals.at(indexOf(mover(index))) += game().gain(board(index), m_saved.moves[index]);
    return totals;
}

Attempt Record::judge(const Move& picks) const
{
    if (cursor() == mostMoves)
        return {Attempt::State::Illegal,
                tr("A game can have at most %1 moves. To go on, choose Edit and then “Play from here”.")
                    .arg(mostMoves)};
    int least = 0;
    for (const Pick& pick : picks) {
        if (pick.spot < least || pick.spot >= spotCount(board()))
            return {Attempt::State::Illegal, tr("Its places must be on the board, and in ascending order.")};
        least = hasMovingPieces(board()) ? 0 : pick.spot + 1;
    }
    return picks.empty() ? Attempt{Attempt::State::Unfinished, game().info().howToMove}
                         : game().judge(board(), mover(), picks);
}

void Record::play(const Move& move)
{
    m_board = game().after(m_board, mover(), move);
    m_kept.resize(cursor() / m_stride + 1);
    if ((cursor() + 1) % m_stride == 0)
        m_kept.push_back(m_board);
    m_saved.moves.resize(cursor());
    m_saved.moves.push_back(move);
    ++m_saved.cursor;
}

} // namespace wythoff::gallery
