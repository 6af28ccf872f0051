#include "app/window/FileActions.h"

#include "common/files/AtomicFile.h"
#include "common/text/InputError.h"
#include "common/widgets/Actions.h"
#include "common/widgets/Dialogs.h"
#include "common/widgets/FileDialogs.h"

#include <QDir>
#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>
#include <variant>

namespace wythoff {

FileActions::FileActions(Page& page, OpenDocument& lesson, Preferences& preferences, QMenu* menu)
    : QObject(&page), m_page(page), m_lesson(lesson), m_preferences(preferences), m_reading(page.activity()),
      m_writing(page.activity())
{
    menu->addAction(makeAction(&page, tr("&Open…"), {QKeySequence::Open}, [this] { askToOpen(); }));
    QMenu* recent = menu->addMenu(tr("Open &recent"));
    connect(menu, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(recent); });
    QAction* saveAction =
        makeAction(&page, {}, {QKeySequence::Save}, [this] { save(documentToSave(), false); });
    menu->addAction(saveAction);
    for (OpenDocument* document : {page.parts().game, &lesson}) {
        QAction* saveAs = makeAction(&page, document->words().saveAsAction, {},
                                     [this, document] { save(*document, true); });
        menu->addAction(saveAs);
        const auto follow = [=, this] { // Save and the key of Save As mean the same document.
            setActionText(saveAction, documentToSave().words().saveAction);
            saveAs->setEnabled(document->exists());
            saveAs->setShortcut(document == &documentToSave() ? QKeySequence("Ctrl+Shift+S")
                                                              : QKeySequence());
        };
        connect(&lesson, &OpenDocument::changed, this, follow);
        follow();
    }
}

OpenDocument& FileActions::documentToSave() const
{
    return m_lesson.isEdited() || !m_lesson.file().path.isEmpty() ? m_lesson : *m_page.parts().game;
}

void FileActions::askToOpen()
{
    const QString path = askOpenPath(
        &m_page, tr("Open a game, a lesson or a list of positions"), m_preferences.recentFiles().value(0),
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
    using FileOrRefusal = std::variant<Page::ApplyFile, QString>;
    const QString name = QFileInfo(path).fileName();
    m_reading.start(
        tr("Opening %1").arg(name),
        [reader](Progress& progress) -> FileOrRefusal {
            try {
                return reader(progress);
            } catch (const InputError& error) {
                return error.message();
            }
        },
        [this, path, name](const FileOrRefusal& result) {
            try {
                if (const auto* refusal = std::get_if<QString>(&result))
                    throw InputError(*refusal);
                if (std::get<Page::ApplyFile>(result)())
                    m_preferences.addRecentFile(path);
            } catch (const InputError& error) {
                showError(m_page.window(), tr("%1 was not opened.").arg(name), error.message());
            }
        });
}

QString FileActions::choosePath(const OpenDocument& document, bool askName)
{
    const OpenDocument::Words words = document.words();
    const DocumentFile file = document.file();
    if (!askName && file.isKnown()) {
        if (!file.hasChangedElsewhere())
            return file.path;
        QMessageBox box(QMessageBox::Warning, words.saveTitle,
                        tr("The file %1 may have been changed elsewhere since it was opened here. Replacing "
                           "it would lose those changes.")
                            .arg(quoted(QFileInfo(file.path).fileName())),
                        QMessageBox::Cancel, m_page.window());
        box.setTextFormat(Qt::PlainText);
        const QPushButton* replace = box.addButton(tr("&Replace it"), QMessageBox::DestructiveRole);
        QPushButton* rename = box.addButton(tr("Save under &another name…"), QMessageBox::AcceptRole);
        box.setDefaultButton(rename);
        box.exec();
        if (box.clickedButton() != rename)
            return box.clickedButton() == replace ? file.path : QString();
    }
    return askSavePath(m_page.window(), words.saveTitle,
                       file.path.isEmpty() ? words.suggestedName : file.path, {words.kind})
        .path;
}

void FileActions::save(OpenDocument& document, bool askName)
{
    m_writing.wait();
    const QString path = choosePath(document, askName);
    if (path.isEmpty())
        return;
    const auto write = [path](const QByteArray& contents) {
        writeAtomically(path, contents);
        return DocumentFile::holding(path, contents);
    };
    const auto confirm = [this, &document, revision = document.revision()](const DocumentFile& file) {
        if (document.revision() == revision) // What was changed meanwhile is still to be saved.
            document.markSaved(file);
        m_preferences.addRecentFile(file.path);
        m_page.showMessage(tr("Saved %1.").arg(QFileInfo(file.path).fileName()));
        ++m_saves;
    };
    try {
        if (const std::function<QByteArray()> later = document.contentsLater())
            m_writing.start(
                document.words().saveTitle, [write, later](Progress&) { return write(later()); }, confirm);
        else
            confirm(write(document.contents()));
    } catch (const std::exception&) {
        showError(m_page.window(), tr("Nothing was saved."), currentErrorText());
    }
}

bool FileActions::askToSave(OpenDocument& document)
{
    const OpenDocument::Words words = document.words();
    QMessageBox box(QMessageBox::Question, words.unsavedTitle, words.unsavedText,
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, m_page.window());
    box.setTextFormat(Qt::PlainText);
    const int answer = box.exec();
    if (answer == QMessageBox::Discard)
        document.discard();
    if (answer != QMessageBox::Save)
        return answer == QMessageBox::Discard;
    m_writing.wait();
    const int before = m_saves;
    save(document, false);
    m_writing.wait();
    return m_saves > before;
}

} // namespace wythoff
