#include "queen/ui/dialogs/LessonEditor.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QScopedValueRollback>

namespace wythoff {

LessonEditor::LessonEditor(Workspace& workspace, QAction* saveAction, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_lesson(workspace.lesson()), m_title(new QLineEdit),
      m_steps(new QListWidget), m_caption(new QPlainTextEdit), m_task(new QComboBox),
      m_error(makeLabel({}, "error")), m_needStep{m_caption, m_task}
{
    setWindowTitle(tr("Edit the lesson"));
    m_steps->setAccessibleName(tr("Steps"));
    m_steps->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_caption->setTabChangesFocus(true);
    m_caption->setMaximumHeight(110);
    m_task->addItems({tr("None"), tr("Make a winning move"), tr("Win the game"),
                      tr("Mark the cold squares in view"), tr("Guess the slope")});
    QPushButton* add = makeButton(tr("Add this view as a step"), this, [this] { addCurrentView(); });
    setRole(add, "primary");

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Title"), m_title);
    form->addRow(makeLabel(
        tr("Set up the rule, the queens, the view, the layers and the panel in the window. Then:"), "muted"));
    form->addRow(add);
    form->addRow(m_steps);
    form->addRow(makeStepButtons());
    form->addRow(tr("&Caption"), m_caption);
    form->addRow(tr("Tas&k"), m_task);
    form->addRow(m_error);
    form->addRow(makeRow({nullptr, makeButton(tr("Save…"), this, [saveAction] { saveAction->trigger(); }),
                          makeButton(tr("Close"), this, [this] { hide(); })}));
    m_error->hide();
    resize(430, 520);

    connect(m_title, &QLineEdit::textEdited, &m_lesson, &LessonModel::setTitle);
    connect(m_steps, &QListWidget::currentRowChanged, this, [this](int row) {
        if (!m_refreshing)
            m_lesson.goTo(row);
    });
    connect(m_caption, &QPlainTextEdit::textChanged, this,
            [this] { changeStep([this](LessonStep& step) { step.caption = m_caption->toPlainText(); }); });
    connect(m_task, &QComboBox::activated, this, [this](int index) {
        changeStep([index](LessonStep& step) { step.task = static_cast<Task>(index); });
    });
    connect(&m_lesson, &LessonModel::changed, this, &LessonEditor::refresh);
    refresh();
}

QLayout* LessonEditor::makeStepButtons()
{
    QPushButton* up = makeButton(tr("Move up"), this, [this] { m_lesson.moveStep(-1); });
    QPushButton* down = makeButton(tr("Move down"), this, [this] { m_lesson.moveStep(1); });
    QPushButton* retake = makeButton(tr("Use this view"), this, [this] {
        changeStep([this](LessonStep& step) { step.scene = m_workspace.scene(); });
    });
    QPushButton* remove = makeButton(tr("Remove"), this, [this] { m_lesson.removeStep(); });
    retake->setToolTip(tr("Replaces the step’s scene with what the window shows now."));
    m_needStep << up << down << retake << remove;
    return makeRow({up, down, retake, remove});
}

void LessonEditor::addCurrentView()
{
    m_lesson.insertStep({{}, m_workspace.scene()});
    m_caption->setFocus();
}

void LessonEditor::changeStep(const std::function<void(LessonStep&)>& change)
{
    if (m_refreshing || m_lesson.step() == nullptr)
        return;
    LessonStep step = *m_lesson.step();
    change(step);
    const QString objection = taskObjection(step);
    if (objection.isEmpty()) {
        equipForTask(step);
        m_lesson.replaceStep(step);
    }
    refresh();
    showText(m_error, objection);
}

void LessonEditor::refresh()
{
    if (!m_lesson.isOpen()) {
        hide();
        return;
    }
    const QScopedValueRollback guard(m_refreshing, true);
    const Lesson& lesson = m_lesson.lesson();
    if (m_title->text() != lesson.title)
        m_title->setText(lesson.title);
    while (m_steps->count() > m_lesson.stepCount())
        delete m_steps->takeItem(m_steps->count() - 1);
    for (int index = 0; index < m_lesson.stepCount(); ++index) {
        if (index == m_steps->count())
            m_steps->addItem(QString());
        m_steps->item(index)->setText(QStringLiteral("%1. %2").arg(
            QString::number(index + 1), lesson.steps[index].caption.left(200).simplified()));
    }
    m_steps->setCurrentRow(m_lesson.stepIndex());
    const LessonStep step = m_lesson.step() != nullptr ? *m_lesson.step() : LessonStep();
    if (m_caption->toPlainText() != step.caption)
        m_caption->setPlainText(step.caption);
    m_task->setCurrentIndex(static_cast<int>(step.task));
    for (QWidget* widget : m_needStep)
        widget->setEnabled(m_lesson.step() != nullptr);
}

} // namespace wythoff
