#include "queen/model/Coverage.h"

#include "common/jobs/Signals.h"

namespace wythoff {

Coverage::Coverage(GameModel& game, const Stage& stage, RuleComparison& comparison,
                   const SnapshotModel& snapshots)
    : m_game(game), m_stage(stage), m_comparison(comparison), m_snapshots(snapshots)
{
    connectEach(&snapshots, {&SnapshotModel::positionChanged, &SnapshotModel::answersChanged}, this,
                &Coverage::follow);
    connectEach(&stage,
                {&Stage::viewChanged, &Stage::modeChanged, &Stage::panelChanged, &Stage::litValueChanged,
                 &Stage::comparedChanged, &Stage::selectionChanged},
                this, &Coverage::follow);
    connect(&game, &GameModel::draftChanged, this, &Coverage::follow);
    connect(&comparison.solutions(), &Solutions::changed, this, &Coverage::follow);
    connect(&stage, &Stage::framed, this, [this] { m_chart.reset(); });
}

void Coverage::follow()
{
    cover(m_stage.view().high);
    if (m_stage.frontPanel() == Panel::Chart)
        coverChart();
    else if (m_stage.frontPanel() == Panel::Graph)
        m_game.moveGraph().requestOutline();
    else if (m_stage.frontPanel() == Panel::Why)
        coverWhy();
    else if (m_stage.frontPanel() == Panel::Grundy)
        coverGrundyPanel();
    if (std::exchange(m_wasStopped, isStopped()) != isStopped())
        emit stoppedChanged();
}

void Coverage::cover(const Square& square)
{
    m_game.solutions().cover(square);
    m_comparison.solutions().cover(square);
    if (m_stage.draws(Layer::Grundy) || m_stage.staging().litValue)
        m_game.solutions().coverGrundy(square);
}

void Coverage::coverPairs(const BigInt& count)
{
    m_game.solutions().coverPairs(count);
    m_comparison.solutions().coverPairs(count);
}

void Coverage::setChartEdge(ChartKind kind, const Square& edge)
{
    m_chart = {kind, edge};
    coverChart();
}

void Coverage::coverChart()
{
    if (!m_chart || m_chart->first != m_stage.staging().chart)
        return;
    const Square& edge = m_chart->second;
    if (m_chart->first == ChartKind::Positions)
        cover(edge);
    else if (m_chart->first == ChartKind::Density)
        m_game.solutions().cover({edge.x, edge.x});
    else if (m_chart->first != ChartKind::Histogram)
        coverPairs(edge.x + 1);
}

void Coverage::coverWhy()
{
    const Snapshot& shown = m_snapshots.current();
    if (!shown.judge)
        return;
    const Square square = shown.staging.selection.value_or(shown.position.queens[shown.activeQueen]);
    m_game.solutions().cover(square);
    if (shown.hasGrundyValues && square.larger() < m_game.solutions().grundySide())
        m_game.solutions().coverGrundy(square);
}

void Coverage::setGrundyRow(int row)
{
    m_grundyRow = row;
    follow();
}

void Coverage::coverGrundyPanel()
{
    if (!m_snapshots.current().hasGrundyValues)
        return;
    // A period shows only in a row that is many times as long.
    m_game.solutions().coverGrundy(
        {std::max(std::min(1000, m_game.solutions().grundySide() / 2 - 1), 40 * m_grundyRow), 0});
    const std::optional<Square> inspected = m_stage.inspected();
    for (const Square& square : inspected ? std::vector{*inspected} : m_snapshots.position().queens) {
        if (square.larger() < m_game.solutions().grundySide())
            m_game.solutions().coverGrundy(square);
    }
}

bool Coverage::isStopped() const
{
    return m_game.solutions().isStopped() ||
           (m_comparison.isActive() && m_comparison.solutions().isStopped());
}

void Coverage::resume()
{
    m_game.solutions().resume();
    m_comparison.solutions().resume();
}

} // namespace wythoff
