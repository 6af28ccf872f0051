#pragma once

#include "common/paint/Figure.h"

class QPrinter;
class QWidget;

namespace wythoff {

/// Shows the print dialog. False if it is cancelled. Throws InputError if there is nothing to print on.
bool askHowToPrint(QPrinter& printer, int pageCount, QWidget* parent);
/// The pages that the print dialog asked for, from 0, in the order in which they go to the printer.
QList<int> chosenPages(const QPrinter& printer, int pageCount);

/// To paper or to a file, as the print dialog has set the printer up. Throws InputError.
void printAsChosen(const Figure& figure, QPrinter& printer);

} // namespace wythoff
