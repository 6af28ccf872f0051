#include "app/window/SettingsActions.h"

#include "common/text/Languages.h"
#include "common/widgets/Actions.h"

#include <array>

namespace wythoff {

namespace {

constexpr std::array textPercents{100, 125, 150, 200};

} // namespace

SettingsActions::SettingsActions(Preferences& preferences, QWidget* window)
    : QObject(window), m_preferences(preferences), m_menu(new QMenu(window))
{
    m_themes = addChoices(
        m_menu->addMenu(tr("&Theme")), {tr("As the system"), tr("Light"), tr("Dark"), tr("High contrast")},
        [this](int index) { m_preferences.setThemeChoice(static_cast<Preferences::ThemeChoice>(index)); });
    QStringList sizes;
    for (const int percent : textPercents)
        sizes << QStringLiteral("%1%").arg(percent);
    m_textSizes = addChoices(m_menu->addMenu(tr("Text &size")), sizes,
                             [this](int index) { m_preferences.setTextPercent(textPercents.at(index)); });

    QStringList names{tr("As the system")};
    QStringList codes{QString()};
    for (const Language& language : languages()) {
        names << language.name;
        codes << language.code;
    }
    const QList<QAction*> choices =
        addChoices(m_menu->addMenu(tr("Lang&uage")), names,
                   [this, codes](int index) { m_preferences.setLanguage(codes[index]); });
    choices[std::max<qsizetype>(0, codes.indexOf(m_preferences.language()))]->setChecked(true);

    m_animation = makeAction(window, tr("&Animate moves"), {},
                             [this] { m_preferences.setAnimates(m_animation->isChecked()); });
    m_animation->setCheckable(true);
    m_menu->addActions({m_animation, makeAction(window, tr("Reset settings and layout"), {},
                                                [this] { m_preferences.reset(); })});

    connect(&preferences, &Preferences::changed, this, &SettingsActions::refresh);
    refresh();
}

QList<QAction*> SettingsActions::actions() const
{
    return m_menu->actions();
}

void SettingsActions::refresh()
{
    m_themes[static_cast<int>(m_preferences.themeChoice())]->setChecked(true);
    for (std::size_t index = 0; index < textPercents.size(); ++index)
        m_textSizes[static_cast<qsizetype>(index)]->setChecked(textPercents[index] ==
                                                               m_preferences.textPercent());
    m_animation->setChecked(m_preferences.animates());
}

} // namespace wythoff
