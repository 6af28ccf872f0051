#pragma once

#include <QAction>
#include <QMenu>
#include <functional>

namespace wythoff {

/// An action of the owner, so that its keys also work while the menus are hidden.
QAction* makeAction(QWidget* owner, const QString& text, const QList<QKeySequence>& keys,
                    std::function<void()> onTrigger, const char* icon = nullptr);
/// Also sets its plain name, for buttons and the sheet of shortcuts.
void setActionText(QAction* action, const QString& text);
/// Mutually exclusive actions in the menu. Calls `choose` with the index.
QList<QAction*> addChoices(QMenu* menu, const QStringList& names, const std::function<void(int)>& choose);
/// The platform's keys, and these besides.
QList<QKeySequence> platformKeys(QKeySequence::StandardKey key, const QList<QKeySequence>& besides);

// Every page has these, with the same words and keys.
QAction* makeUndoAction(QWidget* page, std::function<void()> onTrigger);
QAction* makeRedoAction(QWidget* page, std::function<void()> onTrigger);
QAction* makeHintAction(QWidget* page, std::function<void()> onTrigger);
/// Its tooltip says so if hidden answers are the cause.
void setHintEnabled(QAction* hint, bool enabled, bool answersHidden);

} // namespace wythoff
