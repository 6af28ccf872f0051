#include "gallery/ui/FindingsPanel.h"

#include "common/text/InputError.h"
#include "common/widgets/Controls.h"
#include "common/widgets/Labels.h"
#include "gallery/games/Catalogue.h"
#include "ui_FindingsPanel.h"

#include <QHeaderView>

namespace wythoff::gallery {

FindingsPanel::FindingsPanel(PlayModel& play)
    : m_play(play), m_findings(play.activity()), m_form(std::make_unique<Ui::FindingsPanel>())
{
    m_form->setupUi(this);
    m_form->arguments->setLayoutDirection(Qt::LeftToRight);
    setUpTableView(m_form->table, &m_findings);
    QHeaderView* header = m_form->table->horizontalHeader();
    header->hide();
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setSectionResizeMode(0, QHeaderView::Stretch);
    connect(m_form->census, &QComboBox::activated, this, &FindingsPanel::chooseCensus);
    connect(m_form->count, &QPushButton::clicked, this, &FindingsPanel::count);
    connect(m_form->arguments, &QLineEdit::returnPressed, this, &FindingsPanel::count);
    onCellChosen(m_form->table, this, [this](const QModelIndex& index) { showExample(index); });
    connect(&m_findings, &FindingsModel::modelReset, this, &FindingsPanel::showFindings);
    play.onChange(PlayModel::Started, this, &FindingsPanel::followGame);
}

FindingsPanel::~FindingsPanel() = default;

void FindingsPanel::showEvent(QShowEvent* /*event*/)
{
    followGame();
}

// Not for each start, or an example would clear its own census.
void FindingsPanel::followGame()
{
    // The censuses of one game are of its usual form.
    const QString family =
        m_play.game().ending() == Ending::Misere ? m_play.game().name() : m_play.game().family();
    if (!isVisible() || std::exchange(m_family, family) == family)
        return;
    m_censuses = allCensuses();
    std::erase_if(m_censuses,
                  [&](const Census& census) { return !census.game.isEmpty() && census.game != family; });
    m_form->census->clear();
    for (const Census& census : m_censuses)
        m_form->census->addItem(census.title);
    chooseCensus();
}

void FindingsPanel::chooseCensus()
{
    const Census& census = m_censuses.at(m_form->census->currentIndex());
    m_form->help->setText(census.game.isEmpty() ? m_play.game().info().notation : census.argumentHelp);
    m_form->arguments->setText(census.game.isEmpty() ? m_play.game().info().starts.at(1)
                                                     : census.usualArguments.join(u' '));
    count();
}

void FindingsPanel::count()
{
    const Census& census = m_censuses.at(m_form->census->currentIndex());
    m_findings.count(census, (census.game.isEmpty() ? m_play.game().name() + u' ' : QString()) +
                                 m_form->arguments->text());
}

void FindingsPanel::showFindings()
{
    QString refusal = m_findings.refusal();
    for (const Census& census : m_censuses) // The help stands above it already.
        refusal.remove(census.argumentHelp);
    showText(m_form->refusal, refusal.remove(m_form->help->text()).trimmed());
    showText(m_form->summary, m_findings.findings().summary);
}

void FindingsPanel::showExample(const QModelIndex& index)
{
    const CensusResult::Row row = m_findings.findings().rows.at(index.row());
    if (row.example.isEmpty())
        return;
    try {
        const GamePtr game = gameNamed(m_findings.findings().game);
        // The examples are for the player to move, and the computer must not play on at once.
        Players players{{false, false}};
        players.isComputer.at(indexOf(opposite(row.mover))) = !m_play.record().players().areTwoPeople();
        m_play.load(Record({game, game->read(row.example), players, {}, 0, row.mover}));
    } catch (const InputError& error) {
        showText(m_form->refusal, error.message());
    }
}

} // namespace wythoff::gallery
