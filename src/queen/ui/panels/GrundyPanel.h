#pragma once

#include "common/widgets/PlotView.h"
#include "common/widgets/Widgets.h"
#include "queen/model/Workspace.h"

namespace wythoff {

/// Grundy values: the layer, one value lit, the queens' XOR, and a row's additive period.
class GrundyPanel : public LazyPanel {
    Q_OBJECT

public:
    GrundyPanel(Workspace& workspace, const Preferences& preferences);

protected:
    void refresh() override;
    void clear() override;

private:
    Plot plotRow(const QRectF& area, const Look& look) const;
    void lightValue();
    void showSum();
    void showPeriod();

    Workspace& m_workspace;
    const Preferences& m_preferences;
    QLabel* m_notice;
    QWidget* m_content;
    QWidget* m_controls;
    QWidget* m_rowSection;
    QCheckBox* m_layer;
    QCheckBox* m_lights;
    QSpinBox* m_value;
    QLabel* m_sum;
    QLabel* m_verdict;
    QSpinBox* m_row;
    QLabel* m_period;
    PlotView* m_plot;
    int m_plottedColumns = 0;
};

} // namespace wythoff
