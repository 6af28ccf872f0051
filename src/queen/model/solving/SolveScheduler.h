#pragma once

#include "queen/model/SnapshotModel.h"

namespace wythoff {

/// Keeps the solvers as far out as the board, the chart and the panel in front reach.
class SolveScheduler : public QObject {
    Q_OBJECT

public:
    SolveScheduler(GameModel& game, const DisplayModel& display, RuleComparison& comparison,
                   const SnapshotModel& snapshots);

    /// Asks both rules to solve far enough for the square.
    void cover(const Square& square);
    void coverPairs(const BigInt& count);
    /// The top right corner of what the chart shows; the chart keeps this current.
    void setChartEdge(ChartKind kind, const Square& edge);
    /// The row whose period the Grundy panel shows.
    int grundyRow() const { return m_grundyRow; }
    void setGrundyRow(int row);
    std::optional<GrundyRows::Period> provedPeriod() const
    {
        return m_game.solutions().periodOf(m_grundyRow);
    }

    bool isWorking() const { return m_game.solutions().isWorking(); }
    /// After Cancel nothing more is solved until resume(), or another rule.
    bool isStopped() const;
    void resume();

signals:
    void stoppedChanged();

private:
    void follow();
    void coverChart();
    void coverWhy();
    void coverGrundyPanel();

    GameModel& m_game;
    const DisplayModel& m_display;
    RuleComparison& m_comparison;
    const SnapshotModel& m_snapshots;
    std::optional<std::pair<ChartKind, Square>> m_chart;
    int m_grundyRow = 3;
    bool m_wasStopped = false;
};

} // namespace wythoff
