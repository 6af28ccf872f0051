#include "queen/ui/actions/ClassActions.h"

#include "common/widgets/Actions.h"

namespace wythoff {

ClassActions::ClassActions(Classroom& classroom, DisplayModel& display, BoardController& controller,
                           const Shell& shell, QWidget* page, QMenu* menu)
    : QObject(page), present(shell.presentAction()), m_classroom(classroom), m_display(display),
      m_controller(controller)
{
    using Tool = BoardController::Tool;
    page->addAction(present);
    previous = makePreviousStepAction(page, [&classroom] { classroom.step(-1); });
    next = makeNextStepAction(page, [&classroom] { classroom.step(1); });
    draw = makeAction(
        page, tr("&Draw arrows and circles"), {Qt::Key_D},
        [this, &controller] { controller.setTool(draw->isChecked() ? Tool::Draw : Tool::None); }, "draw");
    showPanel = makeAction(
        page, tr("Present with the &chart"), {Qt::Key_C}, [&display] { display.togglePanel(); }, "chart");
    check = makeAction(page, tr("Chec&k"), {Qt::Key_K}, [&classroom] { classroom.check(); });
    m_runSieve = makeAction(page, tr("R&un the sieve"), {QKeySequence("Ctrl+E")},
                            [this] { m_classroom.runSieve(m_runSieve->isChecked()); });
    m_erase = makeAction(page, tr("&Erase the drawings"), {QKeySequence("Shift+D")},
                         [&display] { display.clearDrawings(); });
    showAnswer = makeAction(
        page, tr("Show the &answer"), {Qt::Key_A},
        [this] {
            m_classroom.toggleAnswer();
            refresh();
        },
        "show");
    showAnswer->setIconText(tr("Answer"));
    for (QAction* action : {draw, showPanel, showAnswer, m_runSieve})
        action->setCheckable(true);

    menu->addActions({present, showPanel, next, previous, showAnswer});
    menu->addSeparator();
    menu->addActions(
        {makeAction(page, tr("Sieve: one step on"), {Qt::Key_N}, [&classroom] { classroom.stepSieve(1); }),
         makeAction(page, tr("Sieve: one step back"), {QKeySequence("Shift+N")},
                    [&classroom] { classroom.stepSieve(-1); }),
         m_runSieve, check});
    menu->addSeparator();
    menu->addActions({draw, m_erase});
    menu->addSeparator();
    menu->addAction(makeAction(page, tr("&Reset for the next class"), {QKeySequence("Ctrl+Shift+R")},
                               [&classroom] { classroom.resetForNextClass(); }));

    connect(&classroom, &Classroom::choicesChanged, this, &ClassActions::refresh);
    connect(&classroom.discovery(), &Discovery::runningChanged, this, &ClassActions::refresh);
    connect(&controller, &BoardController::toolChanged, this, &ClassActions::refresh);
    display.onChange(DisplayModel::PanelChanged | DisplayModel::StateChanged, this, &ClassActions::refresh);
    refresh();
}

void ClassActions::refresh()
{
    previous->setEnabled(m_classroom.canStep(-1));
    next->setEnabled(m_classroom.canStep(1));
    draw->setChecked(m_controller.tool() == BoardController::Tool::Draw);
    showPanel->setChecked(m_display.state().panel != Panel::None);
    showAnswer->setEnabled(m_classroom.canToggleAnswer());
    showAnswer->setChecked(m_classroom.isAnswerShown());
    check->setEnabled(m_classroom.canCheck());
    m_runSieve->setChecked(m_classroom.discovery().isSieveRunning());
    m_erase->setEnabled(!m_display.state().drawings.empty());
}

} // namespace wythoff
