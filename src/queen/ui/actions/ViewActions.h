#pragma once

#include "common/widgets/Shell.h"
#include "queen/model/solving/SolveScheduler.h"
#include "queen/ui/board/BoardView.h"

#include <QMenu>

namespace wythoff {

/// The View menu: where the board looks, its layers, the panels, and the settings.
class ViewActions : public QObject {
    Q_OBJECT

public:
    ViewActions(DisplayModel& display, const SnapshotModel& snapshots, SolveScheduler& scheduler,
                BoardView& board, const Shell& shell, QAction* hide, QWidget* page, QMenu* menu);

    void setHasCaption(bool hasCaption);

    QAction* zoomIn;
    QAction* zoomOut;
    QAction* fit;
    QAction* goTo;
    QAction* hideAnswers;
    QMenu* layers = nullptr;
    QAction* showPiles = nullptr;

private:
    void askWhereToGo(bool toPair);
    void addLayers(QMenu* menu);
    void addDisplays(QMenu* menu);

    void refresh();

    DisplayModel& m_display;
    const SnapshotModel& m_snapshots;
    SolveScheduler& m_scheduler;
    QWidget* m_page;
    QAction* m_goToPair = nullptr;
    QAction* m_reveal = nullptr;

    QList<std::pair<Layer, QAction*>> m_layers;
    QList<QAction*> m_panels;
    QList<QAction*> m_displays;
};

} // namespace wythoff
