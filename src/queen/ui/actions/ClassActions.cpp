#include "queen/ui/actions/ClassActions.h"

#include "common/widgets/Actions.h"

namespace wythoff {

ClassActions::ClassActions(Classroom& classroom, DisplayModel& display, const SnapshotModel& snapshots,
                           Discovery& discovery, BoardController& controller, Messages& messages,
                           QWidget* page)
    : QObject(page)
{
    using Tool = BoardController::Tool;
    TaskModel& task = classroom.task();
    draw = makeAction(
        page, tr("&Draw arrows and circles"), {Qt::Key_D},
        [this, &controller] { controller.setTool(draw->isChecked() ? Tool::Draw : Tool::None); }, "draw");
    showPanel = makeAction(
        page, tr("Present with the &chart"), {Qt::Key_C}, [&display] { display.togglePanel(); }, "chart");
    check = makeAction(page, tr("Chec&k"), {Qt::Key_K}, [&] {
        task.needsCheck() && task.isOnShow() ? task.check() : messages.post(discovery.checkMarks());
    });
    QAction* run = makeAction(page, tr("R&un the sieve"), {QKeySequence("Ctrl+E")}, [&discovery] {
        const bool runs = !discovery.isSieveRunning();
        discovery.stepSieve(0);
        discovery.setSieveRunning(runs);
    });
    QAction* erase = makeAction(page, tr("&Erase the drawings"), {QKeySequence("Shift+D")},
                                [&display] { display.clearDrawings(); });
    for (QAction* action : {draw, showPanel, run})
        action->setCheckable(true);
    all = {showPanel,
           makeAction(page, tr("Sieve: one step on"), {Qt::Key_N}, [&discovery] { discovery.stepSieve(1); }),
           makeAction(page, tr("Sieve: one step back"), {QKeySequence("Shift+N")},
                      [&discovery] { discovery.stepSieve(-1); }),
           run,
           check,
           draw,
           erase};

    const auto refresh = [&, this, run, erase] {
        draw->setChecked(controller.tool() == Tool::Draw);
        const Panel panel = display.state().panel;
        showPanel->setEnabled(!snapshots.current().leavesEmpty(panel == Panel::None ? Panel::Chart : panel));
        showPanel->setChecked(panel != Panel::None && showPanel->isEnabled());
        check->setEnabled((task.needsCheck() && task.isOnShow()) || !display.state().marks.empty());
        run->setChecked(discovery.isSieveRunning());
        erase->setEnabled(!display.state().drawings.empty());
    };
    classroom.onChange(Model::anyChange, this, refresh);
    connect(&discovery, &Discovery::runningChanged, this, refresh);
    connect(&controller, &BoardController::toolChanged, this, refresh);
    refresh();
}

} // namespace wythoff
