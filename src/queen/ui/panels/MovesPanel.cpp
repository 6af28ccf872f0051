#include "queen/ui/panels/MovesPanel.h"

#include <QHeaderView>

namespace wythoff {

MovesPanel::MovesPanel(Workspace& workspace)
    : m_workspace(workspace), m_model(new MoveListModel(workspace.game(), this)),
      m_table(makeTableView(tr("Moves"), m_model)), m_note(makeLabel({}, "muted"))
{
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->horizontalHeader()->setStretchLastSection(true);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_note);

    for (const auto signal : {&QTableView::clicked, &QTableView::activated})
        connect(m_table, signal, this, [this](const QModelIndex& index) { goToRow(index.row()); });
    connect(&workspace.stage(), &Stage::changed, this, &MovesPanel::refresh);
    connect(m_model, &QAbstractItemModel::modelReset, this, &MovesPanel::refresh);
    refresh();
}

void MovesPanel::goToRow(int row)
{
    const std::vector<Move> missed = m_model->missedWins(row);
    m_workspace.game().goTo(missed.empty() ? row : row - 1);
    m_workspace.pointOut(missed);
    m_table->selectRow(row);
}

void MovesPanel::refresh()
{
    m_model->setTellsVerdicts(m_workspace.stage().tells(Layer::Verdicts));
    m_table->setColumnHidden(MoveListModel::Review, !m_model->isReviewing());
    m_table->selectRow(m_workspace.game().history().cursor());
    m_note->setText(
        m_model->isReviewing()
            ? tr("✗ marks a move that threw away a win. Click it to see on the board what would have won.")
            : tr("Click a move to go back to it."));
}

} // namespace wythoff
