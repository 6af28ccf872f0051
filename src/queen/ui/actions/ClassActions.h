#pragma once

#include "common/widgets/Preferences.h"
#include "common/widgets/Widgets.h"
#include "queen/model/Workspace.h"

namespace wythoff {

/// The Class menu: presenting, stepping, the sieve and the pen.
class ClassActions : public QObject {
    Q_OBJECT

public:
    ClassActions(Workspace& workspace, Preferences& preferences, QWidget* window, QMenu* menu);

    QAction* present;
    /// Through the lesson if one is open, else through the sieve.
    QAction* previous;
    QAction* next;
    QAction* draw;
    QAction* showPanel;
    QAction* check;

private:
    void step(int offset);
    void stepSieve(int offset);
    void escape();
    void refresh();

    Workspace& m_workspace;
    Preferences& m_preferences;
    QAction* m_runSieve;
    QAction* m_erase;
};

} // namespace wythoff
