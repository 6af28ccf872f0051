#include "support/Checks.h"
#include "support/Suite.h"

using namespace wythoff;

class MethodTest : public QObject {
    Q_OBJECT

private slots:
    void solversStopWhenCancelled()
    {
        for (const char* rule : {"gdwn:1,2", "blocking:4", "imitation:1,2"}) {
            Progress progress([&progress](double) { progress.cancel(); });
            QVERIFY_THROWS_EXCEPTION(Cancelled, Variant::parse(rule).method().solve(10'000, progress));
        }
        Progress progress([&progress](double) { progress.cancel(); });
        QVERIFY_THROWS_EXCEPTION(Cancelled, GrundyTable(Movement::queen(), 2048, 2048, progress));
        QVERIFY_THROWS_EXCEPTION(OutOfMemory, requireMemory(1e18));
    }
};

WYTHOFF_TEST(MethodTest)
#include "MethodTest.moc"
