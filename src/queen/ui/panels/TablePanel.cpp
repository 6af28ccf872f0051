#include "queen/ui/panels/TablePanel.h"

#include "common/files/TableWriter.h"
#include "common/text/InputError.h"
#include "common/text/NumberReader.h"
#include "common/text/PlainText.h"
#include "common/widgets/Actions.h"
#include "common/widgets/Controls.h"
#include "common/widgets/Dialogs.h"
#include "common/widgets/Labels.h"
#include "queen/text/SquareText.h"
#include "ui_TablePanel.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QScopedValueRollback>

namespace wythoff {

TablePanel::TablePanel(GameModel& game, DisplayModel& display, const SnapshotModel& snapshots,
                       SolveScheduler& scheduler, const Preferences& preferences)
    : m_model(game.coldPositions()), m_display(display), m_snapshots(snapshots), m_scheduler(scheduler),
      m_preferences(preferences), m_form(std::make_unique<Ui::TablePanel>())
{
    m_form->setupUi(this);
    setUpTableView(m_form->table, &m_model);
    m_form->table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_form->table->setObjectName(QStringLiteral("pairs")); // Its headings are ruled apart.
    makeAction(m_form->table, tr("Copy"), {QKeySequence::Copy}, [this] {
        copyRows();
    })->setShortcutContext(Qt::WidgetShortcut);

    connect(m_form->copy, &QPushButton::clicked, this, &TablePanel::copyRows);
    connect(m_form->start, &QLineEdit::returnPressed, this, &TablePanel::startAtTypedNumber);
    // Not the current row, which Qt sets as soon as the focus happens to arrive.
    connect(m_form->table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        const QModelIndex current = m_form->table->currentIndex();
        const QScopedValueRollback guard(m_selecting, true);
        if (current.isValid() && m_form->table->hasFocus() &&
            m_form->table->selectionModel()->isSelected(current))
            m_display.select(m_model.pair(current.row()));
    });
    connect(m_form->table, &QTableView::clicked, this, [this](const QModelIndex& index) {
        const QScopedValueRollback guard(m_selecting, true);
        m_display.select(m_model.pair(index.row()));
    });
    connect(m_form->table, &QTableView::activated, this, [this](const QModelIndex& index) {
        showFullValue(this, index.data(ColdPositionsModel::fullTextRole).toString());
    });
    display.onChange(DisplayModel::SelectionChanged, this, &TablePanel::showSelection);
    game.onChange(GameModel::Started, m_form->table, &QTableView::clearSelection);
    connect(&m_model, &QAbstractItemModel::modelReset, this, &TablePanel::refresh);
    snapshots.onChange(SnapshotModel::AnswersChanged, this, &TablePanel::refresh);
    display.onChange(DisplayModel::ComparedChanged, this, &TablePanel::refresh);
    connect(&preferences, &Preferences::changed, this, &TablePanel::refresh);
    refresh();
}

TablePanel::~TablePanel() = default;

void TablePanel::startAtTypedNumber()
{
    try {
        const BigInt number = NumberReader(windowLimits.formulaDigits).number(m_form->start->text());
        m_scheduler.coverPairs(number + 100);
        m_model.setFirstNumber(m_display.state().sieveSteps > 0 ? BigInt(0) : number);
    } catch (const InputError& error) {
        showText(m_form->note, error.message());
    }
}

void TablePanel::showSelection()
{
    if (m_selecting)
        return;
    const Snapshot& snapshot = m_snapshots.current();
    const std::optional<Square>& selection = snapshot.display.selection;
    const std::optional<BigInt> number = selection ? snapshot.pairNumber(*selection) : std::nullopt;
    if (number && !m_model.rowOf(*number) && !m_model.shownPairs())
        m_model.setFirstNumber(*number < ColdPositionsModel::mostRows ? BigInt(0) : *number);
    const std::optional<int> row = number ? m_model.rowOf(*number) : std::nullopt;
    if (!row) {
        m_form->table->clearSelection();
        return;
    }
    const QModelIndex index = m_model.index(*row, 0);
    m_form->table->selectionModel()->select(index,
                                            QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    m_form->table->scrollTo(index);
}

void TablePanel::refresh()
{
    if (m_display.state().sieveSteps > 0)
        m_form->table->scrollToBottom();
    if (!m_form->start->hasFocus())
        m_form->start->setText(fullText(m_model.firstNumber()));
    m_form->controls->setVisible(!m_preferences.isPresenting());
    // Until the class has all the pairs, their ratios are a later lesson's subject.
    m_form->table->setColumnHidden(ColdPositionsModel::Ratio,
                                   m_preferences.isPresenting() && m_model.shownPairs());
    m_form->table->verticalHeader()->setDefaultSectionSize(qRound(m_preferences.look().textSize * 1.9));

    m_form->table->ensurePolished();
    // Shortened numbers must not be shortened again by the view.
    const int rows = m_model.rowCount();
    const int widest = rows == 0 ? 0
                                 : m_form->table->fontMetrics().horizontalAdvance(
                                       m_model.index(0, ColdPositionsModel::Y).data().toString() + "000");
    m_form->table->horizontalHeader()->setMinimumSectionSize(std::max(widest, 20));
    m_form->table->horizontalHeader()->setSectionResizeMode(ColdPositionsModel::Ratio, QHeaderView::Fixed);
    m_form->table->setColumnWidth(
        ColdPositionsModel::Ratio,
        m_form->table->fontMetrics().horizontalAdvance(
            "000" + m_model.index(std::min(rows - 1, 100), ColdPositionsModel::Ratio)
                        .data()
                        .toString()
                        .rightJustified(8)));

    QString note;
    if (rows == 0 && !m_snapshots.current().hasColdSquares)
        note = tr("Answers are hidden. The table grows with the sieve, in Discover.");
    else if (rows == 0 && m_snapshots.current().solution->isUnnumbered())
        note = tr("This rule’s cold squares cannot be listed in order, because a column may hold endlessly "
                  "many. The board and the chart show them.");
    else if (rows == 0)
        note = m_scheduler.isWorking() ? tr("These pairs are still being solved.")
                                       : tr("These pairs are not known: they lie beyond what is solved.");
    else if (const std::optional<Variant>& compared = m_display.state().compared;
             compared && m_model.columnCount() > ColdPositionsModel::ColumnCount)
        note = tr("◇ marks %1.").arg(wrappable(compared->title()));
    showText(m_form->note, note);
}

void TablePanel::copyRows() const
{
    std::string text;
    std::vector<std::string> columns{"n", "x", "y", "y-x", "y/x", "with-x", "with-y"};
    columns.resize(m_model.columnCount());
    TableWriter table(TableFormat::Spreadsheet, columns, [&](std::string_view block) { text += block; });
    const QItemSelectionModel* selection = m_form->table->selectionModel();
    for (int row = 0; row < m_model.rowCount(); ++row) {
        if (selection->hasSelection() ? !selection->isRowSelected(row) : row >= 1000)
            continue;
        std::vector<std::string> cells;
        cells.reserve(columns.size());
        for (int column = 0; column < m_model.columnCount(); ++column)
            cells.push_back(
                m_model.index(row, column).data(ColdPositionsModel::fullTextRole).toString().toStdString());
        table.row(cells);
    }
    table.finish();
    QApplication::clipboard()->setText(QString::fromStdString(text));
}

} // namespace wythoff
