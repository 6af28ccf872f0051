#include "queen/ui/dialogs/GdwnMapDialog.h"

#include "common/widgets/Widgets.h"
#include "queen/solver/cold/BeamEstimate.h"

#include <QHeaderView>
#include <QScreen>
#include <QTableWidget>

namespace wythoff {

GdwnMapDialog::GdwnMapDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_table(new QTableWidget(largestQ - 1, largestQ - 1)),
      m_detail(makeLabel()), m_status(makeLabel({}, "muted")),
      m_pause(makeButton({}, this,
                         [this] {
                             m_job.isRunning() ? m_job.discard() : computeNext();
                             showStatus();
                         })),
      m_job(workspace.activity())
{
    setWindowTitle(tr("Map of GDWN pairs"));
    m_table->setAccessibleName(windowTitle());
    m_table->setLayoutDirection(Qt::LeftToRight);
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setMouseTracking(true);
    m_table->setShowGrid(false);
    m_table->setTextElideMode(Qt::ElideNone);
    for (int index = 0; index < largestQ - 1; ++index) {
        m_table->setHorizontalHeaderItem(index, new QTableWidgetItem(QStringLiteral("p=%1").arg(index + 1)));
        m_table->setVerticalHeaderItem(index, new QTableWidgetItem(QStringLiteral("q=%1").arg(index + 2)));
        for (int p = 1; p < index + 2; ++p)
            showCell({p, index + 2}, {});
    }

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(
        makeLabel(tr("Each cell shows what is computed up to x = 1,000,000 and, in brackets, what Larsson’s "
                     "conjecture predicts: "
                     "the same squares as Wythoff, one beam, or a split. Click a cell to open that game.")));
    layout->addWidget(m_table, 1);
    layout->addWidget(m_detail);
    QHBoxLayout* row = makeRow({m_status, m_pause, makeButton(tr("Close"), this, [this] { hide(); })});
    row->setStretch(0, 1);
    layout->addLayout(row);
    m_table->ensurePolished();
    m_table->resizeColumnsToContents();
    m_table->verticalHeader()->setDefaultSectionSize(2 * m_table->fontMetrics().height() + 4);
    resize(QSize(1200, 860).boundedTo(screen()->availableSize() * 0.92));

    const auto describe = [this](const QTableWidgetItem* item) {
        m_detail->setText(item != nullptr ? item->toolTip() : QString());
    };
    connect(m_table, &QTableWidget::itemEntered, this, describe);
    connect(m_table, &QTableWidget::currentItemChanged, this, describe);
    for (const auto signal : {&QTableWidget::itemClicked, &QTableWidget::itemActivated}) {
        connect(m_table, signal, this, [this](const QTableWidgetItem* item) {
            m_workspace.game().setVariant(gdwnVariant(item->column() + 1, item->row() + 2));
            hide();
        });
    }
    connect(&m_job, &Job::abandoned, this, &GdwnMapDialog::showStatus);
    connect(&workspace.stage(), &Stage::changed, this, [this] {
        if (!m_workspace.stage().tells(Layer::Beams))
            hide();
    });
}

void GdwnMapDialog::showEvent(QShowEvent* event)
{
    QDialog::showEvent(event);
    computeNext();
}

void GdwnMapDialog::hideEvent(QHideEvent* event)
{
    QDialog::hideEvent(event);
    m_job.discard();
}

void GdwnMapDialog::computeNext()
{
    if (m_next.dy <= largestQ) {
        m_job.start(
            tr("Mapping GDWN pairs"),
            [pair = m_next](Progress& progress) {
                return observeGdwn(pair.dx, pair.dy, usualBeamRange, progress);
            },
            [this](GdwnOutcome outcome) {
                showCell(m_next, outcome);
                ++m_computed;
                m_disagreements += outcome != predictGdwn(m_next.dx, m_next.dy) ? 1 : 0;
                m_next = m_next.dx + 1 < m_next.dy ? Step{m_next.dx + 1, m_next.dy} : Step{1, m_next.dy + 1};
                computeNext();
            });
    }
    showStatus();
}

void GdwnMapDialog::showStatus()
{
    m_status->setText(tr("Computed: %1 of %2. Unlike the prediction (marked ≠): %3.")
                          .arg(m_computed)
                          .arg(largestQ * (largestQ - 1) / 2)
                          .arg(m_disagreements));
    m_pause->setText(m_job.isRunning() ? tr("Pause") : tr("Resume"));
    m_pause->setVisible(m_next.dy <= largestQ);
}

void GdwnMapDialog::showCell(Step pair, std::optional<GdwnOutcome> observed)
{
    //: Very short: these three fill the cells of a table.
    const QStringList words{tr("same"), tr("one"), tr("splits")};
    const QStringList phrases{tr("same squares as Wythoff"), tr("one beam"), tr("splits")};
    const int predicted = static_cast<int>(predictGdwn(pair.dx, pair.dy));
    const int seen = observed ? static_cast<int>(*observed) : -1;
    auto* item =
        new QTableWidgetItem(QStringLiteral("%1%2\n(%3)")
                                 .arg(observed && seen != predicted ? QStringLiteral("≠") : QString(),
                                      words.value(seen, QStringLiteral("…")), words[predicted]));
    item->setTextAlignment(Qt::AlignCenter);
    item->setToolTip(tr("p = %1, q = %2. Computed: %3. Predicted: %4.")
                         .arg(QString::number(pair.dx), QString::number(pair.dy),
                              phrases.value(seen, tr("not yet")), phrases[predicted]));
    item->setData(Qt::AccessibleTextRole, item->toolTip());
    const std::array<QColor, 3> tints{QColor(128, 128, 128, 36), QColor(40, 130, 220, 64),
                                      QColor(240, 120, 20, 110)};
    if (observed)
        item->setBackground(tints.at(seen));
    const QTableWidgetItem* old = m_table->item(pair.dy - 2, pair.dx - 1);
    if (old != nullptr && m_detail->text() == old->toolTip())
        m_detail->setText(item->toolTip());
    m_table->setItem(pair.dy - 2, pair.dx - 1, item);
}

} // namespace wythoff
