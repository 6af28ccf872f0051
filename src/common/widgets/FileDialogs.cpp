#include "common/widgets/FileDialogs.h"

#include "common/text/InputError.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QStandardPaths>

namespace wythoff {

namespace {

/// Where a file was last chosen. The working folder would do for a terminal, but not after a double click.
QString& lastFolder()
{
    static QString folder = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    if (!QFileInfo(folder).isDir())
        folder = QDir::homePath();
    return folder;
}

/// The folder of that file, if it has one.
QString folderFor(const QString& path)
{
    const QFileInfo file(path);
    return file.isAbsolute() && file.dir().exists() ? file.path() : lastFolder();
}

bool mayWrite(QWidget* parent, const QString& title, const QString& path)
{
    if (!QFileInfo::exists(path))
        return true;
    QMessageBox box(QMessageBox::Warning, title,
                    QCoreApplication::translate("FileDialogs", "The file %1 already exists. Replace it?")
                        .arg(quoted(QFileInfo(path).fileName())),
                    QMessageBox::Yes | QMessageBox::No, parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::No);
    return box.exec() == QMessageBox::Yes;
}

} // namespace

QString askOpenPath(QWidget* parent, const QString& title, const QString& recent, const QString& filters)
{
    QString path = QFileDialog::getOpenFileName(parent, title, folderFor(recent), filters);
    lastFolder() = folderFor(path);
    return path;
}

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
    dialog.setDirectory(folderFor(suggestion));
    dialog.selectFile(QFileInfo(suggestion).fileName());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& filter) {
        dialog.setDefaultSuffix(kinds.value(filters.indexOf(filter)).ending);
    });
    while (dialog.exec() == QDialog::Accepted) {
        SaveChoice choice{dialog.selectedFiles().first(),
                          std::max<qsizetype>(0, filters.indexOf(dialog.selectedNameFilter()))};
        lastFolder() = QFileInfo(choice.path).path();
        const auto fits = [&](const FileKind& kind) {
            return choice.path.endsWith(u'.' + kind.ending, Qt::CaseInsensitive);
        };
        if (fits(kinds[choice.kind]))
            return choice;
        if (const auto typed = std::find_if(kinds.begin(), kinds.end(), fits); typed != kinds.end())
            return {choice.path, typed - kinds.begin()};
        // The dialog took the 12 of "Class 7b 25.12" for an ending.
        choice.path += u'.' + kinds[choice.kind].ending;
        if (mayWrite(parent, title, choice.path))
            return choice;
    }
    return {};
}

} // namespace wythoff
