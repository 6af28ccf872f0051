#include "common/widgets/FileDialogs.h"

#include <QFileDialog>

namespace wythoff {

SaveChoice askSavePath(QWidget* parent, const QString& title, const QString& suggestion,
                       const QList<FileKind>& kinds)
{
    QStringList filters;
    for (const FileKind& kind : kinds)
        filters << QStringLiteral("%1 (*.%2)").arg(kind.name, kind.ending);
    QFileDialog dialog(parent, title);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    // Added by the dialog, so that it asks before overwriting the file that will really be written.
    dialog.setDefaultSuffix(kinds.first().ending);
    dialog.selectFile(suggestion);
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& filter) {
        dialog.setDefaultSuffix(kinds.value(filters.indexOf(filter)).ending);
    });
    if (dialog.exec() != QDialog::Accepted)
        return {};

    SaveChoice choice{dialog.selectedFiles().first(),
                      std::max<qsizetype>(0, filters.indexOf(dialog.selectedNameFilter()))};
    const auto fits = [&](const FileKind& kind) {
        return choice.path.endsWith(u'.' + kind.ending, Qt::CaseInsensitive);
    };
    if (const auto typed = std::find_if(kinds.begin(), kinds.end(), fits);
        !fits(kinds[choice.kind]) && typed != kinds.end())
        choice.kind = typed - kinds.begin();
    return choice;
}

} // namespace wythoff
