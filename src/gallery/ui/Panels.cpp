#include "gallery/ui/Panels.h"

#include "classroom/ui/MovesPanel.h"
#include "common/widgets/Controls.h"
#include "common/widgets/Labels.h"
#include "gallery/ui/FindingsPanel.h"
#include "gallery/ui/RulesPanel.h"
#include "gallery/ui/TurnCard.h"
#include "gallery/ui/WhyPanel.h"

#include <QStackedWidget>
#include <QTabBar>
#include <QTabWidget>

namespace wythoff::gallery {
namespace {

/// A notice takes the panel's place while answers are hidden.
QWidget* unlessHidden(QWidget* panel, PlayModel& play)
{
    auto* notice = new QWidget;
    auto* column = new QVBoxLayout(notice);
    column->addWidget(makeLabel(Panels::tr("Answers are hidden."), "muted"));
    column->addLayout(makeRow(
        {makeButton(Panels::tr("Stop hiding answers"), notice, [&play] { play.answers().set(false); }),
         nullptr}));
    column->addStretch();
    auto* stack = new QStackedWidget;
    stack->addWidget(panel);
    stack->addWidget(notice);
    const auto follow = [stack, &play] { stack->setCurrentIndex(play.hidesAnswers() ? 1 : 0); };
    play.onChange(PlayModel::AnalysisChanged, stack, follow);
    follow();
    return stack;
}

} // namespace

Panels::Panels(PlayModel& play, MovesModel& moves, const Preferences& preferences)
    : m_play(play), m_tabs(new QTabWidget), m_why(new WhyPanel(play, preferences))
{
    auto* turn = new TurnCard(play);
    m_tabs->addTab(makeScrolled(new RulesPanel(play)), tr("Game"));
    m_tabs->addTab(unlessHidden(m_why, play), tr("Why?"));
    m_tabs->addTab(unlessHidden(new FindingsPanel(play), play), tr("Findings"));
    m_tabs->addTab(new MovesPanel(moves), tr("Moves"));
    QWidget* card = makePanelsCard(m_tabs);
    // Its texts must not push the window past the screen.
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(10);
    column->addWidget(turn);
    column->addWidget(card, 1);

    connect(turn, &TurnCard::reviewRequested, this, [this, &moves] {
        showTab(Tab::Moves);
        moves.review();
    });
    play.onChange(PlayModel::Started, this, [this, family = play.game().family()]() mutable {
        if (std::exchange(family, m_play.game().family()) != m_play.game().family())
            showTab(Tab::Game); // Another game opens on its rules, and not on its solution.
    });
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
