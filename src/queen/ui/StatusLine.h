#pragma once

#include "common/widgets/ActivityBar.h"
#include "queen/ui/actions/ViewActions.h"

namespace wythoff {

/// The square under the pointer, background work, who plays, and the zoom.
class StatusLine : public ActivityBar {
    Q_OBJECT

public:
    StatusLine(const GameModel& game, const DisplayModel& display, const SnapshotModel& snapshots,
               SolveScheduler& scheduler, const BoardView& board, const ViewActions& view);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showSetting();
    void showPointed(const QString& text);

    const DisplayModel& m_display;
    const SnapshotModel& m_snapshots;
    const SolveScheduler& m_scheduler;
    QString m_pointedText;
    QLabel* m_pointed;
    QLabel* m_setting;
    QToolButton* m_resume;
};

} // namespace wythoff
