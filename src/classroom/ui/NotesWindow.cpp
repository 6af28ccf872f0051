#include "classroom/ui/NotesWindow.h"

#include "common/text/PlainText.h"
#include "common/widgets/Controls.h"
#include "common/widgets/Labels.h"
#include "ui_NotesWindow.h"

namespace wythoff {

NotesWindow::NotesWindow(Classroom& classroom, const LessonActions& actions, const Preferences& preferences,
                         Shell& shell, QWidget* page)
    : QWidget(page, Qt::Window), m_task(classroom.task()), m_player(classroom.player()),
      m_preferences(preferences), m_form(std::make_unique<Ui::NotesWindow>())
{
    m_form->setupUi(this);
    resize(520, 420);
    setUpScrolled(m_form->textArea);
    setUpToolButton(m_form->previous, actions.previous);
    setUpToolButton(m_form->next, actions.next);
    connect(m_form->swap, &QPushButton::clicked, this, [&shell] { shell.swapScreens(); });
    connect(actions.showNotes, &QAction::triggered, this, &QWidget::show);
    classroom.onChange(Model::anyChange, this, &NotesWindow::refresh);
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
    case LessonPlayer::Next::WithinStep:
        return tr("Next: one more step on the board.");
    case LessonPlayer::Next::Answer:
        return tr("Next: the class sees the answer.");
    case LessonPlayer::Next::Step:
        return tr("Next: %1")
            .arg(m_player.lesson().steps.at(m_player.stepIndex() + 1).caption.left(200).simplified());
    case LessonPlayer::Next::Summary:
        return tr("Next: the summary.");
    case LessonPlayer::Next::Lesson:
        return tr("Next: %1").arg(m_player.neighbour(1).value().title);
    }
    return {};
}

void NotesWindow::refresh()
{
    if (!m_player.isOpen())
        hide();
    if (!isVisible())
        return;
    const bool ends = m_player.isAtSummary();
    const QString answer = ends ? QString() : m_task.answerText();
    const QString notes = ends ? QString() : m_task.step().notes;
    m_form->place->setText(m_player.placeText());
    m_form->caption->setText(captionToShow(ends ? m_player.lesson().summary : m_task.step().caption));
    m_form->answerHeading->setVisible(!answer.isEmpty());
    showText(m_form->answer, captionToShow(answer));
    m_form->notesHeading->setVisible(!notes.isEmpty());
    showText(m_form->notes, captionToShow(notes));
    showText(m_form->coming, comingText());
    m_form->swap->setVisible(m_preferences.isPresenting());
}

} // namespace wythoff
