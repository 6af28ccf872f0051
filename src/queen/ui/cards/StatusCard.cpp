#include "queen/ui/cards/StatusCard.h"

#include "classroom/ui/PlayAgain.h"
#include "classroom/ui/ScoreView.h"
#include "common/widgets/Dialogs.h"
#include "common/widgets/Labels.h"
#include "queen/model/Narration.h"
#include "queen/text/SquareText.h"
#include "ui_StatusCard.h"

#include <QAction>

namespace wythoff {

StatusCard::StatusCard(GameModel& game, DisplayModel& display, BoardController& controller,
                       const Preferences& preferences, const LessonPlayer& player, QAction* challenges)
    : m_game(game), m_display(display), m_controller(controller), m_form(std::make_unique<Ui::StatusCard>()),
      m_piles(new PilesView(game, display, controller, preferences)), m_score(new ScoreView(game)),
      m_playAgain(new PlayAgain(game, player))
{
    m_form->setupUi(this);
    m_form->pilesSlot->addWidget(m_piles);
    m_form->scoreSlot->addWidget(m_score);
    static_cast<QBoxLayout*>(layout())->insertWidget(layout()->count() - 1, m_playAgain);
    setRole(this, "card");

    const auto onClick = [this](QAbstractButton* button, const auto& act) {
        connect(button, &QAbstractButton::clicked, this, act);
    };
    const auto take = [this, &controller](bool fromX, bool fromY) {
        return
            [this, &controller, fromX, fromY] { controller.takeTyped(m_form->amount->text(), fromX, fromY); };
    };
    onClick(m_form->queen, [this] { showFullValue(this, fullText(m_piles->piles())); });
    onClick(m_form->fromX, take(true, false));
    onClick(m_form->fromY, take(false, true));
    onClick(m_form->fromBoth, take(true, true));
    connect(m_form->challenges, &QPushButton::clicked, challenges, &QAction::trigger);
    connect(m_form->review, &QPushButton::clicked, this, &StatusCard::reviewRequested);
    onClick(m_form->pause, [&game] { game.computer().setPaused(!game.computer().isWaiting()); });
    onClick(m_form->step, [&game] { game.computer().step(); });
    onClick(m_form->confirmPawns, [&game] { game.confirmPawns(); });
    onClick(m_form->putQueen,
            [this, &controller] { controller.dropQueen(m_game.activeQueen(), m_piles->piles()); });
    onClick(m_form->keepSquare, [&controller] { controller.setTool(BoardController::Tool::None); });

    game.onChange(GameModel::PositionChanged | GameModel::AnalysisChanged | GameModel::DraftChanged |
                      GameModel::ComputerChanged | GameModel::MatchChanged,
                  this, &StatusCard::refresh);
    display.onChange(DisplayModel::ModeChanged | DisplayModel::LayersChanged |
                         DisplayModel::SelectionChanged | DisplayModel::MarksChanged |
                         DisplayModel::PanelChanged,
                     this, &StatusCard::refresh);
    connect(&controller, &BoardController::toolChanged, this, &StatusCard::refresh);
    refresh();
}

StatusCard::~StatusCard() = default;

void StatusCard::setOffersChallenges(bool offers)
{
    m_offersChallenges = offers;
    showButtons();
}

void StatusCard::refresh()
{
    showTexts();
    showButtons();
}

void StatusCard::showTexts()
{
    const Narration narration(m_game, m_display);
    const std::optional<Square> inspected = m_display.inspected();
    const QString square = shortText(m_piles->piles());
    if (inspected)
        m_form->queen->setText(square);
    else if (m_game.position().queens.size() > 1)
        m_form->queen->setText(tr("Queen %1 on %2").arg(QString::number(m_game.activeQueen() + 1), square));
    else
        m_form->queen->setText(tr("Queen on %1").arg(square));

    if (m_controller.tool() == BoardController::Tool::PlaceQueens) {
        m_form->headline->setText(tr("Place the queen"));
        m_form->standing->setText(tr("Click the square where the game is to start. To move first: %1.")
                                      .arg(m_game.sideName(m_game.position().mover)));
    } else if (m_display.mode() == Mode::Explore) {
        m_form->headline->setText(tr("Explore"));
        m_form->standing->setText(
            inspected ? narration.describe(*inspected)
                      : tr("Click a square to inspect it, and once more to put the queen there."));
    } else {
        m_form->headline->setText(m_game.headline());
        m_form->standing->setText(narration.standing());
    }
    showText(m_form->counts, narration.imitationCounts());
}

void StatusCard::showButtons()
{
    const bool placing = m_controller.tool() == BoardController::Tool::PlaceQueens;
    const bool exploring = m_display.mode() == Mode::Explore && !placing;
    const bool playing = !placing && !exploring;
    const bool steered =
        playing && m_game.isComputersTurn() &&
        (m_game.computer().isWaiting() || m_game.players().isComputer[0] == m_game.players().isComputer[1]);
    const bool settingPawns = playing && m_game.position().pawnsDue && !m_game.isComputersTurn();
    m_piles->setEnabled(playing);
    m_piles->setVisible(m_display.state().subject == ShownPart::Board);
    m_score->setVisible(playing && m_game.players().areTwoPeople());
    m_form->challenges->setVisible(playing && m_offersChallenges && !steered &&
                                   m_display.state().hideAnswers && !m_game.isOver());
    m_form->take->setVisible(playing && !m_game.isOver() && !steered && !settingPawns);
    m_form->fromBoth->setVisible(m_game.rules().movement != Movement::rook());
    m_playAgain->setVisible(playing && m_game.isOver());
    m_form->review->setVisible(playing && m_game.isOver());
    m_form->pause->setVisible(steered);
    m_form->pause->setText(m_game.computer().isWaiting() ? tr("Resume") : tr("Pause"));
    m_form->step->setVisible(steered);
    m_form->confirmPawns->setVisible(settingPawns);
    m_form->keepSquare->setVisible(placing);
    m_form->putQueen->setVisible(exploring);
    m_form->putQueen->setEnabled(m_display.inspected().has_value());
}

} // namespace wythoff
