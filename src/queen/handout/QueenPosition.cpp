#include "queen/handout/QueenPosition.h"

#include "common/text/NumberText.h"
#include "queen/solver/ComputerPlayer.h"
#include "queen/text/MoveText.h"
#include "queen/text/SquareText.h"

#include <algorithm>

namespace wythoff {

namespace {

std::string keyOfSquares(const std::vector<Square>& squares)
{
    std::string key;
    for (const Square& square : squares)
        key += square.x.get_str() + ',' + square.y.get_str() + ' ';
    return key;
}

} // namespace

std::string QueenPosition::key() const
{
    std::string key = keyOfSquares(m_position.queens) + std::to_string(m_position.mover);
    if (rules().blocking)
        key += (m_position.pawnsDue ? '?' : ':') + keyOfSquares(m_position.pawns);
    if (rules().imitation)
        key += ' ' + m_position.imitable.get_str() + ' ' + std::to_string(m_position.imitations[0]) + ' ' +
               std::to_string(m_position.imitations[1]);
    return key;
}

Winner QueenPosition::winner(Progress& /*progress*/) const
{
    return static_cast<Winner>(isOver() ? rules().winner(m_position)
                                        : m_board->judge().winner(m_position).value_or(-1));
}

PagePosition::Ptr QueenPosition::after(const Move& move) const
{
    return std::make_shared<QueenPosition>(m_board, rules().after(m_position, move), move,
                                           m_position.queens[move.queen]);
}

std::vector<PagePosition::Ptr> QueenPosition::afterPawns(std::size_t most) const
{
    std::vector<Square> places = rules().blocking->blockable.options(m_position.queen()).first(most);
    std::sort(places.begin(), places.end());
    std::vector<std::vector<Square>> settings(1);
    for (const Square& place : places) {
        for (std::size_t index = 0, count = settings.size(); index < count && settings.size() < most;
             ++index) {
            if (std::ssize(settings[index]) < rules().blocking->pawns)
                settings.emplace_back(std::vector(settings[index])).push_back(place);
        }
    }
    std::vector<Ptr> positions;
    positions.reserve(settings.size());
    for (const std::vector<Square>& pawns : settings)
        positions.push_back(after(Move::ofPawns(pawns)));
    return positions;
}

std::vector<PagePosition::Ptr> QueenPosition::successors(std::size_t most) const
{
    if (m_position.pawnsDue)
        return afterPawns(most);
    std::vector<Ptr> positions;
    for (int queen = 0; queen < std::ssize(m_position.queens); ++queen) {
        for (const Square& to : rules().options(m_position, queen).first(most - positions.size()))
            positions.push_back(after(Move::ofQueen(to, queen)));
    }
    return positions;
}

std::vector<PagePosition::Ptr> QueenPosition::replies(Progress& /*progress*/) const
{
    Move act = sensibleAct(m_board->judge(), m_position);
    std::sort(act.pawns.begin(), act.pawns.end());
    return {after(act)};
}

std::string QueenPosition::moveKey() const
{
    if (m_move.setsPawns)
        return ':' + keyOfSquares(m_move.pawns);
    return m_position.queens.size() > 1 || m_board->hasCounters() ? keyOfSquares({m_from, m_move.to})
                                                                  : keyOfSquares({m_move.to});
}

PageMove QueenPosition::lastMove() const
{
    const bool hasOneQueen = m_position.queens.size() == 1;
    PageMove move{m_move.setsPawns ? moveText(m_position, m_move)
                  : hasOneQueen    ? shortText(m_move.to)
                                   : leftToRight(shortText(m_from) + " → " + shortText(m_move.to))};
    if (m_board->canTapSquares()) {
        QList<PageSpot>& way = move.ways.emplaceBack();
        for (const Square& square : m_move.setsPawns ? m_move.pawns
                                    : hasOneQueen    ? std::vector{m_move.to}
                                                     : std::vector{m_from, m_move.to})
            way << m_board->spotOf(square);
    }
    if (m_board->hasCounters()) {
        const Cell taken = toCell({m_from.x - m_move.to.x, m_from.y - m_move.to.y});
        QList<PageSpot>& way = move.ways.emplaceBack();
        QStringList names;
        for (const int pile : {0, 1}) {
            if (const int amount = static_cast<int>(pile == 0 ? taken.x : taken.y); amount > 0)
                names << way.emplaceBack(m_board->spotOf(m_from, pile, amount)).name;
        }
        if (!m_board->hasSquares())
            move.text = names.join(", ");
    }
    return move;
}

PagePieces QueenPosition::pieces() const
{
    PagePieces pieces{m_board->piecesOf(m_position), queensText(m_position)};
    for (const Square& queen : m_board->needsTyping() ? m_position.queens : std::vector<Square>())
        pieces.piles << fullText(queen.x) << fullText(queen.y);
    if (m_position.pawnsDue)
        pieces.prompt = QCoreApplication::translate(
            "QueenPageWords", "Block the other player: tap dots to set pawns, or Move to set no more.");
    return pieces;
}

} // namespace wythoff
