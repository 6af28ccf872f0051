#include "support/Models.h"
#include "support/Suite.h"
#include "support/Window.h"

#include <QPointer>
#include <QStandardPaths>

using namespace wythoff;

class FileActionsTest : public QObject {
    Q_OBJECT

    static QString titleIn(const QString& path) { return lessonIn(readDocumentFile(path)).title; }

private slots:
    void savingStartsInDocumentsAndThenBesideTheFile()
    {
        Window window;
        const auto folderOffered = [&] {
            QString folder;
            window.expect<QFileDialog>([&](QFileDialog& dialog) {
                folder = dialog.directory().path();
                static_cast<QDialog&>(dialog).reject();
            });
            window.trigger("Save the game as");
            return folder;
        };
        const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
        QCOMPARE(folderOffered(), QFileInfo::exists(documents) ? documents : QDir::homePath());
        QVERIFY(QFile::copy(SOURCE_DIR "/tests/data/version-2.wythoff", window.path("a.wythoff")));
        window.widget().open(window.path("a.wythoff"));
        window.settle();
        QCOMPARE(folderOffered() + "/a.wythoff", window.path("a.wythoff"));
    }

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

    void aFileThatTheSystemNamesByAnEventOpens()
    {
        Window window;
        QFileOpenEvent event(QStringLiteral(SOURCE_DIR "/tests/data/version-1.wythoff"));
        QApplication::sendEvent(QApplication::instance(), &event);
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
        QVERIFY(gameIn(readDocumentFile(window.path("first.wythoff"))) == first);

        window.game().playAgain();
        window.expectFileDialog(window.path("second"));
        window.key(QKeySequence::Save);
        QVERIFY(gameIn(readDocumentFile(window.path("second.wythoff"))) == window.game().game());
        window.expectFileDialog(window.path("first.wythoff"));
        window.trigger("Open");
        QTRY_VERIFY(window.game().game() == first);
    }

    void saveTakesAnEditedLessonFirst()
    {
        Window window;
        LessonPlayer& lesson = window.player();
        window.openLesson({"Old", {queensStep("One")}});
        window.retitleLesson("Mine");
        QVERIFY(window.widget().isWindowModified());
        window.expectFileDialog(window.path("mine"));
        window.trigger("Save the lesson");
        QVERIFY(lessonIn(readDocumentFile(window.path("mine.wythoff-lesson"))) == lesson.lesson());
        QVERIFY(!window.widget().isWindowModified());
    }

    void whatIsTypedWhileALongLessonIsSavedStaysUnsaved()
    {
        Window window;
        window.openLesson({"Old", std::vector(600, queensStep("One"))});
        window.retitleLesson("First");
        window.expectFileDialog(window.path("long"));
        window.trigger("Save the lesson");
        window.retitleLesson("Second");
        window.settle();
        QCOMPARE(titleIn(window.path("long.wythoff-lesson")), "First");
        window.expectQuestion(QMessageBox::Save);
        window.expectFileDialog(window.path("longer"));
        QVERIFY(window.widget().close());
        QCOMPARE(titleIn(window.path("longer.wythoff-lesson")), "Second");
    }

    void theSaveKeysMeanTheLessonInItsEditorToo()
    {
        Window window;
        window.key(QKeySequence("Ctrl+L"));
        QCOMPARE(QApplication::focusWidget()->objectName(), "caption");
        window.key(QKeySequence("Ctrl+L"));
        QCOMPARE(window.player().stepCount(), 2);
        window.expectFileDialog(window.path("first"));
        window.key(QKeySequence::Save);
        QCOMPARE(titleIn(window.path("first.wythoff-lesson")), "My lesson");

        window.press("Close");
        window.focus();
        window.expectFileDialog(window.path("second"));
        window.key(QKeySequence("Ctrl+Shift+S"));
        QCOMPARE(titleIn(window.path("second.wythoff-lesson")), "My lesson");
    }

    void aRelativeNameMeansTheFolderOfThatMoment()
    {
        Window window;
        const QTemporaryDir other;
        const QString before = QDir::currentPath();
        for (const QString& path : {window.path("a.wythoff-lesson"), other.filePath("a.wythoff-lesson")})
            writeAtomically(path, fileOf(Lesson{"Old", {}}));
        QDir::setCurrent(window.path({}));
        window.widget().open("a.wythoff-lesson");
        window.settle();
        QDir::setCurrent(other.path());
        window.restart();
        window.retitleLesson("New");
        window.key(QKeySequence::Save);
        QDir::setCurrent(before);
        QCOMPARE(titleIn(window.path("a.wythoff-lesson")), "New");
        QCOMPARE(titleIn(other.filePath("a.wythoff-lesson")), "Old");
    }

    void aRelativeNameFromRelease1IsNotTrusted()
    {
        Window window;
        window.restartFrom({{"state.json", "version-1-state.json"}});
        window.expectFileDialog(window.path("chosen"));
        window.key(QKeySequence::Save);
        QCOMPARE(titleIn(window.path("chosen.wythoff-lesson")), "Mine");
    }

    void aFileThatChangedElsewhereIsNotReplacedUnasked()
    {
        Window window;
        const QString path = window.path("a.wythoff-lesson");
        writeAtomically(path, fileOf(Lesson{"Old", {}}));
        window.widget().open(path);
        window.settle();
        window.restart();
        writeAtomically(path, fileOf(Lesson{"Theirs", {}}));
        window.retitleLesson("Mine");
        window.expectQuestion(QMessageBox::Cancel);
        window.trigger("Save the lesson");
        QCOMPARE(titleIn(path), "Theirs");
        QVERIFY(window.classroom().document().isEdited());

        window.expectQuestion("Replace it");
        window.trigger("Save the lesson");
        QCOMPARE(titleIn(path), "Mine");

        writeAtomically(path, fileOf(Lesson{"Theirs", {}}));
        window.expectQuestion("Save under another name…");
        window.expectFileDialog(window.path("b"));
        window.trigger("Save the lesson"); // Unedited, and still what Save saves.
        QCOMPARE(titleIn(path), "Theirs");
        QCOMPARE(titleIn(window.path("b.wythoff-lesson")), "Mine");
    }

    void aGameKeepsItsFileThroughANewLanguageAndARestart()
    {
        Window window;
        const QString path = window.path("a.wythoff");
        writeAtomically(path, fileOf(SavedGame{{}, twoPeople, History(Variant().rules().start({{13, 9}}))}));
        window.widget().open(path);
        window.settle();
        const QPointer<MainWindow> before = &window.widget();
        window.preferences().setLanguage("es");
        QTRY_VERIFY(before.isNull());
        for (const Square& to : {Square{10, 6}, Square{10, 5}}) {
            window.focus();
            window.game().play(Move::ofQueen(to));
            window.key(QKeySequence::Save);
            QCOMPARE(gameIn(readDocumentFile(path)).history.current().queen(), to);
            window.restart();
        }
    }

    void aNameWithADotGetsItsEnding()
    {
        Window window;
        window.expectFileDialog(window.path("Class 7b 25.12"));
        window.trigger("Save the game as");
        QVERIFY(QFile::exists(window.path("Class 7b 25.12.wythoff")));
        for (const bool exists : {false, true}) {
            window.expectFileDialog(window.path("Fig 1.2"));
            bool asked = false;
            if (exists)
                window.expect<QMessageBox>([&](QMessageBox& box) {
                    asked = true;
                    box.button(QMessageBox::Yes)->click();
                });
            window.exportFigure("Board");
            QCOMPARE(asked, exists);
            QVERIFY(QFile::exists(window.path("Fig 1.2.png")));
        }
    }
};

WYTHOFF_TEST(FileActionsTest)
#include "FileActionsTest.moc"
