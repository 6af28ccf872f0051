#include "app/window/Application.h"

#include "app/window/MemoryReserve.h"
#include "app/window/OldStates.h"
#include "classroom/lesson/ShippedLessons.h"
#include "common/widgets/Dialogs.h"
#include "gallery/handout/GalleryHandout.h"
#include "gallery/ui/GalleryPage.h"
#include "queen/handout/QueenHandout.h"
#include "queen/ui/QueenPage.h"

#include <QApplication>
#include <QFileInfo>
#include <QFileOpenEvent>
#include <QMessageBox>
#include <QStandardPaths>

#ifdef QT_DBUS_LIB
#include "app/window/DesktopColours.h"
#endif

namespace wythoff {

Application::Application(const Launch& launch, const QString& settingsFile, const QString& stateFile)
    : m_preferences(settingsFile), m_slots(stateFile, galleryStateName)
{
    useLanguage(launch.language.isEmpty() ? m_preferences.language() : launch.language);
    Challenges& challenges = m_classroom.challenges();
    challenges.setSolvedKeys(m_preferences.progress(challengesId));
    challenges.onChange(Challenges::SolvedChanged, this,
                        [&] { m_preferences.setProgress(challengesId, challenges.solvedKeys()); });
    const bool isNewCopy = !QFileInfo::exists(m_slots.path());
    if (isNewCopy) // It hides what the first one hides, and leaves it its work.
        m_classroom.answers().set(Autosave::hidesAnswers(stateFile));
    const bool isFirstStart = isNewCopy && !QFileInfo::exists(stateFile);
    const QString problem = m_autosave.restore();
    const bool foundLeftovers = m_autosave.takeLeftovers();
    if (!launch.isPlain())
        m_workspace.welcome().skip();
    else if (isFirstStart)
        m_workspace.welcome().show();
    apply(launch);
    makeWindow();
    connect(&m_settling, &QTimer::timeout, this, &Application::noteSurvival);
    m_settling.start(100);
    if (!problem.isEmpty())
        showError(m_window.get(), tr("The last state could not be brought back."), problem);
    if (foundLeftovers && m_autosave.problem().isEmpty())
        m_window->showNotice(tr("Another window left some work. It is under Game › Earlier games."));
    if (!launch.file.isEmpty())
        m_window->open(launch.file);
    // Queued, as the signal comes from one of the window's own menus.
    connect(&m_preferences, &Preferences::windowOutdated, this, &Application::remakeWindow,
            Qt::QueuedConnection);
    QCoreApplication::instance()->installEventFilter(this);
}

Application::~Application()
{
    m_autosave.saveNow();
}

void Application::noteSurvival()
{
    if (!m_workspace.activity().isIdle() || !m_gallery.play().activity().isIdle())
        return;
    m_window->repaint(); // Drawing the results is part of what must be survived.
    m_settling.stop();
    m_autosave.markSurvived();
}

void Application::quitForLackOfMemory()
{
    m_workspace.activity().cancel();
    m_gallery.play().activity().cancel();
    m_autosave.saveNow();
    const bool isKept = m_autosave.problem().isEmpty();
    const QMessageBox* box =
        showError(m_window.get(), tr("Memory ran out, so the program must close."),
                  isKept ? tr("Your work is kept, and comes back at the next start.") : m_autosave.problem());
    if (isKept)
        connect(box, &QDialog::finished, this, [] { QCoreApplication::exit(EXIT_FAILURE); });
}

// macOS names a double-clicked file by an event, not by an argument.
bool Application::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::FileOpen)
        return QObject::eventFilter(watched, event);
    m_workspace.welcome().skip();
    m_window->open(static_cast<QFileOpenEvent*>(event)->file());
    return true;
}

void Application::makeWindow()
{
    auto window = std::make_unique<MainWindow>(m_classroom, m_preferences,
                                               handoutWings({queenHandout(), gallery::galleryHandout()}));
    LessonActions& lessons = window->lessonActions();
    window->addPage(new QueenPage(m_workspace, m_preferences, *window, lessons));
    window->addPage(new gallery::GalleryPage(m_gallery, m_preferences, *window, lessons));
    window->addReader(stateFormat, [this](const JsonField& json, const DocumentFile&, Progress&) {
        return [this, state = presentState(json)] {
            m_autosave.keepAllOf(state);
            m_window->lessonActions().earlierGames->trigger();
            return true;
        };
    });
    window->setKeeper([this] {
        m_autosave.saveNow();
        return m_autosave.problem().isEmpty();
    });
    window->showNotice(m_autosave.problem());
    connect(&m_autosave, &Recovery::problemChanged, window.get(), &MainWindow::showNotice);
    connect(lessons.earlierGames, &QAction::triggered, this,
            [this] { m_window->showNotice(m_autosave.problem()); });
    window->show();
    m_window = std::move(window);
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
    if ((launch.at || launch.variant || launch.game) && !m_classroom.document().isEdited())
        m_classroom.player().close();
    if (launch.at || launch.variant) {
        const Variant variant = launch.variant.value_or(Variant());
        const Step corner = variant.rules().movement.missingCorner();
        DisplayModel& display = m_workspace.display();
        m_classroom.boards().show(firstPage);
        m_workspace.game().start(variant, {launch.at.value_or(Square{corner.dx + 13, corner.dy + 9})},
                                 {.skill = m_workspace.game().players().skill});
        display.setState(
            {.hideAnswers = display.state().hideAnswers, .layers = display.state().layers | Layer::Queens});
        display.frame({}, {});
    }
    if (launch.game) {
        m_classroom.boards().show(gallery::galleryPage);
        m_gallery.play().load(gallery::Record(*launch.game));
    }
    if (launch.hideAnswers)
        m_classroom.answers().set(true);
    m_preferences.setPresenting(launch.present);
}

void Application::remakeWindow()
{
    if (m_preferences.hasSettings())
        m_window->storeLayout();
    useLanguage(m_preferences.language());
    m_gallery.play().solveAgain(); // Its reasons are sentences.
    m_classroom.player().translateLesson();
    makeWindow();
}

int runApplication(const Launch& launch)
{
    QApplication::setApplicationDisplayName(QStringLiteral("Wythoff"));
    QApplication::setDesktopFileName(QStringLiteral("org.wythoff.Wythoff"));
    Application application(
        launch, QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + "/settings.ini",
        QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/last-state.json");
#if defined(QT_DBUS_LIB) && QT_VERSION < QT_VERSION_CHECK(6, 5, 0)
    new DesktopColours(QDBusConnection::sessionBus(), application.preferences());
#endif
    keepMemoryInReserve([&application] { application.quitForLackOfMemory(); });
    return QApplication::exec();
}

} // namespace wythoff
