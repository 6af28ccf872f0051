#pragma once

#include <QLabel>

namespace wythoff {

/// Picks a rule of resources/style.qss. A form sets the same as the dynamic property "role".
void setRole(QWidget* widget, const char* role);
/// Always plain text, so that nothing from a file is ever taken for markup.
QLabel* makeLabel(const QString& text = {}, const char* role = "", bool wraps = true);
/// An empty label takes no room.
void showText(QLabel* label, const QString& text);

} // namespace wythoff
