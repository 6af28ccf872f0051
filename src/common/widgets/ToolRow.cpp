#include "common/widgets/ToolRow.h"

#include <QEvent>

namespace wythoff {

void ToolRow::setRow(QHBoxLayout* row, const QList<QToolButton*>& shrinkable)
{
    m_shrinkable = shrinkable;
    setObjectName(QStringLiteral("toolbar"));
    setAttribute(Qt::WA_StyledBackground);
    row->setContentsMargins(8, 3, 12, 7);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    setLayout(row);
}

bool ToolRow::event(QEvent* event)
{
    const bool handled = QWidget::event(event);
    // The height stands for the size of the text.
    if (event->type() == QEvent::Resize && std::exchange(m_fittedTo, size()) != size())
        fit();
    return handled;
}

void ToolRow::fit()
{
    for (QToolButton* button : m_shrinkable)
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    for (QToolButton* button : m_shrinkable) {
        layout()->invalidate();
        if (layout()->sizeHint().width() > width())
            button->setToolButtonStyle(Qt::ToolButtonIconOnly);
    }
}

} // namespace wythoff
