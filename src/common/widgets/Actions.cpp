#include "common/widgets/Actions.h"

#include "common/widgets/Style.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QRegularExpression>

namespace wythoff {

namespace {

struct ActionWords {
    Q_DECLARE_TR_FUNCTIONS(ActionWords)
};

QString nameWithKey(const QAction& action)
{
    return QStringLiteral("%1 (%2)").arg(action.iconText(),
                                         action.shortcut().toString(QKeySequence::NativeText));
}

} // namespace

void setActionText(QAction* action, const QString& text)
{
    action->setText(text);
    action->setIconText({});
    // Chinese names the menu's key in brackets, which on a button would pass for its shortcut.
    static const QRegularExpression menuKey(QStringLiteral("\\([A-Z0-9]\\)$"));
    action->setIconText(action->iconText().remove(u'…').remove(menuKey));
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
        action->setToolTip(nameWithKey(*action));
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

QAction* makeUndoAction(QWidget* page, std::function<void()> onTrigger)
{
    return makeAction(page, ActionWords::tr("&Undo"), QKeySequence::keyBindings(QKeySequence::Undo),
                      std::move(onTrigger), "undo");
}

QAction* makeRedoAction(QWidget* page, std::function<void()> onTrigger)
{
    return makeAction(
        page, ActionWords::tr("&Redo"),
        platformKeys(QKeySequence::Redo, {QKeySequence("Ctrl+Y"), QKeySequence("Ctrl+Shift+Z")}),
        std::move(onTrigger), "redo");
}

QAction* makeHintAction(QWidget* page, std::function<void()> onTrigger)
{
    return makeAction(page, ActionWords::tr("&Hint"), {Qt::Key_T}, std::move(onTrigger), "hint");
}

void setHintEnabled(QAction* hint, bool enabled, bool answersHidden)
{
    hint->setEnabled(enabled);
    hint->setToolTip(!enabled && answersHidden
                         ? ActionWords::tr("There are no hints while answers are hidden.")
                         : nameWithKey(*hint));
}

} // namespace wythoff
