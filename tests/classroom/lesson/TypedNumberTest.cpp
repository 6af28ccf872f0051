#include "classroom/lesson/TypedNumber.h"
#include "support/Checks.h"
#include "support/Suite.h"

using namespace wythoff;

class TypedNumberTest : public QObject {
    Q_OBJECT

private slots:
    void judgesWhatPupilsType_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<bool>("isRight");
        const QList<std::tuple<QString, QString, bool>> rows{
            {" 18 ", "18", true},   {"۱۸", "18", true},    {"１８", "18", true},    {"18.0", "18", true},
            {"18.4", "18", false},  {"-18", "18", false},  {"−3", "-3", true},      {"1,6", "1.6", true},
            {"1,618", "1.6", true}, {"1.55", "1.6", true}, {"1.549", "1.6", false}, {"1.65", "1.6", false},
            {"16", "1.6", false},   {".5", "0.5", true},   {"1.6", "1.62", false}};
        for (const auto& row : rows)
            QTest::newRow(qPrintable(std::get<0>(row) + " for " + std::get<1>(row)))
                << std::get<0>(row) << std::get<1>(row) << std::get<2>(row);
    }

    void judgesWhatPupilsType()
    {
        QFETCH(QString, typed);
        QFETCH(QString, expected);
        QTEST(isExpectedNumber(typed, expected), "isRight");
    }

    void whatIsNoNumberOrIsAmbiguousIsRefused()
    {
        QVERIFY(refusalOf([] { isExpectedNumber("1,001", "1001"); }).contains("thousands"));
        QVERIFY(refusalOf([] { isExpectedNumber("ten", "10"); }).contains("ten"));
    }
};

WYTHOFF_TEST(TypedNumberTest)
#include "TypedNumberTest.moc"
