#include "common/paint/Figure.h"

#include "common/files/AtomicFile.h"
#include "common/paint/PlotChart.h"
#include "common/text/InputError.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace wythoff {
namespace {

struct FigureWords {
    Q_DECLARE_TR_FUNCTIONS(FigureWords)
};

void writeSvg(const Figure& figure, QIODevice& device)
{
    QSvgGenerator svg;
    svg.setOutputDevice(&device);
    svg.setResolution(96);
    svg.setSize(figure.size.toSize());
    svg.setViewBox(QRectF({}, figure.size));
    svg.setTitle(QString(figure.title).remove(u'<').remove(u'&')); // Qt 6.4 writes it unescaped.
    QPainter painter(&svg);
    figure.paint(painter, 0);
}

void writePdf(const Figure& figure, QIODevice& device)
{
    QPdfWriter pdf(&device);
    pdf.setTitle(figure.title);
    pdf.setCreator(QStringLiteral("Wythoff"));
    pdf.setResolution(96);
    pdf.setPageSize(
        figure.paper.value_or(QPageSize(figure.size * 72 / 96, QPageSize::Point, {}, QPageSize::ExactMatch)));
    pdf.setPageMargins({});
    printFigure(figure, pdf);
}

} // namespace

Figure plotFigure(const QString& title, const Plot& plot, const QSizeF& size, const Look& look)
{
    return {title, size, [=](QPainter& painter, int) {
                const QRectF bounds({}, size);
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

Figure captioned(const Figure& figure, const QString& caption, const Look& look)
{
    if (caption.isEmpty())
        return figure;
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

QImage toImage(const Figure& figure)
{
    QImage image((figure.size * 2).toSize(), QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    image.fill(Qt::white);
    QPainter painter(&image);
    figure.paint(painter, 0);
    painter.end();
    image.setDevicePixelRatio(1);
    return image;
}

void printFigure(const Figure& figure, QPagedPaintDevice& device)
{
    QPainter painter;
    if (!painter.begin(&device))
        throw OutputError(FigureWords::tr("The printer could not be opened."));
    painter.setRenderHint(QPainter::LosslessImageRendering);
    const double scale =
        std::min(device.width() / figure.size.width(), device.height() / figure.size.height());
    for (int page = 0; page < figure.pages; ++page) {
        if (page > 0)
            device.newPage();
        painter.save();
        painter.scale(scale, scale);
        figure.paint(painter, page);
        painter.restore();
    }
}

void requireFigureEnding(const QString& path)
{
    if (!QStringList{"png", "svg", "pdf"}.contains(QFileInfo(path).suffix().toLower()))
        throw InputError(FigureWords::tr("%1 has an unknown ending: use .png, .svg or .pdf.")
                             .arg(quoted(QFileInfo(path).fileName())));
}

void saveFigure(const Figure& figure, const QString& path)
{
    requireFigureEnding(path);
    const QString ending = QFileInfo(path).suffix().toLower();
    writeAtomically(path, [&](QIODevice& device) {
        if (ending == u"png")
            toImage(figure).save(&device, "PNG");
        else if (ending == u"svg")
            writeSvg(figure, device);
        else
            writePdf(figure, device);
    });
}

} // namespace wythoff
