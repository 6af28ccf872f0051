#include "common/text/Languages.h"
#include "common/text/NumberReader.h"
#include "queen/text/SquareText.h"
#include "support/Checks.h"
#include "support/Suite.h"

using namespace wythoff;

class LanguagesTest : public QObject {
    Q_OBJECT

private slots:
    void everyLanguageTranslatesAndKeepsCoordinatesInOrder()
    {
        Translation translation;
        for (const Language& language : languages()) {
            translation.use(language.code);
            QCOMPARE(Variant().title() == "Wythoff’s game", language.code == "en");
            QCOMPARE(refusalOf([] { readSquare(NumberReader(9), "-1 2"); }).contains("negative:"),
                     language.code == "en");
            QCOMPARE(shortText(Square{3, 5}).startsWith(QChar(0x2066)), language.code == "fa");
        }
        translation.use("en");
        QVERIFY(refusalOf([] { readSquare(NumberReader(9), "1"); }).contains("has 1 number,"));
        QCOMPARE(languageCode("zh-Hans-CN"), "zh_CN");
    }
};

WYTHOFF_TEST(LanguagesTest)
#include "LanguagesTest.moc"
