#pragma once

#include "common/widgets/ToolRow.h"
#include "queen/ui/actions/ClassActions.h"
#include "queen/ui/actions/GameActions.h"
#include "queen/ui/actions/ViewActions.h"

namespace wythoff {

/// The one row of tools.
class Toolbar : public ToolRow {
    Q_OBJECT

public:
    Toolbar(GameModel& model, const GameActions& game, const ViewActions& view,
            const ClassActions& classroom);

private:
    QWidget* makeRulePicker(GameModel& game, QAction* showRule);
};

} // namespace wythoff
