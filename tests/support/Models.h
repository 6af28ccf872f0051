#pragma once

#include "common/files/AtomicFile.h"
#include "queen/model/Workspace.h"
#include "support/Checks.h"

namespace wythoff {

constexpr Players twoPeople{{false, false}};

inline QString rowText(const QAbstractItemModel& model, int row, int role = Qt::DisplayRole)
{
    QStringList cells;
    for (int column = 0; column < model.columnCount(); ++column)
        cells << model.index(row, column).data(role).toString().replace(QChar::Nbsp, ' ');
    return cells.join('|');
}

inline void showScene(Workspace& workspace, const Scene& scene)
{
    enterScene(scene, workspace.game(), workspace.display());
}

inline void saveDocument(const QString& path, const Document& document)
{
    writeAtomically(path, fileContents(document));
}

inline void finishJobs(Workspace& workspace)
{
    QTRY_VERIFY_WITH_TIMEOUT(workspace.activity().isIdle(), 120'000);
}

} // namespace wythoff
