#pragma once

#include <QAction>
#include <QBoxLayout>
#include <QGraphicsView>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>
#include <QTabWidget>
#include <QTableView>
#include <QToolButton>
#include <functional>

namespace wythoff {

// The program's habits for Qt's controls: setUp… for one from a form, make… for a new one.

QPushButton* makeButton(const QString& text, QObject* context, std::function<void()> onClick);

void setUpToolButton(QToolButton* button, QAction* action);
QToolButton* makeToolButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);

void setUpSpinBox(QSpinBox* box, int least, int most);
QSpinBox* makeSpinBox(const QString& name, int least, int most);

void setUpTableView(QTableView* view, QAbstractItemModel* model);
QTableView* makeTableView(const QString& name, QAbstractItemModel* model);

/// By a click, or by Enter.
void onCellChosen(QAbstractItemView* view, QObject* context,
                  const std::function<void(const QModelIndex&)>& choose);

/// A view with an empty scene, for a picture that does its own panning and zooming.
void setUpCanvas(QGraphicsView* view);

/// The card around a page's panels.
QWidget* makePanelsCard(QTabWidget* tabs);

/// It scrolls up and down only.
void setUpScrolled(QScrollArea* area);
QScrollArea* makeScrolled(QWidget* content);

/// A null widget stands for a stretch.
QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets);

} // namespace wythoff
