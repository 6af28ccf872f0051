#include "Benchmarks.h"
#include "Stalls.h"
#include "queen/ui/board/BoardView.h"
#include "queen/ui/panels/ChartView.h"

#include <QElapsedTimer>
#include <QFile>
#include <QThread>
#include <ctime>
#include <future>
#include <unistd.h>

using namespace wythoff;

namespace {

/// The real views, each as large as a full-HD screen.
struct Views {
    explicit Views(const QString& folder) : preferences(folder + "/frames.ini")
    {
        for (QWidget* view : std::initializer_list<QWidget*>{&board, &chart}) {
            view->resize(1920, 1080);
            view->show();
        }
    }

    void prepare(const QString& rule, const DisplayState& state, const Region& region,
                 const BigInt& chartSide)
    {
        const BigInt middle = region.width() * 3 / 4;
        showScene(workspace, {Variant::parse(rule),
                              {{region.low.x + middle, region.low.y + middle / 2}},
                              {{false, false}},
                              region,
                              chartSide,
                              state});
        finishJobs(workspace.activity());
    }

    Preferences preferences;
    Classroom classroom;
    Workspace workspace{classroom};
    BoardView board{workspace.game(),       workspace.display(),  workspace.snapshots(),
                    workspace.controller(), workspace.messages(), preferences};
    ChartView chart{workspace.display(), workspace.snapshots(), workspace.scheduler(), preferences};
};

double residentMegabytes()
{
    QFile file("/proc/self/statm");
    return file.open(QIODevice::ReadOnly)
               ? file.readAll().split(' ').value(1).toDouble() * getpagesize() / 1e6
               : 0;
}

/// From cancel() until the worker has returned, at its worst over several moments.
double longestCancel(const std::function<void(Progress&)>& work)
{
    double longest = 0;
    for (const int delay : {5, 40, 150, 400}) {
        Progress progress;
        const std::future<void> worker = std::async(std::launch::async, work, std::ref(progress));
        QThread::msleep(delay);
        QElapsedTimer clock;
        clock.start();
        progress.cancel();
        worker.wait();
        longest = std::max(longest, static_cast<double>(clock.nsecsElapsed()) / 1e6);
    }
    return longest;
}

} // namespace

void addFrameBenchmarks(const QString& settingsFolder)
{
    const auto views = std::make_shared<Views>(settingsFolder);
    const auto addBoard = [&](const QString& name, const QString& rule, const DisplayState& state,
                              const Region& region) {
        addBenchmark(
            name, [views] { views->board.viewport()->repaint(); },
            [=] { views->prepare(rule, state, region, 60); });
    };
    addBoard("board16", "wythoff", {}, cornerBox(16));
    const DisplayState everything{.layers = usualLayers | Layer::GoldenLines | Layer::Grundy};
    Progress progress;
    for (const int exponent : {0, 3, 100}) {
        const Square pair =
            Variant().method().solve(0, progress)->pair(exponent == 0 ? BigInt(0) : powerOfTen(exponent));
        for (const int side : {4, 16, 32, 50, 80, 160, 400, 1000, 2200, 4096, 100'000, 100'000'000})
            addBoard(QString("board/pair-1e%1/side-%2").arg(exponent).arg(side), "wythoff", everything,
                     {pair, {pair.x + side - 1, pair.y + side - 1}});
    }
    for (const char* rule : {"gdwn:1,2", "nim-ab:1,2", "blocking:100"}) {
        for (const int side : {100, 2000, 10'000'000})
            addBoard(QString("board/%1/side-%2").arg(rule).arg(side), rule,
                     {.layers = usualLayers | Layer::GoldenLines}, cornerBox(side));
    }

    const auto addChart = [&](const QString& name, const QString& rule, int side) {
        addBenchmark(
            name,
            [views] {
                views->chart.replot();
                views->chart.viewport()->repaint();
            },
            [=] { views->prepare(rule, {}, cornerBox(16), side); });
    };
    // The chart is 1.8 times as wide as high, and then holds about 1.62 points per unit of its height.
    addChart("chart100", "wythoff", 62);
    addChart("chart/wythoff", "wythoff", 6'200'000);
    addChart("chart/gdwn:1,2", "gdwn:1,2", 7'000'000);
}

QString measureResponsiveness(const QString& settingsFolder)
{
    Application application({.language = "en"}, settingsFolder + "/window.ini",
                            settingsFolder + "/state.json");
    application.window().setWindowState({});
    application.window().resize(1920, 1080);
    runEventLoop(300);

    double cancel = longestCancel([](Progress& progress) {
        const GrundyTable table(Variant::parse("gdwn:2,3").rules().movement, 4096, 4096, progress);
    });
    for (const char* rule : {"gdwn:2,3", "blocking:1000", "nim-ab:1,100"}) {
        const Method method = Variant::parse(rule).method();
        cancel = std::max(cancel, longestCancel([&](Progress& progress) {
                              method.solve(method.limit(windowLimits), progress);
                          }));
    }

    auto* board = application.window().findChild<BoardView*>();
    const auto pan = [&](int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            board->navigate([](Viewport& viewport) { viewport.pan({-13, 21}); });
            runEventLoop(0);
        }
        return residentMegabytes();
    };
    const double before = pan(500);
    const double after = pan(3000);
    runEventLoop(1000);
    const std::clock_t idleFrom = std::clock();
    runEventLoop(3000);
    const double idle = 1000.0 * static_cast<double>(std::clock() - idleFrom) / CLOCKS_PER_SEC;

    return measureStalls(application, settingsFolder) +
           QString("| Longest time from Cancel until the work has stopped | %1 ms |\n"
                   "| Growth of memory over 3,000 frames of panning | %2 MB |\n"
                   "| Processor time of an idle window over 3 s | %3 ms |\n")
               .arg(cancel, 0, 'f', 0)
               .arg(after - before, 0, 'f', 1)
               .arg(idle, 0, 'f', 1);
}
