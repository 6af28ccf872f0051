#include "queen/ui/CaptionBar.h"

namespace wythoff {

CaptionBar::CaptionBar(Workspace& workspace, const Preferences& preferences, const GameActions& game,
                       const ViewActions& view, const ClassActions& classroom, QAction* closeLesson)
    : m_workspace(workspace), m_preferences(preferences), m_title(makeLabel({}, "muted", false)),
      m_caption(makeLabel({}, "caption")), m_scrolled(makeScrolled(m_caption)),
      m_piles(new PilesView(workspace, preferences)), m_feedback(makeLabel({}, "title")),
      m_check(makeButton(classroom.check->iconText(), this, [check = classroom.check] { check->trigger(); })),
      m_confirmPawns(
          makeButton(tr("Done with pawns"), this, [&workspace] { workspace.game().confirmPawns(); })),
      m_playAgain(makeButton(tr("Play again"), this, [&workspace] { workspace.game().playAgain(); })),
      m_close(makeToolButton(closeLesson))
{
    setRole(this, "card");
    setRole(m_check, "primary");
    m_caption->setAlignment(Qt::AlignTop | Qt::AlignLeading);
    m_scrolled->setFocusPolicy(Qt::NoFocus);
    m_scrolled->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QAction* leave = makeAction(
        this, tr("Stop presenting"), {}, [present = classroom.present] { present->trigger(); }, "close");
    m_presentingTools = {makeToolButton(game.undo), makeToolButton(classroom.draw),
                         makeToolButton(classroom.showPanel), makeToolButton(view.hideAnswers),
                         makeToolButton(leave)};

    QHBoxLayout* top = makeRow({m_title, m_confirmPawns, m_playAgain, m_check,
                                makeToolButton(classroom.previous), makeToolButton(classroom.next), m_close});
    top->setStretch(0, 1);
    for (QWidget* tool : m_presentingTools)
        top->addWidget(tool);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 5, 8, 8);
    layout->setSpacing(2);
    layout->addLayout(top);
    layout->addWidget(m_piles);
    layout->addWidget(m_scrolled);
    layout->addWidget(m_feedback);

    connect(&workspace, &Workspace::changed, this, &CaptionBar::refresh);
    connect(&preferences, &Preferences::changed, this, &CaptionBar::refresh);
}

QString CaptionBar::gameText() const
{
    const Narration narration = m_workspace.narration();
    const Staging& staging = m_workspace.stage().staging();
    if (m_workspace.practice().isActive())
        return m_workspace.practice().text();
    if (staging.mode == Mode::Discover)
        return m_workspace.discovery().sieveText();
    if (staging.mode == Mode::Explore)
        return narration.describe(staging.selection.value_or(m_workspace.game().position().queen()));
    return narration.headlineSentence() + u' ' + narration.standing() + u' ' + narration.imitationCounts();
}

void CaptionBar::refresh()
{
    const LessonModel& lesson = m_workspace.lesson();
    const GameModel& game = m_workspace.game();
    const bool presenting = m_preferences.isPresenting();
    setVisible(presenting || lesson.isOpen());
    if (!presenting && !lesson.isOpen()) {
        m_caption->clear();
        return;
    }
    const bool playing = presenting && m_workspace.stage().staging().mode == Mode::Play;
    for (QWidget* tool : m_presentingTools)
        tool->setVisible(presenting);
    m_close->setVisible(!presenting);
    m_piles->setVisible(playing && game.position().queens.size() == 1);
    m_check->setVisible(lesson.needsCheckButton() ||
                        (presenting && !lesson.isOpen() && !m_workspace.stage().staging().marks.empty()));
    m_confirmPawns->setVisible(playing && game.position().pawnsDue && !game.isComputersTurn());
    m_playAgain->setVisible(playing && game.isOver());

    QString title = game.variant().title();
    if (lesson.step() != nullptr)
        title = tr("%1 · step %2 of %3")
                    .arg(lesson.lesson().title, QString::number(lesson.stepIndex() + 1),
                         QString::number(lesson.stepCount()));
    if (playing && lesson.isOpen() && game.history().cursor() > 0)
        title += " · " + m_workspace.narration().headline();
    m_title->setText(title);
    m_caption->setText(lesson.step() != nullptr ? lesson.step()->caption
                       : lesson.isOpen()        ? tr("This lesson has no steps yet.")
                                                : gameText());
    showText(m_feedback, lesson.feedback().isEmpty()
                             ? QString()
                             : (lesson.isTaskSolved() ? "✓ " : "✗ ") + lesson.feedback());
    fitCaption();
}

// At least two lines, so that the board keeps its size from step to step; a very long caption scrolls.
void CaptionBar::fitCaption()
{
    m_caption->ensurePolished();
    const int line = m_caption->fontMetrics().lineSpacing();
    m_scrolled->setFixedHeight(std::clamp(m_caption->heightForWidth(width() - 26), 2 * line, 6 * line) + 2);
}

void CaptionBar::resizeEvent(QResizeEvent* /*event*/)
{
    refresh();
}

} // namespace wythoff
