#include "app/window/Printing.h"

#include "common/text/InputError.h"

#include <QCoreApplication>
#include <QPrintDialog>
#include <QPrinter>
#include <QRegularExpression>
#include <algorithm>

namespace wythoff {

bool askHowToPrint(QPrinter& printer, int pageCount, QWidget* parent)
{
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    // Their own dialogs do not open without a printer.
    if (printer.outputFormat() != QPrinter::NativeFormat)
        throw InputError(QCoreApplication::translate(
            "Printing", "No printer is set up. To get a PDF instead, choose File › Export."));
#endif
    QPrintDialog dialog(&printer, parent);
    dialog.setMinMax(1, pageCount);
#if QT_VERSION < QT_VERSION_CHECK(6, 8, 0)
    // In Qt 6.4 this field refuses every entry. The fields "from" and "to" work.
    for (QWidget* part : dialog.findChildren<QWidget*>(QRegularExpression("^pages(RadioButton|LineEdit)$")))
        part->hide();
#endif
    return dialog.exec() == QDialog::Accepted;
}

QList<int> chosenPages(const QPrinter& printer, int pageCount)
{
    QList<int> pages;
    for (int page = 0; page < pageCount; ++page) {
        if (printer.printRange() != QPrinter::PageRange || printer.pageRanges().contains(page + 1))
            pages << page;
    }
    if (printer.pageOrder() == QPrinter::LastPageFirst)
        std::reverse(pages.begin(), pages.end());

    const int copies =
        printer.supportsMultipleCopies() && printer.outputFileName().isEmpty() ? 1 : printer.copyCount();
    QList<int> sheets;
    for (qsizetype sheet = 0; sheet < pages.size() * copies; ++sheet)
        sheets << pages[printer.collateCopies() ? sheet % pages.size() : sheet / copies];
    return sheets;
}

void printAsChosen(const Figure& figure, QPrinter& printer)
{
    const QList<int> pages = chosenPages(printer, figure.pages);
    if (pages.isEmpty())
        throw InputError(
            QCoreApplication::translate("Printing", "There is no such page: the last is page %1.")
                .arg(figure.pages));
    if (printer.outputFileName().isEmpty())
        printFigure(figure, printer, pages);
    else // QPrinter would cut the old file first, and keep quiet about a full disk.
        savePdf(figure, printer.outputFileName(), printer.pageLayout(), pages);
}

} // namespace wythoff
