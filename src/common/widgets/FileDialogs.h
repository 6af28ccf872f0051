#pragma once

#include "common/files/OpenDocument.h"

#include <QWidget>

namespace wythoff {

struct SaveChoice {
    /// Empty if the user cancelled.
    QString path;
    qsizetype kind = 0;
};

// Each dialog starts in the folder of the file that it is given; or else in the last one used, at first
// Documents.

/// Empty if the user cancelled.
QString askOpenPath(QWidget* parent, const QString& title, const QString& recent = {},
                    const QString& filters = {});
/// A typed ending that belongs to one of the kinds decides; otherwise the chosen kind's is added.
SaveChoice askSavePath(QWidget* parent, const QString& title, const QString& suggestion,
                       const QList<FileKind>& kinds);

} // namespace wythoff
