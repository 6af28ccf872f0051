#pragma once

#include "common/widgets/Preferences.h"
#include "queen/model/Workspace.h"
#include "queen/ui/panels/PanelNames.h"

#include <QWidget>

namespace wythoff {

class ChartView;
class GraphView;
class LessonActions;

/// Assembles what stands beside the board: the mode's card, above the tabs of panels.
class SidePane : public QWidget {
    Q_OBJECT

public:
    SidePane(Workspace& workspace, const Preferences& preferences, LessonActions& lessons,
             QAction* moreGames);

    ChartView& chart() { return *m_chart; }
    const GraphView& graph() const { return *m_graph; }

protected:
    bool event(QEvent* event) override;

private:
    void limitWidth();

    bool m_isNarrow = false;
    ChartView* m_chart;
    const GraphView* m_graph;
};

} // namespace wythoff
