#pragma once

#include "common/paint/Plot.h"

#include <QImage>
#include <QPageSize>
#include <functional>

class QPagedPaintDevice;

namespace wythoff {

/// A picture that can go to any device. The painters are those of the screen.
struct Figure {
    QString title;
    /// In pixels of 1/96 inch.
    QSizeF size;
    std::function<void(QPainter&, int page)> paint;
    int pages = 1;
    /// Where the figure is made for a paper.
    std::optional<QPageSize> paper = {};
};

/// Needs a QApplication.
Figure plotFigure(const QString& title, const Plot& plot, const QSizeF& size, const Look& look);
/// Adds plain text below the figure.
Figure captioned(const Figure& figure, const QString& caption, const Look& look);

/// The first page, at twice the screen's resolution.
QImage toImage(const Figure& figure);
/// Each page as large as fits.
void printFigure(const Figure& figure, QPagedPaintDevice& device);
/// Throws InputError unless the path ends in .png, .svg or .pdf.
void requireFigureEnding(const QString& path);
/// By the path's ending. Only PDF holds more than the first page. Throws OutputError.
void saveFigure(const Figure& figure, const QString& path);

} // namespace wythoff
