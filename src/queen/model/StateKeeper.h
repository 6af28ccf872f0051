#pragma once

#include "common/files/Recovery.h"
#include "queen/model/Workspace.h"

namespace wythoff {

/// What recovery keeps of the queen's page: its LastState.
class StateKeeper : public Recovery {
    Q_OBJECT

public:
    StateKeeper(Workspace& workspace, QString path);

    /// Throws InputError.
    static LastState read(const QString& path);
    /// The title of the edited lesson in that file, if it has one.
    static std::optional<QString> unsavedWorkIn(const QString& path);

private:
    void load(const QString& path) override;
    std::function<Copy()> capture() const override;

    Workspace& m_workspace;
};

} // namespace wythoff
