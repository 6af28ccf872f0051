#include "app/window/Application.h"

#include "app/window/MemoryReserve.h"
#include "common/text/InputError.h"
#include "common/widgets/Dialogs.h"
#include "gallery/ui/GalleryPage.h"
#include "queen/ui/QueenPage.h"

#include <QApplication>
#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QFileOpenEvent>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>

namespace wythoff {

Application::Application(const Launch& launch, const QString& settingsFile, const QString& stateFile)
    : m_preferences(settingsFile), m_slots(stateFile, StateKeeper::unsavedWorkIn),
      m_keeper(m_workspace, m_slots.path()),
      m_gallerySlots(QFileInfo(stateFile).dir().filePath("gallery-state.json"),
                     [](const QString&) { return std::nullopt; }),
      m_galleryKeeper(m_gallery, m_gallerySlots.path())
{
    useLanguage(launch.language.isEmpty() ? m_preferences.language() : launch.language);

    const bool isFirstStart = !QFileInfo::exists(stateFile) && !QFileInfo::exists(m_slots.path());
    const QString problem = (restore(stateFile) + u' ' + m_galleryKeeper.restore()).trimmed();
    if (!launch.isPlain())
        m_workspace.classroom().welcome().skip();
    else if (isFirstStart)
        m_workspace.classroom().welcome().show();
    m_workspace.classroom().player().translateLesson();
    apply(launch);
    const bool namesQueen = launch.variant || launch.at || !launch.file.isEmpty();
    makeWindow(launch.game || (!namesQueen && m_galleryKeeper.wasInFront()));
    connect(&m_settling, &QTimer::timeout, this, &Application::noteSurvival);
    reportRestoring(problem);
    if (!launch.file.isEmpty())
        m_window->open(launch.file);
    offerLeftover(0);
    // Queued, as the signal comes from one of the window's own menus.
    connect(&m_preferences, &Preferences::windowOutdated, this, &Application::remakeWindow,
            Qt::QueuedConnection);
    QCoreApplication::instance()->installEventFilter(this);
}

Application::~Application()
{
    saveState();
}

void Application::saveState()
{
    m_keeper.saveNow();
    if (m_galleryKeeper.hasChanges())
        m_galleryKeeper.saveNow();
}

void Application::noteSurvival()
{
    if (!m_workspace.activity().isIdle() || !m_gallery.play().activity().isIdle())
        return;
    m_window->repaint(); // Drawing the results is part of what must be survived.
    m_settling.stop();
    m_keeper.markSurvived();
    m_galleryKeeper.markSurvived();
}

void Application::reportRestoring(const QString& problem)
{
    m_settling.start(100);
    if (problem.isEmpty())
        return;
    QMessageBox* box = showError(m_window.get(), tr("The last state could not be brought back."), problem);
    if (!m_keeper.hasSuspect() && !m_galleryKeeper.hasSuspect())
        return;
    connect(
        box->addButton(tr("&Try it again"), QMessageBox::AcceptRole), &QPushButton::clicked, this,
        [this] {
            reportRestoring((m_keeper.restoreSuspect() + u' ' + m_galleryKeeper.restoreSuspect()).trimmed());
        },
        Qt::QueuedConnection);
}

void Application::quitForLackOfMemory()
{
    m_workspace.activity().cancel();
    m_gallery.play().activity().cancel();
    saveState();
    const bool isKept = m_keeper.problem().isEmpty() && m_galleryKeeper.problem().isEmpty();
    const QMessageBox* box = showError(m_window.get(), tr("Memory ran out, so the program must close."),
                                       isKept ? tr("Your work is kept, and comes back at the next start.")
                                              : m_keeper.problem() + m_galleryKeeper.problem());
    if (isKept)
        connect(box, &QDialog::finished, this, [] { QCoreApplication::exit(EXIT_FAILURE); });
}

// macOS names a double-clicked file by an event, not by an argument.
bool Application::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::FileOpen)
        return QObject::eventFilter(watched, event);
    m_workspace.classroom().welcome().skip();
    m_window->open(static_cast<QFileOpenEvent*>(event)->file());
    return true;
}

void Application::makeWindow(bool showsGallery)
{
    auto window = std::make_unique<MainWindow>(m_preferences);
    window->addPage(new QueenPage(m_workspace, m_preferences, *window));
    auto* galleryPage = new gallery::GalleryPage(m_gallery, m_preferences, *window);
    window->addPage(galleryPage);
    if (showsGallery)
        window->showPage(galleryPage);
    const auto showProblem = [this, shown = window.get()] {
        shown->showNotice(m_keeper.problem().isEmpty() ? m_galleryKeeper.problem() : m_keeper.problem());
    };
    showProblem();
    connect(&m_keeper, &Recovery::problemChanged, window.get(), showProblem);
    connect(&m_galleryKeeper, &Recovery::problemChanged, window.get(), showProblem);
    connect(window.get(), &MainWindow::doorUsed, this, &Application::carryHiddenAnswers);
    window->show();
    m_window = std::move(window);
}

// A lesson hides and shows answers for its own ends.
void Application::carryHiddenAnswers(const QString& toPage)
{
    if (m_workspace.lesson().isOpen() || m_gallery.lessons().isOpen())
        return;
    if (toPage == u"gallery")
        m_gallery.play().setAnswersHidden(m_workspace.display().state().hideAnswers);
    else
        m_workspace.display().setAnswersHidden(m_gallery.play().hidesAnswers());
}

QString Application::restore(const QString& firstStateFile)
{
    if (QFileInfo::exists(m_slots.path()) || !QFileInfo::exists(firstStateFile))
        return m_keeper.restore();
    // A second copy of the program hides what the first one hides, and leaves it its work.
    try {
        m_workspace.display().setAnswersHidden(StateKeeper::read(firstStateFile).scene.display.hideAnswers);
    } catch (const InputError&) {
        return {}; // That file is the other copy's to report.
    }
    return {};
}

void Application::offerLeftover(qsizetype index)
{
    if (index >= m_slots.leftovers().size())
        return;
    const RecoverySlots::Leftover leftover = m_slots.leftovers()[index];
    auto* box = new QMessageBox(
        QMessageBox::Question, tr("Unsaved lesson"),
        tr("Another window closed unexpectedly, and left the lesson %1 with changes that are not saved.")
            .arg(quoted(leftover.title)),
        QMessageBox::Open | QMessageBox::Discard, m_window.get());
    box->setTextFormat(Qt::PlainText);
    box->setInformativeText(
        tr("That window was last used on %1. Opening its lesson closes the one that is open here.")
            .arg(QLocale().toString(QFileInfo(leftover.path).lastModified(), QLocale::ShortFormat)));
    box->setEscapeButton(box->addButton(tr("&Later"), QMessageBox::RejectRole));
    box->setDefaultButton(QMessageBox::Open);
    connect(
        box, &QDialog::finished, this,
        [this, index, leftover](int answer) {
            if (answer == QMessageBox::Open)
                takeLeftover(leftover.path);
            else if (answer == QMessageBox::Discard)
                QFile::remove(leftover.path);
            offerLeftover(index + 1);
        },
        Qt::QueuedConnection);
    openOnce(box);
}

void Application::takeLeftover(const QString& path)
{
    try {
        const LastState state = StateKeeper::read(path);
        if (!m_window->mayDrop(m_workspace.lessonDocument()))
            return;
        m_workspace.restore(state);
        m_keeper.saveNow();
        if (StateKeeper::read(m_slots.path()).lesson == state.lesson) // Only once it is safe here.
            QFile::remove(path);
    } catch (const InputError& error) {
        showError(m_window.get(), tr("The last state could not be brought back."), error.message());
    }
}

void Application::useLanguage(const QString& code)
{
    const bool known = std::any_of(languages().begin(), languages().end(),
                                   [&](const Language& language) { return language.code == code; });
    m_translation.use(known ? code : systemLanguage());
    QApplication::setLayoutDirection(QLocale().textDirection());
}

void Application::apply(const Launch& launch)
{
    GameModel& game = m_workspace.game();
    DisplayModel& display = m_workspace.display();
    if (launch.at || launch.variant) {
        const Variant variant = launch.variant.value_or(Variant());
        if (!m_workspace.lesson().isEdited())
            m_workspace.lesson().close();
        const Step corner = variant.rules().movement.missingCorner();
        game.start(variant, {launch.at.value_or(Square{corner.dx + 13, corner.dy + 9})}, {});
        display.setState(
            {.hideAnswers = display.state().hideAnswers, .layers = display.state().layers | Layer::Queens});
        display.frame({}, {});
    }
    if (launch.game) {
        m_gallery.lessons().close();
        m_gallery.play().load(gallery::Record(*launch.game));
    }
    if (launch.hideAnswers) {
        m_gallery.play().setAnswersHidden(true);
        display.setAnswersHidden(false); // Layers that were revealed last time go too.
        display.setAnswersHidden(true);
    }
    m_preferences.setPresenting(launch.present);
}

void Application::remakeWindow()
{
    if (m_preferences.hasSettings())
        m_window->storeLayout();
    useLanguage(m_preferences.language());
    m_workspace.classroom().player().translateLesson();
    makeWindow(m_gallery.isInFront());
}

int runApplication(const Launch& launch)
{
    QApplication::setApplicationDisplayName(QStringLiteral("Wythoff"));
    QApplication::setDesktopFileName(QStringLiteral("org.wythoff.Wythoff"));
    Application application(
        launch, QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + "/settings.ini",
        QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/last-state.json");
    keepMemoryInReserve([&application] { application.quitForLackOfMemory(); });
    return QApplication::exec();
}

} // namespace wythoff
