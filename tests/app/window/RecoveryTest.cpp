#include "gallery/games/Catalogue.h"
#include "support/Program.h"
#include "support/Suite.h"
#include "support/Window.h"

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
        const JsonField second = JsonField::parse(readDocumentFile(folder + "/last-state-2.json"));
        QVERIFY(!second["lesson"].exists() && second["hideAnswers"].flag());
        for (QProcess& copy : copies) {
            copy.kill();
            copy.waitForFinished();
        }

        Application application({.language = "en"}, home.filePath("settings.ini"),
                                folder + "/last-state.json");
        QCOMPARE(application.workspace().game().position().queen(), Square(Square{30, 31}));
        Classroom& classroom = application.classroom();
        const QList<EarlierGame> earlier = classroom.earlier().all();
        classroom.bringBack(
            *std::find_if(earlier.begin(), earlier.end(), std::mem_fn(&EarlierGame::isUnsavedLesson)));
        QVERIFY(classroom.document().isEdited());
        QCOMPARE(classroom.player().step()->caption, "Second");
    }

    void aStateThatWasNotSurvivedIsSetAside()
    {
        Window window;
        window.game().start({}, {{20, 21}}, twoPeople);
        window.game().play(Move::ofQueen({20, 1}));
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
        QVERIFY(box->text().contains("Earlier games"));
        application.classroom().bringBack(application.classroom().earlier().all().at(0));
        QCOMPARE(game.position().queen(), Square(Square{20, 1}));
    }

    void workIsSavedBeforeQuittingForLackOfMemory()
    {
        const QTemporaryDir home;
        Application application({.language = "en"}, home.filePath("settings.ini"),
                                home.filePath("state.json"));
        application.classroom().player().open({{"Mine", {}}});
        application.quitForLackOfMemory();
        QVERIFY(contents(home.filePath("state.json")).contains("Mine"));
        QVERIFY(application.window().findChild<QMessageBox*>()->text().contains("Your work is kept"));
    }

    void aCopyThatQuitsLeavesTheOthersLesson()
    {
        Window window;
        window.openLesson({"Old", {}});
        window.retitleLesson("Mine");
        QTRY_VERIFY(contents(window.path("state.json")).contains("Mine"));
        {
            Application other({.language = "en"}, window.path("settings.ini"), window.path("state.json"));
            QVERIFY(!other.classroom().player().isOpen());
        }
        window.crash();
        QCOMPARE(window.player().lesson().title, "Mine");
    }

    void whatEveryOtherCopyLeftIsOffered()
    {
        Window window;
        {
            Application second({.language = "en"}, window.path("settings.ini"), window.path("state.json"));
            Application third({.language = "en"}, window.path("settings.ini"), window.path("state.json"));
            second.classroom().player().takeUp({{{"Second", {}}, {}, true}});
            third.gallery().play().start(gallery::gameNamed("nim"), gallery::gameNamed("nim")->read("7,77"));
        }
        for (const bool isNew : {true, false}) {
            window.restart();
            QCOMPARE(window.visibleText().contains("Another window left some work"), isNew);
            QCOMPARE(QDir(window.path({})).entryList({"*.json"}).size(), 1);
            const QList<EarlierGame>& earlier = window.classroom().earlier().all();
            QCOMPARE(earlier.size(), 2);
            QVERIFY(earlier[0].isUnsavedLesson() != earlier[1].isUnsavedLesson());
            QCOMPARE(window.classroom().earlier().latest("gallery/nim").value().work.value("play")["start"],
                     "7,77");
        }
    }

    void anOldLockOfAnotherComputerIsALeftover()
    {
        for (const int hours : {1, 3}) {
            Window window;
            window.game().start({}, {{20, 21}}, twoPeople);
            window.game().play(Move::ofQueen({20, 1}));
            window.restartWith({.language = "en"}, [&] {
                writeAtomically(window.path("state.json.lock"), "4321\nwythoff\nanother-computer\n");
                for (const char* name : {"state.json", "state.json.lock"}) {
                    QFile file(window.path(name));
                    QVERIFY(file.open(QIODevice::Append));
                    file.setFileTime(QDateTime::currentDateTime().addSecs(-3600LL * hours),
                                     QFile::FileModificationTime);
                }
            });
            QCOMPARE(window.classroom().earlier().all().size(), hours == 3 ? 1 : 0);
        }
    }

    void aDamagedStateIsNamedAndKept()
    {
        Window window;
        window.restartWith({.language = "en"}, [&] { QFile::resize(window.path("state.json"), 40); });
        QVERIFY(window.takeError().contains("damaged"));
        QCOMPARE(QDir(window.path({})).entryList({"state.json.2*"}).size(), 1);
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
        QVERIFY(refusalOf([&] { fileOf(game); }).contains("16 MB"));
        window.openLesson({"Old", {}});
        window.retitleLesson("Mine");
        window.game().load(game);
        QTRY_VERIFY_WITH_TIMEOUT(window.visibleText().contains("only its latest moves"), 60'000);
        window.crash();
        QCOMPARE(window.player().lesson().title, "Mine");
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
        window.classroom().challenges().start(2);
        QTRY_VERIFY(contents(window.path("state.json")).contains("challenges"));
        window.crash();
        QCOMPARE(window.classroom().challenges().current(), 2);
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

        window.restartWith({.language = "en"}, [&] { // As release 1.0 wrote it.
            const QString selection =
                QString(R"("selection": ["%1", "%2"], "hideAnswers")").arg(fullText(row.x), fullText(row.y));
            writeAtomically(
                window.path("state.json"),
                sampleFile("version-1-state.json").replace("\"hideAnswers\"", selection.toUtf8()));
        });
        QCOMPARE(window.takeError(), QString());
    }
};

WYTHOFF_TEST(RecoveryTest)
#include "RecoveryTest.moc"
