#include "queen/ui/dialogs/GdwnMapDialog.h"

#include "ui_GdwnMapDialog.h"

#include <QHeaderView>
#include <QScreen>
#include <QStyledItemDelegate>

namespace wythoff {

namespace {

class OutcomeTint : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        const std::array tints{QColor(128, 128, 128, 36), QColor(40, 130, 220, 64),
                               QColor(240, 120, 20, 110)};
        if (const QVariant outcome = index.data(GdwnMapModel::outcomeRole); outcome.isValid())
            option->backgroundBrush = tints.at(outcome.toInt());
    }
};

} // namespace

GdwnMapDialog::GdwnMapDialog(GameModel& game, const SnapshotModel& snapshots, QWidget* parent)
    : QDialog(parent), m_form(std::make_unique<Ui::GdwnMapDialog>()),
      m_model(new GdwnMapModel(game.activity(), this))
{
    m_form->setupUi(this);
    QTableView* table = m_form->table;
    table->setModel(m_model);
    table->setItemDelegate(new OutcomeTint(table));
    table->ensurePolished();
    table->resizeColumnsToContents();
    table->verticalHeader()->setDefaultSectionSize(2 * table->fontMetrics().height() + 4);
    resize(QSize(1200, 860).boundedTo(screen()->availableSize() * 0.92));

    const auto describe = [this](const QModelIndex& index) {
        m_described = index;
        refresh();
    };
    connect(table, &QTableView::entered, this, describe);
    connect(table->selectionModel(), &QItemSelectionModel::currentChanged, this, describe);
    for (const auto signal : {&QTableView::clicked, &QTableView::activated}) {
        connect(table, signal, this, [this, &game](const QModelIndex& index) {
            if (const std::optional<Step> pair = GdwnMapModel::pairAt(index)) {
                game.setVariant(gdwnVariant(pair->dx, pair->dy));
                hide();
            }
        });
    }
    connect(m_form->pause, &QPushButton::clicked, this,
            [this] { m_model->setComputing(!m_model->isComputing()); });
    connect(m_form->closeButton, &QPushButton::clicked, this, &QWidget::hide);
    connect(m_model, &GdwnMapModel::progressed, this, &GdwnMapDialog::refresh);
    connect(&snapshots, &SnapshotModel::answersChanged, this, [this, &snapshots] {
        if (!snapshots.current().hasBeams)
            hide();
    });
}

GdwnMapDialog::~GdwnMapDialog() = default;

void GdwnMapDialog::showEvent(QShowEvent* event)
{
    QDialog::showEvent(event);
    m_model->setComputing(true);
}

void GdwnMapDialog::hideEvent(QHideEvent* event)
{
    QDialog::hideEvent(event);
    m_model->setComputing(false);
}

void GdwnMapDialog::refresh()
{
    m_form->detail->setText(m_described.data(Qt::ToolTipRole).toString());
    m_form->status->setText(tr("Computed: %1 of %2. Unlike the prediction (marked ≠): %3.")
                                .arg(m_model->computedCount())
                                .arg(GdwnMapModel::pairCount)
                                .arg(m_model->disagreementCount()));
    m_form->pause->setText(m_model->isComputing() ? tr("Pause") : tr("Resume"));
    m_form->pause->setVisible(m_model->computedCount() < GdwnMapModel::pairCount);
}

} // namespace wythoff
