#pragma once

#include "common/files/Recovery.h"
#include "queen/model/Workspace.h"

namespace wythoff {

/// What recovery keeps of the queen's page: its LastState.
class StateKeeper : public Recovery {
    Q_OBJECT

public:
    StateKeeper(Workspace& workspace, QString path);

private:
    void load(const QString& path) override;
    std::function<QByteArray()> capture() const override;

    Workspace& m_workspace;
};

} // namespace wythoff
