#pragma once

#include "classroom/lesson/LessonPlayer.h"

#include <QAction>
#include <QWidget>

namespace wythoff {

/// What may follow a game that has ended: the same again, or at another level. Empty while it goes on.
class PlayAgain : public QWidget {
    Q_OBJECT

public:
    PlayAgain(Timeline& game, const LessonPlayer& player);

    /// For the Game menu.
    static QAction* makeMenuAction(Timeline& game, QWidget* page);
};

} // namespace wythoff
