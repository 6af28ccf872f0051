#include "classroom/ui/LessonEditor.h"

#include "common/text/PlainText.h"
#include "common/widgets/Actions.h"
#include "common/widgets/Controls.h"
#include "common/widgets/Labels.h"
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

LessonEditor::LessonEditor(Classroom& classroom, QAction* saveAction)
    : m_boards(classroom.boards()), m_player(classroom.player()), m_form(std::make_unique<Ui::LessonEditor>())
{
    m_form->setupUi(this);
    setRole(this, "card");
    m_form->error->hide();
    m_form->number->setLayoutDirection(Qt::LeftToRight);
    setUpToolButton(m_form->up, makeAction(
                                    this, tr("Move up"), {}, [this] { moveStep(-1); }, "up"));
    setUpToolButton(m_form->down, makeAction(
                                      this, tr("Move down"), {}, [this] { moveStep(1); }, "down"));
    connect(m_form->add, &QPushButton::clicked, this, &LessonEditor::addCurrentView);
    connect(m_form->retake, &QPushButton::clicked, this, &LessonEditor::retake);
    connect(m_form->remove, &QPushButton::clicked, this, &LessonEditor::removeStep);
    connect(m_form->putBack, &QPushButton::clicked, this, [this] {
        const std::pair<int, LessonStep> removed = m_removed.back();
        m_removed.pop_back();
        insertStep(std::min(removed.first, m_player.stepCount()), removed.second);
    });
    connect(m_form->save, &QPushButton::clicked, saveAction, &QAction::trigger);
    connect(m_form->closeButton, &QPushButton::clicked, this, [this] { m_player.setEditing(false); });
    connect(m_form->title, &QLineEdit::textEdited, this, [this](const QString& title) {
        m_player.editTexts([&](Lesson& lesson) { lesson.title = title; });
    });
    connect(m_form->steps, &QListWidget::currentRowChanged, this, [this](int row) {
        if (!m_refreshing)
            m_player.showAfresh(row);
    });
    editText(m_form->caption, &LessonStep::caption);
    editText(m_form->answer, &LessonStep::answer);
    editText(m_form->notes, &LessonStep::notes);
    connect(m_form->summary, &QPlainTextEdit::textChanged, this, [this] {
        if (!m_refreshing)
            m_player.editTexts([this](Lesson& lesson) { lesson.summary = m_form->summary->toPlainText(); });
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
    classroom.onChange(Model::anyChange, this, &LessonEditor::refresh);
    m_player.onChange(LessonPlayer::LessonOpened, this, [this] {
        m_removed.clear();
        m_form->parts->setCurrentIndex(0);
    });
    m_player.deriveOn(LessonPlayer::StepEntered, this, [this] {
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
    m_form->title->setFocus(); // Letters must not go to the board as its keys.
}

void LessonEditor::insertStep(int index, const LessonStep& step)
{
    if (m_player.stepCount() >= mostLessonSteps)
        showText(m_form->error, tr("A lesson holds at most %1 steps.").arg(mostLessonSteps));
    else
        m_player.editSteps(index, INT_MAX, index, [&](std::vector<LessonStep>& steps) {
            steps.insert(steps.begin() + index, step);
        });
}

void LessonEditor::removeStep()
{
    const int index = m_player.stepIndex();
    m_removed.emplace_back(index, *m_player.step());
    m_player.editSteps(index, INT_MAX, index,
                       [&](std::vector<LessonStep>& steps) { steps.erase(steps.begin() + index); });
}

void LessonEditor::moveStep(int offset)
{
    const int from = m_player.stepIndex();
    const int to = from + offset;
    m_player.editSteps(std::min(from, to), std::max(from, to), to,
                       [&](std::vector<LessonStep>& steps) { std::swap(steps.at(from), steps.at(to)); });
}

void LessonEditor::addCurrentView()
{
    const LessonBoard& board = m_boards.front();
    if (!board.showsGame())
        return;
    insertStep(std::min(m_player.stepIndex() + 1, m_player.stepCount()),
               {.caption = {}, .scene = board.scene(), .page = board.page()});
    m_form->parts->setCurrentIndex(0);
    m_form->caption->setFocus();
}

void LessonEditor::editText(QPlainTextEdit* field, QString LessonStep::*text)
{
    connect(field, &QPlainTextEdit::textChanged, this, [this, field, text] {
        if (m_refreshing || m_player.step() == nullptr)
            return;
        if (field->toPlainText().size() <=
            std::max<qsizetype>(longestCaption, (m_player.step()->*text).size())) {
            changeStep([&](LessonStep& step) { step.*text = field->toPlainText(); });
            return;
        }
        refresh();
        showText(m_form->error, tr("A text holds at most %1 characters.").arg(longestCaption));
    });
}

void LessonEditor::changeAnswer(const std::function<void(LessonStep&)>& change)
{
    if (m_refreshing || m_player.step() == nullptr)
        return;
    LessonStep step = *m_player.step();
    change(step);
    m_answerError = replyObjection(step);
    if (m_answerError.isEmpty()) {
        changeStep(change);
        return;
    }
    m_answerError += u' ' + tr("The step keeps its earlier answer.");
    showText(m_form->error, m_answerError);
}

void LessonEditor::changeStep(const std::function<void(LessonStep&)>& change)
{
    if (m_refreshing || m_player.step() == nullptr)
        return;
    const QScopedValueRollback guard(m_changing, true);
    LessonStep step = *m_player.step();
    change(step);
    const QString objection = m_boards.objectionTo(step);
    const int index = m_player.stepIndex();
    const LessonStep& before = *m_player.step();
    if (objection.isEmpty() && step.scene == before.scene && step.task == before.task)
        m_player.editTexts([&](Lesson& lesson) { lesson.steps.at(index) = step; });
    else if (objection.isEmpty()) // The teacher then sees what the class will.
        m_player.editSteps(index, index, index,
                           [&](std::vector<LessonStep>& steps) { steps.at(index) = step; });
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
        step.scene =
            m_boards.named(step.page).sceneFor(step, task != Task::None ? std::optional(true) : std::nullopt);
    });
}

void LessonEditor::setAnswersHidden(bool hidden)
{
    changeStep(
        [this, hidden](LessonStep& step) { step.scene = m_boards.named(step.page).sceneFor(step, hidden); });
}

void LessonEditor::retake()
{
    m_sceneBeforeTask.reset();
    changeStep([this](LessonStep& step) {
        const bool mustHide =
            step.task != Task::None && step.hidesAnswers() && !m_boards.answers().areHidden();
        step.page = m_boards.front().page();
        step.scene = m_boards.front().scene();
        step.scene = m_boards.front().sceneFor(step, mustHide ? std::optional(true) : std::nullopt);
    });
}

void LessonEditor::refresh()
{
    if (!m_player.isOpen() || !isVisible())
        return;
    const QScopedValueRollback guard(m_refreshing, true);
    if (m_form->title->text() != m_player.lesson().title)
        m_form->title->setText(m_player.lesson().title);
    showInField(m_form->summary, m_player.lesson().summary);
    showStepList();

    const LessonStep step = m_player.step() != nullptr ? *m_player.step() : LessonStep();
    showInField(m_form->caption, step.caption);
    showInField(m_form->answer, step.answer);
    showInField(m_form->notes, step.notes);
    showTask(step);
    m_form->parts->setVisible(m_player.step() != nullptr);
    m_form->putBack->setVisible(!m_removed.empty());
    m_form->differs->setVisible(m_player.step() != nullptr &&
                                (!m_boards.shows(step) || m_boards.front().timeline().cursor() > 0));
    m_form->add->setEnabled(m_boards.front().showsGame());
    m_form->retake->setEnabled(m_player.step() != nullptr && m_form->add->isEnabled());
    m_form->remove->setEnabled(m_player.step() != nullptr);
    m_form->up->defaultAction()->setEnabled(m_player.stepIndex() > 0);
    m_form->down->defaultAction()->setEnabled(m_player.stepIndex() + 1 < m_player.stepCount());
}

void LessonEditor::showStepList()
{
    while (m_form->steps->count() > m_player.stepCount())
        delete m_form->steps->takeItem(m_form->steps->count() - 1);
    for (int index = 0; index < m_player.stepCount(); ++index) {
        if (index == m_form->steps->count())
            m_form->steps->addItem(QString());
        m_form->steps->item(index)->setText(QStringLiteral("%1. %2").arg(
            QString::number(index + 1), m_player.lesson().steps[index].caption.left(200).simplified()));
    }
    m_form->steps->setCurrentRow(m_player.stepIndex());
}

void LessonEditor::showTask(const LessonStep& step)
{
    m_form->task->setCurrentIndex(static_cast<int>(step.task));
    for (int task = 0; task < m_form->task->count(); ++task)
        qobject_cast<QListView*>(m_form->task->view())
            ->setRowHidden(task, !m_boards.named(step.page).offers(static_cast<Task>(task)));
    m_form->hideAnswers->setChecked(step.hidesAnswers());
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
