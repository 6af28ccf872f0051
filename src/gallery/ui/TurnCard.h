#pragma once

#include "classroom/lesson/LessonPlayer.h"
#include "gallery/model/PlayModel.h"

#include <QWidget>

namespace Ui {
class TurnCard;
}

namespace wythoff::gallery {

/// Whose turn it is, and how the game stands.
class TurnCard : public QWidget {
    Q_OBJECT

public:
    explicit TurnCard(PlayModel& play, const LessonPlayer& player);
    ~TurnCard() override;

signals:
    void reviewRequested();

private:
    void refresh();

    const PlayModel& m_play;
    std::unique_ptr<Ui::TurnCard> m_form;
    QWidget* m_score;
    QWidget* m_playAgain;
};

} // namespace wythoff::gallery
