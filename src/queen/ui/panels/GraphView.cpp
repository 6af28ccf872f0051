#include "queen/ui/panels/GraphView.h"

#include <QMouseEvent>

namespace wythoff {

GraphView::GraphView(Workspace& workspace, const Preferences& preferences)
    : m_workspace(workspace), m_preferences(preferences)
{
    setAccessibleName(tr("Move graph"));
    setToolTip(tr("Round, filled nodes are cold; square ones are hot. Heavy arrows are winning moves."));
}

void GraphView::setPictureStyle(GraphPicture::Style style)
{
    m_style = style;
    update();
}

std::optional<GraphPicture> GraphView::picture() const
{
    const std::optional<GraphOutline>& outline = m_workspace.game().moveGraph().outline();
    if (!outline || !m_workspace.stage().tells(Layer::Verdicts))
        return std::nullopt;
    return GraphPicture(*outline, m_style, rect(), m_preferences.look());
}

void GraphView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (const std::optional<GraphPicture> drawn = picture()) {
        drawn->paint(painter, m_workspace.stage().staging().selection);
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
        m_workspace.stage().select(square);
}

} // namespace wythoff
