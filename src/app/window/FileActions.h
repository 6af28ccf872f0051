#pragma once

#include "common/jobs/Job.h"
#include "common/widgets/Page.h"
#include "common/widgets/Preferences.h"

namespace wythoff {

/// Opening and saving, for one page. A file that is refused leaves what is open as it is.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(Page& page, OpenDocument& lesson, Preferences& preferences, QMenu* menu);

    /// In the background.
    void read(const QString& path, const Page::Reader& reader);
    /// A very long lesson is written in the background.
    void save(OpenDocument& document, bool askName);
    /// False if the user wants to keep working on it.
    bool askToSave(OpenDocument& document);

signals:
    /// The file may be for another page.
    void openRequested(const QString& path);

private:
    void askToOpen();
    void fillRecentMenu(QMenu* menu);
    OpenDocument& documentToSave() const;
    /// Empty if the user cancelled.
    QString choosePath(const OpenDocument& document, bool askName);

    Page& m_page;
    OpenDocument& m_lesson;
    Preferences& m_preferences;
    Job m_reading;
    Job m_writing;
    /// How many have succeeded.
    int m_saves = 0;
};

} // namespace wythoff
