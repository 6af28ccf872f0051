#include "gallery/ui/ReasonCard.h"

#include "common/text/PlainText.h"
#include "common/widgets/Controls.h"
#include "common/widgets/Labels.h"
#include "common/widgets/PlotView.h"
#include "gallery/render/BoardPicture.h"
#include "gallery/render/SlicePicture.h"

namespace wythoff::gallery {
namespace {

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

QLabel* makeReasonTable(const QList<QStringList>& rows, bool endsInResult, const Look& look)
{
    qsizetype widest = 0;
    for (const QStringList& row : rows)
        widest = std::max(widest, row.join(u' ').size());
    const double size = look.textSize * std::clamp(30.0 / static_cast<double>(widest), 0.9, 1.5);
    QString html =
        QStringLiteral("<table align=center cellspacing=0 style='font-size: %1px'>").arg(qRound(size));
    for (qsizetype row = 0; row < rows.size(); ++row) {
        const bool isResult = endsInResult && row + 1 == rows.size();
        html += "<tr>";
        for (const QString& cell : rows[row])
            html += QStringLiteral(
                        "<td align=right style='white-space: nowrap; padding: 1px %1px; font-weight: %2'>")
                        .arg(rows[row].size() > 10 ? 3 : 7)
                        .arg(isResult ? "bold" : "normal") +
                    cell.toHtmlEscaped() + "</td>";
        html += "</tr>";
    }
    auto* table = new QLabel(html + "</table>");
    table->setTextFormat(Qt::RichText);
    table->setLayoutDirection(Qt::LeftToRight);
    table->setMinimumWidth(1);
    table->setAlignment(Qt::AlignHCenter);
    return table;
}

} // namespace

QWidget* makeReasonCard(const Reason& reason, const Preferences& preferences)
{
    const Look look = preferences.look();
    auto* card = new QWidget;
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(4, 4, 4, 0);
    column->setSpacing(14);
    column->addWidget(makeLabel(withUnbrokenFormulas(reason.text)));
    if (!reason.table.isEmpty())
        column->addWidget(makeReasonTable(reason.table, reason.endsInSum, look));
    const auto addPictures = [&](std::initializer_list<QWidget*> pictures) {
        auto* row = new QHBoxLayout;
        for (QWidget* picture : pictures) {
            picture->setMinimumSize(qRound(9 * look.textSize), qRound(13 * look.textSize));
            picture->setMaximumHeight(qRound(24 * look.textSize));
            row->addWidget(picture, 1);
        }
        column->addLayout(row, 100);
    };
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
        auto* chart = new PlotView(preferences, [slice](const QRectF& area, const Look& fitted) {
            return plotSlice(slice, area, fitted);
        });
        chart->setFocusPolicy(Qt::NoFocus);
        addPictures({new PaintedArea([look, slice](QPainter& painter, const QRectF& bounds) {
                         paintSlice(painter, slice, bounds, look);
                     }),
                     chart});
    }
    column->addStretch(1);
    return card;
}

} // namespace wythoff::gallery
