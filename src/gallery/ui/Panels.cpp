#include "gallery/ui/Panels.h"

#include "classroom/ui/MovesPanel.h"
#include "common/widgets/Controls.h"
#include "common/widgets/Labels.h"
#include "gallery/ui/TurnCard.h"
#include "gallery/ui/WhyPanel.h"

#include <QTabBar>
#include <QTabWidget>

namespace wythoff::gallery {

Panels::Panels(PlayModel& play, MovesModel& moves, const LessonPlayer& player, const Preferences& preferences)
    : m_play(play), m_tabs(new QTabWidget), m_why(new WhyPanel(play, preferences))
{
    auto* turn = new TurnCard(play, player);
    QLabel* rules = makeLabel();
    rules->setContentsMargins(10, 10, 8, 0);
    auto* game = new QWidget;
    auto* parts = new QVBoxLayout(game);
    parts->setContentsMargins({});
    parts->addWidget(rules);
    parts->addWidget(new MovesPanel(moves), 1);
    m_tabs->addTab(makeScrolled(game), tr("Game"));
    m_tabs->addTab(m_why, tr("Why?"));
    QWidget* card = makePanelsCard(m_tabs);
    // Its texts must not push the window past the screen.
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(10);
    column->addWidget(turn);
    column->addWidget(card, 1);

    connect(turn, &TurnCard::reviewRequested, this, [this, &moves] {
        showTab(Tab::Game);
        moves.review();
    });
    play.onChange(PlayModel::Started, this, [this, family = play.game().family()]() mutable {
        if (std::exchange(family, m_play.game().family()) != m_play.game().family())
            showTab(Tab::Game); // Another game opens on its rules, and not on its solution.
    });
    const auto followGame = [this, rules] {
        rules->setText(m_play.game().info().rulesAndGoal());
        if (m_play.hidesAnswers() && m_tabs->currentWidget() == m_why)
            showTab(Tab::Game);
        m_tabs->setTabVisible(static_cast<int>(Tab::Why), !m_play.hidesAnswers());
    };
    play.onChange(PlayModel::AnalysisChanged, this, followGame);
    followGame();
    connect(m_tabs, &QTabWidget::currentChanged, this, &Panels::lightReason);
    connect(m_why, &WhyPanel::chosenChanged, this, &Panels::lightReason);
    const auto followPresenting = [this, turn, &preferences] {
        turn->setVisible(!preferences.isPresenting());
        m_tabs->tabBar()->setVisible(!preferences.isPresenting());
    };
    connect(&preferences, &Preferences::presentingChanged, this, followPresenting);
    followPresenting();
}

void Panels::showTab(Tab tab)
{
    m_tabs->setCurrentIndex(static_cast<int>(tab));
}

void Panels::lightReason()
{
    m_play.lightReason(isVisible() && m_tabs->currentIndex() == static_cast<int>(Tab::Why)
                           ? std::optional(m_why->chosen())
                           : std::nullopt);
}

void Panels::showEvent(QShowEvent* /*event*/)
{
    lightReason();
}

void Panels::hideEvent(QHideEvent* /*event*/)
{
    lightReason();
}

} // namespace wythoff::gallery
