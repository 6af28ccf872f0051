#include "queen/ui/actions/QueenExports.h"

#include "common/text/PlainText.h"
#include "common/widgets/Actions.h"
#include "queen/render/Worksheet.h"
#include "queen/text/SquareText.h"
#include "ui_WorksheetDialog.h"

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
    QDialog dialog(&m_page);
    Ui::WorksheetDialog form{};
    form.setupUi(&dialog);
    form.rule->setText(wrappable(m_snapshots.current().variant.title()));
    form.side->setLocale(QLocale::c());
    form.paper->setCurrentIndex(QLocale::system().measurementSystem() == QLocale::ImperialUSSystem ? 1 : 0);
    if (dialog.exec() != QDialog::Accepted)
        return;
    using enum WorksheetPage;
    const std::vector<std::vector<WorksheetPage>> choices{
        {Exercises, Boards}, {Exercises}, {Boards}, {Key}, {Exercises, Boards, Key}};
    const std::vector<WorksheetPage>& pages = choices.at(form.pages->currentIndex());
    const Figure figure = worksheetFigure(m_snapshots.current().variant, pages,
                                          form.paper->currentIndex() == 0 ? QPageSize::A4 : QPageSize::Letter,
                                          form.side->value());
    if (form.destination->currentIndex() == 0)
        m_shell.exportPdf(figure, pages.front() == Key ? "answer-key" : "worksheet");
    else
        m_shell.print(figure);
}

} // namespace wythoff
