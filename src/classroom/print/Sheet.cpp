#include "classroom/print/Sheet.h"

#include "common/text/PlainText.h"

#include <QLocale>

namespace wythoff {

namespace {

QSizeF pixelsOf(QPageSize::PageSizeId paper)
{
    return QPageSize(paper).size(QPageSize::Inch) * 96;
}

} // namespace

WorksheetOptions WorksheetOptions::of(const CommandOptions& line)
{
    std::vector pages{WorksheetPage::Exercises, WorksheetPage::Boards, WorksheetPage::Key};
    if (const int page = line.choice("--page", {"all", "exercises", "boards", "key"}); page > 0)
        pages = {pages[page - 1]};
    else if (!line.has("--page"))
        pages.pop_back();
    return {.pages = pages,
            .paper = line.choice("--paper", {"a4", "letter"}) == 0 ? QPageSize::A4 : QPageSize::Letter,
            .level = line.has("--level")
                         ? std::optional(static_cast<WorksheetLevel>(line.number("--level", 1, 3) - 1))
                         : std::nullopt,
            .version = line.choice("--sheet", {"a", "b"})};
}

SheetWriter::SheetWriter(QPainter& painter, QPageSize::PageSizeId paper)
    : painter(painter), room(roomOn(paper))
{
    painter.fillRect(QRectF({}, pixelsOf(paper)), Qt::white);
    painter.setLayoutDirection(QLocale().textDirection());
}

QRectF SheetWriter::roomOn(QPageSize::PageSizeId paper)
{
    return QRectF({}, pixelsOf(paper)).adjusted(56, 52, -56, -48);
}

Figure SheetWriter::figure(const QString& title, QPageSize::PageSizeId paper, int pages,
                           std::function<void(QPainter&, int)> paint)
{
    return {title, pixelsOf(paper), std::move(paint), pages, QPageSize(paper)};
}

QString SheetWriter::titleOf(const QString& game, WorksheetPage page)
{
    return page == WorksheetPage::Key ? tr("Answer key: %1").arg(game) : game;
}

QString SheetWriter::versionName(const WorksheetOptions& options)
{
    return tr("Level %1, version %2")
        .arg(static_cast<int>(options.level.value()) + 1)
        .arg(options.version == 0 ? "A" : "B");
}

QRectF SheetWriter::take(double height)
{
    const QRectF strip(room.topLeft(), QSizeF(room.width(), height));
    room.setTop(strip.bottom());
    return strip;
}

void SheetWriter::text(const QString& words, const QFont& font, double gap, double indent)
{
    painter.setFont(font);
    painter.setPen(Qt::black);
    QRectF used;
    painter.drawText(room.adjusted(0, 0, -indent, 0), Qt::TextWordWrap | Qt::AlignLeft, words, &used);
    take(used.height() + gap);
}

void SheetWriter::paragraph(const QString& words, double indent)
{
    text(withUnbrokenFormulas(words), look.font(), 8, indent);
}

void SheetWriter::nameLine(double indent)
{
    paragraph(tr("Name: %1").arg(QString(40, u'_')), indent);
}

void SheetWriter::lines(int count, double indent)
{
    painter.setPen(QPen(Qt::darkGray, 0.7));
    for (int line = 0; line < count; ++line) {
        const QRectF strip = take(30).adjusted(0, 0, -indent, 0);
        painter.drawLine(QLineF(strip.bottomLeft(), strip.bottomRight()).translated(0, -6));
    }
}

} // namespace wythoff
