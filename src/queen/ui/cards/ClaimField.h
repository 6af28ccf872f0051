#pragma once

#include "common/jobs/Job.h"
#include "queen/model/DisplayModel.h"
#include "queen/model/GameModel.h"
#include "queen/model/SnapshotModel.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace wythoff {

/// Takes a conjecture about the cold squares, and proves it or shows a square where it fails.
class ClaimField : public QWidget {
    Q_OBJECT

public:
    ClaimField(const GameModel& game, DisplayModel& display, const SnapshotModel& snapshots);

private:
    void check();
    void forgetVerdict();
    void followAnswers();

    const GameModel& m_game;
    DisplayModel& m_display;
    const SnapshotModel& m_snapshots;
    QLineEdit* m_claim;
    QLabel* m_verdict;
    Job m_checking;
};

} // namespace wythoff
