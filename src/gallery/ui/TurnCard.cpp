#include "gallery/ui/TurnCard.h"

#include "classroom/ui/PlayAgain.h"
#include "classroom/ui/ScoreView.h"
#include "common/widgets/Labels.h"
#include "gallery/model/Narration.h"
#include "ui_TurnCard.h"

namespace wythoff::gallery {

TurnCard::TurnCard(PlayModel& play, const LessonPlayer& player)
    : m_play(play), m_form(std::make_unique<Ui::TurnCard>()), m_score(new ScoreView(play)),
      m_playAgain(new PlayAgain(play, player))
{
    m_form->setupUi(this);
    setRole(this, "card");
    m_form->column->insertWidget(1, m_score);
    m_form->column->insertWidget(m_form->column->count() - 1, m_playAgain);
    connect(m_form->review, &QPushButton::clicked, this, &TurnCard::reviewRequested);
    play.onChange(PlayModel::AnalysisChanged, this, &TurnCard::refresh);
    refresh();
}

TurnCard::~TurnCard() = default;

void TurnCard::refresh()
{
    const Narration narration(m_play);
    const bool isOver = m_play.record().isOver();
    m_form->turn->setText(m_play.headline());
    showText(m_form->totals, narration.totals());
    m_form->standing->setText(narration.standing()); // Even when empty, so that the panels below keep still.
    m_form->standing->setVisible(!isOver && (!m_play.hidesAnswers() || !narration.standing().isEmpty()));
    showText(m_form->lastMove, narration.lastMove().left(200));
    m_score->setVisible(m_play.players().areTwoPeople());
    m_playAgain->setVisible(isOver);
    m_form->review->setVisible(isOver);
}

} // namespace wythoff::gallery
