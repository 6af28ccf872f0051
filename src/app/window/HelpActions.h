#pragma once

#include "common/widgets/Preferences.h"
#include "common/widgets/Widgets.h"

namespace wythoff {

/// The Help menu: the rules in a minute, the sheet of shortcuts, and the About box.
class HelpActions : public QObject {
    Q_OBJECT

public:
    HelpActions(QWidget* window, QMenu* menu);

private:
    void showPage(const QString& title, const QString& html, const QSize& size);
    void showRules();
    void showShortcuts();
    void showAbout();

    QWidget* m_window;
};

} // namespace wythoff
