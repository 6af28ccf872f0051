#include "app/window/ExportActions.h"

#include "common/files/AtomicFile.h"
#include "common/files/TableWriter.h"
#include "common/text/InputError.h"
#include "common/widgets/FileDialogs.h"
#include "queen/io/PairTable.h"
#include "queen/render/Figures.h"
#include "queen/render/Worksheet.h"
#include "queen/text/SquareText.h"
#include "queen/ui/panels/ChartView.h"
#include "queen/ui/panels/GraphView.h"
#include "ui_WorksheetDialog.h"

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QInputDialog>
#include <QPrintDialog>
#include <QPrinter>

namespace wythoff {

ExportActions::ExportActions(Workspace& workspace, const Preferences& preferences, BoardView& board,
                             SidePane& side, QWidget* window, QMenu* menu)
    : QObject(window), m_workspace(workspace), m_preferences(preferences), m_board(board), m_side(side),
      m_window(window), m_outlining(workspace.activity()), m_writing(workspace.activity())
{
    QMenu* exports = menu->addMenu(tr("&Export"));
    QMenu* copies = menu->addMenu(tr("&Copy as a picture"));
    QMenu* prints = menu->addMenu(tr("&Print"));
    const QStringList names{tr("Board"), tr("Chart"), tr("Move graph")};
    const QStringList files{"board", "chart", "graph"};
    for (const Subject subject : {Board, Chart, Graph}) {
        const auto add = [&](QMenu* to, const QString& text, const QKeySequence& key, const Use& use) {
            to->addAction(makeAction(window, text, subject == Board ? QList{key} : QList<QKeySequence>(),
                                     [this, subject, use] { withFigure(subject, use); }));
        };
        add(exports, names[subject] + u'…', QKeySequence("Ctrl+Shift+E"),
            [this, name = files[subject]](const Figure& figure) { save(figure, name, false); });
        add(copies, names[subject], QKeySequence("Ctrl+Shift+C"), [this](const Figure& figure) {
            QApplication::clipboard()->setImage(toImage(figure));
            emit m_workspace.said(tr("The picture is on the clipboard."));
        });
        add(prints, names[subject] + u'…', QKeySequence::Print,
            [this](const Figure& figure) { print(figure); });
    }
    exports->addAction(makeAction(window, tr("Table of cold positions…"), {}, [this] { exportTable(); }));
    menu->addAction(makeAction(window, tr("&Worksheet…"), {}, [this] { makeWorksheet(); }));
}

void ExportActions::withFigure(Subject subject, const Use& use)
{
    const Look look = m_preferences.look();
    const LessonStep* step = m_workspace.lesson().step();
    const QString caption = step != nullptr ? step->caption : QString();
    if (subject != Graph) {
        attempt(captioned(subject == Board ? boardFigure(m_workspace.snapshot(), m_board.shown(),
                                                         m_board.viewport()->size(), look)
                                           : m_side.chart().figure(),
                          caption, look),
                use);
        return;
    }
    if (!m_workspace.stage().tells(Layer::Verdicts)) {
        emit m_workspace.said(tr("The picture would give the answers away."));
        return;
    }
    const GraphView& view = m_side.graph();
    const QSizeF size = view.isVisible() ? view.size().expandedTo({480, 400}) : QSize(560, 480);
    const GameModel& game = m_workspace.game();
    m_outlining.start(
        tr("Exploring the move graph"),
        [variant = game.variant(), judge = game.judge(), root = game.position()](Progress& progress) {
            return outlineVariant(variant, judge, root, progress);
        },
        [this, style = view.pictureStyle(), size, look, caption, use](const GraphOutline& outline) {
            attempt(captioned(graphFigure(outline, style, size, look), caption, look), use);
        });
}

void ExportActions::attempt(const Figure& figure, const Use& use)
{
    try {
        use(figure);
    } catch (const InputError& error) {
        showError(m_window, tr("Nothing was exported."), error.message());
    }
}

void ExportActions::save(const Figure& figure, const QString& name, bool asPdfOnly)
{
    const QList<FileKind> kinds{{"PNG", "png"}, {"SVG", "svg"}, {"PDF", "pdf"}};
    const QString path = askSavePath(m_window, tr("Export"), name, asPdfOnly ? kinds.last(1) : kinds).path;
    if (path.isEmpty())
        return;
    saveFigure(figure, path);
    emit m_workspace.said(tr("Saved %1.").arg(QFileInfo(path).fileName()));
}

void ExportActions::print(const Figure& figure)
{
    QPrinter printer(QPrinter::HighResolution);
    if (figure.paper) {
        printer.setPageSize(*figure.paper);
        printer.setFullPage(true);
    } else if (figure.size.width() > figure.size.height()) {
        printer.setPageOrientation(QPageLayout::Landscape);
    }
    if (QPrintDialog(&printer, m_window).exec() == QDialog::Accepted)
        printFigure(figure, printer);
}

void ExportActions::exportTable()
{
    const ColdPositionsModel& table = m_workspace.game().coldPositions();
    const SolutionPtr solution = m_workspace.game().solutions().solution();
    const BigInt first = table.firstNumber();
    constexpr int mostRows = 10'000'000;
    // A full table goes on past its last row; a shorter one holds all that may be told.
    const int available = table.rowCount() < ColdPositionsModel::mostRows
                              ? table.rowCount()
                              : static_cast<int>(clampToMachine(
                                    solution->pairCount().value_or(first + mostRows) - first, 0, mostRows));
    if (available == 0) {
        emit m_workspace.said(tr("The table is empty."));
        return;
    }
    bool chosen = false;
    const int count =
        QInputDialog::getInt(m_window, tr("Export"), tr("How many rows, from n = %1?").arg(shortText(first)),
                             std::min(available, 1000), 1, available, 100, &chosen);
    const SaveChoice choice = chosen ? askSavePath(m_window, tr("Export"), QStringLiteral("cold"),
                                                   {{"CSV", "csv"},
                                                    {"JSON", "json"},
                                                    {tr("OEIS b-file of x"), "txt"},
                                                    {tr("OEIS b-file of y"), "txt"}})
                                     : SaveChoice();
    if (choice.path.isEmpty())
        return;
    const TableFormat format =
        std::array{TableFormat::Csv, TableFormat::Json, TableFormat::BFileX, TableFormat::BFileY}.at(
            choice.kind);
    m_writing.start(
        tr("Writing the table"),
        [=](Progress& progress) {
            writeAtomically(choice.path, [&](QIODevice& file) {
                TableWriter writer(format, {"n", "x", "y"}, [&](std::string_view block) {
                    file.write(block.data(), std::ssize(block));
                });
                writer.pairs(*solution, first, count, progress);
                writer.finish();
            });
            return QFileInfo(choice.path).fileName();
        },
        [this](const QString& name) { emit m_workspace.said(tr("Saved %1.").arg(name)); });
}

void ExportActions::makeWorksheet()
{
    QDialog dialog(m_window);
    Ui::WorksheetDialog form{};
    form.setupUi(&dialog);
    form.rule->setText(m_workspace.game().variant().title());
    form.side->setLocale(QLocale::c());
    form.paper->setCurrentIndex(QLocale::system().measurementSystem() == QLocale::ImperialUSSystem ? 1 : 0);
    if (dialog.exec() != QDialog::Accepted)
        return;
    using Page = WorksheetPage;
    const std::vector<std::vector<Page>> choices{{Page::Exercises, Page::Boards},
                                                 {Page::Exercises},
                                                 {Page::Boards},
                                                 {Page::Key},
                                                 {Page::Exercises, Page::Boards, Page::Key}};
    const std::vector<Page>& pages = choices.at(form.pages->currentIndex());
    attempt(worksheetFigure(m_workspace.game().variant(), pages,
                            form.paper->currentIndex() == 0 ? QPageSize::A4 : QPageSize::Letter,
                            form.side->value()),
            [&](const Figure& figure) {
                form.destination->currentIndex() == 0
                    ? save(figure, pages.front() == Page::Key ? "answer-key" : "worksheet", true)
                    : print(figure);
            });
}

} // namespace wythoff
