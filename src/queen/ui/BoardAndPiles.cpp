#include "queen/ui/BoardAndPiles.h"

#include "classroom/ui/WinBanner.h"
#include "queen/ui/piles/CountersPane.h"

#include <QHBoxLayout>

namespace wythoff {

BoardAndPiles::BoardAndPiles(BoardView* board, const GameModel& game, const DisplayModel& display,
                             BoardController& controller, const Preferences& preferences)
    : m_display(display), m_board(board), m_piles(new CountersPane(game, display, controller, preferences))
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(m_board, 3);
    row->addWidget(m_piles, 2);

    display.onChange(DisplayModel::PanelChanged, this, &BoardAndPiles::showSurfaces);
    display.onChange(DisplayModel::ModeChanged, new WinBanner(game, preferences, this), &QWidget::hide);
    showSurfaces();
}

void BoardAndPiles::showSurfaces()
{
    const ShownPart subject = m_display.state().subject;
    m_board->setVisible(subject != ShownPart::Piles);
    m_piles->setVisible(subject == ShownPart::Piles || subject == ShownPart::BoardAndPiles);
    setFocusProxy(subject == ShownPart::Piles ? m_piles : m_board);
}

} // namespace wythoff
