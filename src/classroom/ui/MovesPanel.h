#pragma once

#include "classroom/play/MoveList.h"

#include <QWidget>

namespace wythoff {

/// The moves so far. A click goes back to that moment.
class MovesPanel : public QWidget {
    Q_OBJECT

public:
    explicit MovesPanel(MoveList& moves);
};

} // namespace wythoff
