#include "classroom/ui/MovesPanel.h"

#include "common/widgets/Controls.h"
#include "common/widgets/Labels.h"

#include <QHeaderView>

namespace wythoff {

MovesPanel::MovesPanel(MoveList& moves)
{
    QTableView* table = makeTableView(tr("Moves"), &moves);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setSectionResizeMode(MoveList::Review, QHeaderView::Interactive);
    table->horizontalHeader()->setStretchLastSection(true);
    table->setWordWrap(true);
    table->verticalHeader()->setMinimumSectionSize(table->verticalHeader()->defaultSectionSize());
    QLabel* note = makeLabel({}, "muted");
    auto* column = new QVBoxLayout(this);
    column->addWidget(table, 1);
    column->addWidget(note);
    onCellChosen(table, this, [table, &moves](const QModelIndex& index) {
        moves.choose(index.row());
        table->setCurrentIndex(index);
    });
    const auto refresh = [table, note, &moves] {
        const QString review = moves.reviewText();
        table->setColumnHidden(MoveList::Review, review.isEmpty());
        // The review takes the room that is left, and wraps. Measuring every row is slow in a long game.
        constexpr int mostMeasuredRows = 200;
        const bool wraps = !review.isEmpty() && moves.rowCount() <= mostMeasuredRows;
        table->verticalHeader()->setSectionResizeMode(wraps ? QHeaderView::ResizeToContents
                                                            : QHeaderView::Fixed);
        table->setCurrentIndex(moves.index(moves.currentRow(), 0));
        note->setText(review.isEmpty() ? tr("Click a move to go back to it.") : review);
    };
    connect(&moves, &MoveList::dataChanged, this, refresh);
    refresh();
}

} // namespace wythoff
