#pragma once

#include "app/window/MainWindow.h"
#include "common/files/RecoverySlots.h"
#include "common/text/Languages.h"
#include "gallery/model/GalleryKeeper.h"
#include "queen/model/StateKeeper.h"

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

/// The running program: its settings, its workspace, and a window that is made anew for a new language.
class Application : public QObject {
    Q_OBJECT

public:
    Application(const Launch& launch, const QString& settingsFile, const QString& stateFile);
    ~Application() override;

    MainWindow& window() { return *m_window; }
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
    void makeWindow(bool showsGallery);
    void remakeWindow();
    void carryHiddenAnswers(const QString& toPage);
    /// Returns why, if the state could not be brought back.
    QString restore(const QString& firstStateFile);
    void reportRestoring(const QString& problem);
    void noteSurvival();
    void saveState();
    void offerLeftover(qsizetype index);
    void takeLeftover(const QString& path);

    Translation m_translation;
    Preferences m_preferences;
    Workspace m_workspace;
    RecoverySlots m_slots;
    StateKeeper m_keeper;
    gallery::Gallery m_gallery;
    RecoverySlots m_gallerySlots;
    gallery::GalleryKeeper m_galleryKeeper;
    std::unique_ptr<MainWindow> m_window;
    /// Runs until the work that the restored state began is done.
    QTimer m_settling;
};

/// Needs a QApplication. Returns when the window is closed.
int runApplication(const Launch& launch);

} // namespace wythoff
