#include "queen/render/worksheet/Worksheet.h"
#include "support/Pictures.h"
#include "support/Suite.h"

#include <QSvgRenderer>
#include <QTemporaryDir>

using namespace wythoff;

class FiguresTest : public QObject {
    Q_OBJECT

private slots:
    void svgIsVectorAndCaptionsStayPlain()
    {
        const QTemporaryDir folder;
        const Figure board =
            boardFigure(snapshotOf("wythoff"), boardShowing(cornerBox(60)), pictureBounds.size(), {});
        saveFigure(captioned(board, "<b>bold</b> & <script>", {}), folder.filePath("board.svg"));
        QFile file(folder.filePath("board.svg"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray svg = file.readAll();
        QVERIFY(QSvgRenderer(svg).isValid());
        QVERIFY(!svg.contains("<image"));
        QVERIFY(!svg.contains("<script"));
        QVERIFY(svg.contains("&lt;b&gt;bold"));
        QVERIFY(svg.contains("φ"));
    }

    void worksheetsAreGreyAndKeepTheKeyApart()
    {
        const QTemporaryDir folder;
        Progress progress;
        for (const WorksheetPage page :
             {WorksheetPage::Exercises, WorksheetPage::Boards, WorksheetPage::Key}) {
            const Figure sheet = worksheetFigure(
                {}, {.pages = {page}, .paper = QPageSize::Letter, .hasSmallBoards = true}, progress);
            QCOMPARE(sheet.size, QSizeF(8.5, 11) * 96);
            QVERIFY(toImage(sheet).allGray());
            saveFigure(sheet, folder.filePath("sheet.svg"));
            QFile file(folder.filePath("sheet.svg"));
            QVERIFY(file.open(QIODevice::ReadOnly));
            QCOMPARE(QString(file.readAll()).contains("(4,\u00a07) or (5,\u00a03)"),
                     page == WorksheetPage::Key);
        }
    }
};

WYTHOFF_TEST(FiguresTest)
#include "FiguresTest.moc"
