#pragma once

#include "app/window/Desktop.h"

void runEventLoop(int milliseconds);
void finishJobs(const wythoff::Activity& activity);
/// The longest pauses of that window, as rows of a table.
QString measureStalls(wythoff::Desktop& desktop, const QString& folder);
