#include "common/widgets/Labels.h"

#include <QCoreApplication>
#include <QEvent>
#include <QStyle>

namespace wythoff {

void setRole(QWidget* widget, const char* role)
{
    widget->setProperty("role", QLatin1String(role));
    widget->setAttribute(Qt::WA_StyledBackground);
}

QLabel* makeLabel(const QString& text, const char* role, bool wraps)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(wraps);
    setRole(label, role);
    return label;
}

void showText(QLabel* label, const QString& text)
{
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

void restyle(QWidget* widget, const char* property, const QVariant& value)
{
    if (widget->property(property) == value)
        return;
    widget->setProperty(property, value);
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
    QEvent restyled(QEvent::StyleChange); // Frames and paddings are cached until then.
    QCoreApplication::sendEvent(widget, &restyled);
}

} // namespace wythoff
