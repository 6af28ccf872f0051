#include "queen/ui/cards/LessonEditor.h"

#include "common/text/PlainText.h"
#include "common/widgets/Actions.h"
#include "common/widgets/Controls.h"
#include "common/widgets/Labels.h"
#include "queen/model/LiveScene.h"
#include "ui_LessonEditor.h"

#include <QScopedValueRollback>

namespace wythoff {
namespace {

/// Leaves the cursor alone where the text is the same.
void showInField(QPlainTextEdit* field, const QString& text)
{
    if (field->toPlainText() != text)
        field->setPlainText(text);
}

QStringList choicesIn(const QString& text)
{
    QStringList choices;
    for (const QString& line : text.split(u'\n'))
        choices << line.trimmed();
    choices.removeAll(QString());
    return choices;
}

} // namespace

LessonEditor::LessonEditor(LessonModel& lesson, const GameModel& game, const DisplayModel& display,
                           QAction* saveAction)
    : m_lesson(lesson), m_game(game), m_display(display), m_form(std::make_unique<Ui::LessonEditor>())
{
    m_form->setupUi(this);
    setRole(this, "card");
    m_form->error->hide();
    m_form->number->setLayoutDirection(Qt::LeftToRight);
    setUpToolButton(m_form->up, makeAction(
                                    this, tr("Move up"), {}, [this] { m_lesson.moveStep(-1); }, "up"));
    setUpToolButton(m_form->down, makeAction(
                                      this, tr("Move down"), {}, [this] { m_lesson.moveStep(1); }, "down"));
    connect(m_form->add, &QPushButton::clicked, this, &LessonEditor::addCurrentView);
    connect(m_form->retake, &QPushButton::clicked, this, &LessonEditor::retake);
    connect(m_form->remove, &QPushButton::clicked, &m_lesson, &LessonModel::removeStep);
    connect(m_form->putBack, &QPushButton::clicked, &m_lesson, &LessonModel::restoreRemovedStep);
    connect(m_form->save, &QPushButton::clicked, saveAction, &QAction::trigger);
    connect(m_form->closeButton, &QPushButton::clicked, this, &LessonEditor::closeRequested);
    connect(m_form->title, &QLineEdit::textEdited, &m_lesson, &LessonModel::setTitle);
    connect(m_form->steps, &QListWidget::currentRowChanged, this, [this](int row) {
        if (!m_refreshing)
            m_lesson.goTo(row);
    });
    editText(m_form->caption, &LessonStep::caption);
    editText(m_form->answer, &LessonStep::answer);
    editText(m_form->notes, &LessonStep::notes);
    connect(m_form->summary, &QPlainTextEdit::textChanged, this, [this] {
        if (!m_refreshing)
            m_lesson.setSummary(m_form->summary->toPlainText());
    });
    connect(m_form->task, &QComboBox::activated, this,
            [this](int index) { setTask(static_cast<Task>(index)); });
    connect(m_form->hideAnswers, &QCheckBox::clicked, this, &LessonEditor::setAnswersHidden);
    connect(m_form->number, &QLineEdit::textEdited, this,
            [this](const QString& text) { changeAnswer([&](LessonStep& step) { step.number = text; }); });
    connect(m_form->choices, &QPlainTextEdit::textChanged, this, [this] {
        changeAnswer([this](LessonStep& step) {
            // The right answer stays right when a line is added above it.
            const QStringList choices = choicesIn(m_form->choices->toPlainText());
            const int moved = static_cast<int>(choices.indexOf(step.choices.value(step.rightChoice)));
            step.rightChoice =
                moved >= 0 ? moved : std::min(step.rightChoice, static_cast<int>(choices.size()) - 1);
            step.choices = choices;
        });
    });
    connect(m_form->rightChoice, &QComboBox::activated, this,
            [this](int index) { changeStep([index](LessonStep& step) { step.rightChoice = index; }); });
    connect(&m_lesson, &LessonModel::changed, this, &LessonEditor::refresh);
    connect(&m_lesson, &LessonModel::stepEntered, this, [this] {
        if (!m_changing) {
            m_answerError.clear();
            m_sceneBeforeTask.reset();
            m_form->error->hide();
        }
    });
}

LessonEditor::~LessonEditor() = default;

QSize LessonEditor::sizeHint() const
{
    return {20 * fontMetrics().height(), 0};
}

void LessonEditor::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void LessonEditor::addCurrentView()
{
    m_sceneBeforeTask.reset();
    m_answerError.clear();
    showText(m_form->error,
             m_lesson.isFull() ? tr("A lesson holds at most %1 steps.").arg(mostLessonSteps) : QString());
    m_lesson.insertStep({{}, currentScene(m_game, m_display)});
    m_form->parts->setCurrentIndex(0);
    m_form->caption->setFocus();
}

void LessonEditor::editText(QPlainTextEdit* field, QString LessonStep::*text)
{
    connect(field, &QPlainTextEdit::textChanged, this, [this, field, text] {
        if (m_refreshing || m_lesson.step() == nullptr)
            return;
        if (field->toPlainText().size() <=
            std::max<qsizetype>(longestCaption, (m_lesson.step()->*text).size())) {
            changeStep([&](LessonStep& step) { step.*text = field->toPlainText(); });
            return;
        }
        refresh();
        showText(m_form->error, tr("A text holds at most %1 characters.").arg(longestCaption));
    });
}

void LessonEditor::changeAnswer(const std::function<void(LessonStep&)>& change)
{
    if (m_refreshing || m_lesson.step() == nullptr)
        return;
    LessonStep step = *m_lesson.step();
    change(step);
    m_answerError = taskObjection(step);
    if (m_answerError.isEmpty()) {
        changeStep(change);
        return;
    }
    m_answerError += u' ' + tr("The step keeps its earlier answer.");
    showText(m_form->error, m_answerError);
}

void LessonEditor::changeStep(const std::function<void(LessonStep&)>& change)
{
    if (m_refreshing || m_lesson.step() == nullptr)
        return;
    const QScopedValueRollback guard(m_changing, true);
    LessonStep step = *m_lesson.step();
    change(step);
    const QString objection = taskObjection(step);
    if (objection.isEmpty()) {
        equipForTask(step);
        const bool isNewScene = step.scene != m_lesson.step()->scene;
        m_lesson.replaceStep(step);
        if (isNewScene) // So that the teacher sees what the class will.
            m_lesson.goTo(m_lesson.stepIndex());
    }
    refresh();
    showText(m_form->error, objection.isEmpty() ? m_answerError : objection);
}

void LessonEditor::setTask(Task task)
{
    m_answerError.clear();
    changeStep([this, task](LessonStep& step) {
        step.scene = m_sceneBeforeTask.value_or(step.scene);
        m_sceneBeforeTask = step.scene;
        step.task = task;
        if (task == Task::TypeNumber && step.number.isEmpty())
            step.number = QStringLiteral("0");
        if (task == Task::Choose && step.choices.isEmpty())
            step.choices = {tr("Yes"), tr("No")};
        if (task != Task::None)
            hideAnswersForTask(step);
    });
}

void LessonEditor::setAnswersHidden(bool hidden)
{
    changeStep([hidden](LessonStep& step) {
        step.scene.display.hideAnswers = hidden;
        step.scene.display.layers |= usualLayers & ~plainLayers;
        if (hidden)
            hideAnswersForTask(step);
    });
}

void LessonEditor::retake()
{
    m_sceneBeforeTask.reset();
    changeStep([this](LessonStep& step) {
        const bool wasHidden = step.scene.display.hideAnswers;
        step.scene = currentScene(m_game, m_display);
        if (step.task != Task::None && wasHidden && !step.scene.display.hideAnswers)
            hideAnswersForTask(step);
    });
}

void LessonEditor::refresh()
{
    if (!m_lesson.isOpen() || !isVisible())
        return;
    const QScopedValueRollback guard(m_refreshing, true);
    if (m_form->title->text() != m_lesson.lesson().title)
        m_form->title->setText(m_lesson.lesson().title);
    showInField(m_form->summary, m_lesson.lesson().summary);
    showStepList();

    const LessonStep step = m_lesson.step() != nullptr ? *m_lesson.step() : LessonStep();
    showInField(m_form->caption, step.caption);
    showInField(m_form->answer, step.answer);
    showInField(m_form->notes, step.notes);
    showTask(step);
    m_form->parts->setVisible(m_lesson.step() != nullptr);
    m_form->putBack->setVisible(m_lesson.hasRemovedStep());
    for (QWidget* widget : {m_form->retake, m_form->remove})
        widget->setEnabled(m_lesson.step() != nullptr);
    m_form->up->defaultAction()->setEnabled(m_lesson.stepIndex() > 0);
    m_form->down->defaultAction()->setEnabled(m_lesson.stepIndex() + 1 < m_lesson.stepCount());
}

void LessonEditor::showStepList()
{
    while (m_form->steps->count() > m_lesson.stepCount())
        delete m_form->steps->takeItem(m_form->steps->count() - 1);
    for (int index = 0; index < m_lesson.stepCount(); ++index) {
        if (index == m_form->steps->count())
            m_form->steps->addItem(QString());
        m_form->steps->item(index)->setText(QStringLiteral("%1. %2").arg(
            QString::number(index + 1), m_lesson.lesson().steps[index].caption.left(200).simplified()));
    }
    m_form->steps->setCurrentRow(m_lesson.stepIndex());
}

void LessonEditor::showTask(const LessonStep& step)
{
    m_form->task->setCurrentIndex(static_cast<int>(step.task));
    m_form->hideAnswers->setChecked(step.scene.display.hideAnswers);
    m_form->taskFields->setRowVisible(m_form->number, step.task == Task::TypeNumber);
    m_form->taskFields->setRowVisible(m_form->choices, step.task == Task::Choose);
    m_form->taskFields->setRowVisible(m_form->rightChoice, step.task == Task::Choose);
    m_form->choices->setFixedHeight(fontMetrics().lineSpacing() * 11 / 2);
    // What was refused stays in its field, to be corrected.
    if (m_answerError.isEmpty() && m_form->number->text() != step.number)
        m_form->number->setText(step.number);
    if (m_answerError.isEmpty() && choicesIn(m_form->choices->toPlainText()) != step.choices)
        m_form->choices->setPlainText(step.choices.join(u'\n'));
    m_form->rightChoice->clear();
    m_form->rightChoice->addItems(step.choices);
    m_form->rightChoice->setCurrentIndex(step.rightChoice);
}

} // namespace wythoff
