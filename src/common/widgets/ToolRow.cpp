#include "common/widgets/ToolRow.h"

#include "common/widgets/Controls.h"
#include "common/widgets/Labels.h"

#include <QEvent>

namespace wythoff {

QToolButton* ToolRow::makeShrinkable(QAction* action)
{
    return m_shrinkable.emplace_back(makeToolButton(action, Qt::ToolButtonTextBesideIcon));
}

void ToolRow::setRow(QHBoxLayout* row, QAction* present)
{
    QToolButton* button = makeToolButton(present, Qt::ToolButtonTextOnly);
    setRole(button, "primary");
    row->addWidget(button);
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
