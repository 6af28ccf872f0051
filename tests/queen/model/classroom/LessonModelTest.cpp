#include "support/Models.h"
#include "support/Suite.h"

using namespace wythoff;

class LessonModelTest : public QObject {
    Q_OBJECT

    static void openMarkingTask(Workspace& workspace, const Region& view)
    {
        Scene scene;
        scene.variant = Variant::parse("maharaja");
        scene.view = view;
        scene.display.mode = Mode::Discover;
        workspace.lesson().open({"Marks", {{"Mark them", scene, Task::MarkCold}}});
    }

private slots:
    void marksWhereNothingIsSolvedAreNotKnown()
    {
        Workspace workspace;
        const BigInt far = powerOfTen(9);
        openMarkingTask(workspace, {{far, far}, {far + 7, far + 7}});
        workspace.display().cycleMark({far + 1, far + 2});
        workspace.lesson().task().check();
        QCOMPARE(workspace.lesson().task().verdict().outcome, TaskOutcome::NotKnown);
        QVERIFY(workspace.lesson().task().verdict().feedback.contains("not known"));
        QVERIFY(workspace.discovery().checkMarks().contains("not known"));
    }

    void marksWhereAllIsSolvedAreCounted()
    {
        Workspace workspace;
        openMarkingTask(workspace, cornerBox(4));
        // OEIS A307281 begins 0, 3, 6, 1.
        for (const Square& square : {Square{0, 0}, Square{1, 3}, Square{3, 1}}) {
            QVERIFY(!workspace.lesson().task().isSolved());
            workspace.display().cycleMark(square);
            workspace.lesson().task().check();
        }
        QVERIFY(workspace.lesson().task().isSolved());
    }
};

WYTHOFF_TEST(LessonModelTest)
#include "LessonModelTest.moc"
