#include "queen/ui/SidePane.h"

#include "queen/ui/cards/DiscoverCard.h"
#include "queen/ui/cards/StatusCard.h"
#include "queen/ui/panels/ChartPanel.h"
#include "queen/ui/panels/GraphPanel.h"
#include "queen/ui/panels/GrundyPanel.h"
#include "queen/ui/panels/MovesPanel.h"
#include "queen/ui/panels/TablePanel.h"
#include "queen/ui/panels/WhyPanel.h"

#include <QTabBar>
#include <QTabWidget>

namespace wythoff {

QStringList SidePane::panelNames()
{
    return {tr("Chart"), tr("Table"), tr("Graph"), tr("Why?"), tr("Grundy"), tr("Moves")};
}

SidePane::SidePane(Workspace& workspace, const Preferences& preferences)
{
    auto* status = new StatusCard(workspace, preferences);
    auto* discover = new DiscoverCard(workspace);
    auto* chart = new ChartPanel(workspace, preferences);
    auto* graph = new GraphPanel(workspace, preferences);
    m_chart = &chart->view();
    m_graph = &graph->view();

    auto* tabs = new QTabWidget;
    tabs->tabBar()->setAccessibleName(tr("Panels"));
    const QList<QWidget*> panels{chart,
                                 new TablePanel(workspace, preferences),
                                 graph,
                                 new WhyPanel(workspace, preferences),
                                 new GrundyPanel(workspace, preferences),
                                 new MovesPanel(workspace)};
    for (qsizetype index = 0; index < panels.size(); ++index)
        tabs->addTab(panels[index], panelNames()[index]);
    auto* card = new QWidget;
    setRole(card, "card");
    auto* inside = new QVBoxLayout(card);
    inside->setContentsMargins(6, 3, 6, 5);
    inside->addWidget(tabs);
    // The panels scroll or shrink; their texts must not push the window past the screen.
    tabs->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    tabs->setMinimumHeight(150);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 8, 0, 4);
    layout->setSpacing(10);
    layout->addWidget(status);
    layout->addWidget(discover);
    layout->addWidget(card, 1);

    Stage& stage = workspace.stage();
    const auto follow = [=, &workspace, &preferences] {
        const Staging& staging = workspace.stage().staging();
        const bool presenting = preferences.isPresenting();
        if (staging.panel != Panel::None)
            tabs->setCurrentIndex(static_cast<int>(staging.panel) - 1);
        const bool practising = workspace.practice().isActive();
        status->setVisible(!presenting && staging.mode != Mode::Discover);
        discover->setVisible(practising || (!presenting && staging.mode == Mode::Discover));
        tabs->tabBar()->setVisible(!presenting);
    };
    follow();
    connect(&workspace, &Workspace::changed, this, follow);
    connect(&preferences, &Preferences::changed, this, follow);
    connect(tabs, &QTabWidget::currentChanged, this, [&stage](int index) {
        stage.edit([index](Staging& staging) { staging.panel = static_cast<Panel>(index + 1); });
    });
}

} // namespace wythoff
