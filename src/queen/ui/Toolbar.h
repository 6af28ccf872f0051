#pragma once

#include "common/widgets/ToolRow.h"
#include "queen/ui/actions/GameActions.h"
#include "queen/ui/actions/ViewActions.h"

namespace wythoff {

/// The one row of tools.
class Toolbar : public ToolRow {
    Q_OBJECT

public:
    Toolbar(QWidget* rulePicker, const GameActions& game, const ViewActions& view, QAction* present);
};

} // namespace wythoff
