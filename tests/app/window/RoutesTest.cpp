#include "classroom/lesson/ShippedLessons.h"
#include "queen/ui/panels/ChartView.h"
#include "support/GalleryWindow.h"
#include "support/Suite.h"

#include <QJsonDocument>
#include <QRegularExpression>

using namespace wythoff;
using gallery::GalleryWindow;
using gallery::gameNamed;

/// Random routes between pages, files, lessons, editors and restarts. WYTHOFF_SEED picks other runs.
class RoutesTest : public QObject {
    Q_OBJECT

    using Turn = std::pair<const char*, std::function<void()>>;

    std::mt19937 m_random;
    /// Whatever is made holds a number of its own, by which it is looked for.
    QStringList m_made;
    QStringList m_route;

    int below(qsizetype limit) { return static_cast<int>(m_random() % limit); }

    int newNumber()
    {
        m_made << QString::number(7001 + m_made.size());
        return m_made.last().toInt();
    }

    static Lesson mixedLesson()
    {
        const Scene scene{{}, {{5, 4}}, twoPeople, {}, {}, {.hideAnswers = true, .layers = plainLayers}};
        const auto inGallery = [](const char* game, const char* start) {
            return LessonStep{.caption = game,
                              .scene = {{"game", game}, {"start", start}, {"hideAnswers", true}},
                              .task = Task::WinningMove,
                              .page = "gallery"};
        };
        return {"Mixed",
                {inGallery("nim", "3,4,5"), queensStep("Win", Task::WinningMove, scene),
                 inGallery("cram", "2x3"), queensStep("Look", Task::None, scene)}};
    }

    QList<Turn> waysToMake(GalleryWindow& window)
    {
        const auto show = [&window](const char* page) { window.classroom().boards().show(page); };
        return {{"queen's game",
                 [&, show] {
                     show(firstPage);
                     const int x = newNumber();
                     window.game().start({}, {{x, 9}}, twoPeople);
                 }},
                {"formula",
                 [&, show] {
                     show(firstPage);
                     window.game().start(
                         Variant::parse("formula:queen and i < " + QString::number(newNumber())), {{6, 5}},
                         twoPeople);
                 }},
                {"mark",
                 [&, show] {
                     show(firstPage);
                     window.display().cycleMark({newNumber(), 1});
                 }},
                {"set-up",
                 [&, show] {
                     show("gallery");
                     window.gallery().openGame(gameNamed("nim"));
                     if (!window.gallery().setup().isOpen())
                         window.gallery().setup().open();
                     window.gallery().setup().setText({});
                     window.gallery().setup().setText(QString::number(newNumber()) + ",2");
                 }},
                {"step", [&] {
                     if (!window.classroom().boards().front().showsGame())
                         window.classroom().boards().show(firstPage);
                     window.trigger("Add this view as a step");
                     window.player().editTexts([&](Lesson& lesson) {
                         lesson.steps.at(window.player().stepIndex()).caption = QString::number(newNumber());
                     });
                 }}};
    }

    QList<Turn> waysToGo(GalleryWindow& window)
    {
        const auto open = [&window](const QString& path) {
            window.widget().open(path);
            window.settle();
        };
        const auto ifSteps = [&window](const std::function<void(LessonPlayer&)>& act) {
            return [&window, act] {
                if (window.player().step() != nullptr)
                    act(window.player());
            };
        };
        return {
            {"to the queen", [&] { window.widget().showPageNamed(firstPage); }},
            {"to the gallery", [&] { window.widget().showPageNamed("gallery"); }},
            {"a tile",
             [&] {
                 window.widget().showPageNamed("gallery");
                 window.gallery().openGame(gameNamed(below(2) == 0 ? "cram" : "nim"));
             }},
            {"another rule",
             [&] { window.game().setVariant(Variant::parse(below(2) == 0 ? "nim" : "wythoff")); }},
            {"new game", [&] { window.classroom().boards().front().reset(); }},
            {"escape", [&] { window.key(Qt::Key_Escape); }},
            {"cancel the set-up", [&] { window.gallery().setup().cancel(); }},
            {"queen's file", [open] { open(SOURCE_DIR "/tests/data/version-2.wythoff"); }},
            {"gallery's file", [open] { open(SOURCE_DIR "/tests/data/version-1-gallery.wythoff"); }},
            {"lesson file",
             [&] {
                 window.player().open({mixedLesson(), {"/mixed.wythoff-lesson"}});
             }},
            {"shipped lesson", [&] { window.openLesson(shippedLesson("7-cram").value()); }},
            {"challenge", [&] { window.classroom().challenges().start(below(8)); }},
            {"another step",
             ifSteps([this](LessonPlayer& player) { player.turnTo(below(player.stepCount())); })},
            {"a step in the editor",
             ifSteps([this](LessonPlayer& player) { player.showAfresh(below(player.stepCount())); })},
            {"back to the step", ifSteps(&LessonPlayer::returnToStep)},
            {"close the lesson", [&] { window.player().close(); }},
            {"reset", [&] { window.classroom().resetForNextClass(); }},
            {"earlier game",
             [&] {
                 if (const QList<EarlierGame> earlier = window.classroom().earlier().all();
                     !earlier.isEmpty())
                     window.classroom().bringBack(earlier.at(below(earlier.size())));
             }},
            {"present", [&] { window.preferences().setPresenting(!window.preferences().isPresenting()); }},
            {"restart", [&] { window.restart(); }},
            {"--rule", [&] { window.restartWith({.variant = Variant::parse("nim"), .language = "en"}); }},
            {"--game", [&] {
                 window.restartWith(
                     {.language = "en",
                      .game = gallery::SavedPlay{gameNamed("cram"), gameNamed("cram")->read("2x3")}});
             }}};
    }

    static QString leakIn(GalleryWindow& window)
    {
        static const QRegularExpression answer(
            R"(φ|\(\d+, \d+\) is (cold|hot)|(Cold|Hot) square|Move to|A winning move|best play|binary|XOR|primes decide|Winning by)");
        QString text = window.visibleText() + window.widget().windowTitle();
        for (const QWidget* widget : window.widget().findChildren<QWidget*>()) {
            if (widget->isVisible())
                text += widget->accessibleName() + widget->accessibleDescription() + widget->toolTip();
        }
        if (const QRegularExpressionMatch leak = answer.match(text.replace(QChar::Nbsp, ' '));
            leak.hasMatch())
            return text.mid(std::max<qsizetype>(0, leak.capturedStart() - 40), 100);
        // The pictures are drawn from these alone.
        const Snapshot& shot = window.workspace().snapshots().current();
        if (shot.judge || shot.hasColdSquares || shot.hasBeams || shot.grundy || !shot.pointers.empty())
            return "the queen's board";
        const gallery::BoardScene scene = window.view().scene();
        return scene.overlay.tints.empty() && scene.hint.empty() ? QString() : "the gallery's board";
    }

    /// All that shows on the way through the open lesson's steps, and after it.
    static QString everythingInReach(GalleryWindow& window)
    {
        QString seen;
        const auto look = [&] {
            for (const LessonBoard* board : window.classroom().boards().all())
                seen += QJsonDocument(board->work()).toJson();
            seen += window.task().step().caption;
        };
        look();
        for (int step = 0; step < window.player().stepCount(); ++step) {
            window.player().turnTo(step);
            look();
        }
        window.player().close();
        look();
        return seen;
    }

private slots:
    void nothingLeaksAndNothingIsLost_data()
    {
        QTest::addColumn<int>("seed");
        const int first = 10 * qEnvironmentVariableIntValue("WYTHOFF_SEED");
        for (int seed = first; seed < first + testRounds(10); ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void nothingLeaksAndNothingIsLost()
    {
        QFETCH(int, seed);
        m_random.seed(seed);
        m_made.clear();
        m_route.clear();
        GalleryWindow window("nim");
        window.key(Qt::Key_H);
        for (int turn = 0; turn < 60; ++turn) {
            const QList<Turn> ways = below(3) == 0 ? waysToMake(window) : waysToGo(window);
            const Turn& way = ways.at(below(ways.size()));
            const qsizetype made = m_made.size();
            way.second();
            m_route << QString(way.first) + m_made.value(made);
            window.settle();
            const QString leak = leakIn(window) + window.takeError();
            QVERIFY2(leak.isEmpty(),
                     qPrintable(leak + " after " +
                                m_route.last(std::min<qsizetype>(20, m_route.size())).join(", ")));
        }
        window.restart();
        const QList<EarlierGame> earlier = window.classroom().earlier().all();
        QString seen = everythingInReach(window);
        for (const EarlierGame& game : earlier) {
            window.classroom().bringBack(game);
            seen += everythingInReach(window);
        }
        QVERIFY(m_made.size() > 5);
        for (const QString& number : std::as_const(m_made))
            QVERIFY2(seen.contains(number),
                     qPrintable(m_route
                                    .mid(std::max<qsizetype>(
                                        0, m_route.indexOf(QRegularExpression(".*" + number)) - 5))
                                    .join(", ")
                                    .prepend(number + ": ")));
    }
};

WYTHOFF_TEST(RoutesTest)
#include "RoutesTest.moc"
