#include "gallery/ui/ReasonCard.h"

#include "common/text/NumberText.h"
#include "common/text/PlainText.h"
#include "common/widgets/Labels.h"
#include "common/widgets/PlotView.h"
#include "gallery/render/BoardPicture.h"
#include "gallery/render/SlicePicture.h"
#include "gallery/render/ThermographPlot.h"
#include "gallery/ui/ValueRow.h"
#include <QGridLayout>
#include <numeric>

namespace wythoff::gallery {
namespace {

// In units of the type's size.
constexpr double largestTable = 1.4;
constexpr double tableLine = 1.8;

class PaintedArea : public QWidget {
public:
    explicit PaintedArea(std::function<void(QPainter&, const QRectF&)> paint) : m_paint(std::move(paint)) {}

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        m_paint(painter, rect());
    }

private:
    std::function<void(QPainter&, const QRectF&)> m_paint;
};

/// As large as the width allows, so that no column is cut off.
void paintReasonTable(QPainter& painter, const QRectF& bounds, const Reason& reason, const Look& look)
{
    const QFontMetricsF metrics(look.font(largestTable, true));
    std::vector<double> widths;
    for (const QStringList& row : reason.table) {
        widths.resize(std::max<std::size_t>(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] =
                std::max(widths[column], metrics.horizontalAdvance(row[column]) + look.textSize * 0.9);
    }
    const double width = std::accumulate(widths.begin(), widths.end(), 0.0);
    const double scale = std::min(1.0, bounds.width() / width);
    const double line = tableLine * look.textSize * std::max(scale, 0.6);
    painter.setPen(look.theme.text);
    painter.setLayoutDirection(Qt::LeftToRight);
    for (qsizetype row = 0; row < reason.table.size(); ++row) {
        const bool isSum = reason.endsInSum && row + 1 == reason.table.size();
        QRectF cell(bounds.center().x() - width * scale / 2, bounds.top() + line * static_cast<double>(row),
                    0, line);
        if (isSum)
            painter.drawLine(QLineF(cell.topLeft(), cell.topLeft() + QPointF(width * scale, 0)));
        painter.setFont(look.font(largestTable * scale, isSum));
        for (qsizetype column = 0; column < reason.table[row].size(); ++column) {
            cell = {cell.right(), cell.top(), widths[column] * scale, line};
            painter.drawText(cell, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                             reason.table[row][column]);
        }
    }
}

QLayout* makeWordTable(const QList<QStringList>& rows)
{
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(0, 1);
    for (int row = 0; row < rows.size(); ++row) {
        grid->addWidget(makeLabel(rows[row].first()), row, 0);
        grid->addWidget(makeLabel(leftToRight(rows[row].last()), "", false), row, 1, Qt::AlignTrailing);
    }
    return grid;
}

} // namespace

QWidget* makeReasonCard(const Reason& reason, const Preferences& preferences)
{
    const Look look = preferences.look();
    auto* card = new QWidget;
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(4, 4, 4, 0);
    column->setSpacing(14);
    if (!reason.value.isEmpty())
        column->addWidget(new ValueRow(reason.value));
    column->addWidget(makeLabel(withUnbrokenFormulas(reason.text)));
    const auto addPictures = [&](const QWidgetList& pictures) {
        auto* row = new QHBoxLayout;
        for (QWidget* picture : pictures) {
            picture->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
            picture->setMinimumHeight(qRound(9 * look.textSize));
            picture->setMaximumHeight(qRound(24 * look.textSize));
            row->addWidget(picture, 1);
        }
        column->addLayout(row, 100);
    };
    if (reason.thermograph) {
        auto* plot =
            new PlotView(preferences, [graph = *reason.thermograph](const QRectF& area, const Look& fitted) {
                return plotThermograph(graph, area, fitted);
            });
        plot->setFocusPolicy(Qt::NoFocus);
        addPictures({plot});
        plot->setMinimumHeight(qRound(13 * look.textSize));
    }
    if (reason.isTableOfWords) {
        column->addLayout(makeWordTable(reason.table));
    } else if (!reason.table.isEmpty()) {
        auto* table = new PaintedArea([reason, look](QPainter& painter, const QRectF& bounds) {
            paintReasonTable(painter, bounds, reason, look);
        });
        QStringList lines;
        for (const QStringList& row : reason.table)
            lines << row.join(u' ');
        table->setAccessibleName(lines.join(u'\n'));
        table->setFixedHeight(qRound(tableLine * look.textSize * static_cast<double>(lines.size())));
        column->addWidget(table);
    }
    if (reason.example) {
        addPictures({new PaintedArea(
            [look, scene = BoardScene{.board = *reason.example,
                                      .start = *reason.example,
                                      .overlay = reason.overlay}](QPainter& painter, const QRectF& bounds) {
                BoardPicture::of(scene, bounds, look)->paint(painter);
            })});
    }
    if (reason.slice) {
        const Slice slice = *reason.slice;
        QWidgetList pictures;
        if (slice.side <= 40) // Farther out, the squares around the queen are nearly all empty.
            pictures << new PaintedArea([look, slice](QPainter& painter, const QRectF& bounds) {
                paintSlice(painter, slice, bounds, look);
            });
        if (pictures.isEmpty() || look.scale() <= 1.3) { // Large type leaves room for one.
            pictures << new PlotView(preferences, [slice](const QRectF& area, const Look& fitted) {
                return plotSlice(slice, area, fitted);
            });
            pictures.last()->setFocusPolicy(Qt::NoFocus);
        }
        addPictures(pictures);
    }
    column->addStretch(1);
    return card;
}

} // namespace wythoff::gallery
