#pragma once

#include "app/window/PresentingScreens.h"
#include "app/window/ScreenSaverHold.h"
#include "classroom/ui/LessonPane.h"
#include "classroom/ui/handout/HandoutActions.h"
#include "common/widgets/Page.h"
#include "common/widgets/Preferences.h"
#include "common/widgets/Shell.h"

#include <QMainWindow>

class QLabel;
class QStackedWidget;
class QVBoxLayout;

namespace wythoff {

class ExportActions;
class FileActions;
class SettingsActions;

/// The shell: a stack of pages, with the menus, files and presenting that they share.
class MainWindow : public QMainWindow, public Shell {
    Q_OBJECT

public:
    MainWindow(Classroom& classroom, Preferences& preferences, const HandoutWings& wings);
    ~MainWindow() override;

    LessonActions& lessonActions() const { return *m_lessons; }
    /// Takes the page over. The classroom must have its board.
    void addPage(Page* page);
    /// For files of that `format`.
    void addReader(const QString& format, const Page::DocumentReader& reader) { m_readers[format] = reader; }
    /// It is asked before the window closes. If it says no, the user is asked about each game that would be
    /// lost.
    void setKeeper(std::function<bool()> keepsAll) { m_keepsAll = std::move(keepsAll); }
    void open(const QString& path);
    void storeLayout();
    /// A warning that stays above the page until it is replaced by an empty one.
    void showNotice(const QString& text);

    QAction* presentAction() const override { return m_present; }
    QList<QAction*> settingsActions() const override;
    void showPageNamed(const QString& name) override;
    void showMessage(const QString& text) override { current().page->showMessage(text); }
    QString caption() const override;
    const Page& pageNamed(const QString& name) const override { return *named(name)->page; }
    QIcon iconOf(const QString& page, const QJsonObject& scene, const QSize& size) const override;
    void save(OpenDocument& document, bool askName) override;
    bool mayDrop(OpenDocument& document) override;
    void swapScreens() override { m_screens.swap(); }
    bool exportFigure(const Figure& figure, const QString& name, Formats formats) override;
    void print(const Figure& figure) override;
    void exportData(const QString& name, const QList<FileKind>& kinds, const DataWriter& write) override;

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct HostedPage {
        Page* page;
        FileActions* files;
        ExportActions* exports;
        QList<QMenu*> menus;
    };

    const HostedPage& current() const;
    const HostedPage* named(const QString& name) const;
    QMenu* makeClassMenu(Page& page) const;
    Page::ApplyFile readLessonFile(const JsonField& json, const DocumentFile& file, Progress& progress);
    void followFrontPage();
    void restoreLayout();
    void followPresenting();
    void showTitle();

    Classroom& m_classroom;
    Preferences& m_preferences;
    QLabel* m_notice;
    QStackedWidget* m_stack;
    SettingsActions* m_settings;
    QAction* m_present;
    LessonActions* m_lessons;
    HandoutActions* m_handouts;
    LessonPane* m_pane;
    QWidget* m_notes;
    QVBoxLayout* m_rows;
    QList<HostedPage> m_pages;
    Page* m_shown = nullptr;
    QMap<QString, Page::DocumentReader> m_readers;
    std::function<bool()> m_keepsAll;
    PresentingScreens m_screens{*this};
    std::unique_ptr<ScreenSaverHold> m_hold;
    bool m_presenting = false;
};

} // namespace wythoff
