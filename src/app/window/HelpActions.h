#pragma once

#include "common/widgets/Page.h"

namespace wythoff {

/// The Help menu of one page: its rules in a minute, the sheet of shortcuts, and the About box.
class HelpActions : public QObject {
    Q_OBJECT

public:
    HelpActions(Page& page, QMenu* menu);

private:
    void showShortcuts();
    void showAbout();

    Page& m_page;
};

} // namespace wythoff
