#include "support/Program.h"
#include "support/Suite.h"
#include "support/Window.h"

#include <QCheckBox>
#include <QClipboard>
#include <QSpinBox>
#include <QSvgRenderer>

using namespace wythoff;

class ExportActionsTest : public QObject {
    Q_OBJECT

private slots:
    void everyFigureGoesToEveryKindOfFile()
    {
        Window window;
        window.openLesson({"Lesson", {queensStep("Its caption")}});
        const QMap<QString, QString> signatures{
            {"png", "PNG"}, {"svg", ">Its caption<"}, {"pdf", "%PDF"}, {"tex", "{Its caption}"}};
        for (const char* figure : {"Board", "Chart", "Move graph"}) {
            for (const QString& ending : signatures.keys()) {
                const QString name = figure + ('.' + ending);
                window.expectFileDialog(window.path(name));
                window.exportFigure(figure);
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
        window.trigger("Table of cold pairs");
        QVERIFY(window.visibleText().contains("The table is empty."));
        window.trigger("Move graph", "Export");
        QVERIFY(window.visibleText().contains("would give the answers away"));

        window.key({Qt::Key_N, Qt::Key_N, Qt::Key_N});
        window.expect<QDialog>([](QDialog& dialog) {
            dialog.findChild<QSpinBox*>()->setValue(1000);
            dialog.accept();
        });
        window.expectFileDialog(window.path("cold"));
        window.trigger("Table of cold pairs");
        window.settle();
        QCOMPARE(contents(window.path("cold.csv")), "n,x,y\n0,0,0\n1,1,2\n2,3,5\n");
    }

    void aWorksheetBecomesAPdfWithoutItsKey()
    {
        Window window;
        window.trigger("Worksheet");
        window.settle();
        window.expectFileDialog(window.path("sheet"));
        window.press("Save as PDF…");
        QFile file(window.path("sheet.pdf"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.readAll().count("/Type /Page\n"), 3); // Two of exercises, and the board.
    }

    void aTableMayStartAtOneAndHoldsTheComparedRule()
    {
        Window window;
        window.display().setCompared(Variant::parse("nim"));
        window.settle();
        const std::map<QString, QString> files{{"a.txt", "1 1\n2 3\n"},
                                               {"a.csv", "n,x,y,with-x,with-y\n1,1,2,1,1\n2,3,5,2,2\n"}};
        for (const auto& file : files) {
            window.expect<QDialog>([&](QDialog& dialog) {
                dialog.findChild<QSpinBox*>()->setValue(2);
                dialog.findChild<QCheckBox*>()->setChecked(true);
                dialog.accept();
                window.expectFileDialog(window.path(file.first));
            });
            window.trigger("Table of cold pairs");
            window.settle();
            QCOMPARE(contents(window.path(file.first)), file.second);
        }
    }

    void theFigureDialogShapesItsOwnFigureOnly()
    {
        Window window;
        window.trigger("Chart", "Export");
        auto* dialog = window.widget().findChild<FigureDialog*>();
        dialog->findChild<QComboBox*>("chart")->setCurrentIndex(static_cast<int>(ChartKind::Ratio));
        window.find<QLineEdit>("Up, from")->setText("1,5");
        window.find<QLineEdit>("Up, to")->setText("1.2");
        QTRY_VERIFY(window.visibleText().contains("\"1.2\" is not above \"1,5\""));
        QVERIFY(!dialog->findChild<QPushButton*>("save")->isEnabled());
        window.find<QLineEdit>("Up, to")->setText("2.5");
        window.find<QLineEdit>("Across, to")->setText("10^4");
        window.find<QSpinBox>("Width")->setValue(500);
        dialog->findChild<QCheckBox*>("logarithmic")->click();
        window.find<QComboBox>("Compare with")->setEditText("gdwn:1,2");
        window.expectFileDialog(window.path("a.svg"));
        QTRY_VERIFY(window.visibleText().contains("As TikZ: 11.4 cm wide"));
        window.saveFigureDialog();
        const QString svg = contents(window.path("a.svg"));
        QVERIFY(svg.contains("viewBox=\"0 0 500 ") && svg.contains("GDWN") && svg.contains(">2.4<") &&
                svg.contains("(a sample of the points)"));
        QVERIFY(!window.display().state().compared && window.display().state().chart == ChartKind::Positions);
    }
};

WYTHOFF_TEST(ExportActionsTest)
#include "ExportActionsTest.moc"
