#include "queen/ui/RuleDelegate.h"

#include "common/paint/Shapes.h"
#include "queen/families/Catalogue.h"
#include "queen/render/board/MoveDiagram.h"

namespace wythoff {

namespace {

constexpr int thumbnailSide = 21;

} // namespace

Variant firstVariantNamed(const QString& name)
{
    const std::optional<Family> family = findFamily(name);
    return family ? Variant::initial(*family) : Variant::parse(name);
}

RuleDelegate::RuleDelegate(const SnapshotModel& snapshots, const Preferences& preferences, QObject* parent)
    : QStyledItemDelegate(parent), m_snapshots(snapshots), m_preferences(preferences)
{
}

QSize RuleDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const int line = option.fontMetrics.height();
    return {38 * line, index.data(Qt::UserRole).isValid() ? 4 * line + 10 : 2 * line};
}

const RuleDelegate::Sample& RuleDelegate::sampleOf(const QString& name) const
{
    auto found = m_samples.find(name);
    if (found == m_samples.end()) {
        const Variant variant = firstVariantNamed(name);
        const Region box = cornerBox(thumbnailSide);
        Progress progress;
        const SolutionPtr solution = variant.method().solve(variant.method().boundFor(box.high), progress);
        found = m_samples.emplace(name, Sample{variant, solution->coldIn(box)}).first;
    }
    return found->second;
}

void RuleDelegate::paintThumbnail(QPainter& painter, const QRectF& rect, const Sample& sample) const
{
    const Look& look = m_preferences.look();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(rect, look.theme.lightSquare);
    if (!m_snapshots.current().hasColdSquares) {
        painter.setPen(look.theme.mutedText);
        painter.setFont(look.font(1.6));
        drawCentredText(painter, rect.center(), QStringLiteral("?"));
        return;
    }
    const double unit = rect.width() / thumbnailSide;
    for (const Square& square : sample.cold) {
        const Cell cell = toCell(square);
        painter.fillRect(QRectF(rect.left() + static_cast<double>(cell.x) * unit,
                                rect.bottom() - static_cast<double>(cell.y + 1) * unit, unit, unit),
                         look.theme.cold);
    }
}

void RuleDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const
{
    const Theme& theme = m_preferences.look().theme;
    const bool isChosen = option.state.testFlag(QStyle::State_Selected);
    const QString name = index.data(Qt::UserRole).toString();
    const int line = option.fontMetrics.height();
    const auto placed = [&](const QRect& rect) {
        return QStyle::visualRect(option.direction, option.rect, rect);
    };
    const auto leading = QStyle::visualAlignment(option.direction, Qt::AlignLeft).toInt();
    QFont bold = option.font;
    bold.setBold(true);
    painter->save();
    painter->setLayoutDirection(option.direction);
    painter->fillRect(option.rect, name.isEmpty() ? theme.window
                                                  : blend(theme.surface, theme.accent, isChosen ? 0.16 : 0));
    QRect words = option.rect.adjusted(10, 0, -8, 0);
    if (name.isEmpty()) {
        painter->setFont(bold);
        painter->setPen(theme.accent);
        painter->drawText(placed(words), static_cast<int>(leading | Qt::AlignVCenter),
                          index.data().toString());
        painter->restore();
        return;
    }
    const int side = (option.rect.height() - 8) / MoveDiagram::side * MoveDiagram::side;
    const QRect diagram(words.left(), words.center().y() - side / 2, side, side);
    const Sample& sample = sampleOf(name);
    MoveDiagram(placed(diagram)).paint(*painter, sample.variant.rules().movement, theme);
    paintThumbnail(*painter, placed(diagram.translated(side + 8, 0)), sample);
    if (isChosen)
        painter->fillRect(placed({option.rect.topLeft(), QSize(4, option.rect.height())}), theme.accent);

    words.adjust(2 * side + 20, 4, 0, 0);
    painter->setFont(bold);
    painter->setPen(theme.text);
    painter->drawText(placed(words), static_cast<int>(leading), index.data().toString());
    painter->setFont(option.font);
    painter->setPen(theme.mutedText);
    painter->drawText(placed(words.adjusted(0, line + 1, 0, 0)), static_cast<int>(leading | Qt::TextWordWrap),
                      index.data(Qt::AccessibleDescriptionRole).toString());
    painter->restore();
}

} // namespace wythoff
