#pragma once

#include "common/paint/Plot.h"

#include <QImage>
#include <QPageLayout>
#include <functional>

class QPagedPaintDevice;

namespace wythoff {

/// A picture that can go to any device. The painters are those of the screen.
struct Figure {
    /// The sizes that a user may ask for.
    static constexpr int leastSide = 200;
    static constexpr int usualSide = 720;
    static constexpr int mostSide = 4000;
    /// It fits the text of LaTeX's article class, after a paragraph's indent.
    static constexpr int articleWidth = 432;
    static int usualSideFor(const QString& path);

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
/// Adds plain text below the figure. Throws InputError past longestCaption or mostCaptionLines.
Figure captioned(const Figure& figure, const QString& text, const Look& look);

/// The first page, at twice the screen's resolution. Throws OutOfMemory.
QImage toImage(const Figure& figure, const QColor& background = Qt::white);
/// These pages, from 0, in this order, each as large as fits.
void printFigure(const Figure& figure, QPagedPaintDevice& device, const QList<int>& pages);
/// Throws OutputError.
void savePdf(const Figure& figure, const QString& path, const QPageLayout& layout, const QList<int>& pages);
/// Throws InputError unless the path ends in .png, .svg, .pdf or .tex, which is TikZ.
void requireFigureEnding(const QString& path);
/// By the path's ending. Only PDF holds more than the first page. TikZ shrinks to an article's width,
/// unless the size is to be kept. Throws OutputError.
void saveFigure(const Figure& figure, const QString& path, bool keepsSize = false);

} // namespace wythoff
