#include "queen/io/Document.h"
#include "support/Checks.h"
#include "support/Suite.h"

#include <QFile>
#include <QJsonDocument>

using namespace wythoff;

class DocumentTest : public QObject {
    Q_OBJECT

    Progress m_progress;

    static QByteArray sample(const QString& name)
    {
        QFile file(SOURCE_DIR "/tests/data/" + name);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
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
            QVERIFY(parseDocument(serialise(game), m_progress) == Document(game));
        }
        game.history.moveCursor(1);
        QVERIFY(parseDocument(serialise(game), m_progress) == Document(game));
    }

    void version1GameOpensWhole()
    {
        const SavedGame game = std::get<SavedGame>(parseDocument(sample("version-1.wythoff"), m_progress));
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
        const Lesson lesson = std::get<Lesson>(parseDocument(sample("version-1.wythoff-lesson"), m_progress));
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
        QVERIFY(
            lesson ==
            (Lesson{"Sample", {{"<b>Plain</b> text", scene, Task::MarkCold}, {"Defaults", {}, Task::None}}}));
        QVERIFY(parseDocument(serialise(lesson), m_progress) == Document(lesson));
    }

    void version1StateOpensWhole()
    {
        const LastState state =
            std::get<LastState>(parseDocument(sample("version-1-state.json"), m_progress));
        QCOMPARE(state.game.history.current().queen(), Square(Square{10, 6}));
        QVERIFY(state.scene.display.hideAnswers);
        QVERIFY(state.lessonEdited);
        QCOMPARE(state.shownLayers, usualLayers | Layer::Grundy);
        QCOMPARE(state.lesson->steps.at(state.lessonStep).caption, "Second");
        QCOMPARE(state.lessonPath, "mine.wythoff-lesson");
        QVERIFY(parseDocument(serialise(state), m_progress) == Document(state));
    }

    void version2GameOpensWhole()
    {
        const SavedGame game = std::get<SavedGame>(parseDocument(sample("version-2.wythoff"), m_progress));
        QVERIFY(game.match == (Match{{"Owls", "<b>Foxes"}, {2, 1}}));
        QCOMPARE(matchScore(game), (std::array{2, 2}));
        QVERIFY(parseDocument(serialise(game), m_progress) == Document(game));
    }

    void version2LessonOpensWhole()
    {
        Scene scene;
        scene.display = {.panel = Panel::Digits,
                         .subject = ShownPart::BoardAndPiles,
                         .listedPairs = 8,
                         .askedValue = Square{3, 2}};
        const Lesson lesson{"Sample",
                            {{"Type", scene, Task::TypeNumber, "For the teacher", "For the class", "1.6"},
                             {"Choose", {}, Task::Choose, {}, {}, {}, {"Left", "Down", "Diagonal"}, 2}},
                            "One line\nAnother"};
        QVERIFY(parseDocument(sample("version-2.wythoff-lesson"), m_progress) == Document(lesson));
        QVERIFY(parseDocument(serialise(lesson), m_progress) == Document(lesson));
    }

    void version2StateOpensWhole()
    {
        const LastState state =
            std::get<LastState>(parseDocument(sample("version-2-state.json"), m_progress));
        const LessonProgress& kept = state.lessonProgress;
        QVERIFY(state.showsWelcome && kept.isAtSummary);
        QCOMPARE(state.game.match.names[0], "Owls");
        QCOMPARE(state.lesson->id, "sample");
        QVERIFY(kept.task == (TaskState{"17", true, false}));
        QCOMPARE(kept.before->game.variant.name(), "nim");
        QVERIFY(kept.work.at(0).task.isAnswerShown);
        QVERIFY(kept.work.at(0).situation.scene.display.marks.contains({1, 2}));
        QVERIFY(parseDocument(serialise(state), m_progress) == Document(state));
    }

    void aStateKnowsItsFiles()
    {
        const LastState state =
            std::get<LastState>(parseDocument(sample("version-1-state-with-files.json"), m_progress));
        QCOMPARE(state.lessonPath, "/lessons/mine.wythoff-lesson");
        QCOMPARE(state.lessonChecksum, QString(64, u'a'));
        QCOMPARE(state.gameFile.path, "/games/mine.wythoff");
        QCOMPARE(state.gameFile.checksum, QString(64, u'b'));
        QVERIFY(parseDocument(serialise(state), m_progress) == Document(state));
    }

    void namesWhatIsWrong()
    {
        const QByteArray good = sample("version-1.wythoff");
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
        for (const auto& each : cases) {
            const QString message = refusalOf([&] { parseDocument(each.first, m_progress); });
            QVERIFY2(message.contains(each.second), qPrintable(each.second + ": " + message));
        }
        QVERIFY(parseDocument("\xef\xbb\xbf" + with("\n", "\r\n"), m_progress) ==
                parseDocument(good, m_progress));
    }

    void mangledFilesAreReadOrRefused()
    {
        std::mt19937 random(4);
        const QByteArray alphabet = "0123456789\"[]{},:.-eanx ";
        int accepted = 0;
        for (const char* name : {"version-1.wythoff", "version-1.wythoff-lesson", "version-1-state.json",
                                 "version-2.wythoff", "version-2.wythoff-lesson", "version-2-state.json"}) {
            const QByteArray original = sample(name);
            for (int round = 0; round < 2000; ++round) {
                QByteArray bytes = original;
                bytes[static_cast<qsizetype>(random() % bytes.size())] =
                    alphabet[static_cast<qsizetype>(random() % alphabet.size())];
                std::optional<Document> document;
                refusalOf([&] { document = parseDocument(bytes, m_progress); });
                QVERIFY(!document || parseDocument(serialise(*document), m_progress) == *document);
                accepted += document ? 1 : 0;
            }
        }
        QVERIFY(accepted > 300);
    }

    void whatCannotBeReadBackIsNotWritten()
    {
        Lesson lesson{"Far", {{"", {}}}};
        lesson.steps[0].scene.queens = {{powerOfTen(1000), 1}};
        QVERIFY_THROWS_EXCEPTION(OutputError, fileContents(lesson));
        // Release 1.0 let a lesson grow past its limit.
        lesson.steps.assign(mostLessonSteps + 1, {"", {}});
        QVERIFY(parseDocument(fileContents(lesson), m_progress) == Document(lesson));
    }

    void anOlderEncodingIsNamed()
    {
        const QByteArray bytes = sample("version-1.wythoff-lesson").replace("Sample", "Le\xe7on");
        QVERIFY(refusalOf([&] { parseDocument(bytes, m_progress); }).contains("save the file as UTF-8"));
    }
};

WYTHOFF_TEST(DocumentTest)
#include "DocumentTest.moc"
