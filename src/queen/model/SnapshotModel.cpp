#include "queen/model/SnapshotModel.h"

#include "common/jobs/Signals.h"

namespace wythoff {
namespace {

std::vector<Square> latestPath(const History& history)
{
    constexpr int longestPath = 100;
    std::vector<Square> path;
    for (int index = std::max(0, history.cursor() - longestPath);
         index <= history.cursor() && history.start().queens.size() == 1; ++index)
        path.push_back(history.position(index).queen());
    return path;
}

} // namespace

SnapshotModel::SnapshotModel(const Sources& sources) : m_sources(sources)
{
    const auto outdate = [this] { m_stale = true; };
    const auto outdateAnd = [this](void (SnapshotModel::*signal)()) {
        return [this, signal] {
            m_stale = true;
            (this->*signal)();
        };
    };
    const GameModel* game = &sources.game;
    connectEach(game, {&GameModel::started, &GameModel::draftChanged}, this, outdate);
    connect(game, &GameModel::moved, this, outdate);
    connect(&sources.stage, &Stage::withdrawn, this, outdate);
    connect(&sources.practice, &Practice::posed, this, outdateAnd(&SnapshotModel::posed));

    connect(game, &GameModel::positionChanged, this, outdateAnd(&SnapshotModel::positionChanged));
    connect(&sources.practice, &Practice::posed, this, &SnapshotModel::positionChanged);
    connect(game, &GameModel::analysisChanged, this, outdateAnd(&SnapshotModel::answersChanged));
    connectEach(&sources.stage, {&Stage::layersChanged, &Stage::sieveChanged}, this,
                &SnapshotModel::answersChanged);

    const auto repaint = outdateAnd(&SnapshotModel::changed);
    connect(game, &GameModel::changed, this, repaint);
    connect(&sources.stage, &Stage::changed, this, repaint);
    connect(&sources.comparison, &RuleComparison::changed, this, repaint);
    connect(&sources.discovery, &Discovery::changed, this, repaint);
    connect(&sources.practice, &Practice::changed, this, repaint);
    connect(&sources.lesson, &LessonModel::changed, this, repaint);
    connect(&sources.hints, &Hints::changed, this, repaint);
}

const Position& SnapshotModel::position() const
{
    return showsPractice() ? m_sources.practice.position() : m_sources.game.position();
}

const Position& SnapshotModel::start() const
{
    return showsPractice() ? m_sources.practice.position() : m_sources.game.history().start();
}

QStringList SnapshotModel::account() const
{
    if (showsPractice())
        return {m_sources.practice.text()};
    const Narration words = narration();
    return {words.lastAct(), words.headlineSentence(), words.standing(), words.imitationCounts()};
}

const Snapshot& SnapshotModel::current() const
{
    if (std::exchange(m_stale, false))
        m_snapshot = make();
    return *m_snapshot;
}

Snapshot SnapshotModel::make() const
{
    const GameModel& game = m_sources.game;
    const RuleComparison& comparison = m_sources.comparison;
    const Findings findings{game.solutions().solution(), game.solutions().grundy(),
                            comparison.isActive() ? comparison.solutions().solution() : nullptr};
    Snapshot::Play play{position()};
    if (!showsPractice())
        play = {position(), game.wins(), game.activeQueen(), lastQueenMove(game.history())};
    Snapshot shot(game.variant(), findings, play, m_sources.stage.staging(),
                  m_snapshot ? &*m_snapshot : nullptr);

    if (showsPractice()) {
        shot.staging.marks.clear();
        for (const Move& move : m_sources.practice.winningMoves())
            shot.pointers.push_back({shot.position.queen(), move.to});
        return shot;
    }
    if (shot.staging.mode == Mode::Discover) { // The class needs the board to itself.
        shot.staging.layers &= ~(Layer::Queens | Layer::LegalMoves | Layer::Verdicts);
        shot.position.pawns.clear();
    }
    const std::vector<Square>& draft = game.draftPawns();
    shot.position.pawns.insert(shot.position.pawns.end(), draft.begin(), draft.end());
    const std::vector<Drawing>& proofs = m_sources.discovery.proofs();
    shot.pointers = m_sources.hints.arrows();
    shot.pointers.insert(shot.pointers.end(), proofs.begin(), proofs.end());
    shot.wrongMarks = m_sources.discovery.wrongMarks();
    if (const LessonStep* step = m_sources.lesson.step(); step != nullptr && step->task == Task::MarkCold)
        shot.taskRegion = step->scene.view;
    const TaskModel& task = m_sources.lesson.task();
    const std::vector<Drawing> arrows = task.answerArrows();
    shot.pointers.insert(shot.pointers.end(), arrows.begin(), arrows.end());
    shot.answer = task.shownAnswer();
    shot.path = latestPath(game.history());
    if (game.players().areTwoPeople() && shot.staging.mode == Mode::Play)
        shot.side = game.isOver() ? game.rules().winner(game.position()) : game.position().actor();
    return shot;
}

} // namespace wythoff
