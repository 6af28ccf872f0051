#pragma once

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QDialog>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>
#include <QTableView>
#include <QToolButton>

#include <functional>

namespace wythoff {

// Small makers for the widgets that every panel needs. A "role" picks a rule of resources/style.qss.

void setRole(QWidget* widget, const char* role);
/// Always plain text, so that nothing from a file is ever taken for markup.
QLabel* makeLabel(const QString& text = {}, const char* role = "", bool wraps = true);
/// An empty label takes no room.
void showText(QLabel* label, const QString& text);
QPushButton* makeButton(const QString& text, QObject* context, std::function<void()> onClick);
QToolButton* makeToolButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);
QSpinBox* makeSpinBox(const QString& name, int least, int most);
QTableView* makeTableView(const QString& name, QAbstractItemModel* model);
/// Scrolls up and down only.
QScrollArea* makeScrolled(QWidget* content);
/// A null widget stands for a stretch.
QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets);

/// An action of the window, so that its keys also work while the menus are hidden.
QAction* makeAction(QWidget* window, const QString& text, const QList<QKeySequence>& keys,
                    std::function<void()> onTrigger, const char* icon = nullptr);
/// Mutually exclusive actions in the menu. Calls `choose` with the index.
QList<QAction*> addChoices(QMenu* menu, const QStringList& names, const std::function<void(int)>& choose);

/// While the widget has the focus, these keys are its own, and not the window's shortcuts.
void claimKeys(QWidget* widget, const QList<int>& keys);
void claimScrollKeys(QWidget* widget);

/// The platform's keys, and these besides.
QList<QKeySequence> platformKeys(QKeySequence::StandardKey key, const QList<QKeySequence>& besides);

/// These three return at once. The dialog deletes itself when it closes.
void openOnce(QDialog* dialog);
void showError(QWidget* parent, const QString& headline, const QString& cause);
void showFullValue(QWidget* parent, const QString& value);

/// A panel that brings itself up to date only while it can be seen.
class LazyPanel : public QWidget {
public:
    /// Call whenever anything that the panel shows may have changed.
    void invalidate();

protected:
    virtual void refresh() = 0;
    /// A hidden panel must not keep answers that have been hidden since.
    virtual void clear() {}
    void showEvent(QShowEvent* event) override;

private:
    bool m_stale = true;
};

} // namespace wythoff
