#include "queen/ui/dialogs/LessonEditor.h"

#include "common/paint/Figure.h"
#include "common/widgets/Labels.h"
#include "queen/model/LiveScene.h"
#include "ui_LessonEditor.h"

#include <QAction>
#include <QScopedValueRollback>

namespace wythoff {

LessonEditor::LessonEditor(LessonModel& lesson, const GameModel& game, const Stage& stage,
                           QAction* saveAction, QWidget* parent)
    : QDialog(parent), m_lesson(lesson), m_game(game), m_stage(stage),
      m_form(std::make_unique<Ui::LessonEditor>())
{
    m_form->setupUi(this);
    m_form->error->hide();

    connect(m_form->add, &QPushButton::clicked, this, &LessonEditor::addCurrentView);
    connect(m_form->up, &QPushButton::clicked, this, [this] { m_lesson.moveStep(-1); });
    connect(m_form->down, &QPushButton::clicked, this, [this] { m_lesson.moveStep(1); });
    connect(m_form->retake, &QPushButton::clicked, this,
            [this] { changeStep([this](LessonStep& step) { step.scene = currentScene(m_game, m_stage); }); });
    connect(m_form->remove, &QPushButton::clicked, &m_lesson, &LessonModel::removeStep);
    connect(m_form->save, &QPushButton::clicked, saveAction, &QAction::trigger);
    connect(m_form->closeButton, &QPushButton::clicked, this, &QWidget::hide);
    connect(m_form->title, &QLineEdit::textEdited, &m_lesson, &LessonModel::setTitle);
    connect(m_form->steps, &QListWidget::currentRowChanged, this, [this](int row) {
        if (!m_refreshing)
            m_lesson.goTo(row);
    });
    connect(m_form->caption, &QPlainTextEdit::textChanged, this, [this] {
        changeStep([this](LessonStep& step) { step.caption = m_form->caption->toPlainText(); });
    });
    connect(m_form->task, &QComboBox::activated, this, [this](int index) {
        changeStep([index](LessonStep& step) { step.task = static_cast<Task>(index); });
    });
    connect(&m_lesson, &LessonModel::changed, this, &LessonEditor::refresh);
    refresh();
}

LessonEditor::~LessonEditor() = default;

void LessonEditor::addCurrentView()
{
    showText(m_form->error,
             m_lesson.isFull() ? tr("A lesson holds at most %1 steps.").arg(mostLessonSteps) : QString());
    m_lesson.insertStep({{}, currentScene(m_game, m_stage)});
    m_form->caption->setFocus();
}

void LessonEditor::changeStep(const std::function<void(LessonStep&)>& change)
{
    if (m_refreshing || m_lesson.step() == nullptr)
        return;
    LessonStep step = *m_lesson.step();
    change(step);
    QString objection = taskObjection(step);
    if (step.caption.size() > std::max<qsizetype>(longestCaption, m_lesson.step()->caption.size()))
        objection = tr("A caption holds at most %1 characters.").arg(longestCaption);
    if (objection.isEmpty()) {
        equipForTask(step);
        m_lesson.replaceStep(step);
    }
    refresh();
    showText(m_form->error, objection);
}

void LessonEditor::refresh()
{
    if (!m_lesson.isOpen()) {
        hide();
        return;
    }
    const QScopedValueRollback guard(m_refreshing, true);
    const Lesson& lesson = m_lesson.lesson();
    if (m_form->title->text() != lesson.title)
        m_form->title->setText(lesson.title);
    while (m_form->steps->count() > m_lesson.stepCount())
        delete m_form->steps->takeItem(m_form->steps->count() - 1);
    for (int index = 0; index < m_lesson.stepCount(); ++index) {
        if (index == m_form->steps->count())
            m_form->steps->addItem(QString());
        m_form->steps->item(index)->setText(QStringLiteral("%1. %2").arg(
            QString::number(index + 1), lesson.steps[index].caption.left(200).simplified()));
    }
    m_form->steps->setCurrentRow(m_lesson.stepIndex());
    const LessonStep step = m_lesson.step() != nullptr ? *m_lesson.step() : LessonStep();
    if (m_form->caption->toPlainText() != step.caption)
        m_form->caption->setPlainText(step.caption);
    m_form->task->setCurrentIndex(static_cast<int>(step.task));
    for (QWidget* widget :
         QWidgetList{m_form->caption, m_form->task, m_form->up, m_form->down, m_form->retake, m_form->remove})
        widget->setEnabled(m_lesson.step() != nullptr);
}

} // namespace wythoff
