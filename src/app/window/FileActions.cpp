#include "app/window/FileActions.h"

#include "common/files/AtomicFile.h"
#include "common/text/InputError.h"
#include "common/widgets/Actions.h"
#include "common/widgets/Dialogs.h"
#include "common/widgets/FileDialogs.h"

#include <QDir>
#include <QFileDialog>
#include <QMessageBox>
#include <variant>

namespace wythoff {

FileActions::FileActions(Page& page, Preferences& preferences, QMenu* menu)
    : QObject(&page), m_page(page), m_preferences(preferences), m_reading(page.activity())
{
    menu->addAction(makeAction(&page, tr("&Open…"), {QKeySequence::Open}, [this] { askToOpen(); }));
    QMenu* recent = menu->addMenu(tr("Open &recent"));
    connect(menu, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(recent); });
    addSaveActions(menu);
}

void FileActions::addSaveActions(QMenu* menu)
{
    QAction* saveAction = makeAction(&m_page, documentToSave().words().saveAction, {QKeySequence::Save},
                                     [this] { save(documentToSave(), false); });
    menu->addAction(saveAction);
    QList<QKeySequence> keys{QKeySequence("Ctrl+Shift+S")};
    for (OpenDocument* document : m_page.parts().documents) {
        QAction* saveAs = makeAction(&m_page, document->words().saveAsAction, std::exchange(keys, {}),
                                     [this, document] { save(*document, true); });
        menu->addAction(saveAs);
        saveAs->setEnabled(document->exists());
        connect(document, &OpenDocument::changed, this, [this, document, saveAction, saveAs] {
            saveAs->setEnabled(document->exists());
            setActionText(saveAction, documentToSave().words().saveAction);
        });
    }
}

OpenDocument& FileActions::documentToSave() const
{
    const QList<OpenDocument*>& documents = m_page.parts().documents;
    const auto edited = std::find_if(documents.begin(), documents.end(),
                                     [](const OpenDocument* each) { return each->isEdited(); });
    return edited != documents.end() ? **edited : *documents.first();
}

void FileActions::askToOpen()
{
    const QString path = QFileDialog::getOpenFileName(
        &m_page, tr("Open a game, a lesson or a list of positions"),
        QFileInfo(m_preferences.recentFiles().value(0)).path(),
        tr("Games, lessons and lists") + " (*.wythoff *.wythoff-lesson *.json *.csv *.tsv *.txt);;" +
            tr("All files") + " (*)");
    if (!path.isEmpty())
        emit openRequested(path);
}

void FileActions::fillRecentMenu(QMenu* menu)
{
    menu->clear();
    for (const QString& path : m_preferences.recentFiles())
        connect(menu->addAction(QDir::toNativeSeparators(path).replace("&", "&&")), &QAction::triggered, this,
                [this, path] { emit openRequested(path); });
    menu->setEnabled(!menu->isEmpty());
}

void FileActions::read(const QString& path, const Page::Reader& reader)
{
    using TakeOrRefusal = std::variant<Page::Take, QString>;
    const QString name = QFileInfo(path).fileName();
    m_reading.start(
        tr("Opening %1").arg(name),
        [reader](Progress& progress) -> TakeOrRefusal {
            try {
                return reader(progress);
            } catch (const InputError& error) {
                return error.message();
            }
        },
        [this, path, name](const TakeOrRefusal& result) {
            if (const auto* refusal = std::get_if<QString>(&result)) {
                showError(m_page.window(), tr("%1 was not opened.").arg(name), *refusal);
            } else if (std::get<Page::Take>(result)()) {
                m_preferences.addRecentFile(path);
                emit opened();
            }
        });
}

bool FileActions::save(OpenDocument& document, bool askName)
{
    const OpenDocument::Words words = document.words();
    QString path = document.path();
    if (askName || path.isEmpty())
        path = askSavePath(m_page.window(), words.saveTitle, path.isEmpty() ? words.suggestedName : path,
                           {words.kind})
                   .path;
    if (path.isEmpty())
        return false;
    try {
        writeAtomically(path, document.contents());
    } catch (const InputError& error) {
        showError(m_page.window(), tr("Nothing was saved."), error.message());
        return false;
    }
    document.markSaved(path);
    m_preferences.addRecentFile(path);
    m_page.showMessage(tr("Saved %1.").arg(QFileInfo(path).fileName()));
    return true;
}

bool FileActions::mayDrop(OpenDocument& document)
{
    if (!document.isEdited())
        return true;
    const OpenDocument::Words words = document.words();
    QMessageBox box(QMessageBox::Question, words.unsavedTitle, words.unsavedText,
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, m_page.window());
    box.setTextFormat(Qt::PlainText);
    const int answer = box.exec();
    if (answer == QMessageBox::Discard)
        document.discard();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(document, false));
}

} // namespace wythoff
