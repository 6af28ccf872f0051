#include "support/Checks.h"
#include "support/Mutations.h"
#include "support/Suite.h"

using namespace wythoff;

class VariantTest : public QObject {
    Q_OBJECT

    std::mt19937 m_random{3};

private slots:
    void readsRuleNames()
    {
        QCOMPARE(Variant::parse(" GDWN:2, 4 ").name(), "gdwn:2,4");
        QCOMPARE(Variant::parse("Custom:LEAP=3/2:slide=3/1,1/1,1/3").name(), "custom:slide=1/1,1/3:leap=2/3");
        const QMap<QString, QString> causes{{"chess", "Unknown rule"},
                                            {"gdwn:2,2", "less than q"},
                                            {"gdwn:1", "gdwn:p,q"},
                                            {"nim:1", "Wrong number"},
                                            {"m-wythoff:101", "from 1 to 100"},
                                            {"blocking:0", "from 1 to 1000"},
                                            {"shifted:1,2,2", "less than p"},
                                            {"custom:slide=0/0", "no slide or leap"},
                                            {"custom:slide=97/97,89/89", "common multiple"}};
        for (auto entry = causes.begin(); entry != causes.end(); ++entry)
            QVERIFY2(refusalOf([&] { Variant::parse(entry.key()); }).contains(entry.value()),
                     qPrintable(entry.key()));
        QVERIFY(refusalOf([] { Variant::parse("blocking:2", true); }).contains("Misère"));
    }

    void mangledRuleNamesAreReadOrRefused()
    {
        int accepted = 0;
        for (int round = 0; round < 5000; ++round) {
            refusalOf([&] {
                const Variant variant =
                    Variant::parse(round % 2 == 0 ? "gdwn:" + mutated("1,2", m_random)
                                                  : "custom:slide=" + mutated("1/1,2/3", m_random));
                QVERIFY(Variant::parse(variant.name()) == variant);
                ++accepted;
            });
        }
        QVERIFY(accepted > 100);
    }
};

WYTHOFF_TEST(VariantTest)
#include "VariantTest.moc"
