#include "queen/model/classroom/LessonModel.h"

#include <cmath>

namespace wythoff {

LessonModel::LessonModel(const GameModel& game, const Stage& stage, Discovery& discovery)
    : m_game(game), m_stage(stage), m_discovery(discovery)
{
    connect(&game, &GameModel::moved, this, &LessonModel::judgeMove);
}

void LessonModel::open(const Lesson& lesson, const QString& path)
{
    resume(lesson, path, 0, false);
    goTo(0);
}

void LessonModel::resume(const Lesson& lesson, const QString& path, int step, bool edited,
                         const QString& checksum)
{
    m_lesson = lesson;
    m_file = {path, checksum};
    m_step = step;
    m_edited = edited;
    report(false, {});
}

void LessonModel::close()
{
    m_lesson.reset();
    m_file = {};
    m_step = 0;
    m_edited = false;
    report(false, {});
}

void LessonModel::goTo(int step)
{
    if (step < 0 || step >= stepCount())
        return;
    m_step = step;
    emit stepEntered(lesson().steps[step].scene);
    report(false, {});
}

void LessonModel::markSaved(const DocumentFile& file)
{
    m_file = file;
    m_edited = false;
    emit changed();
}

void LessonModel::edited()
{
    m_edited = true;
    report(false, {});
}

void LessonModel::setTitle(const QString& title)
{
    m_lesson->title = title;
    edited();
}

void LessonModel::insertStep(const LessonStep& step)
{
    if (isFull())
        return;
    m_step = std::min(m_step + 1, stepCount());
    m_lesson->steps.insert(m_lesson->steps.begin() + m_step, step);
    edited();
}

void LessonModel::replaceStep(const LessonStep& step)
{
    m_lesson->steps.at(m_step) = step;
    edited();
}

void LessonModel::removeStep()
{
    if (step() == nullptr)
        return;
    m_lesson->steps.erase(m_lesson->steps.begin() + m_step);
    m_step = std::max(0, std::min(m_step, stepCount() - 1));
    edited();
    goTo(m_step);
}

void LessonModel::moveStep(int offset)
{
    const int target = m_step + offset;
    if (target < 0 || target >= stepCount())
        return;
    std::swap(m_lesson->steps[m_step], m_lesson->steps[target]);
    m_step = target;
    edited();
}

void LessonModel::report(Outcome outcome, const QString& feedback)
{
    m_outcome = outcome;
    m_feedback = feedback;
    emit changed();
}

void LessonModel::judgeMove(const Position& before)
{
    const LessonStep* current = step();
    if (current == nullptr || m_game.variant() != current->scene.variant ||
        m_game.history().start().queens != current->scene.queens)
        return;
    if (current->task == Task::WinGame && m_game.isOver()) {
        const bool won = !m_game.players().isComputer.at(m_game.rules().winner(m_game.position()));
        report(won, won ? tr("Well played!") : tr("Not this time. Undo, or play again."));
    } else if (current->task == Task::WinningMove && before.queens == current->scene.queens &&
               !before.pawnsDue) {
        const std::optional<int> winner = m_game.judge().winner(m_game.position());
        if (!winner)
            report(Outcome::NotKnown, tr("Whether that move wins is not known."));
        else if (winner == before.mover)
            report(true, tr("Right: that move wins."));
        else
            report(false, tr("That move lets the opponent win. Undo, and try another."));
    }
}

bool LessonModel::needsCheckButton() const
{
    return step() != nullptr && (step()->task == Task::MarkCold || step()->task == Task::GuessSlope);
}

void LessonModel::checkTask()
{
    if (needsCheckButton())
        step()->task == Task::MarkCold ? checkMarks() : checkSlope();
}

void LessonModel::checkMarks()
{
    const QString checked = m_discovery.checkMarks();
    const std::map<Square, Heat>& marks = m_stage.staging().marks;
    if (marks.empty() || !m_discovery.wrongMarks().empty()) {
        report(false, checked);
        return;
    }
    const Region& view = step()->scene.view.value();
    if (!m_game.judge().solution().reach().covers(view.high)) {
        report(Outcome::NotKnown,
               tr("Whether you have found them all is not known: these squares are not all solved."));
        return;
    }
    const std::vector<Square> cold = m_game.judge().solution().coldIn(view);
    const auto missing = std::count_if(cold.begin(), cold.end(),
                                       [&](const Square& square) { return !marks.contains(square); });
    report(missing == 0, missing == 0 ? tr("Right: you have found them all.")
                                      : tr("Right so far, with %n cold square(s) still to find.", nullptr,
                                           static_cast<int>(missing)));
}

void LessonModel::checkSlope()
{
    const std::optional<double>& guess = m_stage.staging().guessedSlope;
    if (!guess) {
        report(false, tr("First switch on the chart’s guess line, and drag it."));
        return;
    }
    if (m_game.judge().solution().beams().empty()) {
        report(Outcome::NotKnown, tr("Whether your line is right is not known: no beam has been found."));
        return;
    }
    double error = HUGE_VAL;
    for (const Beam& beam : m_game.judge().solution().beams()) {
        for (const double slope : {beam.slope.value(), 1 / beam.slope.value()}) {
            if (std::abs(*guess / slope - 1) < std::abs(error))
                error = *guess / slope - 1;
        }
    }
    const bool close = std::abs(error) <= 0.02;
    report(close, close       ? tr("Right: your line runs along the points.")
                  : error > 0 ? tr("Your line is too steep.")
                              : tr("Your line is not steep enough."));
}

} // namespace wythoff
