#include "gallery/games/Catalogue.h"
#include "gallery/model/FindingsModel.h"
#include "gallery/model/Narration.h"
#include "gallery/model/PlayJson.h"
#include "support/Models.h"
#include "support/Suite.h"

#include <QAbstractItemModelTester>

namespace wythoff::gallery {

class GalleryModelsTest : public QObject {
    Q_OBJECT

    static QString positionOf(Gallery& gallery) { return textOf(gallery.play().record().board()); }

    static void start(Gallery& gallery, const QString& name, const QString& position)
    {
        gallery.play().load(Record({gameNamed(name), gameNamed(name)->read(position)}));
    }

private slots:
    void version1GameOpensWhole()
    {
        const Record record = readRecord(
            JsonField::parse(readDocumentFile(SOURCE_DIR "/tests/data/version-1-gallery.wythoff")));
        QCOMPARE(textOf(record.board()), "C=D D-B A-D");
        QCOMPARE(textOf(record.board(2)), "C=D D-B A=D");
        QVERIFY(record.players() == (Players{{true, false}}) && record.mover(0) == Side::Right);
        QCOMPARE(std::get<Network>(record.board()).places["C"], QPointF(0.25, 0.75));
        QVERIFY(readRecord(JsonField::parse(fileOf(record.saved()))).saved() == record.saved());
    }

    void theMovesInASumAreAsTypedFromVersion2On()
    {
        QByteArray file = readDocumentFile(SOURCE_DIR "/tests/data/version-2-gallery.wythoff");
        QCOMPARE(textOf(readRecord(JsonField::parse(file)).board()), "1");
        const Record old = readRecord(JsonField::parse(file.replace("\"version\": 2", "\"version\": 1")));
        QCOMPARE(textOf(old.board()), "3");
        QCOMPARE(textOf(readRecord(JsonField::parse(fileOf(old.saved()))).board()), "3");
    }

    void aGameStopsAtTheLastMoveThatCanBeKept()
    {
        Alone<Gallery> gallery;
        gallery.play().load(Record({makeNim(),
                                    makeNim()->read("30000,5"),
                                    {{false, false}},
                                    std::vector(19'999, Move{{0, 1}}),
                                    19'999}));
        QCOMPARE(textOf(gallery.play().record().board(12'345)), "17655,5");
        QVERIFY(gallery.play().play({{0, 1}}));
        QVERIFY(!gallery.play().play({{0, 1}}));
        QVERIFY(gallery.entry().message().contains("at most 20000 moves"));
        const QByteArray file = gallery.document().contents();
        QCOMPARE(textOf(readRecord(JsonField::parse(file)).board()), "10000,5");
        gallery.setup().open();
        gallery.setup().finish();
        QVERIFY(gallery.play().play({{0, 1}}));
        QCOMPARE(positionOf(gallery), "9999,5");
    }

    void aBadFileNamesWhatIsWrong()
    {
        const QByteArray good = readDocumentFile(SOURCE_DIR "/tests/data/version-1-gallery.wythoff");
        const QList<std::array<const char*, 3>> cases{
            {"switching", "chess", "Unknown game"}, {"[3]", "[1]", "Move 2 is illegal"},
            {"[3]", "[9]", "on the board"},         {"[3]", "[]", "Move 2"},
            {"[3]", "[3], [2], [2]", "over"},       {"0.25", "7", "dots"}};
        for (const std::array<const char*, 3>& each : cases) {
            const QString message =
                refusalOf([&] { readRecord(JsonField::parse(QByteArray(good).replace(each[0], each[1]))); });
            QVERIFY2(message.contains(each[2]), qPrintable(message));
        }
    }

    void undoGoesToYourTurnAndThenToTheGameBefore()
    {
        Alone<Gallery> gallery;
        start(gallery, "nim", "3,4,5");
        QVERIFY(gallery.play().play({{0, 3}}));
        QTRY_COMPARE(positionOf(gallery), "0,4,4");
        start(gallery, "coins", gameNamed("coins")->info().starts.front());
        start(gallery, "cram", "2x2");
        gallery.play().undo();
        QCOMPARE(positionOf(gallery), "0,4,4");
        gallery.play().undo();
        QCOMPARE(positionOf(gallery), "3,4,5");
        gallery.play().redo();
        QCOMPARE(positionOf(gallery), "0,4,4");
    }

    void eachGameGoesOnWhereItWasLeft()
    {
        Alone<Gallery> gallery;
        start(gallery, "nim", "3,4,5");
        gallery.play().restart(twoPeople, 0);
        QVERIFY(gallery.play().play({{0, 3}}));
        gallery.openGame(makeCram());
        QVERIFY(!gallery.play().canUndo());
        gallery.openGame(makeNim());
        QCOMPARE(positionOf(gallery), "0,4,5");
    }

    void theHintIsTheMoveThatTheReasonNames()
    {
        Alone<Gallery> gallery;
        for (const char* name : {"mock-turtles", "nim", "moore:2", "piles"}) {
            start(gallery, name, gameNamed(name)->info().starts.front());
            gallery.entry().askHint();
            QTRY_VERIFY(!gallery.entry().scene().hint.empty());
            QVERIFY(gallery.play().reasons().front().text.contains(
                moveText(gallery.play().record().board(), gallery.entry().scene().hint) + '.'));
        }
        start(gallery, "cram", "2x3"); // Three dominoes win, but the lesson speaks of the middle one.
        gallery.entry().askHint();
        QTRY_VERIFY(gallery.entry().scene().hint == moveOn({1, 4}));
        QCOMPARE(gallery.play().reasons().front().overlay.tints.front().spot, 1);
    }

    void savingWhileEditingLeavesTheGamesFileAlone()
    {
        Alone<Gallery> gallery;
        start(gallery, "nim", "3,4,5");
        gallery.document().markSaved({"/game.wythoff"});
        gallery.setup().open();
        QCOMPARE(gallery.document().file().path, QString());
        gallery.document().markSaved({"/edited.wythoff"});
        gallery.setup().cancel();
        QCOMPARE(gallery.document().file().path, "/game.wythoff");
        gallery.setup().open();
        gallery.setup().setText("1,2");
        gallery.setup().finish();
        QCOMPARE(gallery.document().file().path, QString());
    }

    void theComputerSaysWhenItGuesses()
    {
        Alone<Gallery> gallery;
        start(gallery, "cram", "7x7");
        QVERIFY(gallery.play().play(moveOn({0, 1})));
        QTRY_VERIFY(gallery.play().record().length() == 2 && !gallery.play().isSolving());
        QVERIFY(Narration(gallery.play()).standing().contains("not known"));
        QVERIFY(Narration(gallery.play()).standing().contains("guessing"));
    }

    void aCancelledSearchIsNotKnown()
    {
        Alone<Gallery> gallery;
        start(gallery, "cram", "5x6");
        gallery.play().activity().cancel();
        QVERIFY(Narration(gallery.play()).standing().contains("not known"));
    }

    void theReviewNamesTheSlips()
    {
        Alone<Gallery> gallery;
        const QAbstractItemModelTester tester(&gallery.moves());
        start(gallery, "nim", "1,2");
        gallery.play().restart(twoPeople, 0);
        for (const Move& move : {Move{{1, 1}}, Move{{0, 1}}})
            QVERIFY(gallery.play().play(move));
        gallery.play().goTo(0);
        for (const Move& move : {Move{{0, 1}}, Move{{1, 2}}})
            QVERIFY(gallery.play().play(move));
        gallery.moves().review();
        QTRY_COMPARE(gallery.moves().reviewText(), "Slips found: 1.");
        QCOMPARE(rowText(gallery.moves(), 1), "1|Player 1|1 from pile 1|✗ Missed a win: 1 from pile 2");
        QCOMPARE(rowText(gallery.moves(), 2), "2|Player 2|2 from pile 2|");
        gallery.classroom().answers().set(true);
        QCOMPARE(rowText(gallery.moves(), 1), "1|Player 1|1 from pile 1|");
    }

    void findingsAreCountedOrRefused()
    {
        Activity activity;
        FindingsModel findings(activity);
        const QAbstractItemModelTester tester(&findings);
        findings.count(censusNamed("piles"), " 3,100 ");
        QTRY_COMPARE(findings.rowCount(), 2);
        QVERIFY(rowText(findings, 1).contains("173895"));
        findings.count(censusNamed("piles"), "4 101");
        QTRY_VERIFY(findings.refusal().contains("to 100"));
        QCOMPARE(findings.rowCount(), 0);
    }
};

WYTHOFF_TEST(GalleryModelsTest)

} // namespace wythoff::gallery

#include "GalleryModelsTest.moc"
