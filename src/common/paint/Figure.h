#pragma once

#include "queen/render/Viewport.h"
#include "queen/render/graph/GraphPicture.h"
#include "queen/scene/Snapshot.h"

#include <QImage>
#include <QPageSize>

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

Figure boardFigure(const Snapshot& snapshot, const Viewport& viewport, const QSizeF& size, const Look& look);
/// Needs a QApplication.
Figure chartFigure(const Snapshot& snapshot, const Viewport& viewport, const std::optional<Region>& boardView,
                   const QSizeF& size, const Look& look);
Figure graphFigure(const GraphOutline& outline, GraphPicture::Style style, const QSizeF& size,
                   const Look& look);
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
