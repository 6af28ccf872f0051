#include "queen/ui/BoardAndPiles.h"

#include "common/widgets/WinBanner.h"

#include "queen/model/Narration.h"
#include "queen/ui/piles/CountersPane.h"

#include <QHBoxLayout>

namespace wythoff {

BoardAndPiles::BoardAndPiles(BoardView* board, const GameModel& game, const DisplayModel& display,
                             BoardController& controller, const Preferences& preferences)
    : m_game(game), m_display(display), m_board(board),
      m_piles(new CountersPane(game, display, controller, preferences)),
      m_banner(new WinBanner(preferences, this))
{
    auto* row = new QHBoxLayout(this);

    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(m_board, 3);
    row->addWidget(m_piles, 2);

    display.onChange(DisplayModel::PanelChanged, this, &BoardAndPiles::showSurfaces);
    display.onChange(DisplayModel::ModeChanged, this, &BoardAndPiles::showWinner);
    game.onChange(GameModel::PositionChanged | GameModel::MatchChanged, this, [this](int changes) {
        showWinner();
        if ((changes & GameModel::Moved) != 0 && personHasWon())
            m_banner->celebrate();
    });
    showSurfaces();
    showWinner();
}

void BoardAndPiles::showSurfaces()
{
    const ShownPart subject = m_display.state().subject;
    m_board->setVisible(subject != ShownPart::Piles);
    m_piles->setVisible(subject == ShownPart::Piles || subject == ShownPart::BoardAndPiles);
    setFocusProxy(subject == ShownPart::Piles ? m_piles : m_board);
}

bool BoardAndPiles::personHasWon() const
{
    return m_game.isOver() && !m_game.players().isComputer.at(m_game.rules().winner(m_game.position()));
}

void BoardAndPiles::showWinner()
{
    if (!m_game.isOver() || m_game.history().cursor() == 0 || m_display.mode() != Mode::Play)
        m_banner->announce({}, {}, {});
    else if (m_game.players().areTwoPeople())
        m_banner->announce(Narration(m_game, m_display).headline(), Narration::scoreText(m_game.game()),
                           m_game.rules().winner(m_game.position()));
    else
        m_banner->announce(Narration(m_game, m_display).headline(), {}, {});
}

} // namespace wythoff
