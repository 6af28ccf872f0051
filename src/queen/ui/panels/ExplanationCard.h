#pragma once

#include "common/paint/Look.h"
#include "queen/families/Family.h"

#include <QWidget>

namespace wythoff {

/// One explanation: its title, its sentences, and its number line or digits.
QWidget* makeExplanationCard(const Explanation& explanation, const Look& look);

} // namespace wythoff
