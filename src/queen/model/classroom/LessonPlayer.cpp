#include "queen/model/classroom/LessonPlayer.h"

#include "queen/io/ShippedLessons.h"
#include "queen/model/LiveScene.h"

namespace wythoff {

LessonPlayer::LessonPlayer(GameModel& game, DisplayModel& display, LessonModel& lesson)
    : m_game(game), m_display(display), m_lesson(lesson)
{
    connect(&lesson, &LessonModel::opening, this, &LessonPlayer::prepareToOpen);
    connect(&lesson, &LessonModel::closed, this, &LessonPlayer::bringBackGame);
    connect(&lesson, &LessonModel::stepEntered, this,
            [this](const Scene& scene) { enterScene(scene, m_game, m_display); });
    game.onChange(GameModel::Started, this, &LessonPlayer::followNewGame);
    connect(&lesson, &LessonModel::stepsReplaced, this, [this](int first, int last) {
        setAtSummary(false);
        std::erase_if(m_progress.work, [&](const StepWork& work) {
            return work.lessonId == m_lesson.lesson().id && work.step >= first && work.step <= last;
        });
    });
    connect(&lesson.task(), &TaskModel::refutationDue, &game.computer(), &ComputerDriver::playBestNext);
}

void LessonPlayer::prepareToOpen()
{
    if (!m_lesson.isOpen())
        m_progress.before = currentSituation(m_game, m_display);
    m_progress.work.clear();
    setAtSummary(false);
}

void LessonPlayer::bringBackGame()
{
    setAtSummary(false);
    if (const std::optional<Situation> before = std::exchange(m_progress, {}).before)
        enterSituation(*before, m_game, m_display);
}

// A teacher may set up any game within a lesson, but a challenge is one game: another ends it, and stays.
void LessonPlayer::followNewGame()
{
    setAtSummary(false);
    if (!isLadder() || m_lesson.step() == nullptr)
        return;
    const Scene& scene = m_lesson.step()->scene;
    if (m_game.variant() != scene.variant || m_game.history().start().queens != scene.queens ||
        m_game.players() != scene.players) {
        m_progress.before.reset();
        m_lesson.close();
    }
}

bool LessonPlayer::isLadder() const
{
    return m_lesson.isShipped() && m_lesson.lesson().id == challengesId;
}

QString LessonPlayer::neighbourId(int offset) const
{
    const QStringList ids = shippedLessonIds();
    if (isLadder())
        return offset > 0 ? ids.front() : QString();
    const qsizetype index = m_lesson.isShipped() ? ids.indexOf(m_lesson.lesson().id) : -1;
    return index < 0 ? QString() : ids.value(index + offset);
}

std::optional<Lesson> LessonPlayer::neighbour(int offset) const
{
    return shippedLesson(neighbourId(offset));
}

// A step that has begun the sieve runs it until its view is full.
bool LessonPlayer::canSieveOn() const
{
    const Scene& scene = m_lesson.step()->scene;
    const int steps = m_display.state().sieveSteps;
    if (scene.display.sieveSteps == 0 || !scene.view || m_display.mode() != Mode::Discover ||
        steps >= mostSieveSteps)
        return false;
    const std::vector<Square> sieved = sievedSquares(m_game.judge().solution(), steps + 1);
    return std::ssize(sieved) / 2 > steps && sieved.back().larger() <= scene.view->high.smaller();
}

bool LessonPlayer::canSieveBack() const
{
    const int first = m_lesson.step()->scene.display.sieveSteps;
    return first > 0 && m_display.state().sieveSteps > first;
}

LessonPlayer::Next LessonPlayer::next() const
{
    if (m_lesson.step() == nullptr)
        return Next::Nothing;
    if (isAtSummary())
        return neighbourId(1).isEmpty() ? Next::Nothing : Next::Lesson;
    if (canSieveOn())
        return Next::SieveStep;
    // Passing a challenge must not spoil it, and a solved task needs no second solution.
    const TaskModel& task = m_lesson.task();
    const bool isKnown = task.isSolved() && task.step().answer.isEmpty();
    if (task.hasAnswer() && !task.isAnswerShown() && !isKnown && !isLadder())
        return Next::Answer;
    return m_lesson.stepIndex() + 1 < m_lesson.stepCount() ? Next::Step : Next::Summary;
}

void LessonPlayer::goOn()
{
    switch (next()) {
    case Next::Nothing:
        break;
    case Next::SieveStep:
        return m_display.setSieveSteps(m_display.state().sieveSteps + 1);
    case Next::Answer:
        return setAnswerShown(true);
    case Next::Step:
        return turnTo(m_lesson.stepIndex() + 1);
    case Next::Summary:
        return setAtSummary(true);
    case Next::Lesson:
        return open(neighbour(1).value());
    }
}

bool LessonPlayer::canGoBack() const
{
    return m_lesson.step() != nullptr &&
           (isAtSummary() || m_lesson.task().isAnswerShown() || canSieveBack() || m_lesson.stepIndex() > 0 ||
            !neighbourId(-1).isEmpty());
}

void LessonPlayer::goBack()
{
    if (!canGoBack())
        return;
    if (isAtSummary()) {
        setAtSummary(false);
    } else if (m_lesson.task().isAnswerShown()) {
        setAnswerShown(false);
    } else if (canSieveBack()) {
        m_display.setSieveSteps(m_display.state().sieveSteps - 1);
    } else if (m_lesson.stepIndex() > 0) {
        turnTo(m_lesson.stepIndex() - 1);
    } else {
        open(neighbour(-1).value());
        turnTo(m_lesson.stepCount() - 1);
        setAtSummary(true);
    }
}

void LessonPlayer::keepWork()
{
    if (m_lesson.step() == nullptr || isLadder())
        return;
    StepWork work{m_lesson.lesson().id, m_lesson.stepIndex(), currentSituation(m_game, m_display),
                  m_lesson.task().state()};
    std::erase_if(m_progress.work, [&](const StepWork& each) {
        return each.lessonId == work.lessonId && each.step == work.step;
    });
    m_progress.work.push_back(std::move(work));
}

void LessonPlayer::takeUpWork()
{
    const auto found =
        std::find_if(m_progress.work.begin(), m_progress.work.end(), [this](const StepWork& work) {
            return work.lessonId == m_lesson.lesson().id && work.step == m_lesson.stepIndex();
        });
    if (found == m_progress.work.end())
        return;
    const StepWork work = std::move(*found);
    m_progress.work.erase(found);
    enterSituation(work.situation, m_game, m_display);
    m_lesson.task().resume(work.task);
}

void LessonPlayer::turnTo(int step)
{
    keepWork();
    m_lesson.goTo(step);
    takeUpWork();
}

void LessonPlayer::open(const Lesson& lesson)
{
    keepWork();
    std::vector<StepWork> work = m_lesson.isShipped() ? std::move(m_progress.work) : std::vector<StepWork>();
    m_lesson.open(lesson);
    m_progress.work = std::move(work);
    takeUpWork();
}

bool LessonPlayer::openForClass(const Lesson& lesson)
{
    keepWork();
    for (StepWork& work : m_progress.work)
        work.task.isAnswerShown = false;
    const bool hasWork =
        m_lesson.isShipped() &&
        std::any_of(m_progress.work.begin(), m_progress.work.end(),
                    [&](const StepWork& work) { return work.lessonId == lesson.id && work.step > 0; });
    m_lesson.task().setAnswerShown(false);
    open(lesson);
    return hasWork;
}

void LessonPlayer::restart()
{
    m_progress.work.clear();
    m_lesson.goTo(0);
}

void LessonPlayer::setAnswerShown(bool shown)
{
    if (shown && m_lesson.task().verdict().retryAt) // The answer is for the start.
        m_game.goTo(0);
    m_lesson.task().setAnswerShown(shown);
}

void LessonPlayer::tryAgain()
{
    if (const std::optional<int> index = m_lesson.task().verdict().retryAt)
        m_game.goTo(*index);
}

void LessonPlayer::setAtSummary(bool atSummary)
{
    if (std::exchange(m_progress.isAtSummary, atSummary) != atSummary)
        emit summaryChanged();
}

void LessonPlayer::translateLesson()
{
    const std::optional<Lesson> lesson =
        m_lesson.isShipped() ? shippedLesson(m_lesson.lesson().id) : std::nullopt;
    if (!lesson || std::ssize(lesson->steps) != m_lesson.stepCount())
        return;
    const TaskState task = m_lesson.task().state();
    m_lesson.resume(*lesson, {}, m_lesson.stepIndex(), false);
    m_lesson.task().resume(task);
}

LessonProgress LessonPlayer::progress() const
{
    LessonProgress progress = m_progress;
    progress.task = m_lesson.task().state();
    return progress;
}

void LessonPlayer::resume(const LessonProgress& progress)
{
    m_progress = progress;
    m_lesson.task().resume(progress.task);
    emit summaryChanged();
}

} // namespace wythoff
