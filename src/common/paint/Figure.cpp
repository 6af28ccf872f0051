#include "common/paint/Figure.h"

#include "common/files/AtomicFile.h"
#include "common/paint/PlotChart.h"
#include "common/paint/Shapes.h"
#include "common/paint/Svg.h"
#include "common/paint/Tikz.h"
#include "common/text/InputError.h"
#include "common/text/PlainText.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QPdfWriter>
#include <numeric>

namespace wythoff {
namespace {

struct FigureWords {
    Q_DECLARE_TR_FUNCTIONS(FigureWords)
};

QList<int> allPages(const Figure& figure)
{
    QList<int> pages(figure.pages);
    std::iota(pages.begin(), pages.end(), 0);
    return pages;
}

Figure noWiderThan(double width, const Figure& figure)
{
    const double scale = std::min(1.0, width / figure.size.width());
    return {figure.title, figure.size * scale, [=](QPainter& painter, int page) {
                painter.scale(scale, scale);
                figure.paint(painter, page);
            }};
}

} // namespace

int Figure::usualSideFor(const QString& path)
{
    return path.endsWith(u".tex", Qt::CaseInsensitive) ? articleWidth : usualSide;
}

Figure plotFigure(const QString& title, const Plot& plot, const QSizeF& size, const Look& look)
{
    const QRectF bounds({}, size + QSizeF(0, PlotChart::notesHeight(plot, size.width(), look)));
    return {title, bounds.size(), [=](QPainter& painter, int) {
                QGraphicsScene scene(bounds);
                auto* chart = new PlotChart;
                scene.addItem(chart);
                chart->setGeometry(bounds);
                chart->setPlot(plot, look);
                chart->layout()->activate();
                painter.fillRect(bounds, look.theme.surface);
                painter.setRenderHint(QPainter::Antialiasing);
                scene.render(&painter, bounds, bounds);
            }};
}

Figure captioned(const Figure& figure, const QString& text, const Look& look)
{
    if (text.isEmpty())
        return figure;
    if (text.size() > longestCaption)
        throw InputError(FigureWords::tr("The caption is too long for a picture: the limit is %1 characters.")
                             .arg(longestCaption));
    const QString caption = withPlainBreaks(text);
    if (caption.count(u'\n') + caption.count(QChar::LineSeparator) +
            caption.count(QChar::ParagraphSeparator) >=
        mostCaptionLines)
        throw InputError(FigureWords::tr("The caption is too long for a picture: the limit is %1 lines.")
                             .arg(mostCaptionLines));
    const double pad = look.textSize;
    const int flags = Qt::TextWordWrap | Qt::AlignHCenter;
    const QRectF room(pad, figure.size.height() + pad / 2, figure.size.width() - 2 * pad, 4000);
    const double height =
        std::ceil(QFontMetricsF(look.font()).boundingRect(room, flags, caption).height() + 1.5 * pad);
    return {figure.title, figure.size + QSizeF(0, height), [=](QPainter& painter, int page) {
                painter.save();
                figure.paint(painter, page);
                painter.restore();
                painter.fillRect(QRectF(0, figure.size.height(), figure.size.width(), height),
                                 look.theme.surface);
                painter.setPen(look.theme.text);
                painter.setFont(look.font());
                painter.drawText(room, flags, caption);
            }};
}

QImage toImage(const Figure& figure, const QColor& background)
{
    QImage image = makeImage((figure.size * 2).toSize(), QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    image.fill(background);
    QPainter painter(&image);
    figure.paint(painter, 0);
    painter.end();
    image.setDevicePixelRatio(1);
    return image;
}

void printFigure(const Figure& figure, QPagedPaintDevice& device, const QList<int>& pages)
{
    QPainter painter;
    if (!painter.begin(&device))
        throw OutputError(FigureWords::tr("The printer could not be opened."));
    painter.setRenderHint(QPainter::LosslessImageRendering);
    const double scale =
        std::min(device.width() / figure.size.width(), device.height() / figure.size.height());
    for (qsizetype index = 0; index < pages.size(); ++index) {
        if (index > 0)
            device.newPage();
        painter.save();
        painter.scale(scale, scale);
        figure.paint(painter, pages[index]);
        painter.restore();
    }
    if (!painter.end())
        throw OutputError(FigureWords::tr("The printer did not take the pages."));
}

void savePdf(const Figure& figure, const QString& path, const QPageLayout& layout, const QList<int>& pages)
{
    writeAtomically(path, [&](QIODevice& device) {
        QPdfWriter pdf(&device);
        pdf.setTitle(figure.title);
        pdf.setCreator(QStringLiteral("Wythoff"));
        pdf.setResolution(96);
        pdf.setPageLayout(layout);
        printFigure(figure, pdf, pages);
    });
}

void requireFigureEnding(const QString& path)
{
    if (!QStringList{"png", "svg", "pdf", "tex"}.contains(QFileInfo(path).suffix().toLower()))
        throw InputError(FigureWords::tr("%1 has an unknown ending: use .png, .svg, .pdf or .tex.")
                             .arg(quoted(QFileInfo(path).fileName())));
}

void saveFigure(const Figure& figure, const QString& path, bool keepsSize)
{
    requireFigureEnding(path);
    const QString ending = QFileInfo(path).suffix().toLower();
    if (ending == u"png") {
        writeAtomically(path, [image = toImage(figure)](QIODevice& device) {
            if (!image.save(&device, "PNG")) // The device reports its own failures, which leaves this one.
                throw std::bad_alloc();
        });
    } else if (ending != u"pdf") {
        writeAtomically(path, ending == u"svg"
                                  ? toSvg(figure)
                                  : toTikz(keepsSize ? figure : noWiderThan(Figure::articleWidth, figure)));
    } else {
        const QPageSize own(figure.size * 72 / 96, QPageSize::Point, {}, QPageSize::ExactMatch);
        savePdf(figure, path, QPageLayout(figure.paper.value_or(own), QPageLayout::Portrait, {}),
                allPages(figure));
    }
}

} // namespace wythoff
