#include "classroom/ui/TaskBar.h"

#include "common/text/PlainText.h"
#include "common/widgets/Controls.h"
#include "common/widgets/Labels.h"
#include "ui_TaskBar.h"

#include <QKeyEvent>

namespace wythoff {

namespace {

QString answerToShow(const QString& text)
{
    constexpr int longestShown = 300; // The bar does not scroll. The notes and the plan have all of it.
    const QString answer = withPlainBreaks(text).simplified();
    return withUnbrokenFormulas(answer.size() > longestShown ? answer.left(longestShown) + u'…' : answer);
}

} // namespace

TaskBar::TaskBar(Classroom& classroom)
    : m_classroom(classroom), m_task(classroom.task()), m_form(std::make_unique<Ui::TaskBar>())
{
    m_form->setupUi(this);
    m_form->number->setLayoutDirection(Qt::LeftToRight);
    TaskModel& task = classroom.task();
    for (int index = 0; index < mostChoices; ++index) {
        m_choices << makeButton({}, this, [&task, index] { task.choose(index); });
        m_choices.last()->setCheckable(true);
        m_choices.last()->setMinimumWidth(60);
        m_choices.last()->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        m_form->choices->addWidget(m_choices.last(), 0, index);
    }
    m_form->choices->setColumnStretch(mostChoices, 1);
    m_form->number->installEventFilter(this);
    connect(m_form->number, &QLineEdit::textEdited, &task, &TaskModel::setTypedNumber);
    connect(m_form->number, &QLineEdit::returnPressed, &task, &TaskModel::check);
    connect(m_form->check, &QPushButton::clicked, &task, &TaskModel::check);
    connect(m_form->tryAgain, &QPushButton::clicked, &classroom.player(), &LessonPlayer::tryAgain);
    connect(m_form->nextChallenge, &QPushButton::clicked, &classroom.player(), &LessonPlayer::goOn);
    connect(m_form->back, &QPushButton::clicked, &classroom.player(), &LessonPlayer::returnToStep);
    classroom.onChange(Classroom::LessonChanged, this, &TaskBar::refresh);
    refresh();
}

TaskBar::~TaskBar() = default;

// A clicker's blank button sends B or a full stop, which the field would keep for itself.
bool TaskBar::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const int key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event)->key() : 0;
    return key == Qt::Key_B ||
           (key == Qt::Key_Period && (m_form->number->text().isEmpty() || m_task.state().isChecked));
}

bool TaskBar::focusNumber()
{
    if (m_form->number->isVisible())
        m_form->number->setFocus();
    return m_form->number->isVisible();
}

void TaskBar::refresh()
{
    // A step without a question leaves the class free to play on from anywhere.
    const LessonPlayer& player = m_classroom.player();
    m_form->back->setVisible(
        player.step() != nullptr && !m_task.isOnShow() &&
        (m_task.hasAnswer() || !player.isTeachingOn(m_classroom.boards().front().page())));
    m_form->number->setVisible(m_task.step().task == Task::TypeNumber);
    if (m_form->number->text() != m_task.state().reply)
        m_form->number->setText(m_task.state().reply);
    m_form->check->setVisible(m_task.needsCheck() && !m_task.isSolved());
    m_form->tryAgain->setVisible(m_task.verdict().retryAt.has_value());
    m_form->nextChallenge->setVisible(m_task.isSolved() && m_classroom.challenges().current());
    showChoices();
    showVerdict();
    const bool explainsChallenge =
        m_task.isSolved() && m_classroom.challenges().current() && !m_task.step().answer.isEmpty();
    const bool showsAnswer = m_task.isAnswerShown() || explainsChallenge;
    showText(m_form->answer,
             showsAnswer ? answerToShow((m_task.isSolved() ? "✓ " : "") + m_task.answerText()) : QString());
    if (showsAnswer && !isUncounted())
        m_form->feedback->hide();
    keepRoom();
}

// From the step's start, so that the board and the buttons stay where they are when a verdict or the answer
// comes.
void TaskBar::keepRoom()
{
    const LessonStep& step = m_task.step();
    const int controls = step.task == Task::None || step.task == Task::Choose
                             ? 0
                             : (step.task == Task::TypeNumber ? 17 : 9) * fontMetrics().height();
    const auto heightOf = [&](QLabel* label, const QString& text) {
        label->ensurePolished();
        return label->fontMetrics()
                   .boundingRect(0, 0, std::max(100, width() - controls - 30), 0, Qt::TextWordWrap, text)
                   .height() +
               10;
    };
    int height = m_task.hasAnswer() || !m_form->back->isHidden() ? m_form->check->sizeHint().height() : 0;
    if (m_task.hasAnswer())
        height = std::max(
            height, heightOf(m_form->answer,
                             "✓ " + answerToShow(step.isDoneByMoves() ? step.answer : m_task.answerText())));
    if (step.isDoneByMoves()) // A refutation is two sentences.
        height = std::max(height, heightOf(m_form->feedback, QString("nnnn ").repeated(30)));
    const int rows =
        step.task == Task::Choose ? (static_cast<int>(step.choices.size()) + m_columns - 1) / m_columns : 0;
    setFixedHeight(height + rows * (m_choices.first()->sizeHint().height() + layout()->spacing()));
}

void TaskBar::showChoices()
{
    const LessonStep& step = m_task.step();
    for (int index = 0; index < mostChoices; ++index) {
        const bool isRight = index == step.rightChoice && (m_task.isSolved() || m_task.isAnswerShown());
        m_choices[index]->setVisible(step.task == Task::Choose && index < step.choices.size());
        m_choices[index]->setText((isRight ? "✓ " : "") +
                                  step.choices.value(index).simplified().replace(u'&', "&&"));
        m_choices[index]->setChecked(m_task.chosen() == index);
    }
    arrangeChoices();
}

// In as many columns as let the longest be read.
void TaskBar::arrangeChoices()
{
    const QStringList& choices = m_task.step().choices;
    int widest = 1;
    int total = 0;
    for (const QString& choice : choices) {
        const int width = fontMetrics().horizontalAdvance(choice) + 2 * fontMetrics().height();
        widest = std::max(widest, width);
        total += width;
    }
    const int columns = total <= width() ? mostChoices : std::clamp(width() / widest, 1, mostChoices);
    if (std::exchange(m_columns, columns) == columns)
        return;
    for (int index = 0; index < mostChoices; ++index) {
        m_form->choices->removeWidget(m_choices[index]);
        m_form->choices->addWidget(m_choices[index], index / columns, index % columns);
    }
}

void TaskBar::resizeEvent(QResizeEvent* /*event*/)
{
    arrangeChoices();
    keepRoom();
}

bool TaskBar::isUncounted() const
{
    const std::optional<int> challenge = m_classroom.challenges().current();
    return m_task.isSolved() && challenge && !m_classroom.challenges().isSolved(*challenge);
}

void TaskBar::showVerdict()
{
    const TaskVerdict& verdict = m_task.verdict();
    const bool right = verdict.outcome == TaskOutcome::Right;
    const bool wrong = verdict.outcome == TaskOutcome::Wrong;
    restyle(m_form->feedback, "role", right ? "right" : wrong ? "wrong" : "pending");
    QString text = (right ? "✓ " : wrong ? "✗ " : "") + verdict.feedback;
    if (isUncounted())
        text += u' ' + tr("It does not count yet, as answers were shown.");
    showText(m_form->feedback, verdict.feedback.isEmpty() ? QString() : text);
}

} // namespace wythoff
