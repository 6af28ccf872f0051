#include "classroom/ui/handout/ResultsDialog.h"

#include "common/files/AtomicFile.h"
#include "common/files/FileReading.h"
#include "common/files/LineReader.h"
#include "common/text/InputError.h"
#include "common/widgets/Controls.h"
#include "common/widgets/Dialogs.h"
#include "common/widgets/FileDialogs.h"
#include "ui_ResultsDialog.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QScreen>

#include <algorithm>
#include <sstream>

namespace wythoff {

namespace {

qsizetype refusalsIn(const ClassResults& results)
{
    return std::count_if(results.rows.begin(), results.rows.end(),
                         [](const ClassResults::Row& row) { return row.results.isEmpty(); });
}

} // namespace

ResultsDialog::ResultsDialog(HandoutWings wings, QWidget* parent)
    : QDialog(parent), m_wings(std::move(wings)), m_form(std::make_unique<Ui::ResultsDialog>()),
      m_model(new ResultsModel(this))
{
    Ui::ResultsDialog& form = *m_form;
    form.setupUi(this);
    form.list->setLineWrapMode(QPlainTextEdit::NoWrap);
    form.legend->setText(ResultsModel::legend());
    setUpTableView(form.table, m_model);
    QHeaderView* heading = form.table->horizontalHeader();
    heading->setSectionResizeMode(QHeaderView::Fixed);
    heading->setDefaultSectionSize(3 * fontMetrics().height());
    heading->setStretchLastSection(true);
    connect(heading, &QHeaderView::sectionClicked, this, &ResultsDialog::showStepOf);
    connect(form.table, &QTableView::activated, this,
            [this](const QModelIndex& index) { showStepOf(index.column()); });
    for (int rank = 0; rank < ClassResults::mostNamed; ++rank) {
        m_hardest << makeButton({}, this, [this, rank] {
            showStepOf(static_cast<int>(m_model->results().hardest().at(rank)) + 1);
        });
        m_hardest.last()->setAutoDefault(false);
        form.hardest->insertWidget(rank + 1, m_hardest.last());
    }
    connect(form.list, &QPlainTextEdit::textChanged, this, [this] { markList(true); });
    connect(form.lesson, &QComboBox::activated, this, [this] { markList(false); });
    connect(&m_marking, &Job::failed, this, [this](const QString& cause) {
        showResults({m_form->lesson->currentIndex()});
        m_form->message->setText(cause);
    });
    connect(form.openFile, &QPushButton::clicked, this, &ResultsDialog::openFile);
    connect(form.copy, &QPushButton::clicked, this, [this] {
        std::string text;
        m_model->results().write(TableFormat::Spreadsheet, [&](std::string_view block) { text += block; });
        QGuiApplication::clipboard()->setText(QString::fromStdString(text));
    });
    connect(form.save, &QPushButton::clicked, this, &ResultsDialog::save);
    connect(form.closeButton, &QPushButton::clicked, this, &QDialog::reject);
    resize((QSize(52, 38) * fontMetrics().height()).boundedTo(screen()->availableSize() * 0.9));
}

ResultsDialog::~ResultsDialog() = default;

void ResultsDialog::setLessons(QList<Lesson> lessons)
{
    m_lessons = std::move(lessons);
    m_form->lesson->clear();
    for (const Lesson& lesson : std::as_const(m_lessons))
        m_form->lesson->addItem(lesson.title.left(80).simplified());
    showResults({});
    m_form->list->setFocus();
    markList(true);
}

ResultsDialog::Marked ResultsDialog::mark(const QByteArray& list, const QList<Lesson>& lessons,
                                          const HandoutWings& wings, int chosen, bool mayChoose,
                                          Progress& progress)
{
    const auto read = [&](int lesson) {
        progress.checkpoint();
        std::stringbuf text(list.toStdString());
        return Marked{lesson, ClassResults::read(text, ResultCode(lessons[lesson], wings))};
    };
    Marked best = read(chosen);
    const auto readRows = [](const Marked& marked) {
        return marked.results.rows.size() - refusalsIn(marked.results);
    };
    for (int lesson = 0; mayChoose && lesson < lessons.size() && readRows(best) < refusalsIn(best.results);
         ++lesson) {
        if (Marked other = read(lesson); readRows(other) > readRows(best))
            best = std::move(other);
    }
    return best;
}

void ResultsDialog::markList(bool mayChoose)
{
    m_marking.start(
        windowTitle(),
        [list = m_form->list->toPlainText().toUtf8(), lessons = m_lessons, wings = m_wings,
         chosen = m_form->lesson->currentIndex(),
         mayChoose](Progress& progress) { return mark(list, lessons, wings, chosen, mayChoose, progress); },
        [this](const Marked& marked) { showResults(marked); });
}

void ResultsDialog::showResults(const Marked& marked)
{
    const ClassResults& results = marked.results;
    m_form->lesson->setCurrentIndex(marked.lesson);
    m_model->setResults(results, m_lessons.at(marked.lesson));
    m_form->table->resizeColumnToContents(0);
    m_form->table->clearSpans();
    for (int row = 0; row < results.rows.size(); ++row) {
        if (results.rows[row].results.isEmpty())
            m_form->table->setSpan(row, 1, 1, m_model->columnCount() - 1);
    }
    const QList<qsizetype> hardest = results.hardest();
    m_form->hardestLabel->setVisible(!hardest.isEmpty());
    for (qsizetype rank = 0; rank < m_hardest.size(); ++rank) {
        m_hardest[rank]->setVisible(rank < hardest.size());
        if (rank < hardest.size()) {
            m_hardest[rank]->setText(tr("Step %1").arg(results.steps[hardest[rank]] + 1));
            m_hardest[rank]->setToolTip(results.standing(hardest[rank]));
        }
    }
    m_form->message->setText(
        results.rows.isEmpty()
            ? tr("Each pupil finds a code at the end of the page from File › Export › Page for pupils.")
            : tr("Codes read: %1. Refused: %2. Click a step’s number to put it on the board.")
                      .arg(results.rows.size() - refusalsIn(results))
                      .arg(refusalsIn(results)) +
                  u' ' + results.doubts());
    m_form->copy->setEnabled(!results.rows.isEmpty());
    m_form->save->setEnabled(!results.rows.isEmpty());
}

void ResultsDialog::showStepOf(int column)
{
    if (const std::optional<int> step = m_model->stepOf(column)) {
        accept();
        emit stepWanted(m_form->lesson->currentIndex(), *step);
    }
}

// As an edit, so that Undo brings back what was pasted.
void ResultsDialog::openFile()
{
    constexpr qsizetype largestList = 1 << 20;
    const QString path = askOpenPath(this, windowTitle());
    if (path.isEmpty())
        return;
    try {
        const QByteArray bytes = readDocumentFile(path, largestList);
        if (bytes.size() > largestList)
            throw InputError(tr("The file is larger than 1 MB, which no list of results is."));
        std::stringbuf source(bytes.toStdString());
        QStringList lines;
        for (LineReader reader(source); const std::optional<QString> line = reader.next();)
            lines << *line;
        m_form->list->selectAll();
        m_form->list->insertPlainText(lines.join(u'\n'));
    } catch (const InputError& error) {
        showError(this, tr("The file could not be read."), error.message());
    }
}

void ResultsDialog::save()
{
    const SaveChoice choice = askSavePath(this, windowTitle(), QStringLiteral("results"),
                                          {{"CSV", "csv"}, {"JSON", "json"}, {"LaTeX", "tex"}});
    if (choice.path.isEmpty())
        return;
    const TableFormat format =
        std::array{TableFormat::Csv, TableFormat::Json, TableFormat::Latex}.at(choice.kind);
    try {
        writeAtomically(choice.path, [&](QIODevice& file) {
            m_model->results().write(format, TableWriter::into(file, format));
        });
    } catch (const InputError& error) {
        showError(this, tr("Nothing was exported."), error.message());
    }
}

} // namespace wythoff
