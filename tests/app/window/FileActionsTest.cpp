#include "support/Models.h"
#include "support/Suite.h"
#include "support/Window.h"

using namespace wythoff;

class FileActionsTest : public QObject {
    Q_OBJECT

    static Document load(const QString& path)
    {
        Progress progress;
        return loadDocument(path, progress);
    }

private slots:
    void aBadFileLeavesTheGameAlone()
    {
        Window window;
        window.click({10, 6});
        window.settle();
        const SavedGame before = window.game().game();
        QVERIFY(QFile::copy(SOURCE_DIR "/tests/data/version-1.wythoff", window.path("cut.wythoff")));
        QVERIFY(QFile::resize(window.path("cut.wythoff"), 120));
        window.widget().open(window.path("cut.wythoff"));
        QTRY_VERIFY(window.visibleText().contains("damaged"));
        QVERIFY(window.game().game() == before);
        window.widget().open(SOURCE_DIR "/tests/data/class-list.csv");
        QTRY_VERIFY(window.visibleText().contains("Answered: 4. Refused: 0."));
        window.widget().open(SOURCE_DIR "/tests/data/version-1.wythoff");
        QTRY_COMPARE(window.game().variant().name(), "blocking:3");
    }

    void saveAsksForANameOnceForEachGame()
    {
        Window window;
        window.game().start({}, {{13, 9}}, twoPeople);
        window.expectFileDialog(window.path("first"));
        window.key(QKeySequence::Save);
        QVERIFY(window.visibleText().contains("Saved first.wythoff."));
        window.focus();
        window.click({10, 6});
        window.key(QKeySequence::Save);
        const SavedGame first = window.game().game();
        QVERIFY(load(window.path("first.wythoff")) == Document(first));

        window.game().playAgain();
        window.expectFileDialog(window.path("second"));
        window.key(QKeySequence::Save);
        QVERIFY(load(window.path("second.wythoff")) == Document(window.game().game()));
        window.expectFileDialog(window.path("first.wythoff"));
        window.trigger("Open");
        QTRY_VERIFY(window.game().game() == first);
    }

    void saveTakesAnEditedLessonFirst()
    {
        Window window;
        LessonModel& lesson = window.workspace().lesson();
        lesson.open({"Mine", {}});
        lesson.insertStep({"One", window.workspace().scene()});
        QVERIFY(window.widget().isWindowModified());
        window.expectFileDialog(window.path("mine"));
        window.trigger("Save the lesson");
        QVERIFY(load(window.path("mine.wythoff-lesson")) == Document(lesson.lesson()));
        QVERIFY(!window.widget().isWindowModified());
    }
};

WYTHOFF_TEST(FileActionsTest)
#include "FileActionsTest.moc"
