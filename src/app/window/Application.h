#pragma once

#include "app/window/Autosave.h"
#include "app/window/MainWindow.h"
#include "common/text/Languages.h"
#include "queen/model/Workspace.h"

namespace wythoff {

/// What the command line asks of the window.
struct Launch {
    QString file = {};
    std::optional<Variant> variant = {};
    std::optional<Square> at = {};
    bool hideAnswers = false;
    bool present = false;
    /// Empty for the stored choice.
    QString language = {};
    /// A game of the gallery, to open in place of the queen's page.
    std::optional<gallery::SavedPlay> game = {};

    bool isPlain() const
    {
        return file.isEmpty() && !variant && !at && !hideAnswers && !present && language.isEmpty() && !game;
    }
};

/// The running program: its settings, the classroom and the wings' models, and a window that is made anew for
/// a new language.
class Application : public QObject {
    Q_OBJECT

public:
    Application(const Launch& launch, const QString& settingsFile, const QString& stateFile);
    ~Application() override;

    MainWindow& window() { return *m_window; }
    Classroom& classroom() { return m_classroom; }
    Workspace& workspace() { return m_workspace; }
    gallery::Gallery& gallery() { return m_gallery; }
    Preferences& preferences() { return m_preferences; }
    /// Saves the work, says why, and quits.
    void quitForLackOfMemory();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void useLanguage(const QString& code);
    void apply(const Launch& launch);
    void makeWindow();
    void remakeWindow();
    void noteSurvival();

    Translation m_translation;
    Preferences m_preferences;
    Classroom m_classroom;
    Workspace m_workspace{m_classroom};
    gallery::Gallery m_gallery{m_classroom};
    RecoverySlots m_slots;
    Autosave m_autosave{m_slots, m_classroom, m_gallery, m_workspace.welcome()};
    std::unique_ptr<MainWindow> m_window;
    /// Runs until the work that the restored state began is done.
    QTimer m_settling;
};

/// Needs a QApplication. Returns when the window is closed.
int runApplication(const Launch& launch);

} // namespace wythoff
