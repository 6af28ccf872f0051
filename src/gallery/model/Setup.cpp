#include "gallery/model/Setup.h"

#include "common/text/InputError.h"

namespace wythoff::gallery {

Setup::Setup(PlayModel& play) : m_play(play)
{
    play.deriveOn(PlayModel::Started, this, &Setup::close);
}

void Setup::open()
{
    m_lastGood.reset();
    m_board = m_play.record().board();
    m_text = textOf(*m_board);
    m_board = read(m_text).value_or(m_play.record().board(0));
    m_earlier.clear();
    show(Board(*m_board));
    emit openChanged();
}

void Setup::cancel()
{
    if (isEdited())
        emit aboutToLose();
    close();
}

void Setup::close()
{
    if (std::exchange(m_board, std::nullopt))
        emit openChanged();
}

void Setup::finish()
{
    if (!isOpen())
        return;
    if (m_earlier.empty() && m_error.isEmpty() && !m_play.record().isFull()) {
        close();
        return;
    }
    if (const std::optional<Board> board = read(m_text)) {
        m_earlier.clear(); // It becomes the game, so it is not among what is replaced.
        m_play.start(GamePtr(m_play.record().saved().game), *board);
    }
    emit changed();
}

SavedPlay Setup::playToKeep() const
{
    const SavedPlay& play = m_play.record().saved();
    return isEdited()
               ? SavedPlay{play.game, m_lastGood.value_or(play.start), play.players, {}, 0, play.begins}
               : play;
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
        return m_lastGood = board;
    } catch (const InputError& error) {
        m_error = error.message();
        return std::nullopt;
    }
}

void Setup::setText(const QString& text)
{
    const auto shared =
        std::mismatch(text.begin(), text.end(), m_text.cbegin(), m_text.cend()).first - text.begin() +
        (std::mismatch(text.rbegin(), text.rend(), m_text.crbegin(), m_text.crend()).first - text.rbegin());
    if (isEdited() && m_text.size() > 2 && 2 * shared < m_text.size())
        emit aboutToLose();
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
