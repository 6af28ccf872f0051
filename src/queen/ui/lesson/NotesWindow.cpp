#include "queen/ui/lesson/NotesWindow.h"

#include "common/text/PlainText.h"
#include "common/widgets/Controls.h"
#include "common/widgets/Labels.h"
#include "ui_NotesWindow.h"

namespace wythoff {

NotesWindow::NotesWindow(Classroom& classroom, const ClassActions& actions, const Preferences& preferences,
                         Shell& shell, QWidget* page)
    : QWidget(page, Qt::Window), m_lesson(classroom.lesson()), m_player(classroom.player()),
      m_preferences(preferences), m_form(std::make_unique<Ui::NotesWindow>())
{
    m_form->setupUi(this);
    resize(520, 420);
    setUpScrolled(m_form->textArea);
    setUpToolButton(m_form->previous, actions.previous);
    setUpToolButton(m_form->next, actions.next);
    connect(m_form->swap, &QPushButton::clicked, this, [&shell] { shell.swapScreens(); });
    connect(&classroom, &Classroom::choicesChanged, this, &NotesWindow::refresh);
    connect(&m_lesson, &LessonModel::closed, this, &QWidget::hide);
}

NotesWindow::~NotesWindow() = default;

void NotesWindow::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

QString NotesWindow::comingText() const
{
    switch (m_player.next()) {
    case LessonPlayer::Next::Nothing:
        break;
    case LessonPlayer::Next::SieveStep:
        return tr("Next: one step of the sieve.");
    case LessonPlayer::Next::Answer:
        return tr("Next: the class sees the answer.");
    case LessonPlayer::Next::Step:
        return tr("Next: %1")
            .arg(m_lesson.lesson().steps.at(m_lesson.stepIndex() + 1).caption.left(200).simplified());
    case LessonPlayer::Next::Summary:
        return tr("Next: the summary.");
    case LessonPlayer::Next::Lesson:
        return tr("Next: %1").arg(m_player.neighbour(1).value().title);
    }
    return {};
}

void NotesWindow::refresh()
{
    if (!isVisible() || !m_lesson.isOpen())
        return;
    const bool ends = m_player.isAtSummary();
    const QString answer = ends ? QString() : m_lesson.task().answerText();
    const QString notes = ends ? QString() : m_lesson.task().step().notes;
    m_form->place->setText(m_lesson.placeText());
    m_form->caption->setText(
        captionToShow(ends ? m_lesson.lesson().summary : m_lesson.task().step().caption));
    m_form->answerHeading->setVisible(!answer.isEmpty());
    showText(m_form->answer, captionToShow(answer));
    m_form->notesHeading->setVisible(!notes.isEmpty());
    showText(m_form->notes, captionToShow(notes));
    showText(m_form->coming, comingText());
    m_form->swap->setVisible(m_preferences.isPresenting());
}

} // namespace wythoff
