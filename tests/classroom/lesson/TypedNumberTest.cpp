#include "classroom/lesson/TypedNumber.h"
#include "support/Checks.h"
#include "support/Models.h"
#include "support/Suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace wythoff;

class TypedNumberTest : public QObject {
    Q_OBJECT

private slots:
    /// The pupils' page is held to the same cases. Those without a verdict are refused.
    void judgesWhatPupilsType()
    {
        const QJsonArray cases = QJsonDocument::fromJson(sampleFile("typed-numbers.json")).array();
        QVERIFY(cases.size() > 10);
        for (const QJsonValueConstRef entry : cases) {
            const QJsonObject each = entry.toObject();
            QJsonValue verdict;
            refusalOf(
                [&] { verdict = isExpectedNumber(each["typed"].toString(), each["expected"].toString()); });
            QVERIFY2(verdict == each["isRight"], qPrintable(each["typed"].toString()));
        }
    }

    void whatIsNoNumberOrIsAmbiguousIsRefused()
    {
        QVERIFY(refusalOf([] { isExpectedNumber("1,001", "1001"); }).contains("thousands"));
        QVERIFY(refusalOf([] { isExpectedNumber("ten", "10"); }).contains("ten"));
    }
};

WYTHOFF_TEST(TypedNumberTest)
#include "TypedNumberTest.moc"
