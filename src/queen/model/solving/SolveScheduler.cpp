#include "queen/model/solving/SolveScheduler.h"

namespace wythoff {

SolveScheduler::SolveScheduler(GameModel& game, const DisplayModel& display, RuleComparison& comparison,
                               const SnapshotModel& snapshots)
    : m_game(game), m_display(display), m_comparison(comparison), m_snapshots(snapshots)
{
    snapshots.onChange(SnapshotModel::PositionChanged | SnapshotModel::AnswersChanged, this,
                       &SolveScheduler::follow);
    display.onChange(DisplayModel::ViewChanged | DisplayModel::ModeChanged | DisplayModel::PanelChanged |
                         DisplayModel::LitValueChanged | DisplayModel::ComparedChanged |
                         DisplayModel::SelectionChanged,
                     this, &SolveScheduler::follow);
    game.onChange(GameModel::DraftChanged, this, &SolveScheduler::follow);
    connect(&comparison.solutions(), &Solutions::changed, this, &SolveScheduler::follow);
    connect(&display, &DisplayModel::framed, this, [this] { m_chart.reset(); });
}

void SolveScheduler::follow()
{
    cover(m_display.view().high);
    if (m_display.frontPanel() == Panel::Chart)
        coverChart();
    else if (m_display.frontPanel() == Panel::Graph)
        m_game.moveGraph().requestOutline();
    else if (m_display.frontPanel() == Panel::Why)
        coverWhy();
    else if (m_display.frontPanel() == Panel::Grundy)
        coverGrundyPanel();
    if (std::exchange(m_wasStopped, isStopped()) != isStopped())
        emit stoppedChanged();
}

void SolveScheduler::cover(const Square& square)
{
    m_game.solutions().cover(square);
    m_comparison.solutions().cover(square);
    if (m_display.draws(Layer::Grundy) || m_display.state().litValue)
        m_game.solutions().coverGrundy(square);
}

void SolveScheduler::coverPairs(const BigInt& count)
{
    m_game.solutions().coverPairs(count);
    m_comparison.solutions().coverPairs(count);
}

void SolveScheduler::setChartEdge(ChartKind kind, const Square& edge)
{
    m_chart = {kind, edge};
    coverChart();
}

void SolveScheduler::coverChart()
{
    if (!m_chart || m_chart->first != m_display.state().chart)
        return;
    const Square& edge = m_chart->second;
    if (m_chart->first == ChartKind::Positions)
        cover(edge);
    else if (m_chart->first == ChartKind::Density)
        m_game.solutions().cover({edge.x, edge.x});
    else if (m_chart->first != ChartKind::Histogram)
        coverPairs(edge.x + 1);
}

void SolveScheduler::coverWhy()
{
    const Snapshot& shown = m_snapshots.current();
    if (!shown.judge)
        return;
    const Square square = shown.display.selection.value_or(shown.position.queens[shown.activeQueen]);
    m_game.solutions().cover(square);
    if (shown.hasGrundyValues && square.larger() < m_game.solutions().grundySide())
        m_game.solutions().coverGrundy(square);
}

void SolveScheduler::setGrundyRow(int row)
{
    m_grundyRow = row;
    follow();
}

void SolveScheduler::coverGrundyPanel()
{
    if (!m_snapshots.current().hasGrundyValues)
        return;
    m_game.solutions().coverRow(m_grundyRow);
    // A period shows only in a row that is many times as long.
    m_game.solutions().coverGrundy(
        {std::max(std::min(1000, m_game.solutions().grundySide() / 2 - 1), 40 * m_grundyRow), 0});
    const std::optional<Square> inspected = m_display.inspected();
    for (const Square& square : inspected ? std::vector{*inspected} : m_snapshots.position().queens) {
        if (square.larger() < m_game.solutions().grundySide())
            m_game.solutions().coverGrundy(square);
    }
}

bool SolveScheduler::isStopped() const
{
    return m_game.solutions().isStopped() ||
           (m_comparison.isActive() && m_comparison.solutions().isStopped());
}

void SolveScheduler::resume()
{
    m_game.solutions().resume();
    m_comparison.solutions().resume();
}

} // namespace wythoff
