#include "support/Program.h"
#include "support/Suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

class CommandsTest : public QObject {
    Q_OBJECT

    Program m_program;

private slots:
    void formats()
    {
        QCOMPARE(m_program.shell("wythoff cold --count 2 --from 1 --format csv").out,
                 "n,x,y\n1,1,2\n2,3,5\n");
        QCOMPARE(m_program.shell("wythoff cold --max-x 3 --format bfile-y").out, "0 0\n1 2\n2 5\n");
        QCOMPARE(m_program.shell("wythoff cold --count 0 --format json").out, "[]\n");
        for (const char* command : {"cold --box 3", "cold --count 3", "move 2 2 --all", "grundy --box 3"}) {
            const QJsonArray rows =
                QJsonDocument::fromJson(
                    m_program.shell(QString("wythoff %1 --format json").arg(command)).out.toUtf8())
                    .array();
            QCOMPARE(rows.size(), 3);
            QVERIFY(rows[0].toObject().begin()->isString());
        }
        QCOMPARE(m_program.shell("LC_ALL=es_ES.UTF-8 LANGUAGE=es wythoff beams").out,
                 "1.618034 1.0000 proved\n");
        QCOMPARE(m_program.shell("LC_ALL=C wythoff move ۱۳ ۹").out +
                     m_program.shell("LC_ALL=C wythoff move 5 0").error,
                 "10 6\n");
    }

    void refusals_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("cause");
        const QList<std::pair<QString, QString>> cases{{"move -3 5", "negative"},
                                                       {"move 3", "two numbers"},
                                                       {"move", "missing"},
                                                       {"move 1,500 2,500", "thousands"},
                                                       {"grundy 1,500 2,500", "thousands"},
                                                       {"move 10^10^10 1", "too large"},
                                                       {"move 10^1000000 1", "1000000"},
                                                       {"move 0 0 --rule shifted:1,2,1", "off the board"},
                                                       {"move 10^1000 1 --rule nim-ab:1,2", "1000"},
                                                       {"move 10^9 10^9 --rule maharaja", "100000000"},
                                                       {"move 20000 1 --rule blocking:4", "16383"},
                                                       {"move 1 2 --rule chess", "Unknown rule"},
                                                       {"move 1 2 --bogus", "Unknown option"},
                                                       {"move --input nothing.csv", "does not exist"},
                                                       {"cold", "one of"},
                                                       {"cold --count 10^9 --rule maharaja", "limit"},
                                                       {"cold --count 1 --format xml", "text, csv, json"},
                                                       {"cold --count 10^1001 --rule nim-ab:1,2", "limit"},
                                                       {"grundy --box 16385", "16384"},
                                                       {"grundy 1 2 --misere", "Misère"},
                                                       {"grundy 1 2 3", "odd"},
                                                       {"check --box 9 --rule nim", "Wythoff"},
                                                       {"graph 10^50 3", "1000000 moves"},
                                                       {"render board -o board.gif", ".png"},
                                                       {"render board --step 99 -o a.png", "lesson"},
                                                       {"render board --page bogus -o a.png", "--page"},
                                                       {"render worksheet --theme pink -o a.png", "--theme"},
                                                       {"render table -o t.png", "board, chart"},
                                                       {"moove 1 2", "neither"},
                                                       {"--at 1,000", "thousands"},
                                                       {"--at 10^1000,1", "too large"},
                                                       {"--lang tlh", "Unknown language"}};
        for (const auto& each : cases)
            QTest::newRow(qPrintable(each.first)) << each.first << each.second;
    }

    void refusals()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, cause);
        const Program::Result result = m_program.shell("wythoff " + arguments);
        QCOMPARE(result.status, 2);
        QCOMPARE(result.out, QString());
        QVERIFY2(result.error.count('\n') == 1, qPrintable(result.error));
        QVERIFY2(result.error.contains(cause), qPrintable(result.error));
    }

    void aJobTooLargeForTheMemoryCapIsRefused()
    {
        if (m_program.shell(Program::capped(2000000) + "--version").status != 0)
            QSKIP("This system has no such cap, or a sanitizer's own address space passes it.");
        const Program::Result result =
            m_program.shell(Program::capped(2000000) + "cold --rule gdwn:1,100 --max-x 10^8");
        QCOMPARE(result.status, 2);
        QVERIFY(result.error.contains("memory"));
    }

    void aClosedPipeIsQuietAndAFullDiskIsAnError()
    {
        const Program::Result piped = m_program.shell("wythoff cold --count 10^30 | head -n 1");
        QCOMPARE(piped.out + piped.error, "0 0 0\n");
        QCOMPARE(piped.status, 0);
        if (!QFile::exists("/dev/full"))
            QSKIP("There is no full device to write to.");
        const Program::Result full = m_program.shell("wythoff move 3 4 >/dev/full");
        QCOMPARE(full.status, 1);
        QVERIFY(full.error.contains("could not be written"));
    }

    void aLatexTableFitsItsPages()
    {
        const QString tex = m_program.shell("wythoff cold --count 81 --format latex").out;
        QVERIFY(tex.startsWith("\\begin{tabular}{rrr}\n\\hline\nn & x & y \\\\\n\\hline\n0 & 0 & 0 \\\\\n"));
        QCOMPARE(tex.count("n & x & y"), 3);
        QCOMPARE(tex.count("\\end{tabular}"), 3);
        QVERIFY(m_program.shell("wythoff beams --detail --format latex").out.contains("& from-x &"));
    }

    void aShortRowShowsNoPeriod() { QCOMPARE(m_program.shell("wythoff grundy --row 20 --box 10").out, ""); }

    /// In a console block, each line after "$ " is run, and must print the lines below it.
    void examplesInTheDocsAreTrue()
    {
        const QRegularExpression block("```console\n(.*?)```",
                                       QRegularExpression::DotMatchesEverythingOption);
        QString docs = contents(SOURCE_DIR "/README.md");
        for (const QFileInfo& page : QDir(SOURCE_DIR "/docs").entryInfoList({"*.md"}))
            docs += contents(page.filePath());
        int examples = 0;
        for (const QRegularExpressionMatch& match : block.globalMatch(docs)) {
            for (const QString& example :
                 match.captured(1).split(QRegularExpression("(?m)^\\$ "), Qt::SkipEmptyParts)) {
                QCOMPARE(m_program.shell("exec 2>&1; " + example.section('\n', 0, 0)).out,
                         example.section('\n', 1));
                ++examples;
            }
        }
        QVERIFY(examples >= 15);
    }

    /// Just above what loads the program, memory runs out inside GMP's multiplication.
    void arithmeticWithoutMemoryIsRefused()
    {
        if (m_program.shell(Program::capped(2000000) + "--version").status != 0)
            QSKIP("This system has no such cap, or a sanitizer's own address space passes it.");
        int refusals = 0;
        for (int kilobytes = 30'000, status = 2; status != 0; kilobytes += 1000) {
            const QString cap = Program::capped(kilobytes);
            if (m_program.shell(cap + "move 3 4").status != 0)
                continue;
            const Program::Result result = m_program.shell(cap + "move 3^1000000*7^500000 10^999999 >out");
            status = result.status;
            refusals += status == 2 ? 1 : 0;
            QVERIFY2(status == 0 || (status == 2 && result.error.contains("emory")),
                     qPrintable(cap + result.error));
        }
        QVERIFY(refusals > 0);
    }

    void shortOfMemoryACommandAnswersOrRefuses()
    {
        if (m_program.shell(Program::capped(2000000) + "--version").status != 0)
            QSKIP("This system has no such cap, or a sanitizer's own address space passes it.");
        for (const char* command :
             {"render board --size 4000 -o a.png", "render chart --rule gdwn:1,2 --box 10^6 -o a.pdf",
              "render worksheet -o a.svg", "render board --grundy --box 2000 -o a.pdf",
              "cold --from 10^999999 --count 16", "grundy 5000 5000", "move 10^999 7 --rule nim-ab:1,100",
              "check --box 4000", "graph 90 90", "solve cram 5x6", "census pairing 4x6",
              "census piles 5 25"}) {
            for (const int megabytes : {100, 120, 150, 220, 300}) {
                const QString cap = Program::capped(1000 * megabytes);
                if (m_program.shell(cap + "--version").status != 0)
                    continue; // The system cannot even load the program.
                const Program::Result result = m_program.shell(cap + command + " >out");
                QVERIFY2(result.status == 0 || (result.status == 2 && result.error.contains("emory")),
                         qPrintable(cap + command + ": " + result.error));
            }
        }
    }
};

WYTHOFF_TEST(CommandsTest)
#include "CommandsTest.moc"
