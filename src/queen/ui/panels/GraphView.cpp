#include "queen/ui/panels/GraphView.h"

#include <QMouseEvent>

namespace wythoff {

GraphView::GraphView(const MoveGraphModel& model, DisplayModel& display, const Preferences& preferences)
    : m_model(model), m_display(display), m_preferences(preferences)
{
    setAccessibleName(tr("Move graph"));
    setToolTip(tr("Round, filled nodes are cold; square ones are hot. Heavy arrows are winning moves."));
    display.onChange(DisplayModel::SelectionChanged, this, [this] { update(); });
}

void GraphView::setPictureStyle(GraphPicture::Style style)
{
    m_style = style;
    update();
}

std::optional<GraphPicture> GraphView::picture() const
{
    const std::optional<GraphOutline>& outline = m_model.outline();
    if (!outline)
        return std::nullopt;
    return GraphPicture(*outline, m_style, rect(), m_preferences.look());
}

void GraphView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (const std::optional<GraphPicture> drawn = picture()) {
        drawn->paint(painter, m_display.state().selection);
        return;
    }
    painter.setPen(m_preferences.look().theme.mutedText);
    painter.drawText(rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     accessibleDescription());
}

void GraphView::mousePressEvent(QMouseEvent* event)
{
    const std::optional<GraphPicture> drawn = picture();
    if (const std::optional<Square> square = drawn ? drawn->squareAt(event->position()) : std::nullopt)
        m_display.select(square);
}

} // namespace wythoff
