#include "app/window/MainWindow.h"

#include "app/window/ExportActions.h"
#include "app/window/FileActions.h"
#include "app/window/HelpActions.h"
#include "common/widgets/Style.h"
#include "queen/ui/CaptionBar.h"
#include "queen/ui/StatusLine.h"
#include "queen/ui/Toolbar.h"
#include "queen/ui/cards/RuleCard.h"

#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSplitter>

namespace wythoff {

MainWindow::MainWindow(Workspace& workspace, Preferences& preferences)
    : m_workspace(workspace), m_preferences(preferences), m_board(new BoardView(workspace, preferences)),
      m_side(new SidePane(workspace, preferences)), m_splitter(new QSplitter)
{
    setWindowIcon(programIcon());
    setAcceptDrops(true);
    QMenu* fileMenu = menuBar()->addMenu(tr("&File"));
    auto* game = new GameActions(workspace, preferences, this, menuBar()->addMenu(tr("&Game")));
    auto* view = new ViewActions(workspace, preferences, *m_board, this, menuBar()->addMenu(tr("&View")));
    auto* classroom = new ClassActions(workspace, preferences, this, menuBar()->addMenu(tr("&Class")));
    m_files = new FileActions(workspace, preferences, this, fileMenu, menuBar()->addMenu(tr("&Lessons")));
    fileMenu->addSeparator();
    new ExportActions(workspace, preferences, *m_board, *m_side, this, fileMenu);
    fileMenu->addSeparator();
    fileMenu->addAction(makeAction(this, tr("&Quit"), {QKeySequence("Ctrl+Q")}, [this] { close(); }));
    new HelpActions(this, menuBar()->addMenu(tr("&Help")));

    m_showRule = game->showRule;
    m_toolbar = new Toolbar(workspace, *game, *view, *classroom);
    m_ruleCard = new RuleCard(
        workspace, preferences,
        makeAction(
            this, tr("Close the rule’s details"), {}, [this] { m_showRule->setChecked(false); }, "close"));
    auto* boardColumn = new QWidget;
    auto* column = new QVBoxLayout(boardColumn);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_ruleCard);
    column->addWidget(m_board, 1);
    m_splitter->addWidget(boardColumn);
    m_splitter->addWidget(m_side);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setHandleWidth(6);

    auto* body = new QVBoxLayout;
    body->setContentsMargins(10, 6, 12, 6);
    body->addWidget(m_splitter, 1);
    body->addWidget(new CaptionBar(workspace, preferences, *game, *view, *classroom, m_files->closeLesson));
    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_toolbar);
    layout->addLayout(body, 1);
    setStatusBar(new StatusLine(workspace, *m_board, *view));

    connect(m_showRule, &QAction::toggled, this, &MainWindow::followPresenting);
    connect(&preferences, &Preferences::changed, this, &MainWindow::followPresenting);
    connect(&workspace, &Workspace::changed, this, &MainWindow::followPresenting);
    connect(&workspace.game(), &GameModel::started, this, &MainWindow::showTitle);
    connect(&workspace.lesson(), &LessonModel::changed, this, &MainWindow::showTitle);
    connect(&workspace.activity(), &Activity::failed, this,
            [this](const QString& cause) { showError(this, tr("The work could not be finished."), cause); });
    restoreLayout();
    followPresenting();
    showTitle();
    m_board->setFocus();
}

void MainWindow::open(const QString& path)
{
    m_files->open(path);
}

void MainWindow::restoreLayout()
{
    const QSize room = screen()->availableSize();
    if (!restoreGeometry(m_preferences.layout("window"))) {
        resize(QSize(1280, 800).boundedTo(room));
        if (room.width() <= 1280 || room.height() <= 800)
            setWindowState(Qt::WindowMaximized);
    }
    if (!m_splitter->restoreState(m_preferences.layout("splitter")))
        m_splitter->setSizes({5700, 4300});
}

void MainWindow::storeLayout()
{
    if (m_presenting)
        return;
    m_preferences.setLayout("window", saveGeometry());
    m_preferences.setLayout("splitter", m_splitter->saveState());
}

void MainWindow::followPresenting()
{
    const bool presenting = m_preferences.isPresenting();
    m_side->setVisible(!presenting || m_workspace.stage().staging().panel != Panel::None ||
                       m_workspace.practice().isActive());
    m_ruleCard->setVisible(m_showRule->isChecked() && !presenting);
    if (presenting == m_presenting)
        return;
    if (isVisible())
        storeLayout();
    m_presenting = presenting;
    for (QWidget* chrome : std::initializer_list<QWidget*>{menuBar(), m_toolbar, statusBar()})
        chrome->setVisible(!presenting);
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, presenting));
    m_board->setFocus();
}

void MainWindow::showTitle()
{
    const LessonModel& lesson = m_workspace.lesson();
    setWindowTitle((lesson.isOpen() ? QString(lesson.lesson().title).remove("[*]")
                                    : m_workspace.game().variant().title()) +
                   "[*]");
    setWindowModified(lesson.isEdited());
}

bool MainWindow::event(QEvent* event)
{
    if (event->type() == QEvent::ThemeChange)
        QTimer::singleShot(0, &m_preferences, &Preferences::followSystem);
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_files->mayDropLesson());
    storeLayout();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->urls().size() == 1 && event->mimeData()->urls().first().isLocalFile())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    open(event->mimeData()->urls().value(0).toLocalFile());
}

} // namespace wythoff
