#pragma once

#include "common/widgets/ActivityBar.h"
#include "queen/ui/actions/ViewActions.h"

namespace wythoff {

/// The square under the pointer, background work, who plays, and the zoom.
class StatusLine : public ActivityBar {
    Q_OBJECT

public:
    StatusLine(const GameModel& game, const Stage& stage, const SnapshotModel& snapshots, Coverage& coverage,
               const BoardView& board, const ViewActions& view);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showSetting();
    void showPointed(const QString& text);

    const Stage& m_stage;
    const SnapshotModel& m_snapshots;
    const Coverage& m_coverage;
    QString m_pointedText;
    QLabel* m_pointed;
    QLabel* m_setting;
    QToolButton* m_resume;
};

} // namespace wythoff
