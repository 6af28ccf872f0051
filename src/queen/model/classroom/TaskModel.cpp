#include "queen/model/classroom/TaskModel.h"

#include "common/text/InputError.h"
#include "queen/scene/ExpectedAnswer.h"
#include "queen/scene/TypedNumber.h"

#include <cmath>

namespace wythoff {

TaskModel::TaskModel(const GameModel& game, const DisplayModel& display, Discovery& discovery)
    : m_game(game), m_display(display), m_discovery(discovery)
{
    game.onChange(GameModel::PositionChanged | GameModel::AnalysisChanged, this, &TaskModel::followGame);
    display.onChange(DisplayModel::MarksChanged, this, [this] { forgetCheck(Task::MarkCold); });
    display.onChange(DisplayModel::ChartChanged, this, [this] { forgetCheck(Task::GuessSlope); });
}

void TaskModel::pose(const LessonStep* step)
{
    m_step = step != nullptr ? *step : LessonStep();
    resume({});
}

void TaskModel::resume(const TaskState& state)
{
    m_state = state;
    if (state.isChecked)
        check();
    else
        report(judgePlay(m_step, m_game));
}

void TaskModel::report(const TaskVerdict& verdict)
{
    const bool wasSolved = isSolved();
    m_verdict = verdict;
    emit changed();
    if (isSolved() && !wasSolved)
        emit solved();
    if (m_verdict.awaitsRefutation)
        emit refutationDue();
}

void TaskModel::followGame()
{
    if (m_step.task == Task::WinningMove || m_step.task == Task::WinGame)
        report(judgePlay(m_step, m_game));
    else if (isAnswerShown())
        emit changed();
}

void TaskModel::forgetCheck(Task task)
{
    if (m_step.task == task && std::exchange(m_state.isChecked, false))
        report({});
}

bool TaskModel::needsCheck() const
{
    return m_step.task == Task::MarkCold || m_step.task == Task::GuessSlope ||
           m_step.task == Task::TypeNumber;
}

void TaskModel::check()
{
    if (!needsCheck() && m_step.task != Task::Choose)
        return;
    m_state.isChecked = true;
    report(m_step.task == Task::MarkCold     ? judgeMarks()
           : m_step.task == Task::GuessSlope ? judgeSlope()
                                             : judgeReply());
}

void TaskModel::setTypedNumber(const QString& text)
{
    m_state.reply = text;
    m_state.isChecked = false;
    report({});
}

void TaskModel::choose(int index)
{
    m_state.reply = QString::number(index);
    check();
}

std::optional<int> TaskModel::chosen() const
{
    return m_step.task == Task::Choose && !m_state.reply.isEmpty() ? std::optional(m_state.reply.toInt())
                                                                   : std::nullopt;
}

TaskVerdict TaskModel::judgeReply() const
{
    if (m_state.reply.trimmed().isEmpty())
        return {TaskOutcome::Incomplete, tr("Type a number first.")};
    try {
        const bool right = m_step.task == Task::Choose ? chosen() == m_step.rightChoice
                                                       : isExpectedNumber(m_state.reply, m_step.number);
        return right ? TaskVerdict{TaskOutcome::Right, tr("Right!")}
                     : TaskVerdict{TaskOutcome::Wrong, tr("Not that one. Try again.")};
    } catch (const InputError& error) {
        return {TaskOutcome::Incomplete, error.message()};
    }
}

TaskVerdict TaskModel::judgeMarks()
{
    const QString checked = m_discovery.checkMarks();
    const std::map<Square, Heat>& marks = m_display.state().marks;
    if (marks.empty() || !m_discovery.wrongMarks().empty())
        return {marks.empty() ? TaskOutcome::Incomplete : TaskOutcome::Wrong, checked};
    const Region& view = m_step.scene.view.value();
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

TaskVerdict TaskModel::judgeSlope() const
{
    const std::optional<double>& guess = m_display.state().guessedSlope;
    if (!guess)
        return {TaskOutcome::Incomplete, tr("First switch on the chart’s guess line, and drag it.")};
    const std::optional<double> slope = nearestBeamSlope(m_game.judge().solution(), *guess);
    if (!slope)
        return {TaskOutcome::NotKnown,
                tr("Whether your line is right is not known: no beam has been found.")};
    if (std::abs(*guess / *slope - 1) <= 0.02)
        return {TaskOutcome::Right, tr("Right: your line runs along the points.")};
    return {TaskOutcome::Wrong,
            *guess > *slope ? tr("Your line is too steep.") : tr("Your line is not steep enough.")};
}

void TaskModel::setAnswerShown(bool shown)
{
    m_state.isAnswerShown = shown && hasAnswer();
    emit changed();
}

// In the middle of a game that can still be won, the class asks about the square on the board.
std::vector<Square> TaskModel::askedQueens() const
{
    const Position& position = m_game.position();
    const bool goesOn = m_step.task == Task::WinGame && m_step.answer.isEmpty() &&
                        isPlayingTask(m_step, m_game) && m_game.rules().hasPlainTurns() &&
                        position.mover == m_game.history().start().mover && !m_game.wins().empty();
    return goesOn ? position.queens : m_step.scene.queens;
}

QString TaskModel::answerText() const
{
    if (m_game.variant() != m_step.scene.variant || !m_step.answer.isEmpty())
        return m_step.answer;
    LessonStep asked = m_step;
    asked.scene.queens = askedQueens();
    const QString answer = expectedAnswer(asked, m_game.judge());
    return isPlayingTask(m_step, m_game) && asked.scene.queens != m_game.position().queens
               ? tr("At the start: %1").arg(answer)
               : answer;
}

Snapshot::Answer TaskModel::shownAnswer() const
{
    Snapshot::Answer answer;
    const Solution& solution = m_game.judge().solution();
    const std::optional<Square>& asked = m_display.state().askedValue;
    const GrundyPtr& grundy = m_game.solutions().grundy();
    if (asked && grundy && grundy->covers(*asked) && (isAnswerShown() || isSolved()))
        answer.value = grundy->at(*asked);
    if (!isAnswerShown())
        return answer;
    if (m_step.task == Task::MarkCold && solution.reach().covers(m_step.scene.view->high))
        answer.coldSquares = solution.coldIn(*m_step.scene.view);
    if (m_step.task == Task::GuessSlope)
        answer.slope = nearestBeamSlope(solution, m_step.scene.display.guessedSlope.value_or(1));
    return answer;
}

std::vector<Drawing> TaskModel::answerArrows() const
{
    const Position& position = m_game.position();

    std::vector<Drawing> arrows;
    if (isAnswerShown() && isPlayingTask(m_step, m_game) && position.queens == askedQueens()) {
        for (const Move& move : m_game.wins().first(Wins::mostShown))
            arrows.push_back({position.queens[move.queen], move.to});
    }
    return arrows;
}

} // namespace wythoff
