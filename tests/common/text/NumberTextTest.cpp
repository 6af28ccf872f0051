#include "common/text/NumberText.h"
#include "support/Suite.h"

using namespace wythoff;

class NumberTextTest : public QObject {
    Q_OBJECT

private slots:
    void shortensLongNumbers()
    {
        QCOMPARE(shortText(powerOfTen(12)), "1000000000000");
        QCOMPARE(shortText(BigInt(3 * powerOfTen(50) - 1)), "3·10⁵⁰−1");
        QCOMPARE(shortText(BigInt(powerOfTen(100) - 2)), "10¹⁰⁰−2");
        QCOMPARE(shortText(BigInt("1618033988749894848204586834365")), "1.618…4365·10³⁰");
        QCOMPARE(ratioText(5, 3, 6), "1.666667");
    }
};

WYTHOFF_TEST(NumberTextTest)
#include "NumberTextTest.moc"
