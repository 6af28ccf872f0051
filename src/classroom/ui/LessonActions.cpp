#include "classroom/ui/LessonActions.h"

#include "classroom/lesson/ShippedLessons.h"
#include "classroom/print/LessonPlan.h"
#include "classroom/print/LessonSheet.h"
#include "classroom/ui/EarlierGamesDialog.h"
#include "classroom/ui/PlanDialog.h"
#include "classroom/ui/WorksheetDialog.h"
#include "common/text/NumberText.h"
#include "common/widgets/Actions.h"
#include "common/widgets/Dialogs.h"

#include <QMenu>

namespace wythoff {

namespace {

constexpr int stepsInPart = 50;

/// None if one part holds them all.
QStringList partsOf(int steps)
{
    QStringList parts;
    for (int first = 0; first < steps && steps > stepsInPart; first += stepsInPart)
        parts << LessonActions::tr("Steps %1 to %2").arg(first + 1).arg(std::min(first + stepsInPart, steps));
    return parts;
}

PlanDialog::Plan planOf(const Lesson& lesson, const Boards& boards)
{
    const int steps = static_cast<int>(lesson.steps.size());
    PlanDialog::Plan plan{LessonActions::tr("Lesson plan"), partsOf(steps), {}};
    plan.writerFor = [lesson, steps, &boards](int part) {
        const int first = part * stepsInPart;
        const int end = std::min(first + stepsInPart, steps);
        const Lesson piece{lesson.title,
                           {lesson.steps.begin() + first, lesson.steps.begin() + end},
                           end == steps ? lesson.summary : QString()};
        return [piece, first, &boards](Progress& progress) {
            return lessonPlanHtml(piece, boards, progress, first + 1);
        };
    };
    return plan;
}

} // namespace

LessonActions::LessonActions(Classroom& classroom, Shell& shell, QWidget* window)
    : QObject(window), menu(new QMenu(tr("&Lessons"), window)), m_classroom(classroom),
      m_player(classroom.player()), m_shell(shell)
{
    const bool isMirrored = isRightToLeftLanguage();
    previous = makeAction(
        window, tr("Pre&vious step"), {Qt::Key_PageUp}, [&classroom] { classroom.step(-1); },
        isMirrored ? "next" : "previous");
    next = makeAction(
        window, tr("&Next step"), {Qt::Key_PageDown}, [&classroom] { classroom.step(1); },
        isMirrored ? "previous" : "next");
    showAnswer = makeAction(
        window, tr("Show the &answer"), {Qt::Key_A}, [&classroom] { classroom.toggleAnswer(); }, "show");
    showAnswer->setIconText(tr("Answer"));
    hideAnswers = makeAction(
        window, tr("&Hide answers"), {Qt::Key_H},
        [&answers = classroom.answers()] { answers.set(!answers.areHidden()); }, "hide");
    showAnswer->setCheckable(true);
    hideAnswers->setCheckable(true);
    reset = makeAction(window, tr("&Reset for the next class"), {QKeySequence("Ctrl+Shift+R")},
                       [&classroom] { classroom.resetForNextClass(); });
    challenges =
        makeAction(window, tr("&Challenges"), {}, [&classroom] { classroom.challenges().showPath(); });
    earlierGames = makeAction(window, tr("Ear&lier games…"), {}, [this, window] {
        openOnce(new EarlierGamesDialog(m_classroom, m_shell, window));
    });
    addLessonsMenu(window);
    classroom.onChange(Model::anyChange, this, &LessonActions::refresh);
    classroom.earlier().onChange(Model::anyChange, this, &LessonActions::refresh);
    refresh();
}

void LessonActions::addLessonsMenu(QWidget* window)
{
    LessonDocument& document = m_classroom.document();
    for (const Lesson& shipped : shippedLessons()) {
        const auto start = [this, shipped, &document] {
            if (m_shell.mayDrop(document))
                open({shipped});
        };
        course << makeAction(window,
                             QString::number(course.size() + 1).insert(course.size() < 9 ? 0 : 1, u'&') +
                                 ". " + shipped.title,
                             {}, start);
    }
    const auto close = [this, &document] {
        if (m_classroom.challenges().current())
            m_classroom.challenges().showPath();
        else if (m_shell.mayDrop(document))
            m_player.close();
    };
    const auto startNew = [this, &document] {
        if (!m_shell.mayDrop(document))
            return;
        m_player.takeUp({{{tr("My lesson"), {}}}});
        edit();
    };
    const auto addStep = [this] {
        edit();
        emit stepWanted();
    };
    closeLesson = makeAction(window, tr("&Close the lesson"), {}, close, "close");
    showNotes = makeAction(window, tr("&Teacher’s notes"), {}, [] {});
    coursePlan =
        makeAction(window, tr("A 45-minute &lesson"), {}, [this, window] { showPlan(window, true); });
    QAction* plan = makeAction(window, tr("Lesson &plan…"), {}, [this, window] { showPlan(window, false); });
    QAction* sheet = makeAction(window, tr("Pupils’ s&heet…"), {}, [this, window] { showSheet(window); });
    QAction* saveAs = makeAction(window, document.words().saveAsAction, {},
                                 [this, &document] { m_shell.save(document, true); });
    menu->addActions(course);
    menu->addSeparator();
    menu->addActions({showNotes, plan, sheet});
    menu->addSeparator();
    menu->addActions({makeAction(window, tr("&New lesson…"), {}, startNew),
                      makeAction(window, tr("&Edit the lesson…"), {}, [this] { edit(); }),
                      makeAction(window, tr("&Add this view as a step"), {QKeySequence("Ctrl+L")}, addStep),
                      saveAs, closeLesson});
    m_needLesson = {saveAs, plan, sheet, showNotes, closeLesson};
}

void LessonActions::showPlan(QWidget* window, bool isCourse)
{
    const Boards& boards = m_classroom.boards();
    const std::vector<Lesson> all = shippedLessons();
    const auto queens = std::find_if(
        all.begin(), all.end(), [](const Lesson& lesson) { return lesson.steps.front().page == firstPage; });
    const auto writeCourse = [lessons = std::vector(queens, all.end()), &boards](int) {
        return [lessons, &boards](Progress& progress) {
            return fortyFiveMinutePlanHtml(lessons, boards, progress);
        };
    };
    openOnce(new PlanDialog(isCourse ? PlanDialog::Plan{coursePlan->iconText(), {}, writeCourse}
                                     : planOf(m_player.lesson(), boards),
                            boards.front().timeline().activity(), m_shell,
                            isCourse ? course.at(queens - all.begin()) : nullptr, window));
}

void LessonActions::showSheet(QWidget* window)
{
    const std::vector<LessonStep> steps = stepsForPupils(m_player.lesson());
    const auto make = [steps, title = m_player.lesson().title, &boards = m_classroom.boards(),
                       &shell = m_shell](const WorksheetOptions& options, Progress& progress) {
        const int first = options.version * stepsInPart;
        const auto picture = [&](const LessonStep& step, const QSizeF& size, const Look& look) {
            return shell.pageNamed(step.page).pictureOf(JsonField(step.scene), size, look, progress);
        };
        return lessonSheet(
            title,
            {steps.begin() + first,
             steps.begin() + std::min<int>(first + stepsInPart, static_cast<int>(steps.size()))},
            first + 1, options.paper, boards, picture);
    };
    openOnce(new WorksheetDialog({m_player.lesson().title, make, {}, partsOf(static_cast<int>(steps.size()))},
                                 m_classroom.boards().front().timeline().activity(), m_shell, window));
}

void LessonActions::open(const FiledLesson& lesson)
{
    if (m_player.open(lesson))
        m_shell.showMessage(
            tr("The work on this lesson is kept. To clear it, choose Class › Reset for the next class."));
}

void LessonActions::startChallenge(int index)
{
    if (m_shell.mayDrop(m_classroom.document()))
        m_classroom.challenges().start(index);
}

void LessonActions::edit()
{
    if (!m_player.isOpen())
        m_player.takeUp({{{tr("My lesson"), {}}}});
    m_player.setEditing(true);
}

void LessonActions::refresh()
{
    for (QAction* action : std::as_const(m_needLesson))
        action->setEnabled(m_player.isOpen());
    previous->setEnabled(m_classroom.canStep(-1));
    next->setEnabled(m_classroom.canStep(1));
    showAnswer->setEnabled(m_classroom.canToggleAnswer());
    showAnswer->setChecked(m_classroom.isAnswerShown());
    hideAnswers->setChecked(m_classroom.answers().areHidden());
    earlierGames->setEnabled(!m_classroom.earlier().all().isEmpty());
}

} // namespace wythoff
