#include "queen/model/classroom/QueenTasks.h"

#include "queen/io/SceneJson.h"
#include "queen/model/classroom/ExpectedAnswer.h"
#include "queen/model/classroom/PlayVerdict.h"

namespace wythoff {

const Scene& QueenTasks::read(const QJsonObject& scene) const
{
    if (scene != m_read.first)
        m_read = {scene, readScene(JsonField(scene))};
    return m_read.second;
}

QString QueenTasks::objection(const LessonStep& step)
{
    if (step.task != Task::MarkCold)
        return {};
    const std::optional<Region> view = readScene(JsonField(step.scene)).view;
    return view && std::max(view->width(), view->height()) <= widestMarkingTask
               ? QString()
               : tr("Marking cold squares needs a view of at most %1 squares across.").arg(widestMarkingTask);
}

QJsonObject QueenTasks::sceneFor(const LessonStep& step, std::optional<bool> hides)
{
    Scene scene = readScene(JsonField(step.scene));
    DisplayState& display = scene.display;
    if (hides) {
        display.hideAnswers = *hides;
        display.layers =
            *hides ? display.layers & plainLayers : display.layers | (usualLayers & ~plainLayers);
        if (step.task == Task::GuessSlope)
            display.layers |= Layer::ColdSquares;
    }
    if (step.task == Task::GuessSlope) {
        display.panel = Panel::Chart;
        display.chart = ChartKind::Positions;
        display.guessedSlope = display.guessedSlope.value_or(1);
        if (display.subject == ShownPart::Caption)
            display.subject = ShownPart::Panel;
    } else if (step.task == Task::MarkCold) {
        display.mode = Mode::Discover;
        display.subject = ShownPart::Board;
    } else if (step.isDoneByMoves()) {
        display.mode = Mode::Play;
        display.layers |= Layer::Queens;
        if (display.subject == ShownPart::Panel || display.subject == ShownPart::Caption)
            display.subject = ShownPart::Board;
    }
    return toJson(scene);
}

TaskVerdict QueenTasks::judge(const LessonStep& step)
{
    if (step.task == Task::GuessSlope)
        return judgeSlope();
    if (step.task == Task::MarkCold)
        return judgeMarks(Region(read(step.scene).view.value()));
    TaskVerdict verdict =
        judgePlay(step.task, m_game, read(step.scene).display.layers.testFlag(Layer::Grundy));
    if (verdict.awaitsRefutation)
        m_game.computer().playBestNext();
    return verdict;
}

TaskVerdict QueenTasks::judgeMarks(const Region& view)
{
    const QString checked = m_discovery.checkMarks();
    const std::map<Square, Heat>& marks = m_display.state().marks;
    if (marks.empty() || !m_discovery.wrongMarks().empty())
        return {marks.empty() ? TaskOutcome::Incomplete : TaskOutcome::Wrong, checked};
    const Solution& solution = m_game.judge().solution();
    if (!solution.reach().covers(view.high))
        return {TaskOutcome::NotKnown,
                tr("Whether you have found them all is not known: these squares are not all solved.")};
    const std::vector<Square> cold = solution.coldIn(view);
    const auto missing = std::count_if(cold.begin(), cold.end(),
                                       [&](const Square& square) { return !marks.contains(square); });
    if (missing == 0)
        return {TaskOutcome::Right, tr("Right: you have found them all.")};
    return {TaskOutcome::Incomplete,
            tr("Right so far, with %n cold square(s) still to find.", nullptr, static_cast<int>(missing))};
}

TaskVerdict QueenTasks::judgeSlope() const
{
    const std::optional<double>& guess = m_display.state().guessedSlope;
    if (!guess)
        return {TaskOutcome::Incomplete, tr("First switch on the chart’s guess line, and drag it.")};
    const std::optional<double> slope = nearestBeamSlope(m_game.judge().solution(), *guess);
    if (!slope)
        return {TaskOutcome::NotKnown,
                tr("Whether your line is right is not known: no beam has been found.")};
    if (std::abs(*guess / *slope - 1) <= slopeTolerance)
        return {TaskOutcome::Right, tr("Right: your line runs along the points.")};
    return {TaskOutcome::Wrong,
            *guess > *slope ? tr("Your line is too steep.") : tr("Your line is not steep enough.")};
}

// In the middle of a game that can still be won, the class asks about the square on the board.
std::vector<Square> QueenTasks::askedQueens(const LessonStep& step) const
{
    const Position& position = m_game.position();
    const bool goesOn = step.task == Task::WinGame && step.answer.isEmpty() &&
                        m_game.rules().hasPlainTurns() && position.mover == m_game.history().start().mover &&
                        !m_game.wins().empty();
    return goesOn ? position.queens : m_game.history().start().queens;
}

QString QueenTasks::answerText(const LessonStep& step) const
{
    Scene asked = read(step.scene);
    asked.queens = askedQueens(step);
    const QString answer = expectedAnswer(step.task, asked, m_game.judge());
    return step.isDoneByMoves() && asked.queens != m_game.position().queens
               ? tr("At the start: %1").arg(answer)
               : answer;
}

void QueenTasks::drawOn(Snapshot& shot) const
{
    const LessonStep& step = m_task.step();
    if (!m_task.isOnShow() || step.page != firstPage)
        return;
    const Scene& scene = read(step.scene);
    const std::optional<Square>& asked = m_display.state().askedValue;
    const GrundyPtr& grundy = m_game.solutions().grundy();
    if (step.task == Task::MarkCold)
        shot.taskRegion = scene.view;
    if (asked && grundy && grundy->covers(*asked) && (m_task.isAnswerShown() || m_task.isSolved()))
        shot.answer.value = grundy->at(*asked);
    if (!m_task.isAnswerShown())
        return;
    const Solution& solution = m_game.judge().solution();
    if (step.task == Task::MarkCold && solution.reach().covers(scene.view->high))
        shot.answer.coldSquares = solution.coldIn(*scene.view);
    if (step.task == Task::GuessSlope)
        shot.answer.slope = nearestBeamSlope(solution, scene.display.guessedSlope.value_or(1));
    if (step.isDoneByMoves() && m_game.position().queens == askedQueens(step)) {
        for (const Move& move : m_game.wins().first(Wins::mostShown))
            shot.pointers.push_back({m_game.position().queens[move.queen], move.to});
    }
}

} // namespace wythoff
