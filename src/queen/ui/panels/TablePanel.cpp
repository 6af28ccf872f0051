#include "queen/ui/panels/TablePanel.h"

#include "common/files/TableWriter.h"
#include "common/text/InputError.h"
#include "queen/text/NumberParser.h"
#include "queen/text/SquareText.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QLineEdit>
#include <QScopedValueRollback>

namespace wythoff {

TablePanel::TablePanel(Workspace& workspace, const Preferences& preferences)
    : m_workspace(workspace), m_preferences(preferences), m_model(workspace.game().coldPositions()),
      m_start(new QLineEdit), m_note(makeLabel({}, "muted")),
      m_table(makeTableView(tr("Cold positions"), &m_model)), m_controls(new QWidget)
{
    m_start->setAccessibleName(tr("Start at n"));
    m_start->setPlaceholderText(QStringLiteral("10^100"));
    m_table->setLayoutDirection(Qt::LeftToRight);
    m_table->setToolTip(tr("Double-click a number to see every digit."));
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    makeAction(m_table, tr("Copy"), {QKeySequence::Copy}, [this] {
        copyRows();
    })->setShortcutContext(Qt::WidgetShortcut);
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_controls->setLayout(makeRow({makeLabel(tr("Start at n"), "muted", false), m_start,
                                   makeButton(tr("Copy"), this, [this] { copyRows(); })}));

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_controls);
    layout->addWidget(m_note);
    layout->addWidget(m_table, 1);

    connect(m_start, &QLineEdit::returnPressed, this, &TablePanel::startAtTypedNumber);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) {
                const QScopedValueRollback guard(m_selecting, true);
                if (current.isValid() && m_table->hasFocus())
                    m_workspace.stage().select(m_model.pair(current.row()));
            });
    connect(m_table, &QTableView::clicked, this, [this](const QModelIndex& index) {
        const QScopedValueRollback guard(m_selecting, true);
        m_workspace.stage().select(m_model.pair(index.row()));
    });
    connect(m_table, &QTableView::activated, this, [this](const QModelIndex& index) {
        showFullValue(this, index.data(ColdPositionsModel::fullTextRole).toString());
    });
    connect(&workspace.stage(), &Stage::selectionChanged, this, &TablePanel::showSelection);
    connect(&m_model, &QAbstractItemModel::modelReset, this, &TablePanel::refresh);
    connect(&preferences, &Preferences::changed, this, &TablePanel::refresh);
    connect(&workspace, &Workspace::changed, this, &TablePanel::refresh);
    refresh();
}

void TablePanel::startAtTypedNumber()
{
    try {
        const BigInt number = NumberParser(windowLimits.formulaDigits).number(m_start->text());
        m_model.setFirstNumber(number);
        m_workspace.game().solutions().coverPairs(number + 100);
    } catch (const InputError& error) {
        showText(m_note, error.message());
    }
}

void TablePanel::showSelection()
{
    if (m_selecting)
        return;
    const Snapshot& snapshot = m_workspace.snapshot();
    const std::optional<Square>& selection = snapshot.staging.selection;
    const std::optional<BigInt> number = selection ? snapshot.solution->pairNumber(*selection) : std::nullopt;
    if (number && !m_model.rowOf(*number) && snapshot.tells(Layer::ColdSquares) && snapshot.sieved.empty())
        m_model.setFirstNumber(*number < ColdPositionsModel::mostRows ? BigInt(0) : *number);
    const std::optional<int> row = number ? m_model.rowOf(*number) : std::nullopt;
    if (!row) {
        m_table->clearSelection();
        return;
    }
    const QModelIndex index = m_model.index(*row, 0);
    m_table->selectionModel()->select(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    m_table->scrollTo(index);
}

void TablePanel::refresh()
{
    const Stage& stage = m_workspace.stage();
    const bool sieving = stage.staging().sieveSteps > 0;
    if (sieving && m_model.firstNumber() > 0)
        m_model.setFirstNumber(0);
    if (sieving)
        m_table->scrollToBottom();
    if (!m_start->hasFocus())
        m_start->setText(fullText(m_model.firstNumber()));
    m_controls->setVisible(!m_preferences.isPresenting());
    m_table->verticalHeader()->setDefaultSectionSize(qRound(m_preferences.look().textSize * 1.9));

    // Shortened numbers must not be shortened again by the view.
    const int rows = m_model.rowCount();
    const int widest = rows == 0 ? 0
                                 : m_table->fontMetrics().horizontalAdvance(
                                       m_model.index(0, ColdPositionsModel::Y).data().toString() + "000");
    m_table->horizontalHeader()->setMinimumSectionSize(std::max(widest, 20));
    m_table->horizontalHeader()->setSectionResizeMode(ColdPositionsModel::Ratio, QHeaderView::Fixed);
    m_table->setColumnWidth(ColdPositionsModel::Ratio,
                            m_table->fontMetrics().horizontalAdvance(
                                "000" + m_model.index(std::min(rows - 1, 100), ColdPositionsModel::Ratio)
                                            .data()
                                            .toString()
                                            .rightJustified(8)));

    QString note;
    if (rows == 0 && !stage.tells(Layer::ColdSquares))
        note = tr("Answers are hidden. The table grows with the sieve, in Discover.");
    else if (rows == 0)
        note = m_workspace.game().solutions().isWorking()
                   ? tr("These pairs are still being solved.")
                   : tr("These pairs are not known: they lie beyond what is solved.");
    showText(m_note, note);
}

void TablePanel::copyRows() const
{
    std::string text;
    TableWriter table(TableFormat::Spreadsheet, {"n", "x", "y", "y-x", "y/x"},
                      [&](std::string_view block) { text += block; });
    const QItemSelectionModel* selection = m_table->selectionModel();
    for (int row = 0; row < m_model.rowCount(); ++row) {
        if (selection->hasSelection() ? !selection->isRowSelected(row) : row >= 1000)
            continue;
        std::vector<std::string> cells;
        cells.reserve(ColdPositionsModel::ColumnCount);
        for (int column = 0; column < ColdPositionsModel::ColumnCount; ++column)
            cells.push_back(
                m_model.index(row, column).data(ColdPositionsModel::fullTextRole).toString().toStdString());
        table.row(cells);
    }
    table.finish();
    QApplication::clipboard()->setText(QString::fromStdString(text));
}

} // namespace wythoff
