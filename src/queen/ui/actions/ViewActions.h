#pragma once

#include "common/widgets/Widgets.h"
#include "queen/ui/board/BoardView.h"

namespace wythoff {

/// The View menu: where the board looks, its layers, the panels, and the settings.
class ViewActions : public QObject {
    Q_OBJECT

public:
    ViewActions(Workspace& workspace, Preferences& preferences, BoardView& board, QWidget* window,
                QMenu* menu);

    QAction* zoomIn;
    QAction* zoomOut;
    QAction* fit;
    QAction* goTo;
    QAction* hideAnswers;
    QMenu* layers = nullptr;

private:
    void addLayers(QMenu* menu);
    void addSettings(QMenu* menu);
    void refresh();

    Workspace& m_workspace;
    Preferences& m_preferences;
    QWidget* m_window;
    QAction* m_goToPair = nullptr;
    QAction* m_reveal = nullptr;
    QAction* m_animation = nullptr;
    QList<std::pair<Layer, QAction*>> m_layers;
    QList<QAction*> m_panels;
    QList<QAction*> m_themes;
    QList<QAction*> m_textSizes;
};

} // namespace wythoff
