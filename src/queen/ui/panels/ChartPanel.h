#pragma once

#include "queen/ui/panels/ChartView.h"

namespace wythoff {

/// The chart, with the choice of its view.
class ChartPanel : public QWidget {
    Q_OBJECT

public:
    ChartPanel(Workspace& workspace, const Preferences& preferences);

    ChartView& view() { return *m_view; }

private:
    ChartView* m_view;
};

} // namespace wythoff
