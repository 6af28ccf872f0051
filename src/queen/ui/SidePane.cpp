#include "queen/ui/SidePane.h"

#include "classroom/ui/ChallengesCard.h"
#include "classroom/ui/LessonActions.h"
#include "classroom/ui/MovesPanel.h"
#include "common/widgets/Controls.h"
#include "queen/ui/actions/GameActions.h"
#include "queen/ui/cards/DiscoverCard.h"
#include "queen/ui/cards/StatusCard.h"
#include "queen/ui/cards/WelcomeCard.h"
#include "queen/ui/panels/ChartPanel.h"
#include "queen/ui/panels/DigitsPanel.h"
#include "queen/ui/panels/GraphPanel.h"
#include "queen/ui/panels/GrundyPanel.h"
#include "queen/ui/panels/TablePanel.h"
#include "queen/ui/panels/WhyPanel.h"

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

SidePane::SidePane(Workspace& workspace, const Preferences& preferences, const GameActions& play,
                   LessonActions& lessons, QAction* moreGames)
{
    GameModel& game = workspace.game();
    DisplayModel& display = workspace.display();
    const SnapshotModel& snapshots = workspace.snapshots();
    SolveScheduler& scheduler = workspace.scheduler();
    Classroom& classroom = workspace.classroom();
    auto* welcome = new WelcomeCard(game, workspace.welcome(), preferences, lessons.course, moreGames);
    auto* status =
        new StatusCard(game, display, workspace.controller(), preferences, {play.playAgain, play.challenges});
    auto* discover = new DiscoverCard(game, display, workspace.discovery());
    auto* challenges = new ChallengesCard(classroom.challenges(), classroom.player(),
                                          [&lessons](int index) { lessons.startChallenge(index); });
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
        tabs->addTab(panels[index], panelNames()[index]);
    QWidget* card = makePanelsCard(tabs);
    // The panels scroll or shrink; their texts must not push the window past the screen.
    tabs->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    const auto keepPanelsUsable = [tabs, &preferences] {
        tabs->setMinimumHeight(150 * preferences.textPercent() / 100);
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
    layout->addWidget(challenges, 1);

    const auto refresh = [=, &workspace, &display, &classroom, &preferences] {
        const bool hasCards = !preferences.isPresenting() && display.state().subject != ShownPart::Panel;
        const bool welcomes = hasCards && workspace.welcome().isShown();
        const bool listsChallenges = hasCards && !welcomes && classroom.challenges().isListed();
        const QSignalBlocker quiet(tabs);
        // It serves one lesson, so it has a tab only while it is in front.
        tabs->setTabVisible(static_cast<int>(Panel::Digits) - 1, display.frontPanel() == Panel::Digits);
        tabs->setCurrentIndex(static_cast<int>(display.frontPanel()) - 1);
        tabs->tabBar()->setVisible(!preferences.isPresenting());
        moveList->setEnabled(display.mode() != Mode::Discover);
        welcome->setVisible(welcomes);
        const bool asksQuestion = listsChallenges && classroom.task().step().task >= Task::TypeNumber;
        status->setVisible(hasCards && !welcomes && !asksQuestion && display.mode() != Mode::Discover);
        status->setOffersChallenges(!listsChallenges && !classroom.player().isOpen());
        discover->setVisible(hasCards && !welcomes && display.mode() == Mode::Discover);
        card->setVisible(!listsChallenges);
        challenges->setVisible(listsChallenges);
    };
    refresh();
    display.onChange(DisplayModel::ModeChanged | DisplayModel::PanelChanged, this, refresh);
    connect(&workspace.welcome(), &Welcome::changed, this, refresh);
    classroom.onChange(Classroom::LessonChanged, this, refresh);
    connect(&preferences, &Preferences::presentingChanged, this, refresh);
    connect(status, &StatusCard::reviewRequested, this,
            [&display, &classroom, &moves = workspace.moveList()] {
                classroom.challenges().setListed(false);
                display.setPanel(Panel::Moves);
                moves.setReviewAsked(true);
            });
    connect(tabs, &QTabWidget::currentChanged, this,
            [&display](int index) { display.setPanel(static_cast<Panel>(index + 1)); });
}

} // namespace wythoff
