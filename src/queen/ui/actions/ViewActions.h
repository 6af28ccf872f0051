#pragma once

#include "common/widgets/Shell.h"
#include "queen/model/Coverage.h"
#include "queen/ui/board/BoardView.h"

#include <QMenu>

namespace wythoff {

/// The View menu: where the board looks, its layers, the panels, and the settings.
class ViewActions : public QObject {
    Q_OBJECT

public:
    ViewActions(Stage& stage, const SnapshotModel& snapshots, Coverage& coverage, BoardView& board,
                const Shell& shell, QWidget* page, QMenu* menu);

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

    Stage& m_stage;
    const SnapshotModel& m_snapshots;
    Coverage& m_coverage;
    QWidget* m_page;
    QAction* m_goToPair = nullptr;
    QAction* m_reveal = nullptr;

    QList<std::pair<Layer, QAction*>> m_layers;
    QList<QAction*> m_panels;
    QList<QAction*> m_displays;
};

} // namespace wythoff
