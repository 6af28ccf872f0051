#include "classroom/lesson/LessonPlayer.h"

#include "classroom/lesson/ShippedLessons.h"

namespace wythoff {

namespace {

/// A lesson of the program's own may have gained texts or tasks since.
bool fitsWorkOn(const Lesson& earlier, const FiledLesson& filed)
{
    return std::equal(earlier.steps.begin(), earlier.steps.end(), filed.lesson.steps.begin(),
                      filed.lesson.steps.end(), [&](const LessonStep& step, const LessonStep& twin) {
                          return step.page == twin.page && (filed.isShipped() || step.scene == twin.scene);
                      });
}

} // namespace

LessonPlayer::LessonPlayer(Boards& boards, LessonDocument& document, TaskModel& task)
    : m_boards(boards), m_document(document), m_task(task)
{
    connect(&document, &LessonDocument::discarded, this, &LessonPlayer::close);
    connect(&boards, &Boards::aboutToReplace, this, [this](const LessonBoard* replaced) {
        if (holdsStepsGame() && replaced == &board())
            m_work[m_step] = currentWork();
    });
    // What a step reveals is for its own game alone.
    task.onChange(anyChange, this, [this, heldGame = false]() mutable {
        const bool holds = m_task.step().scene.isEmpty() || holdsStepsGame();
        if (std::exchange(heldGame, holds) && !holds && !m_isEditing && m_boards.answers().areHidden())
            m_boards.answers().set(true);
    });
    // Answers that the teacher hides during a lesson stay hidden after it.
    boards.answers().deriveOn(anyChange, this, [this] {
        m_before.hidesAnswers = m_before.hidesAnswers || (m_boards.keeps() && m_boards.answers().areHidden());
    });
    // A teacher may set up any game within a lesson, but a challenge is one game: another ends it.
    boards.onChange(LessonBoard::WorkChanged, this, [this] {
        if (lesson().areChallenges && m_boards.keeps() &&
            board().likenessTo(step()->scene) != LessonBoard::Likeness::Same)
            close();
    });
}

bool LessonPlayer::isTeachingOn(const QString& page) const
{
    return step() != nullptr && step()->page == page && !m_isEditing && holdsStepsGame();
}

QString LessonPlayer::placeText() const
{
    const QString title = lesson().title.left(200).simplified();
    return step() == nullptr ? title
                             : tr("%1 · step %2 of %3")
                                   .arg(title, QString::number(m_step + 1), QString::number(stepCount()));
}

bool LessonPlayer::holdsStepsGame() const
{
    return step() != nullptr && board().likenessTo(step()->scene) != LessonBoard::Likeness::OtherGame;
}

StepWork LessonPlayer::currentWork() const
{
    return {board().work(), m_task.state(), m_boards.answers().areHidden()};
}

void LessonPlayer::leaveStep()
{
    if (holdsStepsGame() && !lesson().areChallenges)
        m_work[m_step] = currentWork();
    else if (step() != nullptr && !lesson().areChallenges)
        m_boards.keep(step()->page, board().work());
    m_task.pose(nullptr); // The next game is no try at this step.
}

void LessonPlayer::giveBoardBack()
{
    const QString page = std::exchange(m_before.lentPage, {});
    if (!page.isEmpty())
        m_boards.named(page).resume(m_before.work, LessonBoard::Revealed::ComeBack);
}

void LessonPlayer::enter(int index, int changes)
{
    m_step = index;
    m_isAtSummary = false;
    const auto quiet = m_boards.withoutKeeping();
    if (step() == nullptr || m_before.lentPage != step()->page)
        giveBoardBack();
    if (step() != nullptr) {
        if (std::exchange(m_before.lentPage, step()->page).isEmpty())
            m_before.work = board().work();
        const StepWork work =
            m_work.contains(index) && !lesson().areChallenges ? m_work.at(index) : StepWork();
        m_boards.answers().set(work.hidesAnswers.value_or(step()->hidesAnswers()));
        m_boards.show(step()->page);
        board().timeline().setWayBack({});
        if (!work.hidesAnswers)
            board().enter(step()->scene);
        if (!work.board.isEmpty())
            board().resume(work.board, work.hidesAnswers ? LessonBoard::Revealed::ComeBack
                                                         : LessonBoard::Revealed::StayAsTheyAre);
        m_task.pose(step(), work.task);
    }
    announce(changes);
}

void LessonPlayer::turnTo(int step)
{
    leaveStep();
    enter(step);
}

bool LessonPlayer::open(const FiledLesson& filed)
{
    LessonProgress progress{filed};
    if (isOpen() && !progress.key().isEmpty() && this->progress().key() == progress.key())
        takeUp({}); // Its own work is then found like any other.
    if (const std::optional<EarlierGame> kept = m_boards.earlier().latest(progress.key());
        kept && !kept->key.isEmpty()) {
        Progress reading;
        LessonProgress earlier = readLessonProgress(JsonField(kept->lesson), m_boards, reading);
        if (fitsWorkOn(earlier.filed.lesson, filed)) {
            progress.work = std::move(earlier.work);
            m_boards.earlier().remove(*kept);
        }
    }
    const bool hasWork = progress.hasWork(m_boards);
    takeUp(std::move(progress));
    return hasWork;
}

void LessonPlayer::takeUp(LessonProgress progress)
{
    for (auto& work : progress.work) {
        work.second.task.isAnswerShown = false;
        work.second.hidesAnswers.reset();
    }
    leaveStep();
    if (isOpen())
        keepLesson({m_document.filed(), m_step, false, m_work}, m_boards);
    else
        m_before = {m_boards.front().page(), m_boards.answers().areHidden()};
    m_step = progress.step;
    m_isEditing = false;
    m_work = std::move(progress.work);
    m_document.hold(std::move(progress.filed));
    translateLesson();
    enter(m_step, StepEntered | LessonOpened);
}

void LessonPlayer::close()
{
    if (!isOpen())
        return;
    // A game that took the step's place stays, and the one from before is kept instead.
    const bool stays = step() != nullptr && (lesson().areChallenges ? board().likenessTo(step()->scene) !=
                                                                          LessonBoard::Likeness::Same
                                                                    : !holdsStepsGame());
    const bool wasOnStepsPage = step() != nullptr && &board() == &m_boards.front();
    if (!stays)
        leaveStep();
    else if (!m_before.lentPage.isEmpty())
        m_boards.keep(std::exchange(m_before.lentPage, {}), m_before.work);
    m_task.pose(nullptr);
    keepLesson({m_document.filed(), m_step, false, std::exchange(m_work, {})}, m_boards);
    m_step = 0;
    m_isAtSummary = m_isEditing = false;
    m_document.hold({});
    const auto quiet = m_boards.withoutKeeping();
    if (m_before.hidesAnswers || (wasOnStepsPage && !stays))
        m_boards.answers().set(m_before.hidesAnswers);
    if (wasOnStepsPage && !stays)
        m_boards.show(m_before.page);
    giveBoardBack();
    announce(StepEntered);
}

void LessonPlayer::restart()
{
    leaveStep();
    keepLesson({{lesson(), {}, false}, m_step, false, std::exchange(m_work, {})}, m_boards);
    m_boards.earlier().detachLessons();
    enter(0);
}

QString LessonPlayer::neighbourId(int offset) const
{
    const QStringList ids = shippedLessonIds();
    if (lesson().areChallenges)
        return offset > 0 ? ids.front() : QString();
    const qsizetype index = m_document.filed().isShipped() ? ids.indexOf(lesson().id) : -1;
    return index < 0 ? QString() : ids.value(index + offset);
}

std::optional<Lesson> LessonPlayer::neighbour(int offset) const
{
    return shippedLesson(neighbourId(offset));
}

LessonPlayer::Next LessonPlayer::next() const
{
    if (step() == nullptr)
        return Next::Nothing;
    if (m_isAtSummary)
        return neighbourId(1).isEmpty() ? Next::Nothing : Next::Lesson;
    if (m_task.isOnShow() && board().canAdvance(step(), 1))
        return Next::WithinStep;
    // Passing a challenge must not spoil it, and a solved task needs no second solution.
    const bool isKnown = m_task.isSolved() && step()->answer.isEmpty();
    if (m_task.hasAnswer() && !m_task.isAnswerShown() && !isKnown && !lesson().areChallenges)
        return Next::Answer;
    return m_step + 1 < stepCount() ? Next::Step : Next::Summary;
}

void LessonPlayer::goOn()
{
    switch (next()) {
    case Next::Nothing:
        break;
    case Next::WithinStep:
        return board().advance(1);
    case Next::Answer:
        return setAnswerShown(true);
    case Next::Step:
        return turnTo(m_step + 1);
    case Next::Summary:
        return setAtSummary(true);
    case Next::Lesson:
        open({neighbour(1).value()});
    }
}

bool LessonPlayer::canGoBack() const
{
    return step() != nullptr && (m_isAtSummary || m_task.isAnswerShown() || board().canAdvance(step(), -1) ||
                                 m_step > 0 || !neighbourId(-1).isEmpty());
}

void LessonPlayer::goBack()
{
    if (!canGoBack())
        return;
    if (m_isAtSummary) {
        setAtSummary(false);
    } else if (m_task.isAnswerShown()) {
        setAnswerShown(false);
    } else if (board().canAdvance(step(), -1)) {
        board().advance(-1);
    } else if (m_step > 0) {
        turnTo(m_step - 1);
    } else {
        open({neighbour(-1).value()});
        turnTo(stepCount() - 1);
        setAtSummary(true);
    }
}

void LessonPlayer::returnToStep()
{
    m_boards.show(step()->page);
    if (m_task.isOnShow())
        return;
    const bool wasHidden = m_boards.answers().areHidden();
    if (!holdsStepsGame() && m_work.contains(m_step))
        turnTo(m_step);
    if (!m_task.isOnShow())
        showAfresh(m_step);
    if (wasHidden && !m_boards.answers().areHidden())
        m_boards.answers().set(true);
}

void LessonPlayer::setAnswerShown(bool shown)
{
    if (shown && m_task.hasAnswer())
        returnToStep();
    if (shown && m_task.verdict().retryAt) // The answer is for the start.
        board().timeline().goTo(0);
    m_task.setAnswerShown(shown);
}

void LessonPlayer::tryAgain()
{
    if (const std::optional<int> index = m_task.verdict().retryAt)
        board().timeline().goTo(*index);
}

void LessonPlayer::setAtSummary(bool atSummary)
{
    m_isAtSummary = atSummary;
    announce(OtherChange);
}

void LessonPlayer::setEditing(bool editing)
{
    m_isEditing = editing;
    announce(OtherChange);
}

void LessonPlayer::dropWork(int first, int last)
{
    const auto end = m_work.upper_bound(last);
    for (auto work = m_work.lower_bound(first); work != end; work = m_work.erase(work))
        m_boards.keep(lesson().steps.at(work->first).page, work->second.board);
}

void LessonPlayer::editTexts(const std::function<void(Lesson&)>& change)
{
    change(m_document.lessonToChange());
    m_task.pose(step());
    announce(OtherChange);
}

void LessonPlayer::editSteps(int first, int last, int shown,
                             const std::function<void(std::vector<LessonStep>&)>& change)
{
    const std::optional<LessonStep> left = step() != nullptr ? std::optional(*step()) : std::nullopt;
    m_task.pose(nullptr);
    dropWork(first, last);
    if (change)
        change(m_document.lessonToChange().steps);
    m_step = std::clamp(shown, 0, std::max(0, stepCount() - 1));
    if (left) {
        const LessonBoard& held = m_boards.named(left->page);
        const auto holds = [&](const LessonStep* other) {
            return other != nullptr && other->page == left->page &&
                   held.likenessTo(other->scene) == LessonBoard::Likeness::Same;
        };
        m_boards.keep(left->page, held.work(),
                      holds(&*left) || holds(step()) ? Boards::Keep::IfMadeByHand : Boards::Keep::Always);
    }
    enter(m_step);
}

void LessonPlayer::translateLesson()
{
    const std::optional<Lesson> own =
        m_document.filed().isShipped() ? shippedLesson(lesson().id) : std::nullopt;
    // A later release may have added challenges at the end.
    if (own && (std::ssize(own->steps) == stepCount() ||
                (own->areChallenges && std::ssize(own->steps) > stepCount())))
        m_document.hold(FiledLesson{*own});
    if (!m_task.step().scene.isEmpty())
        m_task.pose(step(), TaskState(m_task.state()));
}

LessonProgress LessonPlayer::progress() const
{
    LessonProgress progress{m_document.filed(), m_step, m_isAtSummary, m_work};
    if (holdsStepsGame())
        progress.work[m_step] = currentWork();
    return progress;
}

void LessonPlayer::resume(LessonProgress progress, const BeforeLesson& before)
{
    m_before = before;
    m_step = progress.step;
    m_isAtSummary = progress.isAtSummary;
    m_work = std::move(progress.work);
    m_document.hold(std::move(progress.filed));
    translateLesson();
    m_task.pose(step(), m_work.contains(m_step) ? m_work.at(m_step).task : TaskState());
    announce(StepEntered);
}

} // namespace wythoff
