#include "queen/ui/dialogs/GdwnMapDialog.h"

#include "common/widgets/Controls.h"
#include "common/widgets/Labels.h"
#include "queen/io/SurveyTable.h"
#include "ui_GdwnMapDialog.h"

#include <QHeaderView>
#include <QPainter>
#include <QScreen>
#include <QStyledItemDelegate>

namespace wythoff {

namespace {

/// They differ in lightness too, for the map that has no words.
QColor tintOf(int outcome)
{
    return std::array{QColor(128, 128, 128, 36), QColor(40, 130, 220, 80), QColor(240, 110, 10, 190)}.at(
        outcome);
}

class OutcomeTint : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        if (const QVariant outcome = index.data(GdwnMapModel::outcomeRole); outcome.isValid())
            painter->fillRect(option.rect, tintOf(outcome.toInt()));
        if (option.rect.height() >= option.fontMetrics.height())
            QStyledItemDelegate::paint(painter, option, index);
        else if (option.state.testFlag(QStyle::State_Selected) || !index.data().toString().isEmpty())
            painter->fillRect(option.rect.adjusted(1, 1, -1, -1), option.palette.text());
    }
};

} // namespace

GdwnMapDialog::GdwnMapDialog(GameModel& game, const SnapshotModel& snapshots, Shell& shell, QWidget* parent)
    : QDialog(parent), m_form(std::make_unique<Ui::GdwnMapDialog>()),
      m_model(new GdwnMapModel(game.activity(), this))
{
    m_form->setupUi(this);
    QTableView* table = m_form->table;
    table->setModel(m_model);
    table->setItemDelegate(new OutcomeTint(table));
    table->ensurePolished();
    setUpSpinBox(m_form->lastQ, 2, largestSurveyQ);
    m_form->lastQ->setValue(largestQ);
    addKey();
    resize(QSize(1200, 860).boundedTo(screen()->availableSize() * 0.92));

    const auto describe = [this](const QModelIndex& index) {
        m_described = index;
        refresh();
    };
    connect(table, &QTableView::entered, this, describe);
    connect(table->selectionModel(), &QItemSelectionModel::currentChanged, this, describe);
    onCellChosen(table, this, [this, &game](const QModelIndex& index) {
        if (const std::optional<Step> pair = GdwnMapModel::pairAt(index)) {
            game.setVariant(gdwnVariant(pair->dx, pair->dy));
            hide();
        }
    });
    connect(m_form->lastQ, &QSpinBox::valueChanged, this, [this](int q) {
        m_model->setLastQ(q);
        m_model->setComputing(true);
        fitCells();
    });
    connect(m_form->cells, &QComboBox::currentIndexChanged, this, [this](int cells) {
        m_model->setCells(static_cast<GdwnMapModel::Cells>(cells));
        fitCells();
    });
    connect(m_form->exportButton, &QPushButton::clicked, this, [this, &shell] { exportFindings(shell); });
    connect(m_form->pause, &QPushButton::clicked, this,
            [this] { m_model->setComputing(!m_model->isComputing()); });
    connect(m_form->closeButton, &QPushButton::clicked, this, &QWidget::hide);
    connect(m_model, &GdwnMapModel::progressed, this, &GdwnMapDialog::refresh);
    snapshots.onChange(SnapshotModel::AnswersChanged, this, [this, &snapshots] {
        if (!snapshots.current().hasBeams)
            hide();
    });
}

GdwnMapDialog::~GdwnMapDialog() = default;

void GdwnMapDialog::addKey()
{
    const QStringList words = GdwnMapModel::outcomeWords();
    for (int outcome = 0; outcome < words.size(); ++outcome) {
        QPixmap patch(fontMetrics().height(), fontMetrics().height());
        patch.fill(tintOf(outcome));
        auto* sample = new QLabel;
        sample->setPixmap(patch);
        m_form->keySlot->addSpacing(8);
        m_form->keySlot->addWidget(sample);
        m_form->keySlot->addWidget(makeLabel(words[outcome], "", false));
    }
}

void GdwnMapDialog::fitCells()
{
    QTableView* table = m_form->table;
    const QFontMetrics metrics = table->fontMetrics();
    const bool hasWords = m_form->cells->currentIndex() != static_cast<int>(GdwnMapModel::Cells::Colours);
    const bool hasSlopes = m_form->cells->currentIndex() == static_cast<int>(GdwnMapModel::Cells::Slopes);
    int widest = metrics.horizontalAdvance(hasSlopes ? QStringLiteral("0.0000…") : QStringLiteral("p=100"));
    for (const QString& word : GdwnMapModel::outcomeWords())
        widest = std::max(widest, metrics.horizontalAdvance(u'≠' + word));
    const QSize cell = hasWords ? QSize(widest + 6, (hasSlopes ? 2 : 1) * metrics.height() + 8)
                                : QSize((table->width() - 4) / m_model->columnCount(),
                                        (table->height() - 4) / m_model->rowCount());
    for (QHeaderView* header : {table->horizontalHeader(), table->verticalHeader()}) {
        header->setVisible(hasWords);
        header->setMinimumSectionSize(1);
        header->setDefaultSectionSize(
            std::max(1, header->orientation() == Qt::Horizontal ? cell.width() : cell.height()));
    }
}

void GdwnMapDialog::exportFindings(Shell& shell)
{
    shell.exportData("gdwn", {{"CSV", "csv"}, {"JSON", "json"}, {"LaTeX", "tex"}},
                     [results = m_model->results()](QIODevice& file, qsizetype kind, Progress&) {
                         using enum TableFormat;
                         const TableFormat format = std::array{Csv, Json, Latex}.at(kind);
                         TableWriter table(format, surveyColumns(), TableWriter::into(file, format));
                         writeSurvey(table, results);
                         table.finish();
                     });
}

void GdwnMapDialog::resizeEvent(QResizeEvent* event)
{
    QDialog::resizeEvent(event);
    fitCells();
}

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
                                .arg(m_model->cellCount())
                                .arg(m_model->disagreementCount()));
    m_form->exportButton->setEnabled(m_model->computedCount() > 0);
    m_form->pause->setText(m_model->isComputing() ? tr("Pause") : tr("Resume"));
    m_form->pause->setVisible(m_model->computedCount() < m_model->cellCount());
}

} // namespace wythoff
