#pragma once

#include "queen/ui/panels/ChartView.h"

#include <memory>

namespace Ui {
class ChartPanel;
}

namespace wythoff {

/// The chart, with the choice of its view.
class ChartPanel : public QWidget {
    Q_OBJECT

public:
    ChartPanel(DisplayModel& display, const SnapshotModel& snapshots, SolveScheduler& scheduler,
               const Preferences& preferences);
    ~ChartPanel() override;

    ChartView& view() { return *m_view; }

private:
    void refresh();

    const DisplayModel& m_display;
    const SnapshotModel& m_snapshots;
    const Preferences& m_preferences;
    std::unique_ptr<Ui::ChartPanel> m_form;
    ChartView* m_view;
};

} // namespace wythoff
