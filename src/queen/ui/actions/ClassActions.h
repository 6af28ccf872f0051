#pragma once

#include "classroom/lesson/Classroom.h"
#include "queen/model/BoardController.h"
#include "queen/model/SnapshotModel.h"

class QAction;

namespace wythoff {

/// The queen's part of the Class menu: the chart, the sieve and the pen.
class ClassActions : public QObject {
    Q_OBJECT

public:
    ClassActions(Classroom& classroom, DisplayModel& display, const SnapshotModel& snapshots,
                 Discovery& discovery, BoardController& controller, Messages& messages, QWidget* page);

    QList<QAction*> all;
    QAction* draw = nullptr;
    QAction* showPanel = nullptr;
    QAction* check = nullptr;
};

} // namespace wythoff
