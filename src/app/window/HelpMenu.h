#pragma once

#include "common/widgets/Page.h"

namespace wythoff {

/// One page's: its rules in a minute, the sheet of shortcuts, and the About box.
QMenu* makeHelpMenu(Page& page);

} // namespace wythoff
