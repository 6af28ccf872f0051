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
    const Move& draft() const { return m_draft; }
    bool canFinish() const { return !m_draft.empty() && m_play.record().judge(m_draft).isLegal(); }
    void finish();
    void cancel();
    /// What picking there would make of the draft; empty if that is refused.
    Move draftWith(const Pick& pick) const;

    /// Whether the heaps are too large to click a counter of.
    bool needsAmount() const;
    void setAmount(const QString& text);
    const QString& amountText() const { return m_amountText; }

    bool canHint() const { return m_play.isPersonsTurn() && !m_play.hidesAnswers(); }
    void askHint();
    /// A lesson's answer, which shows even while answers are hidden.
    void pointOut(const Move& move);

    /// The last remark, or else what to do next.
    QString message() const;
    void say(const QString& text);
    BoardScene scene() const;

signals:
    void changed();

private:
    void clear();
    void followAnswers();

    PlayModel& m_play;
    Move m_draft;
    Move m_hint;
    Move m_answer;
    bool m_wantsHint = false;
    BigInt m_amount = 1;
    QString m_amountText = QStringLiteral("1");
    QString m_amountError;
    QString m_remark;
};

} // namespace wythoff::gallery
