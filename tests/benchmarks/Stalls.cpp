#include "Stalls.h"

#include "common/files/AtomicFile.h"
#include "gallery/games/Catalogue.h"
#include "gallery/model/PlayJson.h"
#include "queen/io/SceneJson.h"

#include <QAction>
#include <QDialog>
#include <QElapsedTimer>
#include <QEventLoop>

using namespace wythoff;

namespace {

/// Keeps the longest time for which any of its actions, or the work that follows, held up the window.
class Stopwatch {
public:
    explicit Stopwatch(Application& application) : m_application(application) {}

    void time(const QString& name, const std::function<void()>& action)
    {
        QElapsedTimer clock;
        qint64 longest = 0;
        QTimer heartbeat;
        QObject::connect(&heartbeat, &QTimer::timeout, [&] { longest = std::max(longest, clock.restart()); });
        heartbeat.start(1);
        clock.start();
        action();
        for (int round = 0; round < 2; ++round) { // The pause lets the state be saved, and the computer move.
            finishJobs(m_application.workspace().activity());
            finishJobs(m_application.gallery().play().activity());
            runEventLoop(400);
        }
        qInfo("longest stall, %s: %lld ms", qPrintable(name), longest);
        m_longest = std::max(m_longest, longest);
    }

    void timeScene(const Scene& scene)
    {
        time(scene.variant.name(), [&] { showScene(m_application.workspace(), scene); });
    }

    void timeOpening(const QString& path, const QByteArray& contents)
    {
        writeAtomically(path, contents);
        time(path.section('/', -1), [&] { m_application.window().open(path); });
    }

    /// Of the menu entry with that text.
    void timeDialog(const QString& text)
    {
        MainWindow& window = m_application.window();
        const QList<QAction*> actions = window.actions();
        time(text, [&] {
            (*std::find_if(actions.begin(), actions.end(), [&](const QAction* action) {
                return action->iconText() == text;
            }))->trigger();
        });
        qDeleteAll(window.findChildren<QDialog*>());
    }

    /// For all that was timed since the last row.
    QString row(const char* what)
    {
        return QString("| %1 | %2 ms |\n").arg(what).arg(std::exchange(m_longest, 0));
    }

private:
    Application& m_application;
    qint64 m_longest = 0;
};

Scene sceneOf(const char* rule, const BigInt& side, const DisplayState& state = {})
{
    return {Variant::parse(rule), {{side - 1, side - 7}}, {}, cornerBox(side), {}, state};
}

void timeHeavyJobs(Stopwatch& watch)
{
    const DisplayState grundy{.layers = usualLayers | Layer::Grundy, .litValue = 5};
    for (const Scene& scene :
         {sceneOf("gdwn:1,2", 10'000'000), sceneOf("wythoff", 4096, grundy),
          sceneOf("gdwn:2,3", 4096, grundy), sceneOf("blocking:1000", 4096),
          sceneOf("imitation:3,100", 5'000'000, {.panel = Panel::Why}),
          sceneOf("nim-ab:1,2", powerOfTen(999)), sceneOf("nim-ab:1,100", powerOfTen(999)),
          sceneOf("wythoff", 170, {.panel = Panel::Graph})})
        watch.timeScene(scene);
}

void timeRichPositions(Stopwatch& watch, Workspace& workspace)
{
    for (const auto& [rule, queen] : {std::pair{"formula:i+j > 3000", Square{4000, 4000}},
                                      {"formula:(i+j)%2 == 1", {400, 401}},
                                      {"st-wythoff", {4000, 3990}}}) {
        watch.timeScene({Variant::parse(rule), {queen}, {{false, false}}, {}, {}, {}});
        for (const Panel panel : {Panel::Why, Panel::Graph, Panel::Table})
            watch.time("another tab", [&] { workspace.display().setPanel(panel); });
        watch.time("a move", [&] { workspace.game().play(workspace.game().wins().first(1).at(0)); });
    }
    showScene(workspace, {});
}

void timeLists(Stopwatch& watch, Application& application, const QString& folder)
{
    QByteArray list;
    for (int row = 0; row < 100'000; ++row)
        list += QByteArray::number(row) + ',' + QByteArray::number(3 * row) + '\n';
    watch.timeOpening(folder + "/list.csv", list);
    watch.timeOpening(folder + "/long-name.csv", QByteArray(200'000, 'a') + ",3,5\n");
    qDeleteAll(application.window().findChildren<QDialog*>("AnswersDialog"));
}

QByteArray lessonFile(const Lesson& lesson)
{
    return fileOf(lessonFormat, lessonVersion, toJson(lesson), [](const JsonField&) {});
}

void timeLessons(Stopwatch& watch, Application& application, const QString& folder)
{
    LessonPlayer& lesson = application.classroom().player();
    for (const auto& [rule, steps] : {std::pair{"e-wythoff", 200}, {"wythoff", mostLessonSteps}}) {
        const LessonStep step{"Win", toJson(sceneOf(rule, 16)), Task::WinningMove};
        watch.timeOpening(folder + '/' + rule + ".wythoff-lesson",
                          lessonFile({rule, std::vector(steps, step)}));
        watch.time("the next step", [&] { lesson.turnTo(1); });
        watch.time("saving", [&] { application.window().save(application.classroom().document(), false); });
        watch.timeDialog("Lesson plan");
        watch.timeDialog("Pupils’ sheet");
    }
    watch.timeOpening(folder + "/lines.wythoff-lesson",
                      lessonFile({"Lines", {{QString("a\n").repeated(4999), toJson(Scene())}}}));
    lesson.close();
}

void timeGalleryGames(Stopwatch& watch, gallery::Gallery& gallery, const QString& folder)
{
    using namespace gallery;
    const auto timeGame = [&](const SavedPlay& play, const gallery::Move& move) {
        watch.timeOpening(folder + '/' + play.game->name() + ".wythoff", fileOf(play));
        watch.time("a hint", [&] { gallery.entry().askHint(); });
        watch.time("a move", [&] { gallery.play().play(move); });
        watch.time("undo", [&] { gallery.play().undo(); });
        watch.timeDialog("New game");
        watch.time("edit", [&] { gallery.setup().open(); });
        gallery.setup().cancel();
    };
    const GamePtr switching = gameNamed("switching");
    timeGame({switching, switching->read(QString("A-C C-B ").repeated(1000)), {{false, false}}}, {{0}});
    const gallery::Move takeOne{{0, 1}};
    timeGame({makeNim(),
              makeNim()->read(QString("10^999 ").repeated(40)),
              {{false, false}},
              std::vector(19'999, takeOne),
              19'999},
             takeOne);
    watch.timeDialog("Earlier games");
    watch.timeDialog("Challenges");
}

} // namespace

void runEventLoop(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

void finishJobs(const Activity& activity)
{
    do
        runEventLoop(20);
    while (!activity.isIdle());
}

QString measureStalls(Application& application, const QString& folder)
{
    Stopwatch watch(application);
    timeHeavyJobs(watch);
    QString rows = watch.row("Longest pause of the window during the heaviest jobs");
    timeRichPositions(watch, application.workspace());
    rows += watch.row("The same in positions with up to millions of winning moves");
    timeLists(watch, application, folder);
    rows += watch.row("The same for the largest lists");
    timeLessons(watch, application, folder);
    rows += watch.row("The same for the largest lessons");
    timeGalleryGames(watch, application.gallery(), folder);
    return rows + watch.row("The same for the largest games of the gallery");
}
