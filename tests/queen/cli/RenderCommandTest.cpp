#include "support/Program.h"
#include "support/Suite.h"

class RenderCommandTest : public QObject {
    Q_OBJECT

    Program m_program;

private slots:
    void renderNeedsNoDisplay()
    {
        const QMap<QString, QString> signatures{{"png", "PNG"}, {"svg", "<svg"}, {"pdf", "%PDF"}};
        for (const char* kind : {"board", "chart", "graph --at 3,4", "worksheet"}) {
            for (const QString& ending : signatures.keys()) {
                const Program::Result result =
                    m_program.shell(QString("wythoff render %1 -o out.%2").arg(kind, ending));
                QCOMPARE(result.error + result.out, QString());
                QVERIFY(contents(m_program.path("out." + ending)).left(200).contains(signatures[ending]));
            }
        }
        QCOMPARE(
            m_program
                .shell("wythoff render board '" SOURCE_DIR "/tests/data/version-1.wythoff-lesson' -o out.svg")
                .status,
            0);
        QVERIFY(contents(m_program.path("out.svg")).contains("&lt;b&gt;Plain"));
    }

    void aSlowRuleGivesTheSameChartEachTime()
    {
        for (const char* chart : {"density", "ratio"}) {
            QSet<QString> files;
            for (int round = 0; round < 3; ++round) {
                QCOMPARE(
                    m_program
                        .shell(
                            QString(
                                "wythoff render chart --chart %1 --rule nim-ab:1,100 --box 10^300 -o out.svg")
                                .arg(chart))
                        .status,
                    0);
                files << contents(m_program.path("out.svg"));
            }
            QCOMPARE(files.size(), 1);
        }
    }
};

WYTHOFF_TEST(RenderCommandTest)
#include "RenderCommandTest.moc"
