#pragma once

#include <QCoreApplication>

namespace wythoff {

/// In the order of Panel, from Panel::Chart on.
QStringList panelTitles();
/// In the order of ChartKind.
QStringList chartTitles();

} // namespace wythoff
