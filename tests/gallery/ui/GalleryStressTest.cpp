#include "classroom/lesson/ShippedLessons.h"
#include "support/GalleryWindow.h"
#include "support/Suite.h"

namespace wythoff::gallery {

class GalleryStressTest : public QObject {
    Q_OBJECT

    std::mt19937 m_random{static_cast<unsigned>(qEnvironmentVariableIntValue("WYTHOFF_SEED"))};

    int below(qsizetype limit) { return static_cast<int>(m_random() % limit); }

    /// Returns how many moves the computer made.
    int playATurn(GalleryWindow& window)
    {
        const Record& record = window.record();
        if (!window.play().isPersonsTurn() || window.gallery().showsTiles() ||
            window.gallery().setup().isOpen())
            return 0;
        const int cursor = record.cursor();
        window.play().play(record.game().choose(
            record.board(), record.game().moves(record.board(), record.mover(), 100), m_random()));
        window.rest();
        return record.cursor() - cursor - 1;
    }

private slots:
    void survivesRandomActions()
    {
        const QStringList keys =
            QString("Left Down Right Up Home End Return Return Shift+Return M M T H W A E PgUp PgDown PgDown "
                    "Esc Ctrl+Z Ctrl+Y Ctrl+Shift+N Alt+1 Alt+2 Alt+2 D Shift+D Ctrl+C Ctrl+V B")
                .split(' ');
        const std::vector<GamePtr> games = allGames();
        GalleryWindow window("nim");
        int computersMoves = 0;
        for (int round = 0; round < testRounds(1500); ++round) {
            BoardView* view = &window.view();
            const auto point = [&] { return QPoint(below(view->width()), below(view->height())); };
            const GamePtr& game = games[below(std::ssize(games))];
            const QList<std::pair<int, std::function<void()>>> actions{
                {300, [&] { window.key(QKeySequence(keys[below(keys.size())])); }},
                {250,
                 [&] {
                     QTest::mouseClick(view, below(5) == 0 ? Qt::RightButton : Qt::LeftButton, {}, point());
                 }},
                {80, [&] { Window::drag(view, point(), point()); }},
                {220, [&] { computersMoves += playATurn(window); }},
                {60, [&] { window.play().start(game, game->read(game->info().starts[below(3)])); }},
                {20,
                 [&] {
                     window.play().restart({{false, below(3) != 0}}, below(2));
                 }},
                {20,
                 [&] {
                     window.gallery().setup().isOpen() ? window.gallery().setup().finish()
                                                       : window.gallery().moves().review();
                 }},
                {15, [&] { window.play().activity().cancel(); }},
                {10, [&] { window.play().goTo(below(window.record().length() + 1)); }},
                {8, [&] { window.openLesson(shippedLessons().at((8 + below(4)) % 10)); }},
                {8, [&] { window.widget().showPageNamed(firstPage); }},
                {6, [&] { window.preferences().setPresenting(!window.preferences().isPresenting()); }},
                {3, [&] { window.restart(); }}};
            int ticket = below(1000);
            std::find_if(actions.begin(), actions.end(), [&](const auto& action) {
                return (ticket -= action.first) < 0;
            })->second();
            if (&window.classroom().boards().front() != &window.gallery())
                window.widget().showPageNamed("gallery");
            QTest::qWait(0);
            for (const Move& move : window.play().analysis().best.at(indexOf(window.record().mover())))
                QVERIFY(window.record().judge(move).isLegal());
            QVERIFY(Record(window.record().saved()).board() == window.record().board());
            QCOMPARE(window.takeError(), QString());
        }
        qInfo("The computer was waited for, and moved, %d times.", computersMoves);
        QVERIFY(computersMoves >= testRounds(30));
    }
};

WYTHOFF_TEST(GalleryStressTest)

} // namespace wythoff::gallery

#include "GalleryStressTest.moc"
