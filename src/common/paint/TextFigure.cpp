#include "common/paint/TextFigure.h"

#include "common/paint/Shapes.h"

#include <QAbstractTextDocumentLayout>
#include <QLocale>
#include <QTextDocument>

namespace wythoff {

Figure textFigure(const QString& title, const QString& html, QPageSize::PageSizeId paper)
{
    const QSizeF size = QPageSize(paper).size(QPageSize::Inch) * 96;
    const QRectF room = QRectF({}, size).adjusted(56, 52, -56, -64);
    const auto text = std::make_shared<QTextDocument>();
    text->setDefaultFont(Look::fontOfSize(13));
    text->setUseDesignMetrics(true);
    text->setHtml(html);
    text->setPageSize(room.size());
    return {title, size,
            [=](QPainter& painter, int page) {
                painter.fillRect(QRectF({}, size), Qt::white);
                painter.setPen(Qt::black);
                painter.setFont(text->defaultFont());
                drawCentredText(painter, {room.center().x(), room.bottom() + 24}, QString::number(page + 1));
                QAbstractTextDocumentLayout::PaintContext context;
                context.clip = {QPointF(0, page * room.height()), room.size()};
                context.palette.setColor(QPalette::Text, Qt::black);
                painter.save();
                painter.translate(room.topLeft() - context.clip.topLeft());
                painter.setClipRect(context.clip);
                text->documentLayout()->draw(&painter, context);
                painter.restore();
            },
            text->pageCount(), QPageSize(paper)};
}

Figure tableFigure(const QList<QStringList>& rows, double width, const Look& look)
{
    const QSizeF cell(width / static_cast<double>(rows.at(0).size()), 1.4 * look.textSize);
    return {{}, {width, cell.height() * static_cast<double>(rows.size())}, [=](QPainter& painter, int) {
                painter.setPen(look.theme.text);
                painter.setLayoutDirection(Qt::LeftToRight);
                for (int row = 0; row < rows.size(); ++row) {
                    painter.setFont(look.font(1, row == 0));
                    for (int column = 0; column < rows[row].size(); ++column)
                        painter.drawText(QRectF({column * cell.width(), row * cell.height()}, cell),
                                         Qt::AlignRight, rows[row][column]);
                }
            }};
}

QPageSize::PageSizeId usualPaper()
{
    return QLocale::system().measurementSystem() == QLocale::ImperialUSSystem ? QPageSize::Letter
                                                                              : QPageSize::A4;
}

} // namespace wythoff
