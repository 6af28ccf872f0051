#include "common/files/AtomicFile.h"
#include "support/Models.h"
#include "support/Program.h"
#include "support/Suite.h"
#include "support/Window.h"

#include <QPointer>

using namespace wythoff;

class RecoveryTest : public QObject {
    Q_OBJECT

private slots:
    /// Real processes, so that the locks lapse as they do after a crash.
    void twoCopiesKeepTheirWorkApart()
    {
#ifndef Q_OS_LINUX
        QSKIP("Only on Linux can the program be given another folder for its state.");
#endif
        const QTemporaryDir home;
        const QString folder = home.filePath("wythoff");
        QVERIFY(QDir().mkpath(folder));
        QVERIFY(QFile::copy(SOURCE_DIR "/tests/data/version-1-state.json", folder + "/last-state.json"));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"XDG_DATA_HOME", "XDG_CONFIG_HOME"})
            environment.insert(name, home.path());
        environment.insert("QT_QPA_PLATFORM", "offscreen");
        std::array<QProcess, 2> copies;
        for (QProcess& copy : copies)
            copy.setProcessEnvironment(environment);

        copies[0].start(PROGRAM, {"--at", "20,21"});
        QTRY_VERIFY_WITH_TIMEOUT(contents(folder + "/last-state.json").contains("\"21\""), 60'000);
        copies[1].start(PROGRAM, {"--at", "30,31"});
        QTRY_VERIFY_WITH_TIMEOUT(contents(folder + "/last-state-2.json").contains("\"31\""), 60'000);
        QVERIFY(!StateKeeper::read(folder + "/last-state-2.json").lesson);
        QVERIFY(StateKeeper::read(folder + "/last-state-2.json").scene.display.hideAnswers);
        for (QProcess& copy : copies) {
            copy.kill();
            copy.waitForFinished();
        }

        Application application({.language = "en"}, home.filePath("settings.ini"),
                                folder + "/last-state.json");
        QVERIFY(application.workspace().lesson().isEdited());
        QCOMPARE(application.workspace().lesson().step()->caption, "Second");
        QCOMPARE(application.workspace().game().position().queen(), Square(Square{20, 21}));
    }

    void aStateThatWasNotSurvivedIsSetAside()
    {
        Window window;
        window.game().start({}, {{20, 21}}, twoPeople);
        window.restart();
        const QString marker = window.path("state.json.opening");
        QVERIFY(QFile::exists(marker));
        QTRY_VERIFY(!QFile::exists(marker));

        for (const char* name :
             {"other.json", "other.json.opening"}) // As a kill during the start leaves them.
            QVERIFY(QFile::copy(window.path("state.json"), window.path(name)));
        Application application({.language = "en"}, window.path("settings.ini"), window.path("other.json"));
        const GameModel& game = application.workspace().game();
        QCOMPARE(game.position().queen(), Square(Square{13, 9}));
        auto* box = application.window().findChild<QMessageBox*>();
        QVERIFY(box->text().contains("It is kept as"));
        for (QAbstractButton* button : box->buttons()) {
            if (button->text() == "&Try it again")
                button->click();
        }
        QTRY_COMPARE(game.position().queen(), Square(Square{20, 21}));
    }

    void workIsSavedBeforeQuittingForLackOfMemory()
    {
        const QTemporaryDir home;
        Application application({.language = "en"}, home.filePath("settings.ini"),
                                home.filePath("state.json"));
        application.workspace().lesson().open({"Old", {}});
        application.workspace().lesson().setTitle("Mine");
        application.quitForLackOfMemory();
        QCOMPARE(StateKeeper::unsavedWorkIn(home.filePath("state.json")), "Mine");
        QVERIFY(application.window().findChild<QMessageBox*>()->text().contains("Your work is kept"));
    }

    void aCopyThatQuitsLeavesTheOthersLesson()
    {
        Window window;
        window.workspace().lesson().open({"Old", {}});
        window.workspace().lesson().setTitle("Mine");
        QTRY_VERIFY(contents(window.path("state.json")).contains("Mine"));
        {
            Application other({.language = "en"}, window.path("settings.ini"), window.path("state.json"));
            QVERIFY(!other.workspace().lesson().isOpen());
        }
        window.crash();
        QCOMPARE(window.workspace().lesson().lesson().title, "Mine");
    }

    void everyLessonThatWasLeftIsOffered_data()
    {
        QTest::addColumn<QString>("answer");
        for (const char* answer : {"Open", "Discard", "Later"})
            QTest::newRow(answer) << answer;
    }

    void everyLessonThatWasLeftIsOffered()
    {
        QFETCH(QString, answer);
        Window window;
        LastState state = window.workspace().lastStateWith(window.workspace().game().game());
        state.lessonEdited = true;
        for (const char* number : {"2", "3"}) {
            state.lesson = Lesson{number, {}};
            saveDocument(window.path(QString("state-%1.json").arg(number)), state);
        }
        Application application({.language = "en"}, window.path("settings.ini"), window.path("state.json"));
        const LessonModel& lesson = application.workspace().lesson();
        const QString other = lesson.lesson().title == "2" ? "3" : "2";
        auto* offer = application.window().findChild<QMessageBox*>();
        QVERIFY(offer->text().contains('"' + other + '"'));
        const QPointer<QMessageBox> shown = offer;
        for (QAbstractButton* button : offer->buttons()) {
            if (button->text().remove('&').endsWith(answer) ||
                (answer == "Discard" && button == offer->button(QMessageBox::Discard)))
                button->click();
        }
        if (answer == "Open")
            window.expectQuestion(QMessageBox::Discard);
        QTRY_VERIFY(shown.isNull());
        QTRY_COMPARE(lesson.lesson().title == other, answer == "Open");
        QTRY_COMPARE(QFile::exists(window.path("state-" + other + ".json")), answer == "Later");
    }

    void aLongGameNeverCostsTheLesson()
    {
        Window window;
        const Variant variant = Variant::parse("rook-blocking:100,100");
        const BigInt far = powerOfTen(999);
        SavedGame game{variant, twoPeople, History(variant.rules().start({{far, 3 * far / 10}}))};
        for (int turn = 0; turn < 100; ++turn) {
            const Square queen = game.history.current().queen();
            std::vector<Square> pawns;
            pawns.reserve(99);
            for (int pawn = 0; pawn < 99; ++pawn)
                pawns.push_back({queen.x - 100 - pawn, queen.y});
            game.history.play(variant.rules(), Move::ofPawns(pawns));
            game.history.play(variant.rules(), Move::ofQueen({queen.x - 1, queen.y}));
        }
        QVERIFY(refusalOf([&] { fileContents(game); }).contains("16 MB"));
        window.workspace().lesson().open({"Old", {}});
        window.workspace().lesson().setTitle("Mine");
        window.game().load(game);
        QTRY_VERIFY_WITH_TIMEOUT(window.visibleText().contains("only its latest moves"), 60'000);
        window.crash();
        QCOMPARE(window.workspace().lesson().lesson().title, "Mine");
        QVERIFY(window.game().position() == game.history.current());
        QVERIFY(window.game().canUndo());
    }

    void theClassDoesNotSeeANotice()
    {
        Window window;
        window.widget().showNotice("The disk is full.");
        for (const bool presenting : {true, false}) {
            window.preferences().setPresenting(presenting);
            QCOMPARE(window.visibleText().contains("The disk is full."), !presenting);
        }
    }

    void theGameBehindAChallengeSurvivesACrash()
    {
        Window window;
        window.game().start({}, {{20, 21}}, twoPeople);
        window.workspace().classroom().ladder().start(2);
        QTRY_VERIFY(contents(window.path("state.json")).contains("challenges"));
        window.crash();
        QCOMPARE(window.workspace().classroom().ladder().current(), 2);
        window.trigger("Close the lesson");
        QCOMPARE(window.game().position().queen(), Square(Square{20, 21}));
        QVERIFY(window.display().state() == DisplayState());
    }

    void aRowPastTheBoardSpoilsNoFile()
    {
        Window window;
        window.game().coldPositions().setFirstNumber(9 * powerOfTen(999));
        const Square row = window.game().coldPositions().pair(0);
        window.display().select(row);
        window.key(Qt::Key_H);
        window.restart();
        QCOMPARE(window.takeError(), QString());
        QVERIFY(window.display().state().hideAnswers);

        LastState state =
            window.workspace().lastStateWith(window.workspace().game().game()); // As release 1.0 wrote it.
        state.scene.display.selection = row;
        writeAtomically(window.path("old.json"), serialise(state));
        QCOMPARE(StateKeeper(window.workspace(), window.path("old.json")).restore(), QString());
    }
};

WYTHOFF_TEST(RecoveryTest)
#include "RecoveryTest.moc"
