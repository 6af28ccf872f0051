#include "app/window/OldStates.h"
#include "gallery/games/Catalogue.h"
#include "support/Suite.h"
#include "support/Window.h"

using namespace wythoff;

/// Every format that was ever released, and today's.
class StoredFilesTest : public QObject {
    Q_OBJECT

    Progress m_progress;

    static QString galleryPosition(Window& window)
    {
        return textOf(window.gallery().play().record().board());
    }

    /// A file may leave out what a scene has by default.
    static Lesson withWholeScenes(Lesson lesson)
    {
        for (LessonStep& step : lesson.steps)
            step.scene = toJson(sceneOf(step));
        return lesson;
    }

    /// Checks the state as it was found, and then as this release keeps it.
    static void checkState(const QMap<QString, QString>& samples, const std::function<void(Window&)>& check)
    {
        for (const bool isRewritten : {false, true}) {
            Window window;
            window.restartFrom(samples);
            if (isRewritten)
                window.restart();
            QCOMPARE(window.takeError(), QString());
            check(window);
        }
    }

private slots:
    void whatIsSavedLoadsEqual_data() { addRowPerFamily(); }

    void whatIsSavedLoadsEqual()
    {
        QFETCH(QString, rule);
        const Variant variant = Variant::parse(rule);
        const Rules& rules = variant.rules();
        const Judge judge(rules, solved(rule, 100));
        std::vector<Square> queens{{40, variant.family().hasFormula ? 90 : powerOfTen(60)}};
        if (rules.hasGrundyValues())
            queens.push_back({30, 31});
        SavedGame game{variant, {{true, false}, Skill::Casual}, History(rules.start(queens, 1))};
        for (int seed = 0; seed < 7 && !rules.isOver(game.history.current()); ++seed) {
            game.history.play(rules,
                              chooseAct(judge, game.history.current(), Skill::Casual, seed, m_progress));
            QVERIFY(gameIn(fileOf(game)) == game);
        }
        game.history.moveCursor(1);
        QVERIFY(gameIn(fileOf(game)) == game);
    }

    void version1GameOpensWhole()
    {
        const SavedGame game = gameIn(sampleFile("version-1.wythoff"));
        QCOMPARE(game.variant.name(), "blocking:3");
        QVERIFY(game.players == (Players{{true, false}, Skill::Strong}));
        QCOMPARE(game.history.start().queen(), Square(Square{powerOfTen(30), 9}));
        QCOMPARE(game.history.start().mover, 1);
        QCOMPARE(game.history.length(), 4);
        QCOMPARE(game.history.current().queen(), Square(Square{12, 9}));
        QCOMPARE(game.history.current().pawns, std::vector<Square>({{4, 9}}));
    }

    void version1LessonOpensWhole()
    {
        const Lesson lesson = lessonIn(sampleFile("version-1.wythoff-lesson"));
        const DisplayState state{Mode::Discover,
                                 Panel::Table,
                                 ChartKind::Ratio,
                                 true,
                                 Layer::Squares | Layer::Beams | Layer::Grundy,
                                 Square{3, 5},
                                 Variant::parse("nim", true),
                                 2,
                                 1.5,
                                 4,
                                 {{{1, 2}, Heat::Cold}, {{2, 2}, Heat::Hot}},
                                 {{{5, 5}, {1, 1}}}};
        const Scene scene{Variant::parse("gdwn:1,2"),
                          {{7, 4}, {2, 2}},
                          {{false, false}, Skill::Beginner},
                          cornerBox(8),
                          BigInt(90),
                          state};
        QVERIFY(withWholeScenes(lesson) ==
                (Lesson{"Sample",
                        {queensStep("<b>Plain</b> text", Task::MarkCold, scene), queensStep("Defaults")}}));
        QVERIFY(lessonIn(fileOf(lesson)) == lesson);
    }

    void version1StateOpensWhole()
    {
        checkState({{"state.json", "version-1-state.json"}}, [](Window& window) {
            QCOMPARE(window.game().position().queen(), Square(Square{10, 6}));
            QVERIFY(window.display().state().hideAnswers && window.classroom().document().isEdited());
            QCOMPARE(window.display().shownLayers(), usualLayers | Layer::Grundy);
            QCOMPARE(window.player().step()->caption, "Second");
            QCOMPARE(window.classroom().document().file().path, "mine.wythoff-lesson");
        });
    }

    void version2GameOpensWhole()
    {
        const SavedGame game = gameIn(sampleFile("version-2.wythoff"));
        QVERIFY(game.match == (Match{{"Owls", "<b>Foxes"}, {2, 1}}));
        QVERIFY(gameIn(fileOf(game)) == game);
    }

    void version2LessonOpensWhole()
    {
        Scene scene;
        scene.display = {.panel = Panel::Digits,
                         .subject = ShownPart::BoardAndPiles,
                         .listedPairs = 8,
                         .askedValue = Square{3, 2}};
        const Lesson lesson{
            "Sample",
            {{"Type", toJson(scene), Task::TypeNumber, "For the teacher", "For the class", "1.6"},
             {"Choose", toJson(Scene()), Task::Choose, {}, {}, {}, {"Left", "Down", "Diagonal"}, 2}},
            "One line\nAnother"};
        QVERIFY(withWholeScenes(lessonIn(sampleFile("version-2.wythoff-lesson"))) == lesson);
        QVERIFY(lessonIn(fileOf(lesson)) == lesson);
    }

    void version3LessonOpensWhole()
    {
        const Lesson lesson = lessonIn(sampleFile("version-3.wythoff-lesson"));
        QCOMPARE(lesson.steps.at(0).page + lesson.steps.at(0).scene["start"].toString(), "gallery3,4,5");
        QCOMPARE(lesson.steps.at(0).task, Task::WinningMove);
        QCOMPARE(sceneOf(lesson.steps.at(1)).queens.at(0), Square(Square{5, 4}));
        QCOMPARE(lesson.steps.at(2).notes, "Look for the twin.");
        QVERIFY(lessonIn(fileOf(lesson)) == lesson);
    }

    void version2StateOpensWhole()
    {
        checkState({{"state.json", "version-2-state.json"}}, [](Window& window) {
            QVERIFY(window.player().isAtSummary());
            QCOMPARE(window.game().match().names[0], "Owls");
            QCOMPARE(window.player().lesson().id, "sample");
            QCOMPARE(window.task().state().reply, "17");
            QVERIFY(window.task().state().isChecked && !window.task().isAnswerShown());
            window.player().turnTo(0);
            QVERIFY(window.task().isAnswerShown() && window.display().state().marks.contains({1, 2}));
            window.player().close();
            QCOMPARE(window.game().variant().name(), "nim");
        });
    }

    void aStateKnowsItsFiles()
    {
        checkState({{"state.json", "version-1-state-with-files.json"}}, [](Window& window) {
            QVERIFY(window.classroom().document().file() ==
                    (DocumentFile{"/lessons/mine.wythoff-lesson", QString(64, u'a')}));
            QVERIFY(window.workspace().gameDocument().file() ==
                    (DocumentFile{"/games/mine.wythoff", QString(64, u'b')}));
        });
    }

    void aGalleryStateByItselfGoesToTheEarlierGames()
    {
        checkState({{"gallery-state.json", "version-1-gallery-state.json"}}, [](Window& window) {
            window.classroom().bringBack(window.classroom().earlier().latest("lesson/7-cram").value());
            QCOMPARE(galleryPosition(window), "##..|....|....|..##");
        });
    }

    /// Each page had a lesson open, and now only one can be.
    void version1GalleryStateOpensWhole()
    {
        checkState(
            {{"gallery-state.json", "version-1-gallery-state.json"}, {"state.json", "version-2-state.json"}},
            [](Window& window) {
                QVERIFY(!QFile::exists(window.path("gallery-state.json")));
                QVERIFY(window.task().isOnShow() && window.task().isAnswerShown() &&
                        window.classroom().answers().areHidden());
                QCOMPARE(window.gallery().document().file().path, "/games/mine.wythoff");
                QCOMPARE(galleryPosition(window), "##..|....|....|..##");
                window.player().turnTo(0);
                QCOMPARE(galleryPosition(window), "#...|#...|....");
                window.player().close();
                QCOMPARE(galleryPosition(window), "3,3");
                QVERIFY(!window.classroom().answers().areHidden());
                window.gallery().openGame(gallery::makeMoore(2));
                QCOMPARE(window.gallery().play().game().name() + ' ' + galleryPosition(window),
                         "moore:3 1,2");
                QCOMPARE(window.game().variant().name(), "nim");
                window.classroom().bringBack(window.classroom().earlier().latest("lesson/sample").value());
                QCOMPARE(window.task().state().reply, "17");
            });
    }

    void version3StateOpensWhole()
    {
        checkState({{"state.json", "version-3-state.json"}}, [](Window& window) {
            QCOMPARE(window.player().placeText(), "Mine · step 2 of 2");
            QVERIFY(window.task().isOnShow() && window.classroom().answers().areHidden());
            QCOMPARE(galleryPosition(window), "1,4,5");
            window.player().turnTo(0);
            QVERIFY(window.display().state().marks.contains({1, 2}));
            window.player().close();
            QCOMPARE(galleryPosition(window), "##.|...");
            window.classroom().bringBack(window.classroom().earlier().latest("queen/formula").value());
            QCOMPARE(window.game().variant().name(), "formula:queen and i < 7");
        });
    }

    void solvedChallengesStaySolved()
    {
        checkState({{"settings.ini", "challenges-settings.ini"}}, [](Window& window) {
            const Challenges& challenges = window.classroom().challenges();
            QCOMPARE(challenges.solvedCount(), 20);
        });
    }

    void namesWhatIsWrong()
    {
        const QByteArray good = sampleFile("version-1.wythoff");
        const auto with = [&](const char* from, const char* to) {
            return QByteArray(good).replace(from, to);
        };
        const QList<std::pair<QByteArray, QString>> cases{
            {good.left(100), "damaged"},
            {{}, "damaged"},
            {"[]", "no saved game"},
            {"{}", "no saved game"},
            {with("\"version\": 1", "\"version\": 3"), "newer"},
            {with("blocking:3", "chess"), "Unknown rule"},
            {with(R"(["12", "9"])", R"(["12", "8"])"), "move 2 is illegal"},
            {with(R"(["12", "9"])", R"(["5", "9"])"), "A pawn blocks"},
            {with(R"(["12", "9"])", R"(["-1", "9"])"), "negative"},
            {with("\"cursor\": 3", "\"cursor\": 9"), "cursor"},
            {good + QByteArray(largestDocument, ' '), "16 MB"}};
        Window window;
        for (const auto& each : cases) {
            writeAtomically(window.path("bad.wythoff"), each.first);
            window.widget().open(window.path("bad.wythoff"));
            window.settle();
            const QString message = window.takeError();
            QVERIFY2(message.contains(each.second), qPrintable(each.second + ": " + message));
        }
        QVERIFY(gameIn("\xef\xbb\xbf" + with("\n", "\r\n")) == gameIn(good));
    }

    void mangledFilesAreReadOrRefused()
    {
        std::mt19937 random(4);
        const QByteArray alphabet = "0123456789\"[]{},:.-eanx ";
        int accepted = 0;
        Models models;
        const QTemporaryDir folder;
        const RecoverySlots files(folder.filePath("state.json"), "other");
        Autosave autosave(files, models.classroom, models.gallery, models.queen.welcome());
        const auto reread = [&](const QString& name, const QByteArray& bytes) {
            const JsonField json = JsonField::parse(bytes);
            if (name.endsWith(".json"))
                autosave.keepAllOf(presentState(json));
            else if (name.endsWith("lesson"))
                readLesson(json, models.classroom.boards().stepCheck(), m_progress);
            else
                QVERIFY(gameIn(fileOf(gameIn(bytes))) == gameIn(bytes));
            ++accepted;
        };
        for (const QString& name : QDir(SOURCE_DIR "/tests/data").entryList({"version-?.*", "*state.json"})) {
            const QByteArray original = sampleFile(name);
            for (int round = 0; round < 1000; ++round) {
                QByteArray bytes = original;
                bytes[static_cast<qsizetype>(random() % bytes.size())] =
                    alphabet[static_cast<qsizetype>(random() % alphabet.size())];
                refusalOf([&] { reread(name, bytes); });
            }
        }
        autosave.saveNow();
        QCOMPARE(autosave.problem(), QString());
        QVERIFY(accepted > 300);
    }

    void whatCannotBeReadBackIsNotWritten()
    {
        Lesson lesson{"Far", {queensStep({}, Task::None, {{}, {{powerOfTen(1000), 1}}, {}, {}, {}, {}})}};
        QVERIFY_THROWS_EXCEPTION(OutputError, fileOf(lesson));
        // Release 1.0 let a lesson grow past its limit.
        lesson.steps.assign(mostLessonSteps + 1, queensStep({}));
        QVERIFY(lessonIn(fileOf(lesson)) == lesson);
    }

    void anOlderEncodingIsNamed()
    {
        const QByteArray bytes = sampleFile("version-1.wythoff-lesson").replace("Sample", "Le\xe7on");
        QVERIFY(refusalOf([&] { lessonIn(bytes); }).contains("save the file as UTF-8"));
    }
};

WYTHOFF_TEST(StoredFilesTest)
#include "StoredFilesTest.moc"
