#include "common/widgets/Actions.h"

#include "common/widgets/Style.h"

#include <QActionGroup>

namespace wythoff {

void setActionText(QAction* action, const QString& text)
{
    action->setText(text);
    action->setIconText({});
    action->setIconText(action->iconText().remove(u'…'));
}

QAction* makeAction(QWidget* owner, const QString& text, const QList<QKeySequence>& keys,
                    std::function<void()> onTrigger, const char* icon)
{
    auto* action = new QAction(owner);
    setActionText(action, text);
    action->setShortcuts(keys);
    action->setMenuRole(QAction::NoRole); // macOS would take "Set up…" for the program's settings.
    if (icon != nullptr)
        action->setIcon(themedIcon(icon));
    action->setIconVisibleInMenu(false);
    if (!keys.isEmpty())
        action->setToolTip(QStringLiteral("%1 (%2)").arg(action->iconText(),
                                                         keys.first().toString(QKeySequence::NativeText)));
    QObject::connect(action, &QAction::triggered, owner, std::move(onTrigger));
    owner->addAction(action);
    return action;
}

QList<QAction*> addChoices(QMenu* menu, const QStringList& names, const std::function<void(int)>& choose)
{
    auto* group = new QActionGroup(menu);
    for (int index = 0; index < names.size(); ++index) {
        QAction* action = group->addAction(names[index]);
        action->setCheckable(true);
        action->setMenuRole(QAction::NoRole);
        QObject::connect(action, &QAction::triggered, menu, [choose, index] { choose(index); });
    }
    menu->addActions(group->actions());
    return group->actions();
}

QList<QKeySequence> platformKeys(QKeySequence::StandardKey key, const QList<QKeySequence>& besides)
{
    QList<QKeySequence> keys = QKeySequence::keyBindings(key);
    for (const QKeySequence& extra : besides) {
        if (!keys.contains(extra)) // Twice would make it ambiguous.
            keys << extra;
    }
    return keys;
}

} // namespace wythoff
