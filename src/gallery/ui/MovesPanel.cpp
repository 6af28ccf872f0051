#include "gallery/ui/MovesPanel.h"

#include "common/widgets/Controls.h"
#include "common/widgets/Labels.h"

#include <QHeaderView>

namespace wythoff::gallery {

MovesPanel::MovesPanel(PlayModel& play, MovesModel& moves)
{
    QTableView* table = makeTableView(tr("Moves"), &moves);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    QLabel* summary = makeLabel();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 8, 6, 2);
    column->addWidget(summary);
    column->addWidget(table, 1);
    onCellChosen(table, this, [&play](const QModelIndex& index) { play.goTo(index.row()); });
    const auto refresh = [=, &play, &moves] {
        table->setCurrentIndex(moves.index(play.record().cursor(), 0));
        showText(summary, moves.summary());
    };
    play.onChange(PlayModel::PositionChanged, this, refresh);
    connect(&moves, &MovesModel::reviewChanged, this, refresh);
    refresh();
}

} // namespace wythoff::gallery
