#include "queen/solver/grundy/GrundyRows.h"
#include "queen/solver/grundy/GrundyTable.h"
#include "queen/solver/grundy/ValueScan.h"
#include "support/Checks.h"
#include "support/Suite.h"

using namespace wythoff;

class GrundyRowsTest : public QObject {
    Q_OBJECT

    Progress m_progress;

private slots:
    void theRowsAgreeWithTheTable()
    {
        const GrundyRows rows(0, 24, m_progress);
        const GrundyTable table(Movement::queen(), 16'000, 25, m_progress);
        for (int y = 0; y < table.height(); ++y) {
            for (int x = 0; x < table.width(); ++x)
                QCOMPARE(std::max(x, y) + rows.offsetAt(Cell{x, y}), table.at(x, y));
            QVERIFY(rows.at({y, 15'999}) == table.at(15'999, y));
            const AdditivePeriod seen = observePeriod(table, y).value();
            QCOMPARE(rows.periodOf(y).length, seen.period);
            QCOMPARE(rows.periodOf(y).start, seen.start);
        }
    }

    // The figures are those of a separate program.
    void thePeriodsDoubleAtTheKnownRows()
    {
        const GrundyRows rows(0, 70, m_progress);
        const QList<int> first{1, 3, 3, 6, 12, 24, 12, 24, 24, 24, 24};
        QList<int> doublings;
        for (int row = 0, longest = 24; row <= 70; ++row) {
            const int period = rows.periodOf(row).length;
            QCOMPARE(period, first.value(row, period));
            if (std::exchange(longest, std::max(longest, period)) < period)
                doublings << row;
        }
        QCOMPARE(doublings, QList({11, 13, 16, 18, 21, 44, 68}));
    }

    // Row 1 begins 1, 2, 0, and 10^100 leaves 1 when divided by 3.
    void aFarValueFollowsFromThePeriod()
    {
        QVERIFY(GrundyRows(1, 1, m_progress).at({powerOfTen(100), 1}) == powerOfTen(100) + 1);
    }

    void aValuesSquaresAgreeWithTheTable()
    {
        const GrundyTable table(Movement::queen(), 1000, 1000, m_progress);
        for (const int value : {0, 1, 2, 17, highestScannedValue}) {
            const std::vector<std::uint32_t> rows = rowsOfGrundyValue(value, 450, m_progress);
            for (int x = 0; x <= 450; ++x)
                QCOMPARE(table.at(x, rows.at(x)), value);
        }
    }
};

WYTHOFF_TEST(GrundyRowsTest)
#include "GrundyRowsTest.moc"
