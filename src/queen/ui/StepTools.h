#pragma once

#include "queen/model/Workspace.h"
#include "queen/ui/actions/ClassActions.h"
#include "queen/ui/actions/GameActions.h"
#include "queen/ui/actions/ViewActions.h"

namespace wythoff {

/// The queen's part of the step bar: the score, and the few tools that the moment calls for.
class StepTools : public QWidget {
    Q_OBJECT

public:
    StepTools(Workspace& workspace, const Preferences& preferences, const GameActions& play,
              const ViewActions& view, const ClassActions& teach);
};

} // namespace wythoff
