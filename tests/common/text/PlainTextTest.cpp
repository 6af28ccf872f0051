#include "common/text/PlainText.h"
#include "support/Suite.h"

using namespace wythoff;

class PlainTextTest : public QObject {
    Q_OBJECT

private slots:
    void formulasStayOnOneLine()
    {
        QCOMPARE(withUnbrokenFormulas("so y/x = φ at (3, 5)"), "so y/\u2060x\u00a0=\u00a0φ at (3,\u00a05)");
    }

    void aCaptionRunsOnFromItsHundredthLine()
    {
        QCOMPARE(captionToShow(QString("a\r\n").repeated(300)),
                 QString("a\n").repeated(99) + QString("a ").repeated(201));
    }

    void otherSlashesAreLeftAlone()
    {
        const QString text = "</b> and/or example.org/wythoff";
        QCOMPARE(withUnbrokenFormulas(text), text);
    }
};

WYTHOFF_TEST(PlainTextTest)
#include "PlainTextTest.moc"
