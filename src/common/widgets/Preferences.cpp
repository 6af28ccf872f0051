#include "common/widgets/Preferences.h"

#include "common/widgets/Style.h"

#include <QApplication>
#include <QFileInfo>
#include <QFontInfo>
#include <QPalette>
#include <QStyleHints>

namespace wythoff {
namespace {

const QStringList themeNames{"system", "light", "dark", "high-contrast"};
const QStringList paceNames{"slow", "normal", "fast"};

bool systemPrefersDark()
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const Qt::ColorScheme scheme = QGuiApplication::styleHints()->colorScheme();
        scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark;
#endif
    // An empty palette brings back the system's own.
    QPalette unset;
    unset.setResolveMask(0);
    QApplication::setPalette(unset);
    return QApplication::palette().window().color().lightness() < 128;
}

} // namespace

Preferences::Preferences(const QString& file)
    : m_settings(file, QSettings::IniFormat), m_systemFont(QApplication::font())
{
    m_systemIsDark = systemPrefersDark();
    installBaseStyle();
    updateLook(true);
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this,
            &Preferences::followSystem);
#endif
}

void Preferences::setDesktopAsksForDark(bool asks)
{
    if (std::exchange(m_desktopAsksForDark, asks) != asks)
        followSystem();
}

void Preferences::followSystem()
{
    m_systemIsDark = systemPrefersDark() || m_desktopAsksForDark;
    updateLook(true);
}

Preferences::ThemeChoice Preferences::themeChoice() const
{
    return static_cast<ThemeChoice>(
        std::max<qsizetype>(0, themeNames.indexOf(m_settings.value("theme").toString())));
}

void Preferences::setThemeChoice(ThemeChoice choice)
{
    store("theme", themeNames[static_cast<int>(choice)]);
}

Preferences::Pace Preferences::pace() const
{
    const qsizetype index = paceNames.indexOf(m_settings.value("pace").toString());
    return index < 0 ? Pace::Normal : static_cast<Pace>(index);
}

void Preferences::setPace(Pace pace)
{
    store("pace", paceNames[static_cast<int>(pace)]);
    emit paceChanged();
}

int Preferences::paceMilliseconds() const
{
    return pace() == Pace::Slow ? 2000 : pace() == Pace::Normal ? 800 : 100;
}

void Preferences::setLanguage(const QString& code)
{
    store("language", code);
    emit windowOutdated();
}

void Preferences::addRecentFile(const QString& path)
{
    QStringList files = recentFiles();
    files.prepend(QFileInfo(path).absoluteFilePath());
    files.removeDuplicates();
    store("recentFiles", files.mid(0, 8));
}

void Preferences::setProgress(const QString& collection, const QStringList& solved)
{
    if (solved.isEmpty())
        m_settings.remove("progress/" + collection);
    else
        m_settings.setValue("progress/" + collection, solved);
}

QStringList Preferences::settingKeys() const
{
    QStringList keys = m_settings.allKeys();
    keys.removeIf([](const QString& key) { return key.startsWith(u"progress/"); });
    return keys;
}

void Preferences::reset()
{
    for (const QString& key : settingKeys())
        m_settings.remove(key);
    updateLook(false);
    emit changed();
    emit paceChanged();
    emit windowOutdated();
}

void Preferences::setPresenting(bool presenting)
{
    if (std::exchange(m_presenting, presenting) == presenting)
        return;
    updateLook(false);
    emit changed();
    emit presentingChanged();
}

void Preferences::store(const QString& key, const QVariant& value)
{
    m_settings.setValue(key, value);
    updateLook(false);
    emit changed();
}

void Preferences::updateLook(bool force)
{
    const std::array themes{m_systemIsDark ? Theme::dark() : Theme::light(), Theme::light(), Theme::dark(),
                            Theme::highContrast()};
    const double systemSize = std::max(13, QFontInfo(m_systemFont).pixelSize());
    const double textSize = std::round(systemSize * std::max(textPercent(), m_presenting ? 170 : 100) / 100);
    const Look look{themes.at(static_cast<std::size_t>(themeChoice())), textSize};
    if (!force && look.theme == m_look.theme && look.textSize == m_look.textSize)
        return;
    m_look = look;
    applyStyle(look);
    emit lookChanged();
}

} // namespace wythoff
