#include "common/jobs/Job.h"
#include "support/Suite.h"

#include <QSignalSpy>
#include <future>
#include <thread>

using namespace wythoff;

class JobTest : public QObject {
    Q_OBJECT

private slots:
    void aNewerRunSupersedesTheOlder()
    {
        Activity activity;
        Job job(activity);
        QList<int> delivered;
        std::promise<void> began;
        std::promise<void> mayEnd;
        job.start(
            "old",
            [&began, end = mayEnd.get_future().share()](Progress&) {
                began.set_value();
                end.wait();
                return 1;
            },
            [&](int result) { delivered << result; });
        began.get_future().wait();
        job.start(
            "new", [](Progress&) { return 2; }, [&](int result) { delivered << result; });
        const bool ended = QTest::qWaitFor([&] { return activity.isIdle(); });
        mayEnd.set_value();
        job.wait();
        QCoreApplication::processEvents();
        QVERIFY(ended);
        QCOMPARE(delivered, QList{2});
    }

    void aFailureNamesItsCause()
    {
        Activity activity;
        Job job(activity);
        const QSignalSpy failed(&activity, &Activity::failed);
        job.start(
            "failing", [](Progress&) -> int { throw OutOfMemory(5e9); }, [](int) {});
        QTRY_COMPARE(failed.size(), 1);
        QVERIFY(failed[0][0].toString().contains("5000 MB"));
    }

    void progressArrivesAndCancelStopsTheWork()
    {
        Activity activity;
        Job job(activity);
        double seen = 0;
        bool delivered = false;
        connect(&activity, &Activity::changed, &job, [&] { seen = std::max(seen, job.fraction()); });
        const QSignalSpy abandoned(&job, &Job::abandoned);
        const QSignalSpy failed(&activity, &Activity::failed);
        job.start(
            "endless",
            [](Progress& progress) -> int {
                for (;; std::this_thread::yield())
                    progress.report(0.5);
            },
            [&](int) { delivered = true; });
        QTRY_COMPARE(seen, 0.5);
        QCOMPARE(activity.current(), &job);
        activity.cancel();
        job.wait();
        QCOMPARE(abandoned.size(), 1);
        QCOMPARE(failed.size(), 0);
        QVERIFY(!delivered);
    }
};

WYTHOFF_TEST(JobTest)
#include "JobTest.moc"
