#pragma once

#include "common/widgets/Preferences.h"
#include "queen/model/Workspace.h"
#include "queen/ui/panels/PanelNames.h"

#include <QWidget>

namespace wythoff {

class ChartView;
class GameActions;
class GraphView;
class LessonActions;

/// Assembles what stands beside the board: the mode's card, above the tabs of panels or the list of
/// challenges.
class SidePane : public QWidget {
    Q_OBJECT

public:
    SidePane(Workspace& workspace, const Preferences& preferences, const GameActions& play,
             LessonActions& lessons, QAction* moreGames);

    ChartView& chart() { return *m_chart; }
    const GraphView& graph() const { return *m_graph; }
    /// In the order of Panel, from Panel::Chart on.
    static QStringList panelNames() { return panelTitles(); }

private:
    ChartView* m_chart;
    const GraphView* m_graph;
};

} // namespace wythoff
