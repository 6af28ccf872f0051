#include "app/window/HelpMenu.h"

#include "common/text/NumberText.h"
#include "common/widgets/Actions.h"
#include "common/widgets/HelpPage.h"

#include <QCoreApplication>
#include <gmp.h>

namespace wythoff {

namespace {

struct HelpWords {
    Q_DECLARE_TR_FUNCTIONS(HelpWords)
};

/// "Export: Board"
QString nameWithSubmenu(const QAction& action)
{
    for (const QObject* holder : action.associatedObjects()) {
        if (const auto* menu = qobject_cast<const QMenu*>(holder);
            menu != nullptr && qobject_cast<QMenu*>(menu->parent()) != nullptr)
            return menu->menuAction()->iconText() + ": " + action.iconText();
    }
    return action.iconText();
}

void showShortcuts(const Page& page)
{
    QList<std::pair<QString, QString>> rows{{QKeySequence(Qt::Key_Escape).toString(QKeySequence::NativeText),
                                             HelpWords::tr("Stop presenting, drawing or selecting")}};
    for (const QAction* action : page.window()->actions()) {
        if (!action->shortcut().isEmpty() && !action->text().isEmpty())
            rows.emplace_back(leftToRight(action->shortcut().toString(QKeySequence::NativeText)),
                              nameWithSubmenu(*action));
    }
    showHelpPage(page.window(), HelpWords::tr("Keys and mouse"),
                 page.parts().keysHelp + keysTable(HelpWords::tr("Anywhere"), rows), {560, 640});
}

void showAbout(const Page& page)
{
    showHelpPage(
        page.window(), HelpWords::tr("About Wythoff"),
        helpSection("Wythoff " + QCoreApplication::applicationVersion(),
                    HelpWords::tr("Play, explore and teach Wythoff’s game and its variants.")) +
            "<p>" +
            HelpWords::tr(
                "Free software under the GNU General Public License, version 3, with no warranty. Built "
                "with Qt %1 and GMP %2.")
                .arg(QLatin1String(qVersion()), QLatin1String(gmp_version)) +
            "</p><p>" + HelpWords::tr("The Spanish, Chinese and Persian texts are model-translated.") +
            "</p>",
        {440, 240});
}

} // namespace

QMenu* makeHelpMenu(Page& page)
{
    auto* menu = new QMenu(HelpWords::tr("&Help"), &page);
    menu->addActions(
        {makeAction(
             &page, HelpWords::tr("&How to play"), {Qt::Key_F1},
             [&page] {
                 showHelpPage(page.window(), HelpWords::tr("How to play"), page.rulesHelp(), {540, 500});
             }),
         makeAction(&page, HelpWords::tr("&Keys and mouse"), {QKeySequence("Shift+F1")},
                    [&page] { showShortcuts(page); })});
    menu->addActions(page.parts().helpActions);
    menu->addSeparator();
    QAction* about = makeAction(&page, HelpWords::tr("&About Wythoff"), {}, [&page] { showAbout(page); });
    about->setMenuRole(QAction::AboutRole);
    menu->addAction(about);
    return menu;
}

} // namespace wythoff
