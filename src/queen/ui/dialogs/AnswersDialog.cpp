#include "queen/ui/dialogs/AnswersDialog.h"

#include "common/files/AtomicFile.h"
#include "common/text/InputError.h"
#include "common/text/PlainText.h"
#include "common/widgets/Controls.h"
#include "common/widgets/Dialogs.h"
#include "common/widgets/FileDialogs.h"
#include "common/widgets/Labels.h"
#include "ui_AnswersDialog.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>

namespace wythoff {

AnswersDialog::AnswersDialog(DisplayModel& display, const SnapshotModel& snapshots, const QString& fileName,
                             const Variant& variant, AnswersModel::Answers answers, QWidget* parent)
    : QDialog(parent), m_form(std::make_unique<Ui::AnswersDialog>()),
      m_model(new AnswersModel(std::move(answers), this))
{
    m_form->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Answers for %1").arg(fileName));
    const std::vector<AnswersModel::Row>& rows = m_model->answers().rows;
    const auto isRefused = [](const AnswersModel::Row& row) { return !row.square; };
    const auto refused = std::count_if(rows.begin(), rows.end(), isRefused);
    m_form->summary->setText(tr("%1. Answered: %2. Refused: %3. Headings passed over: %4.")
                                 .arg(wrappable(variant.title()))
                                 .arg(std::ssize(rows) - refused)
                                 .arg(refused)
                                 .arg(m_model->answers().headings));
    m_form->refusal->hide();
    QTableView* table = m_form->table;
    setUpTableView(table, m_model);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    if (m_model->answers().hasNames)
        table->horizontalHeader()->moveSection(AnswersModel::nameColumn, AnswersModel::Place);
    table->horizontalHeader()->setStretchLastSection(true);

    connect(m_form->copy, &QPushButton::clicked, this, &AnswersDialog::copy);
    connect(m_form->save, &QPushButton::clicked, this, &AnswersDialog::save);
    connect(m_form->closeButton, &QPushButton::clicked, this, &QWidget::close);
    connect(table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) {
                showText(m_form->refusal,
                         index.isValid() ? m_model->answers().rows[index.row()].refusal : QString());
            });
    connect(table, &QTableView::activated, this, [this, &display](const QModelIndex& index) {
        if (const std::optional<Square>& square = m_model->answers().rows[index.row()].square)
            display.goTo(*square);
    });
    const auto follow = [this, &snapshots] { showVerdicts(snapshots.current().judge.has_value()); };
    snapshots.onChange(SnapshotModel::AnswersChanged, this, follow);
    follow();
    // Shows the first refusal's whole message.
    table->selectRow(static_cast<int>(std::find_if(rows.begin(), rows.end(), isRefused) - rows.begin()));
}

AnswersDialog::~AnswersDialog() = default;

void AnswersDialog::showVerdicts(bool shown)
{
    m_model->setTellsVerdicts(shown);
    m_form->copy->setEnabled(shown);
    m_form->save->setEnabled(shown);
}

void AnswersDialog::copy() const
{
    std::string text;
    m_model->write(TableFormat::Spreadsheet, [&](std::string_view block) { text += block; });
    QApplication::clipboard()->setText(QString::fromStdString(text));
}

void AnswersDialog::save()
{
    const SaveChoice choice = askSavePath(this, tr("Save the answers"), QStringLiteral("answers"),
                                          {{"CSV", "csv"}, {"JSON", "json"}});
    if (choice.path.isEmpty())
        return;
    try {
        writeAtomically(choice.path, [&](QIODevice& file) {
            const TableFormat format = choice.kind == 0 ? TableFormat::Csv : TableFormat::Json;
            m_model->write(format, TableWriter::into(file, format));
        });
    } catch (const InputError& error) {
        showError(this, tr("The answers were not saved."), error.message());
    }
}

} // namespace wythoff
