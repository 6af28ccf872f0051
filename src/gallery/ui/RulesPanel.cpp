#include "gallery/ui/RulesPanel.h"

#include "common/text/InputError.h"
#include "common/text/NumberText.h"
#include "common/widgets/Controls.h"
#include "gallery/games/Catalogue.h"
#include "ui_RulesPanel.h"

namespace wythoff::gallery {

RulesPanel::RulesPanel(PlayModel& play) : m_play(play), m_form(std::make_unique<Ui::RulesPanel>())
{
    m_form->setupUi(this);
    m_form->players->addItems({tr("You against the computer"), tr("Two players")});
    for (QComboBox* box : findChildren<QComboBox*>())
        box->setMinimumWidth(80);
    setUpSpinBox(m_form->width, 1, widestMoore);
    connect(m_form->start, &QComboBox::activated, this, [this](int index) {
        if (const QStringList starts = m_play.game().info().starts; index < starts.size())
            m_play.start(GamePtr(m_play.record().saved().game), m_play.game().read(starts[index]));
    });
    connect(m_form->width, &QSpinBox::valueChanged, this, &RulesPanel::setWidth);
    for (const QComboBox* box : {m_form->players, m_form->side, m_form->begins})
        connect(box, &QComboBox::activated, this, &RulesPanel::setPlayers);
    play.onChange(PlayModel::Started, this, &RulesPanel::refresh);
    refresh();
}

RulesPanel::~RulesPanel() = default;

void RulesPanel::setPlayers()
{
    Players players{{false, false}};
    auto begins = static_cast<Side>(m_form->begins->currentIndex());
    if (m_form->players->currentIndex() == 0)
        players.isComputer.at(1 - m_form->side->currentIndex()) = true;
    if (const Players& before = m_play.record().players();
        players.isComputer == std::array{before.isComputer[1], before.isComputer[0]} &&
        !players.areTwoPeople())
        begins = opposite(m_play.record().mover(0)); // Changing sides does not change whether you begin.
    if (players != m_play.players() || begins != m_play.record().mover(0))
        m_play.restart(players, begins);
}

void RulesPanel::setWidth(int width)
{
    const GamePtr game = makeMoore(width);
    try {
        m_play.start(game, game->readSaved(textOf(m_play.record().board(0))));
    } catch (const InputError&) { // These heaps are too large for that width.
        m_play.start(game, game->read(game->info().starts.front()));
    }
}

void RulesPanel::refresh()
{
    const Game::Info info = m_play.game().info();
    const Players& players = m_play.record().players();
    const bool isPartizan = info.kind == Game::Kind::Partizan;
    m_form->rules->setText(info.rules);
    m_form->start->clear();
    int current = -1;
    for (const QString& start : info.starts) {
        current = m_play.game().read(start) == m_play.record().board(0) ? m_form->start->count() : current;
        m_form->start->addItem(leftToRight(start));
    }
    if (current < 0)
        m_form->start->addItem(tr("Your own position"));
    m_form->start->setCurrentIndex(current < 0 ? m_form->start->count() - 1 : current);

    const QSignalBlocker quiet(m_form->width);
    m_form->width->setValue(m_play.game().name().section(u':', 1).toInt());
    m_form->form->setRowVisible(m_form->width, m_play.game().name().contains(u':'));
    m_form->players->setCurrentIndex(players.areTwoPeople() ? 1 : 0);
    m_form->side->clear();
    m_form->side->addItems({info.sideNames[0], info.sideNames[1]});
    m_form->side->setCurrentIndex(players.isComputer[0] ? 1 : 0);
    m_form->form->setRowVisible(m_form->side, isPartizan && !players.areTwoPeople());
    m_form->begins->clear();
    m_form->begins->addItems({m_play.sideName(0), m_play.sideName(1)});
    m_form->begins->setCurrentIndex(m_play.actor(0));
}

} // namespace wythoff::gallery
