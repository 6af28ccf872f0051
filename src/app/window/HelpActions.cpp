#include "app/window/HelpActions.h"

#include "common/text/NumberText.h"
#include "common/widgets/Actions.h"
#include "common/widgets/HelpPage.h"

#include <QCoreApplication>
#include <gmp.h>

namespace wythoff {

namespace {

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

} // namespace

HelpActions::HelpActions(Page& page, QMenu* menu) : QObject(&page), m_page(page)
{
    menu->addActions(
        {makeAction(&page, tr("&How to play"), {Qt::Key_F1},
                    [&page] {
                        showHelpPage(page.window(), tr("How to play"), page.rulesHelp(), {540, 500});
                    }),
         makeAction(&page, tr("&Keys and mouse"), {QKeySequence("Shift+F1")}, [this] { showShortcuts(); })});
    menu->addActions(page.parts().helpActions);
    menu->addSeparator();
    QAction* about = makeAction(&page, tr("&About Wythoff"), {}, [this] { showAbout(); });
    about->setMenuRole(QAction::AboutRole);
    menu->addAction(about);
}

void HelpActions::showShortcuts()
{
    QList<std::pair<QString, QString>> rows{{QKeySequence(Qt::Key_Escape).toString(QKeySequence::NativeText),
                                             tr("Stop presenting, drawing or selecting")}};
    for (const QAction* action : m_page.actions()) {
        if (!action->shortcut().isEmpty())
            rows.emplace_back(leftToRight(action->shortcut().toString(QKeySequence::NativeText)),
                              nameWithSubmenu(*action));
    }
    showHelpPage(m_page.window(), tr("Keys and mouse"),
                 m_page.parts().keysHelp + keysTable(tr("Anywhere"), rows), {560, 640});
}

void HelpActions::showAbout()
{
    showHelpPage(
        m_page.window(), tr("About Wythoff"),
        helpSection("Wythoff " + QCoreApplication::applicationVersion(),
                    tr("Play, explore and teach Wythoff’s game and its variants.")) +
            "<p>" +
            tr("Free software under the GNU General Public License, version 3, with no warranty. Built "
               "with Qt %1 and GMP %2.")
                .arg(QLatin1String(qVersion()), QLatin1String(gmp_version)) +
            "</p><p>" + tr("The Spanish, Chinese and Persian texts are model-translated.") + "</p>",
        {440, 240});
}

} // namespace wythoff
