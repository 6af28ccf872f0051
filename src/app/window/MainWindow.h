#pragma once

#include "app/window/PresentingScreens.h"
#include "common/widgets/Page.h"
#include "common/widgets/Preferences.h"
#include "common/widgets/Shell.h"

#include <QMainWindow>

class QLabel;
class QStackedWidget;

namespace wythoff {

class ExportActions;
class FileActions;
class SettingsActions;

/// The shell: a stack of pages, with the menus, files and presenting that they share.
class MainWindow : public QMainWindow, public Shell {
    Q_OBJECT

public:
    explicit MainWindow(Preferences& preferences);
    ~MainWindow() override;

    /// Takes the page over. The first is shown, and reads any file that no later one claims.
    void addPage(Page* page);
    void showPage(Page* page);
    void open(const QString& path);
    void storeLayout();
    /// A warning that stays above the page until it is replaced by an empty one.
    void showNotice(const QString& text);

    QAction* presentAction() const override { return m_present; }
    QList<QAction*> settingsActions() const override;
    void showPageNamed(const QString& name) override;
    bool save(OpenDocument& document, bool askName) override;
    bool mayDrop(OpenDocument& document) override;
    void swapScreens() override { m_screens.swap(); }
    bool exportFigure(const Figure& figure, const QString& name) override;
    void exportPdf(const Figure& figure, const QString& name) override;
    void print(const Figure& figure) override;
    void exportData(const QString& name, const QList<FileKind>& kinds, const DataWriter& write) override;

signals:
    /// One page led to that one.
    void doorUsed(const QString& pageName);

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
    void restoreLayout();
    void followPresenting();
    void showTitle();

    Preferences& m_preferences;
    QLabel* m_notice;
    QStackedWidget* m_stack;
    SettingsActions* m_settings;
    QAction* m_present;
    QList<HostedPage> m_pages;
    PresentingScreens m_screens{*this};
    bool m_presenting = false;
};

} // namespace wythoff
