#pragma once

#include <QWidget>

namespace wythoff {

/// While the widget has the focus, these keys are its own, and not the window's shortcuts.
void claimKeys(QWidget* widget, const QList<int>& keys);
void claimScrollKeys(QWidget* widget);

} // namespace wythoff
