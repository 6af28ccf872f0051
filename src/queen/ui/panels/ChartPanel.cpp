#include "queen/ui/panels/ChartPanel.h"

#include "common/widgets/Actions.h"
#include "common/widgets/Controls.h"
#include "queen/ui/panels/PanelNames.h"
#include "ui_ChartPanel.h"

namespace wythoff {

ChartPanel::ChartPanel(DisplayModel& display, const SnapshotModel& snapshots, SolveScheduler& scheduler,
                       const Preferences& preferences)
    : m_display(display), m_snapshots(snapshots), m_preferences(preferences),
      m_form(std::make_unique<Ui::ChartPanel>()),
      m_view(new ChartView(display, snapshots, scheduler, preferences))
{
    m_form->setupUi(this);
    m_form->kind->addItems(chartTitles());
    m_form->chartSlot->addWidget(m_view);
    m_view->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored); // It shrinks before its controls do.
    setUpToolButton(m_form->zoomIn,
                    makeAction(
                        this, tr("Zoom the chart in"), {}, [this] { m_view->zoomBy(2); }, "zoom-in"));
    setUpToolButton(m_form->zoomOut,
                    makeAction(
                        this, tr("Zoom the chart out"), {}, [this] { m_view->zoomBy(0.5); }, "zoom-out"));
    setUpToolButton(m_form->resetZoom,
                    makeAction(
                        this, tr("Reset the chart’s zoom"), {}, [this] { m_view->resetZoom(); }, "fit"));

    connect(m_form->kind, &QComboBox::activated, this,
            [&display](int index) { display.setChart(static_cast<ChartKind>(index)); });
    connect(m_form->guess, &QCheckBox::clicked, this,
            [&display](bool on) { display.setGuessedSlope(on ? std::optional(1.0) : std::nullopt); });
    display.onChange(DisplayModel::LayersChanged, this, &ChartPanel::refresh);
    display.onChange(DisplayModel::ChartChanged, this, &ChartPanel::refresh);
    connect(&preferences, &Preferences::presentingChanged, this, &ChartPanel::refresh);
    refresh();
}

ChartPanel::~ChartPanel() = default;

void ChartPanel::refresh()
{
    const DisplayState& state = m_display.state();
    m_form->kind->setCurrentIndex(static_cast<int>(state.chart));
    m_form->guess->setChecked(state.guessedSlope.has_value());
    m_form->guess->setVisible(state.chart == ChartKind::Positions);
    for (QAction* zoom : actions())
        zoom->setEnabled(state.chart != ChartKind::Histogram);
    m_form->note->setVisible(state.chart == ChartKind::Positions && !m_snapshots.current().hasColdSquares);
    m_form->controls->setVisible(!m_preferences.isPresenting());
}

} // namespace wythoff
