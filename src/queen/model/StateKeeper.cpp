#include "queen/model/StateKeeper.h"

#include "common/text/InputError.h"

namespace wythoff {

StateKeeper::StateKeeper(Workspace& workspace, QString path)
    : Recovery(std::move(path)), m_workspace(workspace)
{
    connect(&workspace, &Workspace::changed, this, &StateKeeper::saveSoon);
    connect(&workspace.stage(), &Stage::viewChanged, this, &StateKeeper::saveSoon);
}

void StateKeeper::load(const QString& path)
{
    Progress progress;
    const Document document = loadDocument(path, progress);
    if (!std::holds_alternative<LastState>(document))
        throw InputError(tr("The file holds something else."));
    m_workspace.restore(std::get<LastState>(document));
}

std::function<QByteArray()> StateKeeper::capture() const
{
    return [state = Document(m_workspace.lastState())] { return fileContents(state); };
}

} // namespace wythoff
