#pragma once

#include "classroom/lesson/LessonBoard.h"
#include "classroom/lesson/LessonJson.h"
#include "classroom/play/EarlierGames.h"
#include "classroom/play/HiddenAnswers.h"

#include <QScopedValueRollback>

namespace wythoff {

/// The pages' boards, and which is in front. Whatever a person made on one goes to the earlier games before
/// it is replaced, by whichever route.
class Boards : public Model {
    Q_OBJECT

public:
    enum Change { FrontChanged = 1 << 8, GameStarted = 1 << 9 };
    enum class Keep { IfMadeByHand, Always };

    HiddenAnswers& answers() { return m_answers; }
    const HiddenAnswers& answers() const { return m_answers; }
    EarlierGames& earlier() { return m_earlier; }

    /// The first is in front. Its changes are announced here too.
    void add(LessonBoard& board);
    const QList<LessonBoard*>& all() const { return m_boards; }
    /// Throws InputError.
    LessonBoard& named(const QString& page) const;
    LessonBoard& front() const { return *m_front; }
    void show(const QString& page);
    /// Whether the step's position, or a game from it, is what the class sees.
    bool shows(const LessonStep& step) const;
    /// Why its page cannot set its task; empty if it can.
    QString objectionTo(const LessonStep& step) const;
    StepCheck stepCheck() const;

    std::optional<EarlierGame> keep(const QString& page, const QJsonObject& work,
                                    Keep when = Keep::IfMadeByHand);
    /// The same for what is on that board now. Undo then leads back to it.
    void keepAsReplaced(LessonBoard& board);
    /// A game by itself. Throws InputError.
    void bringBack(const EarlierGame& game);
    /// For whoever has kept the work already. It lasts as long as the result does.
    [[nodiscard]] QScopedValueRollback<bool> withoutKeeping() { return QScopedValueRollback(m_keeps, false); }
    bool keeps() const { return m_keeps; }

signals:
    void aboutToReplace(wythoff::LessonBoard* board);

private:
    HiddenAnswers m_answers;
    EarlierGames m_earlier;
    QList<LessonBoard*> m_boards;
    LessonBoard* m_front = nullptr;
    bool m_keeps = true;
};

} // namespace wythoff
