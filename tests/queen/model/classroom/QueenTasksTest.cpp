#include "support/Models.h"
#include "support/Suite.h"

using namespace wythoff;

class QueenTasksTest : public QObject {
    Q_OBJECT

    static void openMarkingTask(Workspace& workspace, const Region& view)
    {
        Scene scene;
        scene.variant = Variant::parse("maharaja");
        scene.view = view;
        scene.display.mode = Mode::Discover;
        workspace.classroom().player().open({{"Marks", {queensStep("Mark them", Task::MarkCold, scene)}}});
    }

private slots:
    void marksWhereNothingIsSolvedAreNotKnown()
    {
        Alone<Workspace> workspace;
        const BigInt far = powerOfTen(9);
        openMarkingTask(workspace, {{far, far}, {far + 7, far + 7}});
        workspace.display().cycleMark({far + 1, far + 2});
        workspace.classroom().task().check();
        QCOMPARE(workspace.classroom().task().verdict().outcome, TaskOutcome::NotKnown);
        QVERIFY(workspace.classroom().task().verdict().feedback.contains("not known"));
        QVERIFY(workspace.discovery().checkMarks().contains("not known"));
    }

    void marksWhereAllIsSolvedAreCounted()
    {
        Alone<Workspace> workspace;
        openMarkingTask(workspace, cornerBox(4));
        // OEIS A307281 begins 0, 3, 6, 1.
        for (const Square& square : {Square{0, 0}, Square{1, 3}, Square{3, 1}}) {
            QVERIFY(!workspace.classroom().task().isSolved());
            workspace.display().cycleMark(square);
            workspace.classroom().task().check();
        }
        QVERIFY(workspace.classroom().task().isSolved());
    }
};

WYTHOFF_TEST(QueenTasksTest)
#include "QueenTasksTest.moc"
