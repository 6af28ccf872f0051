#include "queen/ui/actions/QueenExports.h"

#include "common/widgets/Actions.h"
#include "common/widgets/Dialogs.h"

#include "queen/text/SquareText.h"
#include "queen/ui/dialogs/WorksheetDialog.h"

#include <QInputDialog>

namespace wythoff {

QueenExports::QueenExports(GameModel& game, const SnapshotModel& snapshots, const Views& views, Shell& shell,
                           Page& page)
    : QObject(&page), table(makeAction(&page, tr("Table of cold positions…"), {}, [this] { exportTable(); })),
      worksheet(makeAction(&page, tr("&Worksheet…"), {}, [this] { makeWorksheet(); })),
      m_coldPositions(game.coldPositions()), m_snapshots(snapshots), m_views(views), m_shell(shell),
      m_page(page), m_outlining(game.activity())
{
}

QList<Page::FigureSource> QueenExports::figures()
{
    using Use = std::function<void(const Figure&)>;
    return {{tr("Board"), "board",
             [this](const Look& look, const Use& use) {
                 use(boardFigure(m_snapshots.current(), m_views.board.shown(),
                                 m_views.board.viewport()->size(), look));
             }},
            {tr("Chart"), "chart",
             [this](const Look& look, const Use& use) { use(m_views.chart.figure(look.theme)); }},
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

void QueenExports::exportTable()
{
    const int available = m_coldPositions.exportableRows();
    if (available == 0) {
        m_page.showMessage(tr("The table is empty."));
        return;
    }
    bool chosen = false;
    const int count =
        QInputDialog::getInt(&m_page, tr("Export"),
                             tr("How many rows, from n = %1?").arg(shortText(m_coldPositions.firstNumber())),
                             std::min(available, 1000), 1, available, 100, &chosen);
    if (!chosen)
        return;
    const QList<FileKind> kinds{
        {"CSV", "csv"}, {"JSON", "json"}, {tr("OEIS b-file of x"), "txt"}, {tr("OEIS b-file of y"), "txt"}};
    m_shell.exportData(
        "cold", kinds,
        [writeRows = m_coldPositions.rowWriter(count)](QIODevice& file, qsizetype kind, Progress& progress) {
            constexpr std::array formats{TableFormat::Csv, TableFormat::Json, TableFormat::BFileX,
                                         TableFormat::BFileY};
            TableWriter writer(formats.at(kind), {"n", "x", "y"}, TableWriter::into(file));
            writeRows(writer, progress);
            writer.finish();
        });
}

void QueenExports::makeWorksheet()
{
    openOnce(new WorksheetDialog(m_snapshots.current().variant, m_shell, &m_page));
}

} // namespace wythoff
