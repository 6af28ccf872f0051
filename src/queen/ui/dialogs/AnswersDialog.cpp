#include "queen/ui/dialogs/AnswersDialog.h"

#include "common/files/AtomicFile.h"
#include "common/text/InputError.h"
#include "common/widgets/FileDialogs.h"
#include "common/widgets/Widgets.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>

namespace wythoff {

AnswersDialog::AnswersDialog(Workspace& workspace, const QString& fileName, const Variant& variant,
                             AnswersModel::Answers answers, QWidget* parent)
    : QDialog(parent), m_model(new AnswersModel(std::move(answers), this))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Answers for %1").arg(fileName));
    const std::vector<AnswersModel::Row>& rows = m_model->answers().rows;
    const auto refused =
        std::count_if(rows.begin(), rows.end(), [](const AnswersModel::Row& row) { return !row.square; });
    QTableView* table = makeTableView(tr("Answers"), m_model);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setStretchLastSection(true);
    QLabel* refusal = makeLabel({}, "error");
    QPushButton* copy = makeButton(tr("Copy"), this, [this] {
        std::string text;
        m_model->write(TableFormat::Spreadsheet, [&](std::string_view block) { text += block; });
        QApplication::clipboard()->setText(QString::fromStdString(text));
    });
    QPushButton* saveButton = makeButton(tr("Save…"), this, [this] { save(); });

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(makeLabel(tr("%1. Answered: %2. Refused: %3. Headings passed over: %4.")
                                    .arg(variant.title())
                                    .arg(std::ssize(rows) - refused)
                                    .arg(refused)
                                    .arg(m_model->answers().headings)));
    layout->addWidget(table, 1);
    layout->addWidget(refusal);
    layout->addLayout(
        makeRow({copy, saveButton, nullptr, makeButton(tr("Close"), this, [this] { close(); })}));
    refusal->hide();
    resize(640, 460);

    Stage& stage = workspace.stage();
    connect(table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this, refusal](const QModelIndex& index) {
                showText(refusal, index.isValid() ? m_model->answers().rows[index.row()].refusal : QString());
            });
    connect(table, &QTableView::activated, this, [this, &stage](const QModelIndex& index) {
        if (const std::optional<Square>& square = m_model->answers().rows[index.row()].square)
            stage.goTo(*square);
    });
    const auto follow = [this, copy, saveButton, &stage] {
        m_model->setTellsVerdicts(stage.tells(Layer::Verdicts));
        copy->setEnabled(stage.tells(Layer::Verdicts));
        saveButton->setEnabled(copy->isEnabled());
    };
    const auto firstRefused =
        std::find_if(rows.begin(), rows.end(), [](const AnswersModel::Row& row) { return !row.square; });
    table->selectRow(static_cast<int>(firstRefused - rows.begin())); // Shows its whole message.
    connect(&stage, &Stage::changed, this, follow);
    follow();
}

void AnswersDialog::save()
{
    const SaveChoice choice = askSavePath(this, tr("Save the answers"), QStringLiteral("answers"),
                                          {{"CSV", "csv"}, {"JSON", "json"}});
    if (choice.path.isEmpty())
        return;
    try {
        writeAtomically(choice.path, [&](QIODevice& file) {
            m_model->write(choice.kind == 0 ? TableFormat::Csv : TableFormat::Json,
                           [&](std::string_view block) { file.write(block.data(), std::ssize(block)); });
        });
    } catch (const InputError& error) {
        showError(this, tr("The answers were not saved."), error.message());
    }
}

} // namespace wythoff
