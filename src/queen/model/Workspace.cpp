#include "queen/model/Workspace.h"

#include "common/text/InputError.h"
#include "queen/text/MoveText.h"

namespace wythoff {

Workspace::Workspace()
    : m_game(m_activity), m_compared(m_activity), m_discovery(m_game, m_stage), m_practice(m_game, m_stage),
      m_lesson(m_game, m_stage, m_discovery)
{
    connect(&m_game, &GameModel::changed, this, [this] {
        m_pointers.clear();
        followStage();
    });
    connect(&m_game, &GameModel::started, this, [this] {
        m_tool = Tool::None;
        m_snapshot.reset();
    });
    connect(&m_stage, &Stage::withdrawn, this, [this] { m_pointers.clear(); });
    connect(&m_stage, &Stage::changed, this, &Workspace::followStage);
    connect(&m_stage, &Stage::viewChanged, this, [this] { cover(m_stage.view().high); });
    connect(&m_compared, &Solutions::changed, this, &Workspace::refresh);
    connect(&m_discovery, &Discovery::changed, this, &Workspace::refresh);
    connect(&m_practice, &Practice::changed, this, &Workspace::refresh);
    connect(&m_lesson, &LessonModel::changed, this, &Workspace::refresh);
    connect(&m_game, &GameModel::refused, this, &Workspace::said);
    connect(&m_practice, &Practice::refused, this, &Workspace::said);
    connect(&m_lesson, &LessonModel::stepEntered, this, &Workspace::setScene);
}

void Workspace::refresh()
{
    m_snapshot.reset();
    emit changed();
}

void Workspace::followStage()
{
    const Staging& staging = m_stage.staging();
    m_compared.setVariant(staging.compared.value_or(Variant()));
    cover(m_stage.view().high);
    m_game.setHeld(staging.mode != Mode::Play);
    m_game.moveGraph().setTellsHeat(m_stage.tells(Layer::Verdicts));
    const bool listsAll = m_stage.tells(Layer::ColdSquares) && staging.sieveSteps == 0;
    m_game.coldPositions().setSolution(m_game.solutions().solution(),
                                       listsAll ? std::nullopt : std::optional(staging.sieveSteps));
    refresh();
}

void Workspace::cover(const Square& square)
{
    m_game.solutions().cover(square);
    m_compared.cover(square);
    if (m_stage.draws(Layer::Grundy) || m_stage.staging().litValue)
        m_game.solutions().coverGrundy(square);
}

void Workspace::resumeSolving()
{
    m_game.solutions().resume();
    m_compared.resume();
}

const Position& Workspace::shownPosition() const
{
    return m_practice.isActive() ? m_practice.position() : m_game.position();
}

const Snapshot& Workspace::snapshot()
{
    if (m_snapshot)
        return *m_snapshot;
    const Staging& staging = m_stage.staging();
    const Solutions& solutions = m_game.solutions();
    const bool practising = m_practice.isActive();
    Snapshot& shot = m_snapshot.emplace(Snapshot::of(
        m_game.variant(), solutions.solution(), shownPosition(), staging,
        practising ? std::vector<Move>() : m_game.winningMoves(), practising ? 0 : m_game.activeQueen()));
    shot.grundy = solutions.grundy();
    if (staging.compared)
        shot.compared = m_compared.solution();
    if (shot.grundy && staging.litValue && m_stage.tells(Layer::Grundy)) {
        if (m_lit.table != shot.grundy || m_lit.value != *staging.litValue)
            m_lit = {shot.grundy, *staging.litValue,
                     std::make_shared<const std::vector<Cell>>(shot.grundy->squaresWith(*staging.litValue))};
        shot.lit = m_lit.cells;
    }
    if (practising) {
        shot.staging.marks.clear();
        for (const Move& move : m_practice.winningMoves())
            shot.pointers.push_back({shot.position.queen(), move.to});
        return shot;
    }

    if (staging.mode == Mode::Discover) { // The class needs the board to itself.
        shot.staging.layers &= ~(Layer::Queens | Layer::LegalMoves | Layer::Verdicts);
        shot.position.pawns.clear();
    }
    const std::vector<Square>& draft = m_game.draftPawns();
    shot.position.pawns.insert(shot.position.pawns.end(), draft.begin(), draft.end());
    const History& history = m_game.history();
    for (int index = history.cursor() - 1; index >= 0 && !shot.lastMove; --index) {
        const Move& move = history.moves()[index];
        if (!move.setsPawns)
            shot.lastMove = {history.position(index).queens[move.queen], move.to};
    }
    shot.pointers = m_pointers;
    shot.pointers.insert(shot.pointers.end(), m_discovery.proofs().begin(), m_discovery.proofs().end());
    shot.wrongMarks = m_discovery.wrongMarks();
    if (m_lesson.step() != nullptr && m_lesson.step()->task == Task::MarkCold)
        shot.taskRegion = m_lesson.step()->scene.view;
    return shot;
}

void Workspace::activate(const Square& square)
{
    const Staging& staging = m_stage.staging();
    if (m_tool == Tool::Draw)
        toggleDrawing({square, square});
    else if (m_tool == Tool::PlaceQueens || (staging.mode == Mode::Explore && staging.selection == square))
        placeQueen(m_game.activeQueen(), square);
    else if (m_practice.isActive())
        m_practice.answer(square);
    else if (staging.mode == Mode::Play)
        playAt(square);
    else if (staging.mode == Mode::Explore || !m_game.rules().movement.onBoard(square))
        m_stage.select(square);
    else
        m_discovery.cycleMark(square);
}

void Workspace::playAt(const Square& square)
{
    const Position& position = m_game.position();
    if (position.pawnsDue) {
        m_game.togglePawn(square);
        return;
    }
    // A click on another queen picks her up; to share her square, drag there or use the piles.
    const auto other = std::find(position.queens.begin(), position.queens.end(), square);
    if (other != position.queens.end() && square != position.queens[m_game.activeQueen()])
        m_game.setActiveQueen(static_cast<int>(other - position.queens.begin()));
    else
        m_game.play(Move::ofQueen(square, m_game.activeQueen()));
}

void Workspace::dropQueen(int queen, const Square& square)
{
    if (m_practice.isActive())
        m_practice.answer(square);
    else if (m_stage.staging().mode == Mode::Explore || m_tool == Tool::PlaceQueens)
        placeQueen(queen, square);
    else
        m_game.play(Move::ofQueen(square, queen));
}

void Workspace::placeQueen(int queen, const Square& square)
{
    std::vector<Square> queens = m_game.position().queens;
    queens[queen] = square;
    const bool placesMore = m_tool == Tool::PlaceQueens && queen + 1 < std::ssize(queens);
    try {
        m_game.start(Variant(m_game.variant()), queens, Players(m_game.players()),
                     m_game.history().start().mover);
    } catch (const InputError& error) {
        emit said(error.message());
        return;
    }
    m_game.setActiveQueen(placesMore ? queen + 1 : queen);
    if (placesMore)
        setTool(Tool::PlaceQueens);
}

void Workspace::setTool(Tool tool)
{
    const Tool before = std::exchange(m_tool, tool);
    if (tool == Tool::PlaceQueens || before == Tool::PlaceQueens)
        m_game.setPaused(tool == Tool::PlaceQueens);
    refresh();
}

void Workspace::toggleDrawing(const Drawing& drawing)
{
    m_stage.edit([&](Staging& staging) {
        if (std::erase(staging.drawings, drawing) == 0)
            staging.drawings.push_back(drawing);
    });
}

void Workspace::hint()
{
    if (m_game.isOver() || !m_stage.tells(Layer::Verdicts))
        return;
    const Position& position = m_game.position();
    const std::vector<Move> acts = m_game.judge().winningActs(position);
    pointOut(acts);
    if (m_game.heat() == Heat::Unknown)
        emit said(tr("There is no hint: this position is not solved."));
    else if (acts.empty() && position.pawnsDue)
        emit said(tr("Hint: the pawns cannot block every winning move."));
    else if (acts.empty())
        emit said(tr("Hint: nothing wins against best play. Take little, and hope for a slip."));
    else if (position.pawnsDue || position.queens.size() > 1)
        emit said(tr("Hint: %1.").arg(movesText(position, acts)));
    else
        emit said(tr("Hint: move to %1.").arg(movesText(position, acts)));
    if (!acts.empty() && !acts.front().setsPawns && !m_stage.view().contains(acts.front().to))
        m_stage.goTo(acts.front().to);
}

void Workspace::pointOut(const std::vector<Move>& moves)
{
    m_pointers.clear();
    for (const Move& move : moves) {
        for (const Square& pawn : move.pawns)
            m_pointers.push_back({pawn, pawn});
        if (!move.setsPawns)
            m_pointers.push_back({m_game.position().queens[move.queen], move.to});
    }
    refresh();
}

Scene Workspace::scene() const
{
    return {m_game.variant(), m_game.position().queens, m_game.players(),
            m_stage.view(),   m_stage.chartSide(),      m_stage.staging()};
}

void Workspace::setScene(const Scene& scene)
{
    const std::array<bool, 2>& isComputer = scene.players.isComputer;
    m_game.start(scene.variant, scene.queens, scene.players, isComputer[0] && !isComputer[1] ? 1 : 0);
    m_game.forgetReplacedGame();
    m_discovery.setSieveRunning(false);
    m_stage.setStaging(scene.staging);
    m_stage.frame(scene.view, scene.chartSide);
}

LastState Workspace::lastState() const
{
    return {m_game.game(),         scene(),
            m_stage.shownLayers(), m_lesson.isOpen() ? std::optional(m_lesson.lesson()) : std::nullopt,
            m_lesson.stepIndex(),  m_lesson.path(),
            m_lesson.isEdited()};
}

void Workspace::restore(const LastState& state)
{
    m_game.load(state.game);
    m_stage.setShownLayers(state.shownLayers);
    m_stage.setStaging(state.scene.staging);
    m_stage.frame(state.scene.view, state.scene.chartSide);
    if (state.lesson)
        m_lesson.resume(*state.lesson, state.lessonPath, state.lessonStep, state.lessonEdited);
}

void Workspace::resetForNextClass()
{
    m_practice.stop();
    if (m_lesson.step() != nullptr) {
        m_lesson.goTo(0);
        return;
    }
    m_game.playAgain();
    m_game.forgetReplacedGame();
    m_discovery.setSieveRunning(false);
    const bool hidden = m_stage.staging().hideAnswers;
    m_stage.setStaging({.hideAnswers = hidden, .layers = hidden ? plainLayers : usualLayers});
    m_stage.frame({}, {});
}

} // namespace wythoff
