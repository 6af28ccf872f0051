#pragma once

#include "app/window/Application.h"

inline void showScene(wythoff::Workspace& workspace, const wythoff::Scene& scene)
{
    workspace.board().enter(scene);
}

void runEventLoop(int milliseconds);
void finishJobs(const wythoff::Activity& activity);
/// The longest pauses of that window, as rows of a table.
QString measureStalls(wythoff::Application& application, const QString& folder);
