#include "queen/ui/actions/ClassActions.h"

#include "queen/text/SquareText.h"

namespace wythoff {

ClassActions::ClassActions(Workspace& workspace, Preferences& preferences, QWidget* window, QMenu* menu)
    : QObject(window),
      present(makeAction(
          window, tr("&Present"), {Qt::Key_F11, Qt::Key_F5},
          [&preferences] { preferences.setPresenting(!preferences.isPresenting()); }, "present")),
      previous(makeAction(
          window, tr("Pre&vious step"), {Qt::Key_PageUp}, [this] { step(-1); },
          isRightToLeftLanguage() ? "next" : "previous")),
      next(makeAction(
          window, tr("&Next step"), {Qt::Key_PageDown}, [this] { step(1); },
          isRightToLeftLanguage() ? "previous" : "next")),
      draw(makeAction(
          window, tr("&Draw arrows and circles"), {Qt::Key_D},
          [this] { m_workspace.setTool(draw->isChecked() ? Workspace::Tool::Draw : Workspace::Tool::None); },
          "draw")),
      showPanel(makeAction(
          window, tr("Present with the &chart"), {Qt::Key_C},
          [this] {
              m_workspace.stage().edit([](Staging& staging) {
                  staging.panel = staging.panel == Panel::None ? Panel::Chart : Panel::None;
              });
          },
          "chart")),
      check(makeAction(window, tr("Chec&k"), {Qt::Key_K},
                       [&workspace] {
                           if (workspace.lesson().needsCheckButton())
                               workspace.lesson().checkTask();
                           else
                               emit workspace.said(workspace.discovery().checkMarks());
                       })),
      m_workspace(workspace), m_preferences(preferences),
      m_runSieve(makeAction(window, tr("R&un the sieve"), {QKeySequence("Ctrl+E")},
                            [this] {
                                const bool run = m_runSieve->isChecked();
                                stepSieve(0);
                                m_workspace.discovery().setSieveRunning(run);
                            })),
      m_erase(makeAction(window, tr("&Erase the drawings"), {QKeySequence("Shift+D")}, [&workspace] {
          workspace.stage().edit([](Staging& staging) { staging.drawings.clear(); });
      }))
{
    for (QAction* action : {draw, showPanel, m_runSieve})
        action->setCheckable(true);
    makeAction(window, {}, {Qt::Key_Escape}, [this] { escape(); });
    menu->addActions({present, showPanel, next, previous});
    menu->addSeparator();
    menu->addActions(
        {makeAction(window, tr("Sieve: one step on"), {Qt::Key_N}, [this] { stepSieve(1); }),
         makeAction(window, tr("Sieve: one step back"), {QKeySequence("Shift+N")}, [this] { stepSieve(-1); }),
         m_runSieve, check,
         makeAction(window, tr("Pr&actise"), {}, [&workspace] { workspace.practice().start(); })});
    menu->addSeparator();
    menu->addActions({draw, m_erase});
    menu->addSeparator();
    menu->addAction(makeAction(window, tr("&Reset for the next class"), {QKeySequence("Ctrl+Shift+R")},
                               [&workspace] { workspace.resetForNextClass(); }));

    connect(&workspace, &Workspace::changed, this, &ClassActions::refresh);
    connect(&preferences, &Preferences::changed, this, &ClassActions::refresh);
    refresh();
}

void ClassActions::step(int offset)
{
    LessonModel& lesson = m_workspace.lesson();
    if (m_workspace.practice().isActive())
        m_workspace.practice().next();
    else if (lesson.isOpen())
        lesson.goTo(lesson.stepIndex() + offset);
    else
        stepSieve(offset);
}

void ClassActions::stepSieve(int offset)
{
    m_workspace.practice().stop();
    m_workspace.stage().edit([](Staging& staging) { staging.mode = Mode::Discover; });
    m_workspace.discovery().setSieveSteps(m_workspace.discovery().sieveSteps() + offset);
}

void ClassActions::escape()
{
    if (m_preferences.isPresenting())
        m_preferences.setPresenting(false);
    else
        m_workspace.stage().select({});
    m_workspace.setTool(Workspace::Tool::None);
}

void ClassActions::refresh()
{
    const LessonModel& lesson = m_workspace.lesson();
    const Discovery& discovery = m_workspace.discovery();
    const Staging& staging = m_workspace.stage().staging();
    const bool practising = m_workspace.practice().isActive();
    previous->setEnabled(!practising && (lesson.isOpen() ? lesson.stepIndex() : discovery.sieveSteps()) > 0);
    next->setEnabled(practising || (lesson.isOpen() ? lesson.stepIndex() + 1 < lesson.stepCount()
                                                    : discovery.sieveSteps() < discovery.lastSieveStep()));
    draw->setChecked(m_workspace.tool() == Workspace::Tool::Draw);
    showPanel->setChecked(staging.panel != Panel::None);
    check->setEnabled(lesson.needsCheckButton() || !staging.marks.empty());
    m_runSieve->setChecked(discovery.isSieveRunning());
    m_erase->setEnabled(!staging.drawings.empty());
}

} // namespace wythoff
