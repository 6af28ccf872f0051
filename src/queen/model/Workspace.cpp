#include "queen/model/Workspace.h"

namespace wythoff {

Workspace::Workspace(Classroom& classroom) : m_classroom(classroom)
{
    connect(&m_game, &GameModel::refused, &m_messages, &Messages::post);
    m_display.deriveOn(DisplayModel::StateChanged, this, &Workspace::hideListedAnswers);
    m_display.deriveOn(DisplayModel::Withdrawn, this, [this] { m_moveList.setReviewAsked(false); });
    connect(&m_snapshots, &SnapshotModel::deriving, this,
            [this] { m_game.coldPositions().setCompared(m_snapshots.current().compared); });
    classroom.boards().add(m_board);
}

void Workspace::hideListedAnswers()
{
    const ShownAnswers answers = m_game.solutions().shownUnder(m_display.state());
    const int sieved = std::max(m_display.state().sieveSteps, m_display.state().listedPairs);
    m_game.coldPositions().setSolution(m_game.solutions().solution(), answers.hasColdSquares && sieved == 0
                                                                          ? std::nullopt
                                                                          : std::optional(sieved));
    m_game.moveGraph().setTellsHeat(answers.judge.has_value());
    m_moveList.setTellsVerdicts(answers.judge.has_value());
}

} // namespace wythoff
