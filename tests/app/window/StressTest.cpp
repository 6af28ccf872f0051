#include "queen/ui/panels/ChartView.h"
#include "queen/ui/piles/CountersView.h"
#include "support/Suite.h"
#include "support/Window.h"

using namespace wythoff;

/// Thousands of random actions. WYTHOFF_SEED picks another run.
class StressTest : public QObject {
    Q_OBJECT

    std::mt19937_64 m_random{static_cast<std::uint64_t>(qEnvironmentVariableIntValue("WYTHOFF_SEED"))};
    std::map<QString, naive::Game> m_naive;
    int m_computerMoves = 0;

    int below(qsizetype limit) { return static_cast<int>(m_random() % limit); }
    QPoint pointIn(const QWidget* widget) { return {below(widget->width()), below(widget->height())}; }

    Variant randomVariant()
    {
        const QStringList extremes{"nim-ab:1,100", "nim-ab:100,1", "blocking:1000",   "shifted:9,9,4",
                                   "modulo:30,30", "gdwn:99,100",  "imitation:3,100", "custom",
                                   "king",         "r-wythoff"};
        const std::vector<Family> families = catalogue();
        const Variant variant = below(5) == 0 ? Variant::parse(extremes[below(extremes.size())])
                                              : Variant::initial(families[below(std::ssize(families))]);
        return Variant::parse(variant.name(), variant.rules().hasPlainTurns() && below(5) == 0);
    }

    static naive::Game naiveGameOf(const Variant& variant)
    {
        const bool misere = variant.rules().misere;
        if (variant.name() == Variant::parse("king").name())
            return {[](int, int, int i, int j) { return i <= 1 && j <= 1; }, misere};
        if (variant.name() == Variant::parse("r-wythoff").name())
            return {
                [](int x, int y, int i, int j) { return i == j || (j == 0 && x >= y) || (i == 0 && y >= x); },
                misere};
        return naive::Game(variant.name(), misere);
    }

    void playLegalMove(Window& window)
    {
        GameModel& game = window.game();
        const SquareSet options = game.rules().options(game.position(), game.activeQueen());
        if (options.empty() || game.isComputersTurn() || game.position().pawnsDue)
            return;
        const Move move =
            Move::ofQueen(options.at(randomBelow(options.count(), m_random)), game.activeQueen());
        const int cursor = game.history().cursor();
        QVERIFY(game.play(move));
        QVERIFY(game.history().moves().at(cursor) == move);
    }

    /// Where it is free to move, it must.
    void awaitComputer(Window& window)
    {
        GameModel& game = window.game();
        if (!game.isComputersTurn() || game.computer().isWaiting() || window.display().mode() != Mode::Play ||
            (game.heat() == Heat::Unknown && game.solutions().isWorking()))
            return;
        const Position before = game.position();
        QVERIFY(QTest::qWaitFor([&] { return game.position() != before; }, 120'000));
        ++m_computerMoves;
    }

    void playSomeTurns(Window& window)
    {
        GameModel& game = window.game();
        window.display().setMode(Mode::Play);
        if (game.isOver() || !game.players().isComputer[1])
            game.start(Variant(game.variant()), {{100 + below(50), 100 + below(50)}},
                       {{below(2) == 0, true}, static_cast<Skill>(below(4))});
        game.computer().setPaused(false);
        for (int turn = 0; turn < 4; ++turn) {
            playLegalMove(window);
            awaitComputer(window);
        }
    }

    void startSomewhere(Window& window)
    {
        std::vector<Square> queens(below(4) == 0 ? 1 + below(mostQueens) : 1);
        const BigInt limit = powerOfTen(std::array{1, 1, 1, 2, 2, 4, 7, 40, 1000}.at(below(9)));
        for (Square& queen : queens)
            queen = {randomBelow(limit, m_random), randomBelow(limit, m_random)};
        refusalOf([&] {
            window.game().start(Variant(window.game().variant()), queens,
                                {{below(4) == 0, below(2) == 0}, static_cast<Skill>(below(4))}, below(2));
        });
    }

    void act(Window& window)
    {
        static const QStringList keys =
            QString("Left Down Right Up Return Return + - Home H R T Q P S N "
                    "Shift+N K C D A V PgUp PgDown PgDown PgDown Esc Ctrl+Z Ctrl+Y Ctrl+R Ctrl+E "
                    "Ctrl+1 Ctrl+1 Ctrl+1 Ctrl+2 Ctrl+3 Alt+1 Alt+1 Alt+2 Alt+3 "
                    "Alt+4 Alt+5 Alt+6 Ctrl+Shift+R Ctrl+Shift+N")
                .split(' ');
        static const std::vector<Lesson> lessons = shippedLessons();
        QWidget* board = window.board().viewport();
        QWidget* chart = window.widget().findChild<ChartView*>()->viewport();
        QWidget* counters = window.widget().findChild<CountersView*>();
        Classroom& classroom = window.classroom();
        const QList<std::pair<int, std::function<void()>>> actions{
            {40, [&] { playSomeTurns(window); }},
            {243, [&] { window.key(QKeySequence(keys[below(keys.size())])); }},
            {120, [&] { QTest::mouseClick(board, Qt::LeftButton, {}, pointIn(board)); }},
            {120, [&] { playLegalMove(window); }},
            {50,
             [&] {
                 Window::drag(board, pointIn(board), pointIn(board),
                              below(3) == 0 ? Qt::RightButton : Qt::LeftButton);
             }},
            {60, [&] { Window::wheel(board, pointIn(board), below(81) - 40); }},
            {40, [&] { Window::wheel(chart, pointIn(chart), below(81) - 40); }},
            {30, [&] { Window::drag(chart, pointIn(chart), pointIn(chart)); }},
            {30, [&] { QTest::mouseClick(chart, Qt::LeftButton, {}, pointIn(chart)); }},
            {40, [&] { window.game().setVariant(randomVariant()); }},
            {50, [&] { startSomewhere(window); }},
            {20, [&] { window.workspace().activity().cancel(); }},
            {15, [&] { window.workspace().scheduler().resume(); }},
            {40, [&] { window.display().setLayer(static_cast<Layer>(1 << below(9)), below(3) != 0); }},
            {25,
             [&] {
                 window.display().edit(
                     [&](DisplayState& state) { state.chart = static_cast<ChartKind>(below(5)); });
             }},
            {10,
             [&] {
                 window.display().edit([&](DisplayState& state) {
                     state.compared = below(2) == 0 ? std::optional(randomVariant()) : std::nullopt;
                 });
             }},
            {10, [&] { window.display().edit([&](DisplayState& state) { state.litValue = below(5); }); }},
            {8, [&] { classroom.challenges().start(below(20)); }},
            {4, [&] { classroom.player().tryAgain(); }},
            {3, [&] { window.workspace().welcome().show(); }},
            {10, [&] { QTest::mouseClick(counters, Qt::LeftButton, {}, pointIn(counters)); }},
            {8, [&] { window.openLesson(lessons[2 + below(6)]); }},
            {10, [&] { window.player().close(); }},
            {8, [&] { window.widget().open(SOURCE_DIR "/tests/data/version-1.wythoff"); }},
            {3, [&] { window.preferences().setPresenting(!window.preferences().isPresenting()); }},
            {3, [&] { window.restart(); }}};
        int ticket = below(1000);
        for (const auto& action : actions) {
            if ((ticket -= action.first) < 0)
                return action.second();
        }
    }

    void checkNothingIsStale(Window& window)
    {
        GameModel& game = window.game();
        const Snapshot& shown = window.workspace().snapshots().current();
        QVERIFY(shown.variant == game.variant());
        QVERIFY(game.solutions().variant() == game.variant());
        QVERIFY(window.description().startsWith("Queen on " +
                                                fullText(window.workspace().game().position().queen())));

        const Variant& variant = game.variant();
        if (!m_naive.contains(variant.title()))
            m_naive.emplace(variant.title(), naiveGameOf(variant));
        naive::Game& naive = m_naive.at(variant.title());
        const naive::Point probe{below(9), below(9)};
        QCOMPARE(shown.judge.has_value(), window.display().tells(Layer::Verdicts));
        if (naive.onBoard(probe.first, probe.second)) {
            const Heat heat = naive.isCold(probe.first, probe.second) ? Heat::Cold : Heat::Hot;
            QCOMPARE(game.judge().solution().heat({probe.first, probe.second}), heat);
            QCOMPARE(shown.solution->heat({probe.first, probe.second}),
                     window.display().tells(Layer::ColdSquares) ? heat : Heat::Unknown);
            QVERIFY(!shown.grundy || shown.display.askedValue ||
                    shown.grundy->at(probe.first, probe.second) == naive.grundy(probe.first, probe.second));
        }
        for (const Move& win : game.wins().first(1000))
            QVERIFY(game.rules().movement.allows(game.position().queens.at(win.queen), win.to));
        const History& history = game.history();
        for (int index = std::max(0, history.length() - 2); index < history.length(); ++index)
            QVERIFY(!game.rules().objection(history.position(index), history.moves()[index]));
    }

private slots:
    void survivesRandomActions()
    {
        Window window;

        for (int round = 0; round < testRounds(3000) && !QTest::currentTestFailed(); ++round) {
            window.game().computer().setPace(0);
            act(window);
            // The clicker can lead on to a lesson of the gallery, behind which the queen's computer waits.
            window.classroom().boards().show(firstPage);
            QTest::qWait(below(8) == 0 ? 10 : 0);
            if (below(2) == 0) // Otherwise the next action races with the computer.
                awaitComputer(window);
            checkNothingIsStale(window);
        }
        qInfo("The computer was waited for, and moved, %d times.", m_computerMoves);
        QVERIFY(m_computerMoves >= testRounds(200));
    }
};

WYTHOFF_TEST(StressTest)
#include "StressTest.moc"
