#include "common/paint/LabelledLine.h"
#include "support/Suite.h"

using namespace wythoff;

class LabelledLineTest : public QObject {
    Q_OBJECT

private slots:
    void aLabelReachesAcrossANeighbourRatherThanCoverIt()
    {
        const QRectF pane(0, 0, 900, 560);
        const QLineF covered(pane.bottomLeft(), {379, 0});
        QImage image(pane.size().toSize(), QImage::Format_RGB32);
        image.fill(Qt::black);
        QPainter painter(&image);
        const Look look{Theme::print(), 22};
        drawLineLabels(painter,
                       {{{pane.bottomLeft(), {249, 0}}, Qt::red, Qt::SolidLine, "2.2477 estimated"},
                        {covered, Qt::red, Qt::SolidLine, "1.4778 estimated"}},
                       pane, {}, look);
        painter.end();
        int painted = 0;
        for (int step = 1; step < 500; ++step)
            painted += image.pixelColor(covered.pointAt(step / 500.0).toPoint()) != Qt::black ? 1 : 0;
        QVERIFY2(painted > 0 && painted <= 8, qPrintable(QString::number(painted))); // Only stems.
    }
};

WYTHOFF_TEST(LabelledLineTest)
#include "LabelledLineTest.moc"
