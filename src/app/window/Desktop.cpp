#include "app/window/Desktop.h"

#include "common/text/InputError.h"
#include "common/widgets/Dialogs.h"

#include <QApplication>
#include <QStandardPaths>

namespace wythoff {

Desktop::Desktop(const Launch& launch, const QString& settingsFile, const QString& stateFile)
    : m_preferences(settingsFile), m_keeper(m_workspace, stateFile)
{
    useLanguage(launch.language.isEmpty() ? m_preferences.language() : launch.language);

    const QString problem = m_keeper.restore();
    apply(launch);
    m_window = std::make_unique<MainWindow>(m_workspace, m_preferences);
    m_window->show();
    if (!problem.isEmpty())
        showError(m_window.get(), tr("The last state could not be brought back."), problem);
    if (!launch.file.isEmpty())
        m_window->open(launch.file);
    // Queued, as the signal comes from one of the window's own menus.
    connect(&m_preferences, &Preferences::windowOutdated, this, &Desktop::remakeWindow, Qt::QueuedConnection);
}

Desktop::~Desktop()
{
    m_workspace.practice().stop();
    m_keeper.saveNow();
}

void Desktop::useLanguage(const QString& code)
{
    const bool known = std::any_of(languages().begin(), languages().end(),
                                   [&](const Language& language) { return language.code == code; });
    m_translation.use(known ? code : systemLanguage());
    QApplication::setLayoutDirection(QLocale().textDirection());
}

void Desktop::apply(const Launch& launch)
{
    GameModel& game = m_workspace.game();
    Stage& stage = m_workspace.stage();
    if (launch.at || launch.variant) {
        const Variant variant = launch.variant.value_or(Variant());
        if (!m_workspace.lesson().isEdited())
            m_workspace.lesson().close();
        const Step corner = variant.rules().movement.missingCorner();
        game.start(variant, {launch.at.value_or(Square{corner.dx + 13, corner.dy + 9})}, {});
        stage.setStaging(
            {.hideAnswers = stage.staging().hideAnswers, .layers = stage.staging().layers | Layer::Queens});
        stage.frame({}, {});
    }
    if (launch.hideAnswers) {
        stage.setAnswersHidden(false); // Layers that were revealed last time go too.
        stage.setAnswersHidden(true);
    }
    m_preferences.setPresenting(launch.present);
}

void Desktop::remakeWindow()
{
    if (m_preferences.hasSettings())
        m_window->storeLayout();
    // A shipped lesson that is open changes its language too.
    LessonModel& lesson = m_workspace.lesson();
    const std::vector<Lesson> before = shippedLessons();
    const auto shipped =
        lesson.isOpen() ? std::find(before.begin(), before.end(), lesson.lesson()) : before.end();
    useLanguage(m_preferences.language());
    if (shipped != before.end())
        lesson.resume(shippedLessons()[shipped - before.begin()], {}, lesson.stepIndex(), false);
    auto window = std::make_unique<MainWindow>(m_workspace, m_preferences);
    window->show();
    m_window = std::move(window);
}

int runDesktop(const Launch& launch)
{
    QApplication::setApplicationDisplayName(QStringLiteral("Wythoff"));
    QApplication::setDesktopFileName(QStringLiteral("org.wythoff.Wythoff"));
    const Desktop desktop(
        launch, QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + "/settings.ini",
        QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/last-state.json");
    return QApplication::exec();
}

} // namespace wythoff
