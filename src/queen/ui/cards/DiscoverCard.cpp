#include "queen/ui/cards/DiscoverCard.h"

#include "common/widgets/Labels.h"
#include "ui_DiscoverCard.h"

namespace wythoff {

DiscoverCard::DiscoverCard(const GameModel& game, const DisplayModel& display, Discovery& discovery)
    : m_discovery(discovery), m_form(std::make_unique<Ui::DiscoverCard>())
{
    m_form->setupUi(this);
    setRole(this, "card");

    const auto onClick = [this](QPushButton* button, const auto& act) {
        connect(button, &QPushButton::clicked, this, act);
    };
    onClick(m_form->check, [this, &discovery] {
        m_checked = discovery.checkMarks();
        refresh();
    });
    onClick(m_form->clearMarks, [&discovery] { discovery.clearMarks(); });
    onClick(m_form->back, [&discovery] { discovery.setSieveSteps(discovery.sieveSteps() - 1); });
    onClick(m_form->forward, [&discovery] { discovery.setSieveSteps(discovery.sieveSteps() + 1); });
    onClick(m_form->run, [&discovery] { discovery.setSieveRunning(!discovery.isSieveRunning()); });
    onClick(m_form->clearSieve, [&discovery] {
        discovery.setSieveRunning(false);
        discovery.setSieveSteps(0);
    });

    display.onChange(DisplayModel::Withdrawn | DisplayModel::MarksChanged | DisplayModel::SieveChanged, this,
                     &DiscoverCard::forgetCheck);
    game.onChange(GameModel::Started, this, &DiscoverCard::forgetCheck);
    game.onChange(GameModel::AnalysisChanged, this, &DiscoverCard::refresh);
    connect(&discovery, &Discovery::runningChanged, this, &DiscoverCard::refresh);

    refresh();
}

DiscoverCard::~DiscoverCard() = default;

void DiscoverCard::forgetCheck()
{
    m_checked.clear();
    refresh();
}

void DiscoverCard::refresh()
{
    const int steps = m_discovery.sieveSteps();
    m_form->back->setEnabled(steps > 0);
    m_form->clearSieve->setEnabled(steps > 0);
    m_form->forward->setEnabled(steps < m_discovery.lastSieveStep());
    m_form->run->setEnabled(m_form->forward->isEnabled());
    m_form->run->setText(m_discovery.isSieveRunning() ? tr("Pause") : tr("Run"));

    m_form->score->setText(steps > 0                          ? tr("Sieve step %1").arg(steps)
                           : m_discovery.lastSieveStep() == 0 ? tr("No sieve for this rule")
                                                              : QString());
    m_form->text->setText(!m_checked.isEmpty() ? m_checked
                          : steps > 0
                              ? m_discovery.sieveText()
                              : tr("Where does the player to move lose? Click a square once to mark it "
                                   "cold, and again for hot."));
}

} // namespace wythoff
