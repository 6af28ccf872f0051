#include "app/window/Printing.h"
#include "support/Program.h"
#include "support/Suite.h"
#include "support/Window.h"

#include <QPrintDialog>
#include <QPrinter>

using namespace wythoff;

class PrintingTest : public QObject {
    Q_OBJECT

    /// The drawing commands of the first page.
    static QByteArray pageOf(const QString& path)
    {
        QFile file(path);
        const QByteArray pdf = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        const qsizetype start = pdf.indexOf("stream\n", pdf.indexOf("/Type /Page\n")) + 7;
        return qUncompress(QByteArray("\0\1\0\0", 4) +
                           pdf.mid(start, pdf.indexOf("\nendstream", start) - start));
    }

private slots:
    void theDialogsChoicesCount()
    {
        const QTemporaryDir folder;
        QPrinter printer;
        printer.setOutputFileName(folder.filePath("a.pdf"));
        const auto printed = [&] {
            QList<int> pages;
            printAsChosen({"Three", {100, 100}, [&](QPainter&, int page) { pages << page + 1; }, 3}, printer);
            return pages;
        };
        QCOMPARE(printed(), QList({1, 2, 3}));
        printer.setPrintRange(QPrinter::PageRange);
        printer.setFromTo(1, 1);
        QCOMPARE(printed(), QList{1});
        printer.setFromTo(2, 9);
        printer.setPageOrder(QPrinter::LastPageFirst);
        QCOMPARE(printed(), QList({3, 2}));
        printer.setCopyCount(2);
        printer.setCollateCopies(true);
        QCOMPARE(printed(), QList({3, 2, 3, 2}));
        printer.setCollateCopies(false);
        QCOMPARE(printed(), QList({3, 3, 2, 2}));
        printer.setFromTo(4, 4);
        QVERIFY(refusalOf(printed).contains("no such page"));
    }

    void theDialogOffersOnlyWhatWorks()
    {
        Window window;
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
        if (QPrinter().outputFormat() == QPrinter::NativeFormat)
            QSKIP("The system's own dialog cannot be driven.");
        window.trigger("Board", "Print");
        QVERIFY(window.takeError().contains("No printer is set up"));
#else
        bool offersPages = true;
        window.expect<QPrintDialog>([&](QPrintDialog& dialog) {
            offersPages = !dialog.findChild<QWidget*>("pagesLineEdit")->isHidden();
            dialog.reject();
        });
        window.trigger("Board", "Print");
        QCOMPARE(offersPages, QT_VERSION >= QT_VERSION_CHECK(6, 8, 0));
#endif
    }

    void theThemeOfTheScreenDoesNotReachThePaper()
    {
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
        QSKIP("The system's own dialog cannot be driven.");
#endif
        Window window;
        for (const char* figure : {"Board", "Chart"}) {
            QList<QByteArray> pages;
            for (const char* theme : {"Light", "Dark"}) {
                window.trigger(theme);
                window.finishLayout();
                window.expect<QPrintDialog>([&](QPrintDialog& dialog) {
                    dialog.printer()->setOutputFileName(window.path("a.pdf"));
                    dialog.QDialog::done(QDialog::Accepted);
                });
                window.trigger(figure, "Print");
                pages << pageOf(window.path("a.pdf"));
            }
            QVERIFY(pages[0].contains("1 1 1 scn")); // White.
            QVERIFY(pages[0] == pages[1]);
        }
    }
};

WYTHOFF_TEST(PrintingTest)
#include "PrintingTest.moc"
