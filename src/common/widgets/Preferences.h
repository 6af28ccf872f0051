#pragma once

#include "common/paint/Look.h"

#include <QSettings>

namespace wythoff {

/// The user's settings, and the look that follows from them. docs/formats.md lists the keys.
class Preferences : public QObject {
    Q_OBJECT

public:
    enum class ThemeChoice { System, Light, Dark, HighContrast };
    enum class Pace { Slow, Normal, Fast };

    explicit Preferences(const QString& file);

    ThemeChoice themeChoice() const;
    void setThemeChoice(ThemeChoice choice);
    bool animates() const { return m_settings.value("animation", true).toBool(); }
    void setAnimates(bool animates) { store("animation", animates); }
    Pace pace() const;
    void setPace(Pace pace);
    int paceMilliseconds() const;
    /// Percent of the system's text size.
    int textPercent() const { return std::clamp(m_settings.value("textPercent", 100).toInt(), 100, 200); }
    void setTextPercent(int percent) { store("textPercent", percent); }
    /// Empty for the system's.
    QString language() const { return m_settings.value("language").toString(); }
    void setLanguage(const QString& code);
    QStringList recentFiles() const { return m_settings.value("recentFiles").toStringList(); }
    void addRecentFile(const QString& path);
    /// Window geometry and splitters.
    QByteArray layout(const QString& part) const { return m_settings.value("layout/" + part).toByteArray(); }
    void setLayout(const QString& part, const QByteArray& state)
    {
        m_settings.setValue("layout/" + part, state);
    }
    /// What the user has solved, by the name of the collection. It is no setting, so reset() keeps it.
    QStringList progress(const QString& collection) const
    {
        return m_settings.value("progress/" + collection).toStringList();
    }
    void setProgress(const QString& collection, const QStringList& solved);

    void reset();
    bool hasSettings() const { return !settingKeys().isEmpty(); }

    /// Not stored: every start is an ordinary window.
    bool isPresenting() const { return m_presenting; }
    void setPresenting(bool presenting);

    const Look& look() const { return m_look; }
    /// Asks the system again whether it is light or dark.
    void followSystem();
    /// For a desktop whose wish Qt does not see.
    void setDesktopAsksForDark(bool asks);

signals:
    void changed();
    void lookChanged();
    void presentingChanged();
    void paceChanged();
    /// The language changed or everything was reset, so the window must be made anew.
    void windowOutdated();

private:
    void store(const QString& key, const QVariant& value);
    void updateLook(bool force);
    QStringList settingKeys() const;

    QSettings m_settings;
    QFont m_systemFont;
    bool m_systemIsDark = false;
    bool m_desktopAsksForDark = false;
    bool m_presenting = false;
    Look m_look;
};

} // namespace wythoff
