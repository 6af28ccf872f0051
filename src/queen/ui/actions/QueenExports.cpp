#include "queen/ui/actions/QueenExports.h"

#include "classroom/ui/WorksheetDialog.h"
#include "common/widgets/Actions.h"
#include "common/widgets/Controls.h"
#include "common/widgets/Dialogs.h"
#include "queen/render/worksheet/Worksheet.h"
#include "queen/text/SquareText.h"
#include "queen/ui/dialogs/FigureDialog.h"
#include "ui_TableExportDialog.h"

namespace wythoff {

QueenExports::QueenExports(GameModel& game, const SnapshotModel& snapshots, const Views& views, Shell& shell,
                           Page& page)
    : QObject(&page), table(makeAction(&page, tr("Table of cold pairs…"), {}, [this] { exportTable(); })),
      worksheet(makeAction(&page, tr("&Worksheet…"), {}, [this] { makeWorksheet(); })), m_game(game),
      m_snapshots(snapshots), m_views(views), m_shell(shell), m_page(page), m_outlining(game.activity())
{
}

QList<Page::FigureSource> QueenExports::figures()
{
    using Use = std::function<void(const Figure&)>;
    return {{tr("Board"), "board",
             [this](const Look& look, const Use& use) {
                 const Snapshot& shown = m_snapshots.current();
                 use(withComparedRules(
                     boardFigure(shown, m_views.board.shown(), m_views.board.viewport()->size(), look), shown,
                     look));
             },
             [this] { exportFigure(false); }},
            {tr("Chart"), "chart",
             [this](const Look& look, const Use& use) {
                 const Snapshot& shown = m_snapshots.current();
                 use(withComparedRules(m_views.chart.figure(look.theme), shown, look));
             },
             [this] { exportFigure(true); }},
            {tr("Move graph"), "graph",
             [this](const Look& look, const Use& use) { makeGraphFigure(look, use); }}};
}

void QueenExports::makeGraphFigure(const Look& look, const std::function<void(const Figure&)>& use)
{
    const Snapshot& shown = m_snapshots.current();
    if (!shown.judge) {
        m_page.showMessage(tr("The picture would give the answers away."));
        return;
    }
    const GraphView& view = m_views.graph;
    const QSizeF size = view.isVisible() ? view.size().expandedTo({480, 400}) : QSize(560, 480);
    m_outlining.start(
        tr("Exploring the move graph"),
        [variant = shown.variant, judge = *shown.judge, root = m_snapshots.position()](Progress& progress) {
            return outlineVariant(variant, judge, root, progress);
        },
        [style = view.pictureStyle(), size, look, use](const GraphOutline& outline) {
            use(graphFigure(outline, style, size, look));
        });
}

void QueenExports::exportFigure(bool isChart)
{
    const Snapshot& shown = m_snapshots.current();
    const FigureOptions options{.chart = isChart ? std::optional(shown.display.chart) : std::nullopt,
                                .size = {640, isChart ? 480 : 640},
                                .region = (isChart ? m_views.chart.shown() : m_views.board.shown()).framed(),
                                .hasQueen = !isChart && shown.draws(Layer::Queens),
                                .hasLegend = shown.compared != nullptr,
                                .caption = m_shell.caption()};
    const SolverResults results{shown.solution, shown.grundy, shown.compared, shown.edges};
    openOnce(new FigureDialog({shown, results, options}, m_game.activity(), m_shell, &m_page));
}

void QueenExports::exportTable()
{
    const ColdPositionsModel& pairs = m_game.coldPositions();
    const int available = pairs.exportableRows();
    if (available == 0) {
        m_page.showMessage(tr("The table is empty."));
        return;
    }
    QDialog dialog(&m_page);
    Ui::TableExportDialog form;
    form.setupUi(&dialog);
    form.question->setText(tr("How many rows, from n = %1?").arg(shortText(pairs.firstNumber())));
    setUpSpinBox(form.count, 1, available);
    form.count->setValue(std::min(available, 1000));
    form.skipsZero->setVisible(pairs.firstNumber() == 0 && available > 1);
    connect(form.buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    connect(form.buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted)
        return;
    form.count->interpretText();
    const QList<FileKind> kinds{{"CSV", "csv"},
                                {"JSON", "json"},
                                {"LaTeX", "tex"},
                                {tr("OEIS b-file of x"), "txt"},
                                {tr("OEIS b-file of y"), "txt"}};
    m_shell.exportData("cold", kinds,
                       [write = pairs.tableWriter(form.skipsZero->isChecked() ? 1 : 0, form.count->value())](
                           QIODevice& file, qsizetype kind, Progress& progress) {
                           using enum TableFormat;
                           const TableFormat format = std::array{Csv, Json, Latex, BFileX, BFileY}.at(kind);
                           write(format, TableWriter::into(file, format), progress);
                       });
}

void QueenExports::makeWorksheet()
{
    const Variant variant = m_snapshots.current().variant;
    const auto make = [variant](const WorksheetOptions& options, Progress& progress) {
        return worksheetFigure(variant, options, progress);
    };
    const QStringList levels{tr("1: a small board"), tr("2: a board and a table"), tr("3: beyond the board"),
                             tr("One page, any board size")};
    openOnce(new WorksheetDialog({variant.title(), make, levels}, m_game.activity(), m_shell, &m_page));
}

} // namespace wythoff
