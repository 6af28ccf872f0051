#include "app/window/MainWindow.h"

#include "app/window/ExportActions.h"
#include "app/window/FileActions.h"
#include "app/window/HelpActions.h"
#include "app/window/SettingsActions.h"
#include "common/widgets/Actions.h"
#include "common/widgets/Dialogs.h"
#include "common/widgets/Labels.h"
#include "common/widgets/Style.h"
#include "common/widgets/input/LayoutFreeKeys.h"
#include "common/widgets/input/WheelGuard.h"

#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QTimer>
#include <QVBoxLayout>

namespace wythoff {

MainWindow::MainWindow(Preferences& preferences)
    : m_preferences(preferences), m_notice(makeLabel({}, "notice")), m_stack(new QStackedWidget),
      m_settings(new SettingsActions(preferences, this)),
      m_present(makeAction(
          this, tr("&Present"), {Qt::Key_F11, Qt::Key_F5},
          [&preferences] { preferences.setPresenting(!preferences.isPresenting()); }, "present"))
{
    setWindowIcon(programIcon());
    setAcceptDrops(true);
    new WheelGuard(this);
    new LayoutFreeKeys(*this);
    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_notice);
    layout->addWidget(m_stack, 1);
    m_notice->hide();
    makeAction(this, {}, {Qt::Key_Escape}, [this] {
        current().page->escape();
        m_preferences.setPresenting(false);
    });
    connect(&preferences, &Preferences::presentingChanged, this, &MainWindow::followPresenting);
    restoreLayout();
}

// The pages go while the shell that they know is still whole.
MainWindow::~MainWindow()
{
    delete m_stack;
}

void MainWindow::addPage(Page* page)
{
    m_stack->addWidget(page);
    auto* fileMenu = new QMenu(tr("&File"), page);
    auto* files = new FileActions(*page, m_preferences, fileMenu);
    fileMenu->addSeparator();
    auto* exports = new ExportActions(*page, m_preferences, fileMenu);
    fileMenu->addSeparator();
    QAction* quit = makeAction(page, tr("&Quit"), {QKeySequence("Ctrl+Q")}, [this] { close(); });
    quit->setMenuRole(QAction::QuitRole);
    fileMenu->addAction(quit);
    auto* helpMenu = new QMenu(tr("&Help"), page);
    new HelpActions(*page, helpMenu);
    m_pages << HostedPage{page, files, exports, QList{fileMenu} + page->parts().menus + QList{helpMenu}};

    if (QWidget* notes = page->parts().notes) // The clicker works whichever window has the keyboard.
        notes->addActions(page->actions() + actions());
    connect(files, &FileActions::openRequested, this, &MainWindow::open);
    connect(files, &FileActions::opened, this, [this, page] {
        if (page != current().page)
            showPage(page);
    });
    connect(page, &QWidget::windowTitleChanged, this, &MainWindow::showTitle);
    for (const OpenDocument* document : page->parts().documents)
        connect(document, &OpenDocument::changed, this, &MainWindow::showTitle);
    connect(&page->activity(), &Activity::failed, this,
            [this](const QString& cause) { showError(this, tr("The work could not be finished."), cause); });
    if (m_pages.size() == 1)
        showPage(page);
    else
        page->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void MainWindow::showPage(Page* page)
{
    // A page that is out of sight must not keep the window from shrinking.
    for (const HostedPage& hosted : m_pages) {
        const QSizePolicy::Policy policy =
            hosted.page == page ? QSizePolicy::Preferred : QSizePolicy::Ignored;
        hosted.page->setSizePolicy(policy, policy);
        hosted.page->setInFront(hosted.page == page);
    }
    m_stack->setCurrentWidget(page);
    menuBar()->clear();
    for (QMenu* menu : current().menus)
        menuBar()->addMenu(menu);
    showTitle();
    followPresenting();
}

void MainWindow::showPageNamed(const QString& name)
{
    for (const HostedPage& hosted : m_pages) {
        if (hosted.page->objectName() == name) {
            emit doorUsed(name);
            hosted.page->onNavigatedTo();
            showPage(hosted.page);
        }
    }
}

const MainWindow::HostedPage& MainWindow::current() const
{
    return m_pages.at(m_stack->currentIndex());
}

void MainWindow::open(const QString& path)
{
    for (auto hosted = m_pages.crbegin(); hosted != m_pages.crend(); ++hosted) {
        if (const Page::Reader reader = hosted->page->readerFor(path)) {
            hosted->files->read(path, reader);
            return;
        }
    }
}

QList<QAction*> MainWindow::settingsActions() const
{
    return m_settings->actions();
}

bool MainWindow::save(OpenDocument& document, bool askName)
{
    return current().files->save(document, askName);
}

bool MainWindow::mayDrop(OpenDocument& document)
{
    return current().files->mayDrop(document);
}

bool MainWindow::exportFigure(const Figure& figure, const QString& name)
{
    return current().exports->save(figure, name, false);
}

void MainWindow::exportPdf(const Figure& figure, const QString& name)
{
    current().exports->save(figure, name, true);
}

void MainWindow::print(const Figure& figure)
{
    current().exports->print(figure);
}

void MainWindow::exportData(const QString& name, const QList<FileKind>& kinds, const DataWriter& write)
{
    current().exports->exportData(name, kinds, write);
}

void MainWindow::restoreLayout()
{
    if (restoreGeometry(m_preferences.layout("window")))
        return;
    const QSize room = screen()->availableSize();
    resize(QSize(1280, 800).boundedTo(room));
    if (room.width() <= 1280 || room.height() <= 800)
        setWindowState(Qt::WindowMaximized);
}

void MainWindow::showNotice(const QString& text)
{
    m_notice->setText(text);
    m_notice->setVisible(!text.isEmpty() && !m_presenting); // It is for the teacher, not the class.
}

void MainWindow::storeLayout()
{
    if (m_presenting)
        return;
    m_preferences.setLayout("window", saveGeometry());
    for (const HostedPage& hosted : m_pages)
        hosted.page->storeLayout();
}

void MainWindow::followPresenting()
{
    const bool presenting = m_preferences.isPresenting();
    if (presenting != m_presenting) {
        if (isVisible())
            storeLayout();
        m_presenting = presenting;
        menuBar()->setVisible(!presenting);
        showNotice(m_notice->text());
        const Page& page = *current().page;
        presenting ? m_screens.enter(page.hasNotes() ? page.parts().notes : nullptr) : m_screens.leave();
    }
    for (QWidget* chrome : current().page->parts().chrome)
        chrome->setVisible(!presenting);
    current().page->setFocus();
}

void MainWindow::showTitle()
{
    const QList<OpenDocument*>& documents = current().page->parts().documents;
    setWindowTitle(current().page->windowTitle().remove("[*]") + "[*]");
    setWindowModified(std::any_of(documents.begin(), documents.end(),
                                  [](const OpenDocument* each) { return each->isEdited(); }));
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    for (const HostedPage& hosted : m_pages) {
        for (OpenDocument* document : hosted.page->parts().documents)
            event->setAccepted(event->isAccepted() && mayDrop(*document));
    }
    storeLayout();
}

bool MainWindow::event(QEvent* event)
{
    if (event->type() == QEvent::ThemeChange)
        QTimer::singleShot(0, &m_preferences, &Preferences::followSystem);
    return QMainWindow::event(event);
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
