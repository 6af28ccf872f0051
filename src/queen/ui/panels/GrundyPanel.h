#pragma once

#include "common/widgets/LazyPanel.h"
#include "common/widgets/PlotView.h"
#include "queen/model/solving/SolveScheduler.h"

#include <memory>

namespace Ui {
class GrundyPanel;
}

namespace wythoff {

/// Grundy values: the layer, one value lit, the queens' XOR, and a row's additive period.
class GrundyPanel : public LazyPanel {
    Q_OBJECT

public:
    GrundyPanel(DisplayModel& display, const SnapshotModel& snapshots, SolveScheduler& scheduler,
                const Preferences& preferences);
    ~GrundyPanel() override;

protected:
    void refresh() override;
    void clear() override;

private:
    Plot plotRow(const QRectF& area, const Look& look) const;
    void lightValue();
    void showSum();
    void showPeriod();

    DisplayModel& m_display;
    const SnapshotModel& m_snapshots;
    const SolveScheduler& m_scheduler;
    const Preferences& m_preferences;
    std::unique_ptr<Ui::GrundyPanel> m_form;
    PlotView* m_plot;
    int m_plottedColumns = 0;
    /// Whether the row repeats without growing.
    bool m_staysLevel = false;
};

} // namespace wythoff
