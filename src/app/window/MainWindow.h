#pragma once

#include "common/widgets/Preferences.h"
#include "queen/model/Workspace.h"

#include <QMainWindow>

class QSplitter;

namespace wythoff {

class BoardView;
class FileActions;
class SidePane;

/// Assembles the window. The parts take the models and wire themselves.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Workspace& workspace, Preferences& preferences);

    void open(const QString& path);
    void storeLayout();

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void restoreLayout();
    void followPresenting();
    void showTitle();

    Workspace& m_workspace;
    Preferences& m_preferences;
    BoardView* m_board;
    SidePane* m_side;
    QSplitter* m_splitter;
    FileActions* m_files = nullptr;
    QAction* m_showRule = nullptr;
    QWidget* m_toolbar = nullptr;
    QWidget* m_ruleCard = nullptr;
    bool m_presenting = false;
};

} // namespace wythoff
