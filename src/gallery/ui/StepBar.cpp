#include "gallery/ui/StepBar.h"

#include "common/jobs/Signals.h"
#include "common/widgets/Actions.h"
#include "common/widgets/Controls.h"
#include "common/widgets/Labels.h"
#include "gallery/model/Narration.h"
#include "ui_StepBar.h"

namespace wythoff::gallery {

StepBar::StepBar(const PlayModel& play, const LessonPlayer& lessons, const GalleryActions& actions,
                 const Preferences& preferences)
    : m_play(play), m_lessons(lessons), m_preferences(preferences), m_form(std::make_unique<Ui::StepBar>())
{
    m_form->setupUi(this);
    setRole(this, "card");
    m_form->title->setMinimumWidth(1);
    setUpToolButton(m_form->showAnswer, actions.showAnswer);
    m_form->showAnswer->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setUpToolButton(m_form->why, actions.showWhy);
    setUpToolButton(m_form->hint, actions.hint);
    setUpToolButton(m_form->undo, actions.undo);
    setUpToolButton(m_form->previous, actions.previous);
    setUpToolButton(m_form->next, actions.next);
    setUpToolButton(m_form->leave,
                    makeAction(
                        this, {}, {},
                        [&preferences, &actions] {
                            (preferences.isPresenting() ? actions.present : actions.closeLesson)->trigger();
                        },
                        "close"));
    connect(m_form->playAgain, &QPushButton::clicked, actions.playAgain, &QAction::trigger);
    play.onChange(PlayModel::AnalysisChanged, this, &StepBar::refresh);
    connect(&lessons, &LessonPlayer::changed, this, &StepBar::refresh);
    connectEach(&preferences, {&Preferences::presentingChanged, &Preferences::lookChanged}, this,
                &StepBar::refresh);
    refresh();
}

StepBar::~StepBar() = default;

void StepBar::refresh()
{
    const Narration narration(m_play);
    const bool teaches = m_lessons.isOpen();
    const Lesson::Step step = teaches ? m_lessons.step() : Lesson::Step();
    QStringList standing{narration.headline(), narration.totals(), narration.standing()};
    standing.removeAll(QString());
    m_form->title->setText(
        teaches ? tr("Step %1 of %2").arg(m_lessons.place()->step + 1).arg(m_lessons.lesson().steps.size()) +
                      " · " + narration.headline()
                : m_play.game().info().title);
    m_form->caption->setText(teaches ? step.caption : standing.join(" · "));
    showText(m_form->answer, teaches && m_lessons.place()->isAnswerShown ? step.answer : QString());
    for (QToolButton* tool : findChildren<QToolButton*>())
        tool->setIconSize(QSize(1, 1) * qRound(std::max(18.0, m_preferences.look().textSize * 1.15)));
    m_form->playAgain->setVisible(m_play.record().isOver());
    m_form->showAnswer->setVisible(!step.answer.isEmpty());
    m_form->why->setVisible(!teaches);
    m_form->hint->setVisible(!teaches && !m_play.hidesAnswers());
    m_form->undo->setVisible(m_preferences.isPresenting());
    m_form->previous->setVisible(teaches);
    m_form->next->setVisible(teaches);
    setActionText(m_form->leave->defaultAction(),
                  m_preferences.isPresenting() ? tr("Stop presenting") : tr("Close the lesson"));
}

} // namespace wythoff::gallery
