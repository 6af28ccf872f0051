#pragma once

#include "common/widgets/Preferences.h"
#include "queen/model/solving/SolveScheduler.h"

#include <QWidget>
#include <memory>

namespace Ui {
class TablePanel;
}

namespace wythoff {

/// The table of cold pairs, from any n on.
class TablePanel : public QWidget {
    Q_OBJECT

public:
    TablePanel(GameModel& game, DisplayModel& display, const SnapshotModel& snapshots,
               SolveScheduler& scheduler, const Preferences& preferences);
    ~TablePanel() override;

    /// The selected rows, or all, as a spreadsheet takes them.
    void copyRows() const;

private:
    void startAtTypedNumber();
    void showSelection();
    void refresh();

    ColdPositionsModel& m_model;
    DisplayModel& m_display;
    const SnapshotModel& m_snapshots;
    SolveScheduler& m_scheduler;
    const Preferences& m_preferences;
    std::unique_ptr<Ui::TablePanel> m_form;
    bool m_selecting = false;
};

} // namespace wythoff
