#pragma once

#include "queen/scene/Snapshot.h"

namespace wythoff {

/// The first rows of the Table panel as plain text, under their heading.
QList<QStringList> pairTableOf(const Snapshot& snapshot, const SolutionPtr& solution);

} // namespace wythoff
