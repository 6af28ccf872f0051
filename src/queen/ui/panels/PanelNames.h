#pragma once

#include <QCoreApplication>

namespace wythoff {

/// In the order of Panel, from Panel::Chart on.
QStringList panelTitles();

} // namespace wythoff
