#pragma once

#include "common/jobs/Job.h"
#include "common/widgets/Page.h"
#include "common/widgets/Preferences.h"

namespace wythoff {

/// Opening and saving, for one page. A file that is refused leaves what is open as it is.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(Page& page, Preferences& preferences, QMenu* menu);

    /// In the background.
    void read(const QString& path, const Page::Reader& reader);
    bool save(OpenDocument& document, bool askName);
    bool mayDrop(OpenDocument& document);

signals:
    /// The file may be for another page.
    void openRequested(const QString& path);
    void opened();

private:
    void askToOpen();
    void fillRecentMenu(QMenu* menu);
    void addSaveActions(QMenu* menu);
    /// Save and the key of Save As mean the same document.
    void followDocuments(QAction* saveAction);
    OpenDocument& documentToSave() const;
    /// Empty if the user cancelled.
    QString choosePath(const OpenDocument& document, bool askName);

    Page& m_page;
    Preferences& m_preferences;
    Job m_reading;
    /// One for each of the page's documents.
    QList<QAction*> m_saveAsActions;
};

} // namespace wythoff
