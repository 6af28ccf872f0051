#include "queen/ui/CaptionBar.h"

#include "common/jobs/Signals.h"
#include "common/paint/Figure.h"
#include "common/text/PlainText.h"
#include "common/widgets/Actions.h"
#include "common/widgets/Controls.h"
#include "common/widgets/Labels.h"
#include "ui_CaptionBar.h"

namespace wythoff {

CaptionBar::CaptionBar(GameModel& game, const Stage& stage, Classroom& classroom, BoardController& controller,
                       const Preferences& preferences, const Actions& actions)
    : m_game(game), m_stage(stage), m_classroom(classroom), m_preferences(preferences),
      m_form(std::make_unique<Ui::CaptionBar>()), m_caption(makeLabel({}, "caption")),
      m_piles(new PilesView(game, stage, controller, preferences))
{
    m_form->setupUi(this);
    setRole(this, "card");
    m_form->pilesSlot->addWidget(m_piles);
    m_caption->setAlignment(Qt::AlignTop | Qt::AlignLeading);
    m_form->scrolledCaption->setWidget(m_caption);
    setUpScrolled(m_form->scrolledCaption);
    m_form->check->setText(actions.classroom.check->iconText());
    setUpToolButton(m_form->previous, actions.classroom.previous);
    setUpToolButton(m_form->next, actions.classroom.next);
    setUpToolButton(m_form->closeLesson, actions.closeLesson);
    setUpToolButton(m_form->undo, actions.game.undo);
    setUpToolButton(m_form->draw, actions.classroom.draw);
    setUpToolButton(m_form->showPanel, actions.classroom.showPanel);
    setUpToolButton(m_form->hideAnswers, actions.view.hideAnswers);
    setUpToolButton(m_form->leave,
                    makeAction(
                        this, tr("Stop presenting"), {},
                        [present = actions.classroom.present] { present->trigger(); }, "close"));

    connect(m_form->check, &QPushButton::clicked, actions.classroom.check, &QAction::trigger);
    connect(m_form->confirmPawns, &QPushButton::clicked, &game, &GameModel::confirmPawns);
    connect(m_form->playAgain, &QPushButton::clicked, &game, &GameModel::playAgain);
    connectEach(&game,
                {&GameModel::positionChanged, &GameModel::analysisChanged, &GameModel::draftChanged,
                 &GameModel::computerChanged},
                this, &CaptionBar::refresh);
    connectEach(&stage,
                {&Stage::modeChanged, &Stage::layersChanged, &Stage::selectionChanged, &Stage::marksChanged,
                 &Stage::sieveChanged},
                this, &CaptionBar::refresh);
    connect(&classroom.lesson(), &LessonModel::changed, this, &CaptionBar::refresh);
    connect(&classroom.practice(), &Practice::changed, this, &CaptionBar::refresh);
    connectEach(&preferences, {&Preferences::presentingChanged, &Preferences::lookChanged}, this,
                &CaptionBar::refresh);
    refresh();
}

CaptionBar::~CaptionBar() = default;

QString CaptionBar::gameText() const
{
    const Narration narration(m_game, m_stage);
    const Staging& staging = m_stage.staging();
    if (m_classroom.practice().isActive())
        return m_classroom.practice().text();
    if (staging.mode == Mode::Discover)
        return m_classroom.discovery().sieveText();
    if (staging.mode == Mode::Explore)
        return narration.describe(staging.selection.value_or(m_game.position().queen()));
    return narration.headlineSentence() + u' ' + narration.standing() + u' ' + narration.imitationCounts();
}

void CaptionBar::refresh()
{
    const LessonModel& lesson = m_classroom.lesson();

    const bool presenting = m_preferences.isPresenting();

    if (!presenting && !lesson.isOpen()) {
        m_caption->clear();
        return;
    }
    // Practice takes the board over from a lesson too.
    const bool showsLesson = lesson.isOpen() && !m_classroom.practice().isActive();
    const LessonStep* step = showsLesson ? lesson.step() : nullptr;
    const bool playing = presenting && m_stage.staging().mode == Mode::Play;
    for (QWidget* tool : {m_form->undo, m_form->draw, m_form->showPanel, m_form->hideAnswers, m_form->leave})
        tool->setVisible(presenting);
    m_form->closeLesson->setVisible(!presenting);
    m_piles->setVisible(playing && m_game.position().queens.size() == 1);
    m_form->check->setVisible((showsLesson && lesson.needsCheckButton()) ||
                              (presenting && !lesson.isOpen() && !m_stage.staging().marks.empty()));
    m_form->confirmPawns->setVisible(playing && m_game.position().pawnsDue && !m_game.isComputersTurn());
    m_form->playAgain->setVisible(playing && m_game.isOver());

    QString title = m_game.variant().title();
    if (step != nullptr)
        title = tr("%1 · step %2 of %3")
                    .arg(lesson.lesson().title, QString::number(lesson.stepIndex() + 1),
                         QString::number(lesson.stepCount()));
    if (playing && lesson.isOpen() && m_game.history().cursor() > 0)
        title += " · " + Narration(m_game, m_stage).headline();
    m_form->title->setText(title);
    m_caption->setText(step != nullptr ? withPlainBreaks(step->caption.left(longestCaption))
                       : showsLesson   ? tr("This lesson has no steps yet.")
                                       : gameText());
    const QStringList marks{"✓ ", "✗ ", ""}; // In the order of LessonModel::Outcome.
    showText(m_form->feedback, !showsLesson || lesson.feedback().isEmpty()
                                   ? QString()
                                   : marks.at(static_cast<int>(lesson.outcome())) + lesson.feedback());
    fitCaption();
}

// At least two lines, so that the board keeps its size from step to step; a very long caption scrolls.
void CaptionBar::fitCaption()
{
    m_caption->ensurePolished();
    const int line = m_caption->fontMetrics().lineSpacing();
    m_form->scrolledCaption->setFixedHeight(
        std::clamp(m_caption->heightForWidth(width() - 26), 2 * line, 6 * line) + 2);
}

void CaptionBar::resizeEvent(QResizeEvent* /*event*/)
{
    fitCaption();
}

} // namespace wythoff
