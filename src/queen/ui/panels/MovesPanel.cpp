#include "queen/ui/panels/MovesPanel.h"

#include "common/widgets/Controls.h"
#include "ui_MovesPanel.h"

#include <QHeaderView>

namespace wythoff {

MovesPanel::MovesPanel(GameModel& game, MoveListModel& moves, const DisplayModel& display, Hints& hints)
    : m_game(game), m_moves(moves), m_display(display), m_hints(hints),
      m_form(std::make_unique<Ui::MovesPanel>())
{
    m_form->setupUi(this);
    setUpTableView(m_form->table, &moves);
    m_form->table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_form->table->horizontalHeader()->setStretchLastSection(true);

    onCellChosen(m_form->table, this, [this](const QModelIndex& index) { goToRow(index.row()); });
    connect(&moves, &QAbstractItemModel::dataChanged, this, &MovesPanel::refresh);
    display.onChange(DisplayModel::ModeChanged, this, &MovesPanel::refresh);
    refresh();
}

MovesPanel::~MovesPanel() = default;

void MovesPanel::goToRow(int row)
{
    const std::vector<Move> missed = m_moves.missedWins(row);
    m_game.goTo(missed.empty() ? row : row - 1);
    m_hints.pointOut(missed);
    m_form->table->selectRow(row);
}

void MovesPanel::refresh()
{
    const bool showsGame = m_display.mode() != Mode::Discover;
    m_form->table->setColumnHidden(MoveListModel::Review, !m_moves.isReviewing());
    m_form->table->selectRow(m_moves.currentRow());
    m_form->table->setEnabled(showsGame);
    m_form->note->setVisible(showsGame);
    m_form->note->setText(
        m_moves.isReviewing()
            ? tr("✗ marks a move that threw away a win. Click it to see on the board what would have won.")
            : tr("Click a move to go back to it."));
}

} // namespace wythoff
