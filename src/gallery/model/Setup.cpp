#include "gallery/model/Setup.h"

#include "common/text/InputError.h"

namespace wythoff::gallery {

Setup::Setup(PlayModel& play) : m_play(play)
{
    play.deriveOn(PlayModel::Started, this, &Setup::cancel);
}

void Setup::open()
{
    m_board = m_play.record().board();
    m_text = textOf(*m_board);
    m_board = read(m_text).value_or(m_play.record().board(0));
    m_earlier.clear();
    show(Board(*m_board));
    emit openChanged();
}

void Setup::cancel()
{
    if (std::exchange(m_board, std::nullopt))
        emit openChanged();
}

void Setup::finish()
{
    if (!isOpen())
        return;
    if (m_earlier.empty() && m_error.isEmpty() && !m_play.record().isFull()) {
        cancel();
        return;
    }
    if (const std::optional<Board> board = read(m_text))
        m_play.start(GamePtr(m_play.record().saved().game), *board);
    emit changed();
}

SavedPlay Setup::playToKeep() const
{
    const SavedPlay& play = m_play.record().saved();
    return isOpen() && canUndo() && m_error.isEmpty() ? SavedPlay{play.game, board(), play.players} : play;
}

std::optional<Board> Setup::read(const QString& text)
{
    try {
        Board board = Record({m_play.record().saved().game, m_play.game().read(text)}).board();
        if (auto* network = std::get_if<Network>(&board)) {
            for (const QString& dot : network->dots) {
                if (const QMap<QString, QPointF>& places = std::get<Network>(*m_board).places;
                    places.contains(dot))
                    network->places[dot] = places[dot];
            }
        }
        m_error.clear();
        return board;
    } catch (const InputError& error) {
        m_error = error.message();
        return std::nullopt;
    }
}

void Setup::setText(const QString& text)
{
    m_text = text;
    if (std::optional<Board> board = read(text))
        m_earlier.push_back(std::exchange(*m_board, std::move(*board)));
    emit changed();
}

void Setup::setBoard(const Board& board)
{
    m_earlier.push_back(*m_board);
    show(board);
}

void Setup::undo()
{
    const Board earlier = std::move(m_earlier.back());
    m_earlier.pop_back();
    show(earlier);
}

void Setup::show(const Board& board)
{
    m_board = board;
    m_text = textOf(board);
    read(m_text);
    emit changed();
}

} // namespace wythoff::gallery
