#pragma once

#include "common/widgets/Shell.h"
#include "queen/model/BoardController.h"
#include "queen/model/classroom/Classroom.h"

#include <QMenu>

namespace wythoff {

/// The Class menu: presenting, stepping, the sieve and the pen.
class ClassActions : public QObject {
    Q_OBJECT

public:
    ClassActions(Classroom& classroom, DisplayModel& display, BoardController& controller, const Shell& shell,
                 QWidget* page, QMenu* menu);

    QAction* present;
    QAction* previous = nullptr;
    QAction* next = nullptr;
    QAction* draw = nullptr;
    QAction* showPanel = nullptr;
    QAction* check = nullptr;
    QAction* showAnswer = nullptr;

private:
    void refresh();

    Classroom& m_classroom;
    const DisplayModel& m_display;
    const BoardController& m_controller;
    QAction* m_runSieve = nullptr;
    QAction* m_erase = nullptr;
};

} // namespace wythoff
