#include "classroom/ui/StepBar.h"

#include "common/text/PlainText.h"
#include "common/widgets/Actions.h"
#include "common/widgets/Controls.h"
#include "common/widgets/Labels.h"
#include "ui_StepBar.h"

#include <QGuiApplication>

namespace wythoff {

StepBar::StepBar(Classroom& classroom, const LessonActions& actions, Preferences& preferences)
    : m_classroom(classroom), m_player(classroom.player()), m_preferences(preferences),
      m_form(std::make_unique<Ui::StepBar>()), m_caption(makeLabel({}, "caption")),
      m_taskBar(new TaskBar(classroom))
{
    m_form->setupUi(this);
    setRole(this, "card");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // Its buttons must not widen the window.
    m_form->taskSlot->addWidget(m_taskBar);
    m_caption->setAlignment(Qt::AlignTop | Qt::AlignLeading);
    // Qt shifts a wrapped right-to-left line by its last space, which would cut off a letter.
    m_caption->setContentsMargins(QGuiApplication::isRightToLeft() ? 14 : 0, 0, 0, 0);
    m_form->scrolledCaption->setWidget(m_caption);
    setUpScrolled(m_form->scrolledCaption);
    setUpToolButton(m_form->showAnswer, actions.showAnswer);
    setUpToolButton(m_form->previous, actions.previous);
    setUpToolButton(m_form->next, actions.next);
    setUpToolButton(m_form->closeLesson, actions.closeLesson);
    setUpToolButton(m_form->leave, makeAction(
                                       this, tr("Stop presenting"), {},
                                       [&preferences] { preferences.setPresenting(false); }, "close"));
    classroom.onChange(Model::anyChange, this, &StepBar::refresh);
    connect(&preferences, &Preferences::changed, this, &StepBar::refresh);
}

StepBar::~StepBar() = default;

void StepBar::addTools(const QString& page, QWidget* tools)
{
    m_form->toolsSlot->addWidget(m_tools[page] = tools);
    refresh();
}

QString StepBar::titleText() const
{
    if (!m_player.isOpen())
        return m_classroom.boards().front().title();
    if (m_player.isAtSummary())
        return tr("Summary");
    const QString number = QString::number(m_player.stepIndex() + 1);
    const QString count = QString::number(m_player.stepCount());
    if (m_player.lesson().areChallenges)
        return tr("Challenge %1 of %2: %3").arg(number, count, m_player.step()->caption.section(u'\n', 0, 0));
    // While presenting the row has little room, and the class knows the title.
    return m_preferences.isPresenting() && m_player.step() != nullptr ? tr("Step %1 of %2").arg(number, count)
                                                                      : m_player.placeText();
}

QString StepBar::captionText() const
{
    if (!m_player.isOpen())
        return withUnbrokenFormulas(m_classroom.boards().front().standing());
    if (m_player.step() == nullptr)
        return tr("This lesson has no steps yet. Set up the board, and add it as a step.");
    return m_classroom.showsSlide() ? QString()
                                    : captionToShow(m_player.step()->caption)
                                          .section(u'\n', m_player.lesson().areChallenges ? 1 : 0);
}

void StepBar::refresh()
{
    const bool presenting = m_preferences.isPresenting();
    setVisible((presenting || m_player.isOpen()) && !m_classroom.challenges().isListed());
    if (isHidden()) {
        m_caption->clear();
        return;
    }
    for (const auto& tools : m_tools)
        tools.second->setVisible(tools.first == m_classroom.boards().front().page() &&
                                 !m_classroom.showsSlide());
    for (QToolButton* tool : findChildren<QToolButton*>())
        tool->setIconSize(QSize(1, 1) * qRound(std::max(18.0, m_preferences.look().textSize * 1.15)));
    const bool hasSteps = m_player.isOpen() || m_classroom.canStep(1) || m_classroom.canStep(-1);
    m_form->previous->setVisible(hasSteps);
    m_form->next->setVisible(hasSteps);
    m_form->showAnswer->setVisible(m_classroom.canToggleAnswer());
    m_form->leave->setVisible(presenting);
    m_form->closeLesson->setVisible(!presenting);
    m_taskBar->setVisible(m_player.isOpen() && !m_player.isAtSummary());
    m_form->title->setText(titleText());
    m_caption->setText(captionText());
    fitCaption();
}

// At least two lines, so that the board keeps its size from step to step; a very long caption scrolls.
void StepBar::fitCaption()
{
    m_caption->ensurePolished();
    const int line = m_caption->fontMetrics().lineSpacing();
    const int height = std::clamp(m_caption->heightForWidth(width() - 26), 2 * line, 5 * line) + 2;
    m_form->scrolledCaption->setFixedHeight(m_caption->text().isEmpty() ? 0 : height);
}

void StepBar::resizeEvent(QResizeEvent* /*event*/)
{
    fitCaption();
}

} // namespace wythoff
