#include "queen/ui/actions/LessonActions.h"

#include "common/widgets/Actions.h"
#include "common/widgets/Dialogs.h"
#include "queen/io/ShippedLessons.h"
#include "queen/render/LessonPlan.h"
#include "queen/ui/cards/LessonEditor.h"
#include "queen/ui/dialogs/PlanDialog.h"

#include <QMenu>

namespace wythoff {

namespace {

PlanDialog::Plan planOf(const Lesson& lesson)
{
    static constexpr int stepsInPart = 50;
    const int steps = static_cast<int>(lesson.steps.size());
    PlanDialog::Plan plan{LessonActions::tr("Lesson plan"), {}, {}};
    for (int first = 0; first < steps && steps > stepsInPart; first += stepsInPart)
        plan.parts
            << LessonActions::tr("Steps %1 to %2").arg(first + 1).arg(std::min(first + stepsInPart, steps));
    plan.writerFor = [lesson, steps](int part) {
        const int first = part * stepsInPart;
        const int end = std::min(first + stepsInPart, steps);
        const Lesson piece{lesson.title,
                           {lesson.steps.begin() + first, lesson.steps.begin() + end},
                           end == steps ? lesson.summary : QString()};
        return [piece, first](Progress& progress) { return lessonPlanHtml(piece, progress, first + 1); };
    };
    return plan;
}

} // namespace

LessonActions::LessonActions(Classroom& classroom, LessonDocument& document, const GameModel& game,
                             const DisplayModel& display, Shell& shell, QWidget* page, QMenu* menu)
    : QObject(page),
      editor(new LessonEditor(classroom.lesson(), game, display,
                              makeAction(page, {}, {}, [this] { m_shell.save(m_document, false); }))),
      m_classroom(classroom), m_lesson(classroom.lesson()), m_document(document), m_shell(shell)
{
    for (const Lesson& shipped : shippedLessons()) {
        course << makeAction(page,
                             QStringLiteral("&%1. %2").arg(QString::number(course.size() + 1), shipped.title),
                             {}, [this, shipped] {
                                 if (m_shell.mayDrop(m_document))
                                     m_classroom.startLesson(shipped);
                             });
    }
    closeLesson = makeAction(
        page, tr("&Close the lesson"), {}, [this] { close(); }, "close");
    showNotes = makeAction(page, tr("&Teacher’s notes"), {}, [] {});
    coursePlan = makeAction(page, tr("A 45-minute &lesson"), {}, [this, page, &game] {
        const auto writer = [](int) {
            return [lessons = shippedLessons()](Progress& progress) {
                return fortyFiveMinutePlanHtml(lessons, progress);
            };
        };
        openOnce(new PlanDialog({coursePlan->iconText(), {}, writer}, game.activity(), m_shell,
                                course.first(), page));
    });
    QAction* plan = makeAction(page, tr("Lesson &plan…"), {}, [this, page, &game] {
        openOnce(new PlanDialog(planOf(m_lesson.lesson()), game.activity(), m_shell, nullptr, page));
    });
    QAction* saveAs =
        makeAction(page, document.words().saveAsAction, {}, [this] { m_shell.save(m_document, true); });
    menu->addActions(course);
    menu->addSeparator();
    menu->addActions({showNotes, plan});
    menu->addSeparator();
    menu->addActions({makeAction(page, tr("&New lesson…"), {}, [this] { startNewLesson(); }),
                      makeAction(page, tr("&Edit the lesson…"), {}, [this] { setEditing(true); }),
                      makeAction(page, tr("&Add this view as a step"), {QKeySequence("Ctrl+L")},
                                 [this] {
                                     setEditing(true);
                                     editor->addCurrentView();
                                 }),
                      saveAs, closeLesson});
    const auto refresh = [this, saveAs, plan] {
        for (QAction* action : {saveAs, plan, showNotes, closeLesson})
            action->setEnabled(m_lesson.isOpen());
    };
    connect(&m_lesson, &LessonModel::changed, this, refresh);
    connect(&m_lesson, &LessonModel::closed, this, [this] { setEditing(false); });
    connect(editor, &LessonEditor::closeRequested, this, [this] { setEditing(false); });
    refresh();
}

void LessonActions::startChallenge(int index)
{
    if (!m_shell.mayDrop(m_document))
        return;
    setEditing(false);
    m_classroom.ladder().start(index);
}

bool LessonActions::close()
{
    if (!m_shell.mayDrop(m_document))
        return false;
    m_lesson.close();
    return true;
}

void LessonActions::startNewLesson()
{
    if (!m_shell.mayDrop(m_document))
        return;
    m_lesson.open({tr("My lesson"), {}});
    setEditing(true);
}

void LessonActions::setEditing(bool editing)
{
    if (editing && !m_lesson.isOpen())
        m_lesson.open({tr("My lesson"), {}});
    if (std::exchange(m_editing, editing) != editing)
        emit editingChanged();
}

} // namespace wythoff
