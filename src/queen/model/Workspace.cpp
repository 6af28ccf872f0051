#include "queen/model/Workspace.h"

namespace wythoff {

Workspace::Workspace()
    : m_game(m_activity), m_comparison(m_game, m_stage, m_activity), m_classroom(m_game, m_stage, m_messages),
      m_hints(m_game, m_stage, m_messages),
      m_snapshots({m_game, m_stage, m_comparison, discovery(), practice(), lesson(), m_hints}),
      m_moveList(m_game), m_coverage(m_game, m_stage, m_comparison, m_snapshots),
      m_controller(m_game, m_stage, practice(), m_messages), m_gameDocument(m_game),
      m_lessonDocument(lesson())
{
    connect(&m_game, &GameModel::refused, &m_messages, &Messages::post);
    connect(&m_stage, &Stage::modeChanged, this, [this] { m_game.setHeld(m_stage.mode() != Mode::Play); });
    // Stage::changed comes first, so the lists are ready for whoever hears what changed.
    connect(&m_stage, &Stage::changed, this, &Workspace::hideListedAnswers);
    connect(&m_snapshots, &SnapshotModel::changed, this,
            [this] { m_game.coldPositions().setCompared(m_snapshots.current().compared); });
    connect(&m_snapshots, &SnapshotModel::posed, this, [this] {
        const std::optional<Position> exercise =
            practice().isActive() ? std::optional(practice().position()) : std::nullopt;
        m_game.setGraphRoot(exercise);
        m_moveList.showInstead(exercise);
    });

    connect(&m_snapshots, &SnapshotModel::changed, this, &Workspace::changed);
    connect(&m_controller, &BoardController::toolChanged, this, &Workspace::changed);
    connect(&m_classroom.player(), &LessonPlayer::summaryChanged, this, &Workspace::changed);
    connect(&m_classroom.welcome(), &Welcome::changed, this, &Workspace::changed);
    connect(&m_stage, &Stage::withdrawn, &m_moveList, &MoveListModel::endReview);
    connect(&m_gameDocument, &OpenDocument::changed, this, &Workspace::changed);
    connect(&m_messages, &Messages::posted, this, &Workspace::said);
}

void Workspace::hideListedAnswers()
{
    const ShownAnswers answers = m_game.solutions().shownUnder(m_stage.staging());
    const int sieved = std::max(m_stage.staging().sieveSteps, m_stage.staging().listedPairs);
    m_game.coldPositions().setSolution(m_game.solutions().solution(), answers.hasColdSquares && sieved == 0
                                                                          ? std::nullopt
                                                                          : std::optional(sieved));
    m_game.moveGraph().setTellsHeat(answers.judge.has_value());
    m_moveList.setTellsVerdicts(answers.judge.has_value());
}

LastState Workspace::lastStateWith(SavedGame game) const
{
    const LessonModel& open = m_classroom.lesson();
    Scene kept = scene();
    if (const Practice& practice = m_classroom.practice();
        practice.isActive()) { // Practice itself is not kept.
        kept.staging = practice.stagingBefore();
        kept.view.reset();
    }
    return {std::move(game),
            kept,
            m_stage.shownLayers(),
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
    m_stage.setShownLayers(state.shownLayers);
    m_stage.setStaging(state.scene.staging);
    m_stage.frame(state.scene.view, state.scene.chartSide);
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
