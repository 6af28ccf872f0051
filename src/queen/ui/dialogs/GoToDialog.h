#pragma once

#include "queen/model/solving/SolveScheduler.h"

#include <QDialog>

namespace Ui {
class GoToDialog;
}

namespace wythoff {

/// Shows a typed square, or the cold pair with a typed number, on the board.
class GoToDialog : public QDialog {
    Q_OBJECT

public:
    enum Kind { ToSquare, ToPair };

    GoToDialog(DisplayModel& display, const SnapshotModel& snapshots, SolveScheduler& scheduler, Kind kind,
               QWidget* parent);
    ~GoToDialog() override;

    void accept() override;

private:
    /// No value while the solver is still on its way there.
    std::optional<Square> typedPair();

    DisplayModel& m_display;
    const SnapshotModel& m_snapshots;
    SolveScheduler& m_scheduler;
    std::unique_ptr<Ui::GoToDialog> m_form;
    bool m_waiting = false;
};

} // namespace wythoff
