#pragma once

#include "queen/model/DisplayModel.h"
#include "queen/model/GameModel.h"

namespace wythoff {

/// The game in plain sentences, for the status card, the status bar and screen readers.
class Narration {
    Q_DECLARE_TR_FUNCTIONS(Narration)

public:
    Narration(const GameModel& game, const DisplayModel& display) : m_game(game), m_display(display) {}

    /// The game's headline, with a full stop if it needs one.
    QString headlineSentence() const;
    /// One sentence on how the game stands.
    QString standing() const;
    /// Both players' imitation counts; empty in other games.
    QString imitationCounts() const;
    /// "You against the computer (perfect)"
    QString matchUp() const;
    /// "The computer moved (25, 29) → (6, 10)."; empty at the start.
    QString lastAct() const;
    /// Whatever may be told about a square.
    QString describe(const Square& square) const;

private:
    QString ending() const;
    QString pawnInstruction() const;
    QString verdict() const;

    const GameModel& m_game;
    const DisplayModel& m_display;
};

/// How to move, and who wins.
QString rulesText(const Variant& variant);
/// "Its options have the values 0–3, 5, 7; the first gap, 4, is its Grundy value."
QString mexText(const Movement& movement, const GrundyTable& grundy, const Square& square);
/// The value of a square beyond the table, which the rows must cover.
QString edgeValueText(const GrundyRows& edges, const Square& square);

} // namespace wythoff
