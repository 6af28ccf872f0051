#include "gallery/model/GalleryTasks.h"

#include "gallery/model/PlayJson.h"

namespace wythoff::gallery {

GalleryTasks::GalleryTasks(const TaskModel& task, PlayModel& play, MoveEntry& entry)
    : m_task(task), m_play(play), m_entry(entry), m_solving(play.activity())
{
    task.onChange(Model::anyChange, this, &GalleryTasks::follow);
    connect(&m_solving, &Job::abandoned, this, [this] {
        m_solved = {tr("Not known: the search was stopped."), {}};
        emit solved();
    });
}

SavedPlay GalleryTasks::opening() const
{
    const SavedPlay& play = m_play.record().saved();
    const int length = std::min(play.cursor, 1);
    return {play.game, play.start, play.players, {play.moves.begin(), play.moves.begin() + length},
            length,    play.begins};
}

void GalleryTasks::follow()
{
    const LessonStep& step = m_task.step();
    const bool isMine = m_task.isOnShow() && step.page == galleryPage;
    if (isMine && step.isDoneByMoves() && (m_asked != opening() || m_language != QLocale())) {
        m_language = QLocale();
        m_asked = opening();
        m_solved.reset();
        m_solving.start(
            tr("Solving"),
            [record = Record(*m_asked)](Progress& progress) { return solve(record, progress); },
            [this](Solved found) {
                m_solved = std::move(found);
                emit solved();
            });
    }
    const bool shows = isMine && m_task.isAnswerShown();
    const bool pointsOut = shows && step.isDoneByMoves() && isSolved() && m_play.cursor() == 0;
    m_entry.pointOut(pointsOut ? m_solved->winningMove : Move());
    m_play.revealReason(shows && step.scene.contains("reason") ? std::optional(step.scene["reason"].toInt())
                                                               : std::nullopt);
}

GalleryTasks::Solved GalleryTasks::solve(const Record& opening, Progress& progress)
{
    const Game& game = opening.game();
    const Board start = opening.board(0);
    const Side pupil = opening.mover(0);
    const Analysis analysis = game.analyse(start, Detail::OneMove, progress);
    const std::vector<Move>& best = analysis.best.at(indexOf(pupil));
    const bool canWin = !best.empty() && analysis.margin.value_or(1) > 0;
    Solved solved{!analysis.isKnown() ? tr("Not known: this lies beyond what is solved.")
                                      : tr("No move wins against best play."),
                  {}};
    if (canWin) {
        solved.winningMove = game.choose(start, best, 0);
        solved.answer = tr("A winning move: %1.").arg(moveText(start, solved.winningMove));
    }
    if (opening.players().isYou(indexOf(opposite(pupil))) && analysis.isKnown())
        solved = {canWin ? tr("The computer begins, and can win.")
                         : tr("The computer begins, and you can win."),
                  {}};
    if (opening.cursor() > 0) {
        const Analysis after = game.analyse(opening.board(), Detail::Outcome, progress);
        if (after.margin)
            solved.firstMoveWins = opening.scores().at(indexOf(pupil)) > *after.margin;
        else if (const std::optional<bool> loses = after.wins(opposite(pupil)))
            solved.firstMoveWins = !*loses;
    }
    return solved;
}

QString GalleryTasks::solveForAnswer(const LessonStep& step, Progress& progress)
{
    return solve(readRecord(JsonField(step.scene)), progress).answer;
}

TaskVerdict GalleryTasks::judge(const LessonStep& step) const
{
    if (step.task == Task::WinGame && m_play.record().isOver()) {
        const std::optional<int> winner = m_play.winner();
        return winner && !m_play.players().isComputer.at(*winner)
                   ? TaskVerdict{TaskOutcome::Right, tr("Well played!")}
                   : TaskVerdict{TaskOutcome::Wrong, tr("Not this time."), 0};
    }
    if (step.task == Task::WinGame || m_play.cursor() == 0 || !isSolved())
        return {};
    if (!m_solved->firstMoveWins)
        return {TaskOutcome::NotKnown, tr("Whether that move wins is not known.")};
    return *m_solved->firstMoveWins
               ? TaskVerdict{TaskOutcome::Right, tr("Right: that move wins.")}
               : TaskVerdict{TaskOutcome::Wrong, tr("That move does not win against best play."), 0};
}

QString GalleryTasks::answerText() const
{
    if (!isSolved())
        return QStringLiteral("…");
    return m_play.cursor() > 0 ? tr("At the start: %1").arg(m_solved->answer) : m_solved->answer;
}

} // namespace wythoff::gallery
