#include "support/Program.h"
#include "support/Suite.h"

#include <QImage>
#include <QXmlStreamReader>

class RenderCommandTest : public QObject {
    Q_OBJECT

    Program m_program;

    /// Empty unless the file is well-formed.
    QStringList textsIn(const QString& name)
    {
        QXmlStreamReader xml(contents(m_program.path(name)));
        QStringList texts;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::Characters)
                texts << xml.text().toString();
        }
        return xml.hasError() ? QStringList() : texts;
    }

private slots:
    void theSteeperOfTwoLikeBeamsHasTheHigherLabel()
    {
        m_program.shell("wythoff render board --rule 'formula:queen or i == 2*j' --x-range 0:27 --y-range "
                        "0:15 --size 640 -o labels.svg");
        const auto topOf = [svg = contents(m_program.path("labels.svg"))](const char* label) {
            return svg.section(label, 0, 0).section(" y=\"", -1).section('"', 0, 0).toDouble();
        };
        QVERIFY(textsIn("labels.svg").filter("estimated").size() == 3);
        QVERIFY(topOf(">0.68") < topOf(">0.44"));
    }

    void aTikzPictureFitsAnArticleUnlessItsSizeIsGiven()
    {
        const auto widthOf = [&](const QString& arguments) {
            m_program.shell("wythoff render " + arguments + " -o size.tex");
            const QString clip = contents(m_program.path("size.tex")).section("rectangle(", 1, 1);
            return clip.section(',', 0, 0).toDouble() * 72.27 / 96;
        };
        // The article class's 345 pt, less its indent of 15.
        for (const char* picture : {"board", "chart --legend", "graph", "position --game nim",
                                    "thermograph --game domineering --position 2x2"})
            QVERIFY2(widthOf(picture) > 200 && widthOf(picture) <= 330, picture);
        QVERIFY(std::abs(widthOf("chart --size 20x10cm") - 20 * 72.27 / 2.54) < 1);
        QVERIFY(m_program.shell("wythoff render chart --size 2cm -o size.tex").error.contains("5.3cm"));
        QVERIFY(m_program.shell("wythoff render thermograph --game nim -o size.tex")
                    .error.contains("no thermographs"));
    }

    void thePrintThemeHasOnlyGreys()
    {
        for (const char* picture :
             {"board --grundy --box 12", "board --grundy --box 200", "chart --with gdwn:1,2 --box 500"}) {
            m_program.shell(QString("wythoff render %1 --theme print -o grey.png").arg(picture));
            const QImage image(m_program.path("grey.png"));
            QVERIFY2(!image.isNull() && image.allGray(), picture);
        }
    }

    void worksheetsHaveLevelsAndVersions()
    {
        Program program;
        const auto sheet = [&](const QString& options) {
            return program.shell("wythoff render worksheet " + options +
                                 " -o a.pdf && grep -ac '/Type /Page$' a.pdf");
        };
        QCOMPARE(sheet("").out, "2\n"); // The answer key must be asked for.
        QCOMPARE(sheet("--page all").out, "3\n");
        QCOMPARE(sheet("--level 3 --sheet b").out, "3\n");
        QCOMPARE(sheet("--level 3 --sheet b --page all").out, "5\n");
        QVERIFY(program.shell("wythoff render worksheet -o a.png").error.contains("Only the first page"));
        QVERIFY(sheet("--level 4").error.contains("--level"));
        QVERIFY(sheet("--sheet b").error.contains("--level is missing"));
        QVERIFY(sheet("--level 1 --box 8").error.contains("not both"));
    }

    void renderNeedsNoDisplay()
    {
        const QMap<QString, QString> signatures{{"png", "PNG"}, {"svg", "<svg"}, {"pdf", "%PDF"}};
        for (const char* kind : {"board", "chart", "graph --at 3,4", "worksheet --page boards"}) {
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

    void aComparedRuleIsDrawnOrRefused()
    {
        const auto chart = [this](const QString& options) {
            return m_program.shell("wythoff render chart -o a.svg " + options);
        };
        for (const char* kind : {"ratio", "distance", "histogram", "density"}) {
            QVERIFY(chart(QString("--with king --legend --chart ") + kind)
                        .error.contains("cannot show the compared rule"));
            QCOMPARE(chart(QString("--with maharaja --chart ") + kind).status, 0);
        }
        QCOMPARE(chart("--with f-wythoff --box 5000").status, 0);
        QVERIFY(textsIn("a.svg").join(' ').contains("compared rule is not solved"));
    }

    void aCaptionOfThousandsOfLinesIsRefused()
    {
        QVERIFY(
            m_program
                .shell("wythoff render board -o a.png --caption \"$(cat)\"", QByteArray("a\n").repeated(4999))
                .error.contains("the limit is 100 lines"));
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

    void anyCaptionGivesWellFormedSvgOrARefusal()
    {
        const auto render = [this](const QByteArray& caption) {
            return m_program.shell("cat >a.json; wythoff render board a.json -o a.svg",
                                   "{\"format\": \"wythoff-lesson\", \"version\": 1, \"title\": \"T\", "
                                   "\"steps\": [{\"caption\": \"" +
                                       caption +
                                       "\", \"scene\": {\"rule\": \"nim\", \"queens\": [[3, 4]]}}]}");
        };
        QCOMPARE(render("Line one\\u000bline two\\u0001\\uffff").status, 0);
        const QStringList texts = textsIn("a.svg");
        QVERIFY(texts.contains("Line one"));
        QVERIFY(texts.contains("line two"));
        const Program::Result refused = render(QByteArray(2 << 20, 'a'));
        QCOMPARE(refused.status, 2);
        QVERIFY(refused.error.contains("10000 characters"));
    }

    void persianSvgSaysWhichWayItsTextRuns()
    {
        QCOMPARE(m_program.shell("wythoff render worksheet --lang fa -o a.svg").status, 0);
        const QStringList texts = textsIn("a.svg");
        QVERIFY(texts.contains(QChar(0x202b) + QString("می‌برد.") + QChar(0x200f) + QChar(0x202c)));
        QVERIFY(texts.contains("(4,\u00a03)"));
        QVERIFY(!contents(m_program.path("a.svg")).contains("Sans Serif"));
    }
};

WYTHOFF_TEST(RenderCommandTest)
#include "RenderCommandTest.moc"
