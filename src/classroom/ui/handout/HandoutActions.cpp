#include "classroom/ui/handout/HandoutActions.h"

#include "classroom/lesson/ShippedLessons.h"
#include "classroom/ui/handout/HandoutDialog.h"
#include "classroom/ui/handout/ResultsDialog.h"
#include "common/widgets/Actions.h"
#include "common/widgets/Dialogs.h"

#include <algorithm>

namespace wythoff {

HandoutActions::HandoutActions(Classroom& classroom, HandoutWings wings, Shell& shell, QWidget* window)
    : QObject(window),
      exportPage(makeAction(window, tr("&Page for pupils…"), {}, [this, window] { showExport(window); })),
      markResults(makeAction(window, tr("&Mark results…"), {}, [this, window] { showResults(window); })),
      m_classroom(classroom), m_wings(std::move(wings)), m_shell(shell)
{
}

QList<Lesson> HandoutActions::lessons() const
{
    QList<Lesson> lessons;
    for (const QString& id : shippedLessonIds() + QStringList{challengesId})
        lessons << shippedLesson(id).value();
    if (const LessonPlayer& player = m_classroom.player(); player.isOpen()) {
        lessons.removeOne(player.lesson());
        lessons.prepend(player.lesson());
    }
    return lessons;
}

Lesson HandoutActions::gameOnBoard() const
{
    const LessonBoard& board = m_classroom.boards().front();
    LessonStep step{board.rulesOf(board.scene()), board.scene(), Task::WinGame};
    step.page = board.page();
    step.scene = board.sceneFor(step, true); // Ready to play and without answers, whatever the window shows.
    step.task = Task::None;
    return {board.title(), {step}};
}

void HandoutActions::showExport(QWidget* window)
{
    QList<HandoutDialog::Source> sources;
    for (const Lesson& lesson : lessons())
        sources << HandoutDialog::Source{lesson.title.left(80).simplified(), lesson};
    if (m_classroom.challenges().isListed() && !m_classroom.player().isOpen())
        sources.move(sources.size() - 1, 0);
    if (m_classroom.boards().front().showsGame())
        sources.insert(m_classroom.player().isOpen() || m_classroom.challenges().isListed() ? 1 : 0,
                       {tr("The game on the board"), gameOnBoard()});
    openOnce(new HandoutDialog(sources, m_wings, m_trials ? *m_trials : m_trials.emplace(), m_shell, window));
}

void HandoutActions::showResults(QWidget* window)
{
    if (m_results == nullptr) {
        m_results = new ResultsDialog(m_wings, window);
        connect(m_results, &ResultsDialog::stepWanted, this,
                [this](int lesson, int step) { showStep(m_markedLessons.at(lesson), step); });
    }
    m_markedLessons = lessons();
    m_markedLessons.removeIf([](const Lesson& lesson) {
        return std::ssize(lesson.steps) > mostHandoutSteps ||
               std::all_of(lesson.steps.begin(), lesson.steps.end(),
                           [](const LessonStep& step) { return step.task == Task::None; });
    });
    m_results->setLessons(m_markedLessons);
    m_results->open();
}

void HandoutActions::showStep(const Lesson& lesson, int step)
{
    LessonPlayer& player = m_classroom.player();
    const bool isOpen = player.isOpen() && player.lesson() == lesson;
    if (!isOpen && !m_shell.mayDrop(m_classroom.document()))
        return;
    if (lesson.areChallenges)
        return m_classroom.challenges().start(step);
    if (!isOpen)
        player.open({lesson});
    player.turnTo(step);
}

} // namespace wythoff
