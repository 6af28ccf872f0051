#include "queen/ui/Tabletop.h"

#include "common/jobs/Signals.h"
#include "common/widgets/WinBanner.h"

#include "queen/model/Narration.h"
#include "queen/ui/piles/CountersPane.h"

#include <QHBoxLayout>

namespace wythoff {

Tabletop::Tabletop(BoardView* board, const GameModel& game, const Stage& stage, BoardController& controller,
                   const Preferences& preferences)
    : m_game(game), m_stage(stage), m_board(board),
      m_piles(new CountersPane(game, stage, controller, preferences)),
      m_banner(new WinBanner(preferences, this))
{
    auto* row = new QHBoxLayout(this);

    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(m_board, 3);
    row->addWidget(m_piles, 2);

    connect(&stage, &Stage::panelChanged, this, &Tabletop::showSurfaces);
    connect(&stage, &Stage::modeChanged, this, &Tabletop::showWinner);
    connectEach(&game, {&GameModel::positionChanged, &GameModel::matchChanged}, this, &Tabletop::showWinner);
    connect(&game, &GameModel::moved, this, [this] {
        showWinner();
        if (personHasWon())
            m_banner->celebrate();
    });
    showSurfaces();
    showWinner();
}

void Tabletop::showSurfaces()
{
    const DisplayKind display = m_stage.staging().display;
    m_board->setVisible(display != DisplayKind::Piles);
    m_piles->setVisible(display == DisplayKind::Piles || display == DisplayKind::BoardAndPiles);
    setFocusProxy(display == DisplayKind::Piles ? m_piles : m_board);
}

bool Tabletop::personHasWon() const
{
    return m_game.isOver() && !m_game.players().isComputer.at(m_game.rules().winner(m_game.position()));
}

void Tabletop::showWinner()
{
    if (!m_game.isOver() || m_game.history().cursor() == 0 || m_stage.mode() != Mode::Play)
        m_banner->announce({}, {}, {});
    else if (m_game.players().areTwoPeople())
        m_banner->announce(Narration(m_game, m_stage).headline(), Narration::scoreText(m_game.game()),
                           m_game.rules().winner(m_game.position()));
    else
        m_banner->announce(Narration(m_game, m_stage).headline(), {}, {});
}

} // namespace wythoff
