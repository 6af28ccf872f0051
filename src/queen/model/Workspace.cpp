#include "queen/model/Workspace.h"

namespace wythoff {

Workspace::Workspace()
    : m_game(m_activity), m_comparison(m_game, m_display, m_activity),
      m_classroom(m_game, m_display, m_messages), m_hints(m_game, m_display, m_messages),
      m_snapshots({m_game, m_display, m_comparison, discovery(), lesson(), m_hints}), m_moveList(m_game),
      m_scheduler(m_game, m_display, m_comparison, m_snapshots), m_controller(m_game, m_display, m_messages),
      m_gameDocument(m_game), m_lessonDocument(lesson())
{
    connect(&m_game, &GameModel::refused, &m_messages, &Messages::post);
    m_display.deriveOn(DisplayModel::ModeChanged, this,
                       [this] { m_game.computer().setHeld(m_display.mode() != Mode::Play); });
    m_display.deriveOn(DisplayModel::StateChanged, this, &Workspace::hideListedAnswers);
    connect(&m_snapshots, &SnapshotModel::changed, this,
            [this] { m_game.coldPositions().setCompared(m_snapshots.current().compared); });
    connect(&m_snapshots, &SnapshotModel::changed, this, &Workspace::changed);
    connect(&m_controller, &BoardController::toolChanged, this, &Workspace::changed);
    connect(&m_classroom.player(), &LessonPlayer::summaryChanged, this, &Workspace::changed);
    connect(&m_classroom.welcome(), &Welcome::changed, this, &Workspace::changed);
    m_display.deriveOn(DisplayModel::Withdrawn, &m_moveList, &MoveListModel::endReview);
    connect(&m_gameDocument, &OpenDocument::changed, this, &Workspace::changed);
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

LastState Workspace::lastStateWith(SavedGame game) const
{
    const LessonModel& open = m_classroom.lesson();
    return {std::move(game),
            currentScene(m_game, m_display),
            m_display.shownLayers(),
            open.isOpen() ? std::optional(open.lesson()) : std::nullopt,
            open.stepIndex(),
            open.path(),
            open.isEdited(),
            open.file().checksum,
            m_gameDocument.file(),
            m_classroom.player().progress(),
            m_classroom.welcome().isShown()};
}

void Workspace::restore(const LastState& state)
{
    m_game.load(state.game);
    m_gameDocument.markSaved(state.gameFile);
    m_display.setShownLayers(state.shownLayers);
    m_display.setState(state.scene.display);
    m_display.frame(state.scene.view, state.scene.chartSide);
    if (state.lesson) {
        lesson().resume(*state.lesson, state.lessonPath, state.lessonStep, state.lessonEdited,
                        state.lessonChecksum);
        m_classroom.player().resume(state.lessonProgress);
    }
    m_classroom.ladder().setListed(m_classroom.ladder().current().has_value());
    if (state.showsWelcome)
        m_classroom.welcome().show();
}

} // namespace wythoff
