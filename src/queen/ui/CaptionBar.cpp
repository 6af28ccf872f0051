#include "queen/ui/CaptionBar.h"

#include "common/jobs/Signals.h"
#include "common/text/PlainText.h"
#include "common/widgets/Actions.h"
#include "common/widgets/Controls.h"
#include "common/widgets/Labels.h"
#include "queen/ui/cards/ScoreView.h"
#include "queen/ui/lesson/TaskBar.h"
#include "ui_CaptionBar.h"

namespace wythoff {

CaptionBar::CaptionBar(GameModel& game, const DisplayModel& display, Classroom& classroom,
                       const Preferences& preferences, const Actions& actions)
    : m_game(game), m_display(display), m_classroom(classroom), m_preferences(preferences),
      m_playAgain(actions.game.playAgain), m_form(std::make_unique<Ui::CaptionBar>()),
      m_caption(makeLabel({}, "caption")), m_score(new ScoreView(game)), m_taskBar(new TaskBar(classroom))
{
    m_form->setupUi(this);
    setRole(this, "card");
    m_form->scoreSlot->addWidget(m_score);
    m_form->taskSlot->addWidget(m_taskBar);
    m_caption->setAlignment(Qt::AlignTop | Qt::AlignLeading);
    m_form->scrolledCaption->setWidget(m_caption);
    setUpScrolled(m_form->scrolledCaption);
    setUpToolButton(m_form->showAnswer, actions.classroom.showAnswer);
    setUpToolButton(m_form->previous, actions.classroom.previous);
    setUpToolButton(m_form->next, actions.classroom.next);
    setUpToolButton(m_form->closeLesson, actions.closeLesson);
    setUpToolButton(m_form->undo, actions.game.undo);
    setUpToolButton(m_form->draw, actions.classroom.draw);
    setUpToolButton(m_form->showPiles, actions.view.showPiles);
    setUpToolButton(m_form->showPanel, actions.classroom.showPanel);
    setUpToolButton(m_form->leave,
                    makeAction(
                        this, tr("Stop presenting"), {},
                        [present = actions.classroom.present] { present->trigger(); }, "close"));
    connect(m_form->check, &QPushButton::clicked, actions.classroom.check, &QAction::trigger);
    connect(m_form->confirmPawns, &QPushButton::clicked, &game, &GameModel::confirmPawns);
    connect(m_form->playAgain, &QPushButton::clicked, m_playAgain, &QAction::trigger);

    game.onChange(GameModel::PositionChanged | GameModel::AnalysisChanged | GameModel::DraftChanged |
                      GameModel::ComputerChanged | GameModel::MatchChanged,
                  this, &CaptionBar::refresh);
    display.onChange(DisplayModel::ModeChanged | DisplayModel::SelectionChanged | DisplayModel::PanelChanged,
                     this, &CaptionBar::refresh);
    connect(&classroom, &Classroom::choicesChanged, this, &CaptionBar::refresh);
    connectEach(&preferences, {&Preferences::presentingChanged, &Preferences::lookChanged}, this,
                &CaptionBar::refresh);
    refresh();
}

CaptionBar::~CaptionBar() = default;

QString CaptionBar::titleText() const
{
    const LessonModel& lesson = m_classroom.lesson();
    if (!lesson.isOpen())
        return m_game.variant().title();
    if (m_classroom.player().isAtSummary())
        return tr("Summary");
    if (const std::optional<int> challenge = m_classroom.ladder().current())
        return tr("Challenge %1 of %2: %3")
            .arg(QString::number(*challenge + 1), QString::number(lesson.stepCount()),
                 lesson.step()->caption.section(u'\n', 0, 0));
    // While presenting the row has little room, and the class knows the title.
    if (m_preferences.isPresenting() && lesson.step() != nullptr)
        return (m_score->isHidden() ? tr("Step %1 of %2") : QStringLiteral("%1/%2"))
            .arg(lesson.stepIndex() + 1)
            .arg(lesson.stepCount());
    return lesson.placeText();
}

QString CaptionBar::captionText() const
{
    const DisplayState& state = m_display.state();
    const LessonModel& lesson = m_classroom.lesson();
    if (lesson.isOpen() && lesson.step() == nullptr)
        return tr("This lesson has no steps yet. Set up the board, and add it as a step.");
    if (lesson.isOpen() && (m_classroom.player().isAtSummary() || state.subject == ShownPart::Caption))
        return {};
    if (lesson.isOpen())
        return captionToShow(lesson.step()->caption).section(u'\n', m_classroom.ladder().current() ? 1 : 0);

    const Narration narration(m_game, m_display);
    if (state.mode == Mode::Discover)
        return m_classroom.discovery().sieveText();
    if (state.mode == Mode::Explore)
        return narration.describe(state.selection.value_or(m_game.position().queen()));
    return narration.headlineSentence() + u' ' + narration.standing() + u' ' + narration.imitationCounts();
}

void CaptionBar::refresh()
{
    if (!m_preferences.isPresenting() && !m_classroom.lesson().isOpen()) {
        m_caption->clear();
        return;
    }
    showTools();
    m_form->title->setText(titleText());
    m_caption->setText(withUnbrokenFormulas(captionText()));
    fitCaption();
}

void CaptionBar::showTools()
{
    const LessonModel& lesson = m_classroom.lesson();
    const DisplayState& state = m_display.state();
    const bool presenting = m_preferences.isPresenting();
    const bool ends = m_classroom.player().isAtSummary();
    const bool showsGame = (presenting || m_classroom.isTeaching()) && !ends &&
                           state.subject != ShownPart::Panel &&
                           (state.subject != ShownPart::Caption || !lesson.isOpen());
    const bool playing = showsGame && state.mode == Mode::Play;
    for (QToolButton* tool : findChildren<QToolButton*>())
        tool->setIconSize(QSize(1, 1) * qRound(std::max(18.0, m_preferences.look().textSize * 1.15)));
    m_form->showAnswer->setVisible(m_classroom.canToggleAnswer());
    m_form->undo->setVisible(playing && presenting);
    m_form->draw->setVisible(showsGame && state.subject != ShownPart::Piles);
    m_form->showPiles->setVisible(playing || (presenting && !lesson.isOpen()));
    m_form->showPanel->setVisible(showsGame);
    m_form->leave->setVisible(presenting);
    m_form->closeLesson->setVisible(!presenting);
    m_form->check->setVisible(presenting && !lesson.isOpen() && !state.marks.empty());
    m_form->confirmPawns->setVisible(playing && m_game.position().pawnsDue && !m_game.isComputersTurn());
    m_form->playAgain->setVisible(playing && m_game.isOver() && lesson.task().step().task == Task::None);
    m_form->playAgain->setText(m_playAgain->iconText());
    // In a lesson's question the sides show once they have begun to play.
    const bool isMatch = lesson.task().step().task == Task::None || m_game.history().length() > 0;
    m_score->setVisible(playing && m_game.players().areTwoPeople() && isMatch);
    m_taskBar->setVisible(lesson.isOpen() && !ends);
}

// At least two lines, so that the board keeps its size from step to step; a very long caption scrolls.
void CaptionBar::fitCaption()
{
    m_caption->ensurePolished();
    const int line = m_caption->fontMetrics().lineSpacing();
    const int height = std::clamp(m_caption->heightForWidth(width() - 26), 2 * line, 5 * line) + 2;
    m_form->scrolledCaption->setFixedHeight(m_caption->text().isEmpty() ? 0 : height);
}

void CaptionBar::resizeEvent(QResizeEvent* /*event*/)
{
    fitCaption();
}

} // namespace wythoff
