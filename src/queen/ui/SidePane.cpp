#include "queen/ui/SidePane.h"

#include "classroom/ui/LessonActions.h"
#include "classroom/ui/MovesPanel.h"
#include "common/widgets/Controls.h"
#include "queen/ui/cards/DiscoverCard.h"
#include "queen/ui/cards/StatusCard.h"
#include "queen/ui/cards/WelcomeCard.h"
#include "queen/ui/panels/ChartPanel.h"
#include "queen/ui/panels/DigitsPanel.h"
#include "queen/ui/panels/GraphPanel.h"
#include "queen/ui/panels/GrundyPanel.h"
#include "queen/ui/panels/TablePanel.h"
#include "queen/ui/panels/WhyPanel.h"

#include <QEvent>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>
#include <QTabWidget>
#include <QVBoxLayout>

namespace wythoff {

namespace {

/// Takes the height that the cards leave, however much text its panel has.
class Tabs : public QTabWidget {
public:
    bool hasHeightForWidth() const override { return false; }
};

/// As wide as its contents need. It scrolls only where large text meets a small screen.
class Column : public QScrollArea {
public:
    QSize sizeHint() const override { return widget()->sizeHint(); }
    QSize minimumSizeHint() const override
    {
        return {widget()->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width(),
                QScrollArea::minimumSizeHint().height()};
    }

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() == QEvent::LayoutRequest)
            updateGeometry();
        return QScrollArea::eventFilter(watched, event);
    }
};

} // namespace

SidePane::SidePane(Workspace& workspace, const Preferences& preferences, LessonActions& lessons,
                   QAction* moreGames)
{
    GameModel& game = workspace.game();
    DisplayModel& display = workspace.display();
    const SnapshotModel& snapshots = workspace.snapshots();
    SolveScheduler& scheduler = workspace.scheduler();
    Classroom& classroom = workspace.classroom();
    auto* welcome = new WelcomeCard(game, workspace.welcome(), preferences, lessons.course, moreGames);
    auto* status = new StatusCard(game, display, workspace.controller(), preferences, classroom.player(),
                                  lessons.challenges);
    auto* discover = new DiscoverCard(game, display, workspace.discovery());
    auto* chart = new ChartPanel(display, snapshots, scheduler, preferences);
    auto* graph = new GraphPanel(game.moveGraph(), display, snapshots, preferences);
    m_chart = &chart->view();
    m_graph = &graph->view();

    auto* moveList = new MovesPanel(workspace.moveList());
    auto* tabs = new Tabs;
    const QList<QWidget*> panels{chart,
                                 new TablePanel(game, display, snapshots, scheduler, preferences),
                                 graph,
                                 new WhyPanel(game, display, snapshots, preferences),
                                 new GrundyPanel(display, snapshots, scheduler, preferences),
                                 moveList,
                                 new DigitsPanel(display, snapshots, preferences)};
    for (qsizetype index = 0; index < panels.size(); ++index)
        tabs->addTab(panels[index], panelTitles()[index]);
    QWidget* card = makePanelsCard(tabs);
    // The panels scroll or shrink; their texts must not push the window past the screen.
    tabs->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    const auto keepPanelsUsable = [tabs, &preferences] {
        tabs->setMinimumHeight(250 * preferences.textPercent() / 100);
    };
    keepPanelsUsable();
    connect(&preferences, &Preferences::lookChanged, this, keepPanelsUsable);

    auto* column = new Column;
    column->setWidget(new QWidget);
    column->widget()->setAutoFillBackground(false);
    column->viewport()->setAutoFillBackground(false);
    column->setWidgetResizable(true);
    column->setFrameShape(QFrame::NoFrame);
    column->setFocusPolicy(Qt::NoFocus);
    auto* outside = new QVBoxLayout(this);
    outside->setContentsMargins({});
    outside->addWidget(column);
    auto* layout = new QVBoxLayout(column->widget());
    layout->setContentsMargins(0, 8, 0, 4);
    layout->setSpacing(10);
    layout->addWidget(welcome);
    layout->addWidget(status);
    layout->addWidget(discover);
    layout->addWidget(card, 1);

    const auto refresh = [=, this, &workspace, &display, &classroom, &preferences] {
        const bool hasCards = !preferences.isPresenting() && display.state().subject != ShownPart::Panel;
        const bool welcomes = hasCards && workspace.welcome().isShown();
        const QSignalBlocker quiet(tabs);
        // Digits serves one lesson, so it has a tab only while it is in front.
        const Snapshot& shown = workspace.snapshots().current();
        const Panel front = shown.leavesEmpty(display.frontPanel()) ? Panel::Moves : display.frontPanel();
        tabs->setTabVisible(static_cast<int>(front) - 1, true);
        tabs->setCurrentIndex(static_cast<int>(front) - 1);
        for (int index = 0; index < tabs->count(); ++index) {
            const auto panel = static_cast<Panel>(index + 1);
            if (const bool shows = panel == Panel::Digits ? panel == front : !shown.leavesEmpty(panel);
                shows != tabs->isTabVisible(index))
                tabs->setTabVisible(index, shows);
        }
        // The board gets the room that a chart would need.
        m_isNarrow = front == Panel::Moves && display.state().hideAnswers && !welcomes &&
                     display.state().subject != ShownPart::Panel;
        limitWidth();
        tabs->tabBar()->setVisible(!preferences.isPresenting());
        moveList->setEnabled(display.mode() != Mode::Discover);
        welcome->setVisible(welcomes);
        status->setVisible(hasCards && !welcomes && display.mode() != Mode::Discover);
        status->setOffersChallenges(!classroom.player().isOpen());
        discover->setVisible(hasCards && !welcomes && display.mode() == Mode::Discover);
    };
    refresh();
    display.onChange(DisplayModel::ModeChanged | DisplayModel::PanelChanged | DisplayModel::LayersChanged |
                         DisplayModel::SieveChanged | DisplayModel::ChartChanged,
                     this, refresh);
    connect(&workspace.welcome(), &Welcome::changed, this, refresh);
    classroom.onChange(Classroom::LessonChanged, this, refresh);
    connect(&preferences, &Preferences::changed, this, refresh);
    connect(status, &StatusCard::reviewRequested, this, [&display, &moves = workspace.moveList()] {
        display.setPanel(Panel::Moves);
        moves.setReviewAsked(true);
    });
    connect(tabs, &QTabWidget::currentChanged, this,
            [&display](int index) { display.setPanel(static_cast<Panel>(index + 1)); });
}

void SidePane::limitWidth()
{
    setMaximumWidth(m_isNarrow ? std::max(25 * fontMetrics().height(), minimumSizeHint().width())
                               : QWIDGETSIZE_MAX);
}

bool SidePane::event(QEvent* event)
{
    if (event->type() == QEvent::LayoutRequest)
        limitWidth();
    return QWidget::event(event);
}

} // namespace wythoff
