#pragma once

#include "gallery/model/PlayModel.h"

namespace wythoff::gallery {

/// The sentences about the game on the board.
class Narration {
    Q_DECLARE_TR_FUNCTIONS(wythoff::gallery::Narration)

public:
    explicit Narration(const PlayModel& play)
        : m_play(play), m_record(play.record()), m_info(play.game().info())
    {
    }

    /// Who wins, as far as that may be told.
    QString standing() const;
    /// In a game by score, both totals.
    QString totals() const;
    QString lastMove() const;

private:
    bool isYou(Side side) const { return m_play.players().isYou(indexOf(side)); }
    QString nameOf(Side side) const { return m_play.sideName(indexOf(side)); }
    QString verdict() const;

    const PlayModel& m_play;
    const Record& m_record;
    Game::Info m_info;
};

} // namespace wythoff::gallery
