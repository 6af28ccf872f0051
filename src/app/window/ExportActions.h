#pragma once

#include "common/jobs/Job.h"
#include "common/widgets/Page.h"
#include "common/widgets/Preferences.h"
#include "common/widgets/Shell.h"

namespace wythoff {

/// One page's pictures and tables: to a file, the clipboard or the printer.
class ExportActions : public QObject {
    Q_OBJECT

public:
    ExportActions(Page& page, const Shell& shell, const Preferences& preferences, QMenu* menu,
                  QAction* pageForPupils);

    /// False if nothing was saved.
    bool save(const Figure& figure, const QString& name, Shell::Formats formats);
    void print(const Figure& figure);
    void exportData(const QString& name, const QList<FileKind>& kinds, const Shell::DataWriter& write);

private:
    /// Calls back with the page's caption below the figure.
    void withFigure(const Page::FigureSource& source, bool onPaper,
                    const std::function<void(const Figure&)>& use);
    void copy(const Figure& figure);
    /// Shows any error that the output throws, and then returns false.
    bool attempt(const std::function<void()>& output, const QString& failure = tr("Nothing was exported."));
    void confirmSaved(const QString& path);

    Page& m_page;
    const Shell& m_shell;
    const Preferences& m_preferences;
    Job m_writing;
};

} // namespace wythoff
