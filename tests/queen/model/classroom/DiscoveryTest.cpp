#include "support/Models.h"
#include "support/Suite.h"

using namespace wythoff;

class DiscoveryTest : public QObject {
    Q_OBJECT

private slots:
    void checkShowsOnlyTheWrongMarks()
    {
        Alone<Workspace> workspace;
        Discovery& discovery = workspace.discovery();
        for (const Square& square :
             {Square{1, 2}, Square{2, 3}, Square{3, 5}, Square{3, 5}, Square{4, 4}, Square{4, 4}})
            discovery.cycleMark(square);
        QVERIFY(discovery.checkMarks().contains("is not cold"));
        QCOMPARE(discovery.wrongMarks(), std::vector<Square>({{2, 3}, {3, 5}}));
        QVERIFY(discovery.proofs() == std::vector<Drawing>({{{2, 3}, {1, 2}}}));
        discovery.cycleMark({3, 5});
        QVERIFY(discovery.wrongMarks().empty());
    }
};

WYTHOFF_TEST(DiscoveryTest)
#include "DiscoveryTest.moc"
