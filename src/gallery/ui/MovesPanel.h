#pragma once

#include "gallery/model/MovesModel.h"

#include <QWidget>

namespace wythoff::gallery {

/// The moves so far. A click goes back to that position.
class MovesPanel : public QWidget {
    Q_OBJECT

public:
    MovesPanel(PlayModel& play, MovesModel& moves);
};

} // namespace wythoff::gallery
