#include "queen/model/Workspace.h"
#include "queen/ui/board/BoardView.h"
#include "queen/ui/panels/ChartView.h"

namespace wythoff {

// The two views that other programs embed, made from a whole Workspace.

BoardView::BoardView(Workspace& workspace, const Preferences& preferences)
    : BoardView(workspace.game(), workspace.stage(), workspace.snapshots(), workspace.controller(),
                workspace.messages(), preferences)
{
}

ChartView::ChartView(Workspace& workspace, const Preferences& preferences)
    : ChartView(workspace.stage(), workspace.snapshots(), workspace.coverage(), preferences)
{
}

} // namespace wythoff
