#include "support/Program.h"
#include "support/Suite.h"
#include "support/Window.h"

#include <QClipboard>
#include <QInputDialog>
#include <QSvgRenderer>

using namespace wythoff;

class ExportActionsTest : public QObject {
    Q_OBJECT

private slots:
    void everyFigureGoesToEveryKindOfFile()
    {
        Window window;
        window.workspace().lesson().open({"Lesson", {{"Its caption", {}}}});
        const QMap<QString, QString> signatures{{"png", "PNG"}, {"svg", ">Its caption<"}, {"pdf", "%PDF"}};
        for (const char* figure : {"Board", "Chart", "Move graph"}) {
            for (const QString& ending : signatures.keys()) {
                const QString name = figure + ('.' + ending);
                window.expectFileDialog(window.path(name));
                window.trigger(figure, "Export");
                QTRY_VERIFY_WITH_TIMEOUT(window.visibleText().contains("Saved " + name), 60'000);
                QVERIFY2(contents(window.path(name)).contains(signatures[ending]), qPrintable(name));
            }
            QVERIFY(QSvgRenderer(window.path(figure + QString(".svg"))).isValid());
        }
    }

    void theCopiedBoardIsTheBoardOnScreen()
    {
        Window window;
        window.trigger("Board", "Copy as a picture");
        const QImage image = QApplication::clipboard()->image();
        QCOMPARE(image.size(), window.board().viewport()->size() * 2);
        QCOMPARE(image.pixelColor(window.at({3, 5}) * 2), Theme::light().cold);
    }

    void theTableHoldsOnlyWhatIsShown()
    {
        Window window({.hideAnswers = true});
        window.trigger("Table of cold positions");
        QVERIFY(window.visibleText().contains("The table is empty."));
        window.trigger("Move graph", "Export");
        QVERIFY(window.visibleText().contains("would give the answers away"));

        window.key({Qt::Key_N, Qt::Key_N, Qt::Key_N});
        window.expect<QInputDialog>([](QInputDialog& dialog) {
            dialog.setIntValue(1000);
            dialog.accept();
        });
        window.expectFileDialog(window.path("cold"));
        window.trigger("Table of cold positions");
        window.settle();
        QCOMPARE(contents(window.path("cold.csv")), "n,x,y\n0,0,0\n1,1,2\n2,3,5\n");
    }

    void aWorksheetBecomesAPdfWithoutItsKey()
    {
        Window window;
        window.trigger("Worksheet");
        window.expectFileDialog(window.path("sheet"));
        window.press("Save as PDF…");
        QFile file(window.path("sheet.pdf"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.readAll().count("/Type /Page\n"), 3); // Two of exercises, and the board.
    }
};

WYTHOFF_TEST(ExportActionsTest)
#include "ExportActionsTest.moc"
