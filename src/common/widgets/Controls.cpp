#include "common/widgets/Controls.h"

#include "common/widgets/Labels.h"
#include "common/widgets/input/KeyClaims.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QTabBar>

namespace wythoff {

QPushButton* makeButton(const QString& text, QObject* context, std::function<void()> onClick)
{
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    button->setFocusPolicy(Qt::TabFocus); // A click leaves the keyboard with the board.
    QObject::connect(button, &QPushButton::clicked, context, std::move(onClick));
    return button;
}

void setUpToolButton(QToolButton* button, QAction* action)
{
    button->setDefaultAction(action);
    button->setIconSize({18, 18});
}

QToolButton* makeToolButton(QAction* action, Qt::ToolButtonStyle style)
{
    auto* button = new QToolButton;
    setUpToolButton(button, action);
    button->setToolButtonStyle(style);
    return button;
}

void setUpSpinBox(QSpinBox* box, int least, int most)
{
    box->setLocale(QLocale::c());
    box->setRange(least, most);
    box->setKeyboardTracking(false);
}

QSpinBox* makeSpinBox(const QString& name, int least, int most)
{
    auto* box = new QSpinBox;
    box->setAccessibleName(name);
    setUpSpinBox(box, least, most);
    return box;
}

void setUpTableView(QTableView* view, QAbstractItemModel* model)
{
    view->setModel(model);
    view->verticalHeader()->hide();
    view->horizontalHeader()->setHighlightSections(false);
    view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    // Not 0, "the rows that show": a table that is not yet shown takes that for all of them.
    view->horizontalHeader()->setResizeContentsPrecision(100);
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setEditTriggers(QAbstractItemView::NoEditTriggers);
    view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->setAlternatingRowColors(true);
    view->setShowGrid(false);
    view->setWordWrap(false);
    view->setTabKeyNavigation(false);
    claimScrollKeys(view);
}

QTableView* makeTableView(const QString& name, QAbstractItemModel* model)
{
    auto* view = new QTableView;
    view->setAccessibleName(name);
    setUpTableView(view, model);
    return view;
}

void onCellChosen(QAbstractItemView* view, QObject* context,
                  const std::function<void(const QModelIndex&)>& choose)
{
    for (const auto signal : {&QAbstractItemView::clicked, &QAbstractItemView::activated})
        QObject::connect(view, signal, context, choose);
}

void setUpCanvas(QGraphicsView* view)
{
    view->setScene(new QGraphicsScene(view));
    view->scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    view->setAcceptDrops(false); // A dropped file goes to the window.
    view->viewport()->setAcceptDrops(false);
    view->setFrameShape(QFrame::NoFrame);
    view->setLayoutDirection(Qt::LeftToRight);
    view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

QWidget* makePanelsCard(QTabWidget* tabs)
{
    tabs->tabBar()->setAccessibleName(QCoreApplication::translate("Controls", "Panels"));
    auto* card = new QWidget;
    setRole(card, "card");
    auto* inside = new QVBoxLayout(card);
    inside->setContentsMargins(6, 3, 6, 5);
    inside->addWidget(tabs);
    return card;
}

void setUpScrolled(QScrollArea* area)
{
    area->widget()->setObjectName(QStringLiteral("scrolled"));
    area->setWidgetResizable(true);
    area->viewport()->setAutoFillBackground(false);
    claimScrollKeys(area);
}

QScrollArea* makeScrolled(QWidget* content)
{
    auto* area = new QScrollArea;
    area->setWidget(content);
    setUpScrolled(area);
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

} // namespace wythoff
