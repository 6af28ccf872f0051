#pragma once

#include "gallery/model/PlayModel.h"

namespace wythoff::gallery {

/// The move that a person is putting together, the hint, and what is said about them.
class MoveEntry : public QObject {
    Q_OBJECT

public:
    explicit MoveEntry(PlayModel& play);

    /// Plays the move as soon as nothing could be added to it.
    void pick(const Pick& pick);
    /// Takes hold of that spot for a drag, and plays nothing.
    void grasp(const Pick& pick);
    /// Ends the drag there. If that is refused, it begins no other move.
    void drop(const Pick& pick);
    const Move& draft() const { return m_draft; }
    bool canFinish() const { return !m_draft.empty() && m_play.record().judge(m_draft).isLegal(); }
    void finish();
    void cancel();
    /// What picking there would make of the draft; empty if that is refused.
    Move draftWith(const Pick& pick) const;

    /// The spots that those picks touch, with the square where a toad or a frog would land.
    Move landingOf(Move picks) const;

    /// Whether the heaps are too large to click a counter of.
    bool needsAmount() const;
    void setAmount(const QString& text);
    const QString& amountText() const { return m_amountText; }

    bool canHint() const { return m_play.isPersonsTurn() && !m_play.hidesAnswers(); }
    void askHint();
    /// A lesson's answer, which shows even while answers are hidden.
    void pointOut(const Move& move);

    /// Whether the left button draws. The right one always does.
    bool draws() const { return m_draws; }
    void setDraws(bool draws);
    /// Those of the class. A new game clears them.
    const std::vector<BoardScene::Drawing>& drawings() const { return m_drawings; }
    void setDrawings(std::vector<BoardScene::Drawing> drawings);
    /// Adds it, or removes it if it is there.
    void toggleDrawing(const BoardScene::Drawing& drawing);

    /// The last remark, or else what to do next.
    QString message() const;
    void say(const QString& text);
    BoardScene scene() const;

signals:
    void changed();
    void drawingsChanged();

private:
    void clear();
    void followAnswers();
    /// The whole domino, where just one fits on that square.
    Move completed(const Move& picks) const;

    PlayModel& m_play;
    Move m_draft;
    Move m_hint;
    Move m_answer;
    std::vector<BoardScene::Drawing> m_drawings;
    bool m_draws = false;
    bool m_wantsHint = false;
    BigInt m_amount = 1;
    QString m_amountText = QStringLiteral("1");
    QString m_amountError;
    QString m_remark;
};

} // namespace wythoff::gallery
