#include "queen/ui/cards/DiscoverCard.h"

namespace wythoff {

DiscoverCard::DiscoverCard(Workspace& workspace)
    : m_workspace(workspace), m_headline(makeLabel({}, "headline", false)),
      m_score(makeLabel({}, "muted", false)), m_text(makeLabel()), m_exploringTools(makeExploringTools()),
      m_practiceTools(makePracticeTools())
{
    setRole(this, "card");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 10, 14, 10);
    layout->setSpacing(7);
    layout->addLayout(makeRow({m_headline, nullptr, m_score}));
    layout->addWidget(m_text);
    layout->addWidget(m_exploringTools);
    layout->addWidget(m_practiceTools);
    connect(&workspace, &Workspace::changed, this, &DiscoverCard::refresh);
    connect(&workspace.stage(), &Stage::withdrawn, this, [this] { m_checked.clear(); });
    connect(&workspace.game(), &GameModel::started, this, [this] { m_checked.clear(); });
    refresh();
}

QWidget* DiscoverCard::makeExploringTools()
{
    Discovery& discovery = m_workspace.discovery();
    QPushButton* check = makeButton(tr("Check"), this, [this] {
        m_checked = m_workspace.discovery().checkMarks();
        m_checkedMarks = m_workspace.stage().staging().marks;
        m_checkedSteps = m_workspace.discovery().sieveSteps();
        refresh();
    });
    QPushButton* clear = makeButton(tr("Clear"), this, [&discovery] { discovery.clearMarks(); });
    QPushButton* practise = makeButton(tr("Practise"), this, [this] { m_workspace.practice().start(); });
    m_back =
        makeButton(tr("Back"), this, [&discovery] { discovery.setSieveSteps(discovery.sieveSteps() - 1); });
    m_forward =
        makeButton(tr("Next"), this, [&discovery] { discovery.setSieveSteps(discovery.sieveSteps() + 1); });
    m_run = makeButton({}, this, [&discovery] { discovery.setSieveRunning(!discovery.isSieveRunning()); });
    m_restart = makeButton(tr("Clear"), this, [&discovery] {
        discovery.setSieveRunning(false);
        discovery.setSieveSteps(0);
    });
    clear->setAccessibleName(tr("Clear the marks"));
    m_restart->setAccessibleName(tr("Clear the sieve"));

    auto* tools = new QWidget;
    auto* grid = new QGridLayout(tools);
    grid->setContentsMargins({});
    grid->addWidget(makeLabel(tr("Marks"), "muted", false), 0, 0);
    grid->addLayout(makeRow({check, clear, nullptr, practise}), 0, 1);
    grid->addWidget(makeLabel(tr("Sieve"), "muted", false), 1, 0);
    grid->addLayout(makeRow({m_back, m_forward, m_run, m_restart, nullptr}), 1, 1);
    grid->setColumnStretch(1, 1);
    return tools;
}

QWidget* DiscoverCard::makePracticeTools()
{
    Practice& practice = m_workspace.practice();
    m_none = makeButton(tr("No move wins"), this, [&practice] { practice.answer({}); });
    m_next = makeButton(tr("Next position"), this, [&practice] { practice.next(); });
    setRole(m_next, "primary");
    auto* tools = new QWidget;
    tools->setLayout(makeRow(
        {m_none, m_next, nullptr, makeButton(tr("End practice"), this, [&practice] { practice.stop(); })}));
    return tools;
}

void DiscoverCard::refresh()
{
    const Practice& practice = m_workspace.practice();
    const Discovery& discovery = m_workspace.discovery();
    const int steps = discovery.sieveSteps();
    if (m_checkedMarks != m_workspace.stage().staging().marks || m_checkedSteps != steps)
        m_checked.clear();
    m_exploringTools->setVisible(!practice.isActive());
    m_practiceTools->setVisible(practice.isActive());
    m_none->setVisible(!practice.isAnswered());
    m_next->setVisible(practice.isAnswered());
    m_back->setEnabled(steps > 0);
    m_restart->setEnabled(steps > 0);
    m_forward->setEnabled(steps < discovery.lastSieveStep());
    m_run->setEnabled(m_forward->isEnabled());
    m_run->setText(discovery.isSieveRunning() ? tr("Pause") : tr("Run"));

    m_headline->setText(practice.isActive() ? tr("Practice") : tr("Discover"));
    if (practice.isActive()) {
        m_score->setText(tr("Score: %1 of %2").arg(practice.rightCount()).arg(practice.askedCount()));
        m_text->setText(practice.text());
        return;
    }
    m_score->setText(steps > 0 ? tr("Sieve step %1").arg(steps) : QString());
    m_text->setText(!m_checked.isEmpty() ? m_checked
                    : steps > 0          ? discovery.sieveText()
                                : tr("Where does the player to move lose? Click a square once to mark it "
                                     "cold, and again for hot."));
}

} // namespace wythoff
