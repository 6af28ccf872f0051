#pragma once

#include "queen/model/Coverage.h"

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

    GoToDialog(Stage& stage, const SnapshotModel& snapshots, Coverage& coverage, Kind kind, QWidget* parent);
    ~GoToDialog() override;

    void accept() override;

private:
    /// No value while the solver is still on its way there.
    std::optional<Square> typedPair();

    Stage& m_stage;
    const SnapshotModel& m_snapshots;
    Coverage& m_coverage;
    std::unique_ptr<Ui::GoToDialog> m_form;
    bool m_waiting = false;
};

} // namespace wythoff
