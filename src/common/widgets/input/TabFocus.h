#pragma once

#include <QWidget>
#include <functional>

namespace wythoff {

/// Calls the action when the user tabs to the widget. Qt gives the same reason when a control that is hidden
/// or disabled passes its focus on, and that is left out.
void onTabbedTo(QWidget* widget, std::function<void()> action);

} // namespace wythoff
