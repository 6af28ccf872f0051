#include "app/window/MainWindow.h"

#include "app/window/Blank.h"
#include "app/window/ExportActions.h"
#include "app/window/FileActions.h"
#include "app/window/HelpMenu.h"
#include "app/window/SettingsActions.h"
#include "classroom/ui/NotesWindow.h"
#include "common/files/FileReading.h"
#include "common/text/InputError.h"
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

MainWindow::MainWindow(Classroom& classroom, Preferences& preferences, const HandoutWings& wings)
    : m_classroom(classroom), m_preferences(preferences), m_notice(makeLabel({}, "notice")),
      m_stack(new QStackedWidget), m_settings(new SettingsActions(preferences, this)),
      m_present(makeAction(
          this, tr("&Present"), {Qt::Key_F11, Qt::Key_F5, QKeySequence("Shift+F5")},
          [&preferences] { preferences.setPresenting(!preferences.isPresenting()); }, "present")),
      m_lessons(new LessonActions(classroom, *this, this)),
      m_handouts(new HandoutActions(classroom, wings, *this, this)),
      m_pane(new LessonPane(m_stack, classroom, *m_lessons, preferences, *this)),
      m_notes(new NotesWindow(classroom, *m_lessons, preferences, *this, this)), m_rows(new QVBoxLayout)
{
    setWindowIcon(programIcon());
    setAcceptDrops(true);
    new WheelGuard(this);
    new LayoutFreeKeys(*this);
    setCentralWidget(new QWidget);
    centralWidget()->setLayout(m_rows);
    m_rows->setContentsMargins({});
    m_rows->setSpacing(0);
    m_rows->addWidget(m_notice);
    m_rows->addWidget(m_pane, 1);
    m_notice->hide();
    connect(new Blank(preferences, this), &Blank::lifted, m_pane, qOverload<>(&QWidget::setFocus));
    makeAction(this, {}, {Qt::Key_Escape}, [this] {
        current().page->escape();
        m_classroom.challenges().setListed(false);
        m_preferences.setPresenting(false);
    });
    connect(&preferences, &Preferences::presentingChanged, this, &MainWindow::followPresenting);
    classroom.boards().onChange(Boards::FrontChanged, this, &MainWindow::followFrontPage);
    classroom.challenges().onChange(Challenges::ListedChanged, this, &MainWindow::followPresenting);
    classroom.onChange(Model::anyChange, this, &MainWindow::showTitle);
    connect(&classroom.document(), &OpenDocument::changed, this, &MainWindow::showTitle);
    addReader(lessonFormat, std::bind_front(&MainWindow::readLessonFile, this));
    restoreLayout();
}

// The pages go while the shell that they know is still whole.
MainWindow::~MainWindow()
{
    m_pages.clear();
    delete centralWidget();
}

void MainWindow::addPage(Page* page)
{
    m_stack->addWidget(page);
    auto* fileMenu = new QMenu(tr("&File"), page);
    auto* files = new FileActions(*page, m_classroom.document(), m_preferences, fileMenu);
    fileMenu->addSeparator();
    auto* exports = new ExportActions(*page, *this, m_preferences, fileMenu, m_handouts->exportPage);
    fileMenu->addSeparator();
    QAction* quit = makeAction(page, tr("&Quit"), {QKeySequence("Ctrl+Q")}, [this] { close(); });
    quit->setMenuRole(QAction::QuitRole);
    fileMenu->addAction(quit);
    const Page::Parts& parts = page->parts();
    m_pages << HostedPage{page, files, exports,
                          QList{fileMenu} + parts.menus +
                              QList{makeClassMenu(*page), m_lessons->menu, makeHelpMenu(*page)}};
    m_rows->insertWidget(1, parts.toolbar);
    m_rows->addWidget(parts.statusBar);
    m_pane->stepBar().addTools(page->objectName(), parts.stepTools);
    addReader(parts.format, parts.reader);
    connect(files, &FileActions::openRequested, this, &MainWindow::open);
    connect(&page->activity(), &Activity::failed, this,
            [this](const QString& cause) { showError(this, tr("The work could not be finished."), cause); });
    followFrontPage();
}

QMenu* MainWindow::makeClassMenu(Page& page) const
{
    auto* menu = new QMenu(tr("&Class"), &page);
    menu->addActions({m_present, m_lessons->next, m_lessons->previous, m_lessons->showAnswer});
    menu->addSeparator();
    menu->addActions(page.parts().classActions);
    menu->addSeparator();
    menu->addActions({m_handouts->markResults, m_lessons->reset});
    return menu;
}

void MainWindow::followFrontPage()
{
    const HostedPage* front = named(m_classroom.boards().front().page());
    if (front == nullptr)
        return;
    // A page that is out of sight must not keep the window from shrinking.
    for (const HostedPage& hosted : std::as_const(m_pages)) {
        const QSizePolicy::Policy policy = &hosted == front ? QSizePolicy::Preferred : QSizePolicy::Ignored;
        hosted.page->setSizePolicy(policy, policy);
    }
    if (const Page* before = std::exchange(m_shown, front->page); before != m_shown) {
        // The page's keys work behind a slide too, and whichever window has the keyboard.
        for (QAction* action : before != nullptr ? before->actions() : QList<QAction*>()) {
            removeAction(action);
            m_notes->removeAction(action);
        }
        addActions(m_shown->actions());
        m_notes->addActions(actions());
        m_stack->setCurrentWidget(m_shown);
        m_stack->setFocusProxy(m_shown);
        menuBar()->clear();
        for (QMenu* menu : front->menus)
            menuBar()->addMenu(menu);
    }
    showTitle();
    followPresenting();
}

void MainWindow::showPageNamed(const QString& name)
{
    m_classroom.boards().show(name);
    current().page->onNavigatedTo();
}

const MainWindow::HostedPage& MainWindow::current() const
{
    return m_pages.at(m_stack->currentIndex());
}

const MainWindow::HostedPage* MainWindow::named(const QString& name) const
{
    const auto found = std::find_if(m_pages.begin(), m_pages.end(), [&](const HostedPage& hosted) {
        return hosted.page->objectName() == name;
    });
    return found == m_pages.end() ? nullptr : &*found;
}

void MainWindow::open(const QString& path)
{
    current().files->read(
        path, [path, readers = m_readers, list = m_pages.first().page->listReader(path)](Progress& progress) {
            if (!looksLikeDocument(path))
                return list(progress);
            const QByteArray bytes = readDocumentFile(path);
            const JsonField json = JsonField::parse(bytes);
            return readers.values().at(json["format"].choice(readers.keys()))(
                json, DocumentFile::holding(path, bytes), progress);
        });
}

Page::ApplyFile MainWindow::readLessonFile(const JsonField& json, const DocumentFile& file,
                                           Progress& progress)
{
    json.requireVersion(lessonVersion);
    return [this, filed = FiledLesson{readLesson(json, m_classroom.boards().stepCheck(), progress), file}] {
        const bool mayOpen = mayDrop(m_classroom.document());
        if (mayOpen)
            m_lessons->open(filed);
        return mayOpen;
    };
}

QString MainWindow::caption() const
{
    const TaskModel& task = m_classroom.task();
    return task.step().page == current().page->objectName() ? task.step().caption : QString();
}

QIcon MainWindow::iconOf(const QString& page, const QJsonObject& scene, const QSize& size) const
{
    try {
        Progress progress;
        const Theme theme = m_preferences.look().theme;
        // At twice the size, as a board leaves out what would be too small.
        const Figure figure =
            pageNamed(page).pictureOf(JsonField(scene), 2 * size, {theme, 18, true}, progress);
        const QPixmap picture = QPixmap::fromImage(toImage(figure, theme.surface));
        QIcon icon(picture);
        icon.addPixmap(picture, QIcon::Selected);
        return icon;
    } catch (const InputError&) {
        return {};
    }
}

QList<QAction*> MainWindow::settingsActions() const
{
    return m_settings->actions();
}

void MainWindow::save(OpenDocument& document, bool askName)
{
    current().files->save(document, askName);
}

bool MainWindow::mayDrop(OpenDocument& document)
{
    return !document.isEdited() || current().files->askToSave(document);
}

bool MainWindow::exportFigure(const Figure& figure, const QString& name, Formats formats)
{
    return current().exports->save(figure, name, formats);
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
        m_hold = presenting ? std::make_unique<ScreenSaverHold>() : nullptr;
        menuBar()->setVisible(!presenting);
        showNotice(m_notice->text());
        const LessonPlayer& player = m_classroom.player();
        const bool hasNotes = player.step() != nullptr && !player.lesson().areChallenges;
        presenting ? m_screens.enter(hasNotes ? m_notes : nullptr) : m_screens.leave();
    }
    for (const HostedPage& hosted : std::as_const(m_pages)) {
        for (QWidget* bar : {hosted.page->parts().toolbar, hosted.page->parts().statusBar})
            bar->setVisible(!presenting && hosted.page == m_shown && !m_classroom.challenges().isListed());
    }
    if (presenting || !m_classroom.player().isEditing())
        m_pane->setFocus();
}

void MainWindow::showTitle()
{
    const LessonPlayer& player = m_classroom.player();
    QString title = m_classroom.challenges().isListed() ? m_lessons->challenges->iconText()
                    : player.isOpen()                   ? player.lesson().title
                                                        : m_classroom.boards().front().title();
    setWindowTitle(title.remove("[*]") + "[*]");
    setWindowModified(m_classroom.document().isEdited());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(mayDrop(m_classroom.document()));
    const bool isKept = !event->isAccepted() || !m_keepsAll || m_keepsAll();
    for (const LessonBoard* board : m_classroom.boards().all()) {
        if (!isKept && event->isAccepted() && board->summarise(JsonField(board->work())).isMadeByHand) {
            m_classroom.boards().show(board->page());
            event->setAccepted(current().files->askToSave(*current().page->parts().game));
        }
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
