#include "queen/ui/panels/ChartPanel.h"

#include "common/widgets/Widgets.h"
#include "common/widgets/ZoomGestures.h"

#include <QComboBox>

namespace wythoff {

ChartPanel::ChartPanel(Workspace& workspace, const Preferences& preferences)
    : m_view(new ChartView(workspace, preferences))
{
    Stage& stage = workspace.stage();
    auto* kind = new QComboBox;
    kind->setAccessibleName(tr("Chart view"));
    kind->addItems({tr("Positions"), tr("y/x against n"), tr("Distance from the line"),
                    tr("Histogram of y/x"), tr("Density of x")});
    kind->setMinimumWidth(90);
    connect(kind, &QComboBox::activated, this, [&stage](int index) {
        stage.edit([index](Staging& staging) { staging.chart = static_cast<ChartKind>(index); });
    });
    auto* guess = new QCheckBox(tr("Guess the slope"));
    guess->setToolTip(tr("Shows a line to drag onto the points. The Up and Down keys turn it too."));
    connect(guess, &QCheckBox::clicked, this, [&stage](bool on) {
        stage.edit([on](Staging& staging) { staging.guessedSlope = on ? std::optional(1.0) : std::nullopt; });
    });
    const QList<QAction*> zooms{
        makeAction(
            this, tr("Zoom the chart in"), {}, [this] { m_view->zoomBy(2); }, "zoom-in"),
        makeAction(
            this, tr("Zoom the chart out"), {}, [this] { m_view->zoomBy(0.5); }, "zoom-out"),
        makeAction(
            this, tr("Reset the chart’s zoom"), {}, [this] { m_view->resetZoom(); }, "fit")};

    auto* controls = new QWidget;
    controls->setLayout(makeRow({kind, guess, nullptr, makeToolButton(zooms[0]), makeToolButton(zooms[1]),
                                 makeToolButton(zooms[2])}));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 7, 6, 2);
    layout->setSpacing(0);
    layout->addWidget(controls);
    layout->addWidget(m_view, 1);

    const auto follow = [=, &stage, &preferences] {
        const Staging& staging = stage.staging();
        kind->setCurrentIndex(static_cast<int>(staging.chart));
        guess->setChecked(staging.guessedSlope.has_value());
        guess->setVisible(staging.chart == ChartKind::Positions);
        for (QAction* zoom : zooms)
            zoom->setEnabled(staging.chart != ChartKind::Histogram);
        controls->setVisible(!preferences.isPresenting());
    };
    connect(&stage, &Stage::changed, this, follow);
    connect(&preferences, &Preferences::changed, this, follow);
    follow();
}

} // namespace wythoff
