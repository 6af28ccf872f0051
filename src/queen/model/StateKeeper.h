#pragma once

#include "queen/model/Workspace.h"

#include <future>

namespace wythoff {

/// Writes the workspace to a file shortly after each change, so that a restart or a crash loses nothing.
class StateKeeper : public QObject {
    Q_OBJECT

public:
    StateKeeper(Workspace& workspace, QString path);

    /// Returns why, if the file could not be taken up. It is then set aside, never overwritten.
    QString restore();
    /// Returns when the file is written.
    void saveNow();

private:
    void saveSoon();
    void saveInBackground();

    Workspace& m_workspace;
    QString m_path;
    QTimer m_delay;
    std::future<void> m_writing;
};

} // namespace wythoff
