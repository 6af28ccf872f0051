#include "support/Models.h"
#include "support/Suite.h"

using namespace wythoff;

class LessonPlayerTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Alone<Workspace>> m_models;

    GameModel& game() { return m_models->game(); }
    LessonPlayer& player() { return m_models->classroom().player(); }
    TaskModel& task() { return m_models->classroom().task(); }
    void open(const Lesson& lesson) { player().open({lesson}); }

    static LessonStep stepAt(const Square& queen, Task task = Task::None)
    {
        return queensStep("Look", task,
                          {{}, {queen}, twoPeople, {}, {}, {.hideAnswers = true, .layers = plainLayers}});
    }

private slots:
    void init() { m_models = std::make_unique<Alone<Workspace>>(); }

    void anAnswerComesBetweenItsStepAndTheNext()
    {
        using enum LessonPlayer::Next;
        open({"Two", {stepAt({5, 4}, Task::WinningMove), stepAt({7, 7})}});
        for (const LessonPlayer::Next expected : {Answer, Step, Summary, Nothing}) {
            QCOMPARE(player().next(), expected);
            player().goOn();
        }
        for (const LessonPlayer::Next expected : {Summary, Step, Answer}) {
            player().goBack();
            QCOMPARE(player().next(), expected);
        }
        QVERIFY(!player().canGoBack());
    }

    void aStepKeepsItsMovesUntilTheRestart()
    {
        open({"Two", {stepAt({5, 4}), stepAt({7, 7})}});
        game().play(Move::ofQueen({5, 1}));
        player().goOn();
        QCOMPARE(game().position().queen(), Square(Square{7, 7}));
        QVERIFY(!game().canUndo());
        player().goBack();
        QCOMPARE(game().position().queen(), Square(Square{5, 1}));
        player().goOn();
        player().restart();
        QCOMPARE(player().stepIndex(), 0);
        QCOMPARE(game().position().queen(), Square(Square{5, 4}));
    }

    void closingBringsBackTheGameAndItsAnswers()
    {
        game().start({}, {{20, 21}}, twoPeople);
        game().play(Move::ofQueen({20, 1}));
        const SavedGame before = game().game();
        open({"One", {stepAt({5, 4})}});
        QVERIFY(m_models->display().state().hideAnswers);
        player().close();
        QVERIFY(game().game() == before && m_models->display().state() == DisplayState());
    }

    /// (3, 5), (5, 3), (1, 2) and (2, 1) are cold: OEIS A000201 and A001950.
    void aMoveIsJudgedAndASlipCanBeTriedAgain()
    {
        open({"One", {stepAt({5, 4}, Task::WinningMove)}});
        QCOMPARE(task().answerText().replace(QChar::Nbsp, ' '), "Move to (2, 1) or (5, 3).");
        game().play(Move::ofQueen({4, 4}));
        QVERIFY(!task().isSolved() && task().verdict().retryAt == 0);
        player().tryAgain();
        QCOMPARE(task().verdict().feedback, QString());
        game().play(Move::ofQueen({5, 3}));
        QVERIFY(task().isSolved());
        QCOMPARE(player().next(), LessonPlayer::Next::Summary); // A solved task needs no second solution.
    }

    void aNumberWaitsForCheckAndAChoiceDoesNot()
    {
        std::vector steps{stepAt({1, 1}, Task::TypeNumber), stepAt({1, 1}, Task::Choose)};
        steps[0].number = "1.6";
        steps[1].choices = {"Cold", "Hot"};
        steps[1].rightChoice = 1;
        open({"Two", steps});
        for (const char* reply : {"1.7", "one", "1.618"}) {
            QVERIFY(!task().isSolved());
            task().setTypedNumber(reply);
            QCOMPARE(task().verdict().feedback, QString());
            task().check();
        }
        QVERIFY(task().isSolved());
        player().goOn();
        task().choose(0);
        QVERIFY(!task().isSolved() && task().chosen() == 0);
        task().choose(1);
        QVERIFY(task().isSolved());
        player().goBack();
        QVERIFY(task().isSolved() && task().state().reply == "1.618");
    }
};

WYTHOFF_TEST(LessonPlayerTest)
#include "LessonPlayerTest.moc"
