#include "common/widgets/Widgets.h"

#include "common/widgets/Style.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMessageBox>
#include <QPlainTextEdit>

namespace wythoff {
namespace {

class KeyClaim : public QObject {
public:
    KeyClaim(QWidget* widget, QList<int> keys) : QObject(widget), m_keys(std::move(keys))
    {
        widget->installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::ShortcutOverride &&
            m_keys.contains(static_cast<QKeyEvent*>(event)->key()))
            event->accept();
        return false;
    }

private:
    QList<int> m_keys;
};

} // namespace

void setRole(QWidget* widget, const char* role)
{
    widget->setProperty("role", QLatin1String(role));
    widget->setAttribute(Qt::WA_StyledBackground);
}

QLabel* makeLabel(const QString& text, const char* role, bool wraps)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(wraps);
    setRole(label, role);
    return label;
}

void showText(QLabel* label, const QString& text)
{
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

QPushButton* makeButton(const QString& text, QObject* context, std::function<void()> onClick)
{
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    button->setFocusPolicy(Qt::TabFocus); // A click leaves the keyboard with the board.
    QObject::connect(button, &QPushButton::clicked, context, std::move(onClick));
    return button;
}

QToolButton* makeToolButton(QAction* action, Qt::ToolButtonStyle style)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setIconSize({18, 18});
    return button;
}

QSpinBox* makeSpinBox(const QString& name, int least, int most)
{
    auto* box = new QSpinBox;
    box->setAccessibleName(name);
    box->setLocale(QLocale::c());
    box->setRange(least, most);
    box->setKeyboardTracking(false);
    return box;
}

QTableView* makeTableView(const QString& name, QAbstractItemModel* model)
{
    auto* view = new QTableView;
    view->setAccessibleName(name);
    view->setModel(model);
    view->verticalHeader()->hide();
    view->horizontalHeader()->setHighlightSections(false);
    view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    view->horizontalHeader()->setResizeContentsPrecision(0); // Measures only the rows that show.
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setEditTriggers(QAbstractItemView::NoEditTriggers);
    view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->setAlternatingRowColors(true);
    view->setShowGrid(false);
    view->setWordWrap(false);
    view->setTabKeyNavigation(false);
    claimScrollKeys(view);
    return view;
}

QScrollArea* makeScrolled(QWidget* content)
{
    auto* area = new QScrollArea;
    content->setObjectName(QStringLiteral("scrolled"));
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->viewport()->setAutoFillBackground(false);
    claimScrollKeys(area);
    return area;
}

QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets)
{
    auto* row = new QHBoxLayout;
    row->setContentsMargins({});
    row->setSpacing(6);
    for (QWidget* widget : widgets)
        widget != nullptr ? row->addWidget(widget) : row->addStretch();
    return row;
}

QAction* makeAction(QWidget* window, const QString& text, const QList<QKeySequence>& keys,
                    std::function<void()> onTrigger, const char* icon)
{
    auto* action = new QAction(text, window);
    action->setShortcuts(keys);
    if (icon != nullptr)
        action->setIcon(themedIcon(icon));
    action->setIconVisibleInMenu(false);
    action->setIconText(action->iconText().remove(u'…'));
    if (!keys.isEmpty())
        action->setToolTip(QStringLiteral("%1 (%2)").arg(action->iconText(),
                                                         keys.first().toString(QKeySequence::NativeText)));
    QObject::connect(action, &QAction::triggered, window, std::move(onTrigger));
    window->addAction(action);
    return action;
}

QList<QAction*> addChoices(QMenu* menu, const QStringList& names, const std::function<void(int)>& choose)
{
    auto* group = new QActionGroup(menu);
    for (int index = 0; index < names.size(); ++index) {
        QAction* action = group->addAction(names[index]);
        action->setCheckable(true);
        QObject::connect(action, &QAction::triggered, menu, [choose, index] { choose(index); });
    }
    menu->addActions(group->actions());
    return group->actions();
}

void claimKeys(QWidget* widget, const QList<int>& keys)
{
    new KeyClaim(widget, keys);
}

void claimScrollKeys(QWidget* widget)
{
    claimKeys(widget, {Qt::Key_PageUp, Qt::Key_PageDown, Qt::Key_Home});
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

void openOnce(QDialog* dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void showError(QWidget* parent, const QString& headline, const QString& cause)
{
    auto* box = new QMessageBox(QMessageBox::Warning, QGuiApplication::applicationDisplayName(),
                                headline + "\n\n" + cause, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    openOnce(box);
}

void showFullValue(QWidget* parent, const QString& value)
{
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(QCoreApplication::translate("Widgets", "Every digit"));
    auto* text = new QPlainTextEdit(value);
    text->setReadOnly(true);
    text->setAccessibleName(dialog->windowTitle());
    text->setLayoutDirection(Qt::LeftToRight);
    text->setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(makeButton(QCoreApplication::translate("Widgets", "Copy"), dialog,
                                  [value] { QApplication::clipboard()->setText(value); }),
                       QDialogButtonBox::ActionRole);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(text);
    layout->addWidget(buttons);
    dialog->resize(560, value.size() > 300 ? 360 : 170);
    openOnce(dialog);
}

void LazyPanel::invalidate()
{
    if (isVisible())
        refresh();
    else if (!m_stale)
        clear();
    m_stale = !isVisible();
}

void LazyPanel::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    if (std::exchange(m_stale, false))
        refresh();
}

} // namespace wythoff
