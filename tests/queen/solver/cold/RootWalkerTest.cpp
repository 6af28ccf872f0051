#include "queen/solver/cold/RootWalker.h"
#include "support/Suite.h"

using namespace wythoff;

class RootWalkerTest : public QObject {
    Q_OBJECT

private slots:
    void rootWalkerAgreesWithSquareRoots()
    {
        for (const int radicand : {5, 8, 104}) {
            for (const int stride : {1, 3}) {
                RootWalker<std::int64_t> small(radicand, 0, stride);
                RootWalker<BigInt> large(radicand, powerOfTen(40), stride);
                for (BigInt n = 0; n < 3000; n += stride, small.advance(), large.advance()) {
                    const BigInt far = n + powerOfTen(40);
                    QVERIFY(big(small.root()) == sqrt(n * n * radicand));
                    QVERIFY(large.root() == sqrt(far * far * radicand));
                }
            }
        }
    }
};

WYTHOFF_TEST(RootWalkerTest)
#include "RootWalkerTest.moc"
