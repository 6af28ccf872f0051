#pragma once

#include <QLabel>
#include <QVariant>

namespace wythoff {

/// Picks a rule of resources/style.qss. A form sets the same as the dynamic property "role".
void setRole(QWidget* widget, const char* role);
/// Always plain text, so that nothing from a file is ever taken for markup.
QLabel* makeLabel(const QString& text = {}, const char* role = "", bool wraps = true);
/// An empty label takes no room.
void showText(QLabel* label, const QString& text);

/// Sets a property that resources/style.qss selects by, on a widget that is already styled.
void restyle(QWidget* widget, const char* property, const QVariant& value);

} // namespace wythoff
