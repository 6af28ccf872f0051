#pragma once

#include "common/jobs/Job.h"
#include "common/widgets/Page.h"
#include "common/widgets/Shell.h"
#include "queen/ui/board/BoardView.h"
#include "queen/ui/panels/ChartView.h"
#include "queen/ui/panels/GraphView.h"

namespace wythoff {

/// What the queen's page gives the shell to export and print: three figures, the table and worksheets.
class QueenExports : public QObject {
    Q_OBJECT

public:
    struct Views {
        const BoardView& board;
        ChartView& chart;
        const GraphView& graph;
    };

    QueenExports(GameModel& game, const SnapshotModel& snapshots, const Views& views, Shell& shell,
                 Page& page);

    QList<Page::FigureSource> figures();

    QAction* table;
    QAction* worksheet;

private:
    void makeGraphFigure(const Look& look, const std::function<void(const Figure&)>& use);
    void exportFigure(bool isChart);
    void exportTable();
    void makeWorksheet();

    GameModel& m_game;
    const SnapshotModel& m_snapshots;
    Views m_views;
    Shell& m_shell;
    Page& m_page;
    Job m_outlining;
};

} // namespace wythoff
