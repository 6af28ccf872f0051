#pragma once

#include "common/widgets/Preferences.h"

#include <QAction>

class QMenu;

namespace wythoff {

/// The theme, the text size, the language and the other settings that all pages share.
class SettingsActions : public QObject {
    Q_OBJECT

public:
    SettingsActions(Preferences& preferences, QWidget* window);

    QList<QAction*> actions() const;

private:
    void refresh();

    Preferences& m_preferences;
    /// Never shown: it only holds them.
    QMenu* m_menu;
    QAction* m_animation = nullptr;
    QList<QAction*> m_themes;
    QList<QAction*> m_textSizes;
};

} // namespace wythoff
