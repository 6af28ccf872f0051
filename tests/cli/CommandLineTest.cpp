#include "support/NaiveGame.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

class CommandLineTest : public QObject {
    Q_OBJECT

    struct Result {
        int status;
        QString out;
        QString error;
    };

    QTemporaryDir m_folder;

    /// A line of the shell, with no display and with the program on the path.
    Result shell(const QString& command, const QByteArray& input = {})
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        environment.insert("PATH", QFileInfo(PROGRAM).path() + ':' + environment.value("PATH"));
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder.path());
        process.start("bash", {"-o", "pipefail", "-c", command});
        process.write(input);
        process.closeWriteChannel();
        process.waitForFinished(300'000);
        return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
    }

    static QString contents(const QString& path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QString();
    }

private slots:
    void moveAgreesWithNaiveSearchOnTenThousandPositions()
    {
        naive::Game game("wythoff");
        QString input;
        QString expected;
        for (int x = 0; x < 100; ++x) {
            for (int y = 0; y < 100; ++y) {
                QStringList moves;
                for (const naive::Point& to : game.winningMoves(x, y))
                    moves << QString("%1 %2").arg(to.first).arg(to.second);
                input += QString("%1 %2\n").arg(x).arg(y);
                expected += (moves.isEmpty() ? "cold" : moves.join("; ")) + '\n';
            }
        }
        QCOMPARE(shell("wythoff move --all --input -", input.toUtf8()).out, expected);
    }

    void moveAnswersTheHardPositions()
    {
        const QStringList lines =
            contents(SOURCE_DIR "/tests/data/hard-positions.txt").split('\n', Qt::SkipEmptyParts).mid(2);
        QCOMPARE(lines.size(), 24);
        for (const QString& line : lines)
            QCOMPARE(shell("wythoff move --all " + line.section(" | ", 0, 0)).out,
                     line.section(" | ", 1) + '\n');
    }

    void coldSolvesProjectEuler665()
    {
        int sum = 0;
        for (const QString& line :
             shell("wythoff cold --rule gdwn:1,2 --max-x 1000").out.split('\n', Qt::SkipEmptyParts)) {
            const int total = line.section(' ', 1, 1).toInt() + line.section(' ', 2).toInt();
            sum += total <= 1000 ? total : 0;
        }
        QCOMPARE(sum, 117002);
    }

    void fastAndExactPrintingAgree()
    {
        // The fast path prints the run; the single rows below follow ⌊nφ⌋ where a double fails.
        const QStringList rows =
            shell("wythoff cold --from 102330000 --count 25000").out.split('\n', Qt::SkipEmptyParts);
        QCOMPARE(rows.size(), 25000);
        QCOMPARE(rows[4155], "102334155 165580140 267914295");
        for (qint64 index = 0; index < rows.size(); ++index) {
            const qint64 n = 102330000 + index;
            const qint64 x = rows[index].section(' ', 1, 1).toLongLong();
            QVERIFY(x * x - x * n < n * n && (x + 1) * (x + 1) - (x + 1) * n > n * n);
            QCOMPARE(rows[index], QString("%1 %2 %3").arg(n).arg(x).arg(x + n));
        }
    }

    void formats()
    {
        QCOMPARE(shell("wythoff cold --count 2 --from 1 --format csv").out, "n,x,y\n1,1,2\n2,3,5\n");
        QCOMPARE(shell("wythoff cold --max-x 3 --format bfile-y").out, "0 0\n1 2\n2 5\n");
        QCOMPARE(shell("wythoff cold --count 0 --format json").out, "[]\n");
        for (const char* command : {"cold --box 3", "cold --count 3", "move 2 2 --all", "grundy --box 3"}) {
            const QJsonArray rows =
                QJsonDocument::fromJson(shell(QString("wythoff %1 --format json").arg(command)).out.toUtf8())
                    .array();
            QCOMPARE(rows.size(), 3);
            QVERIFY(rows[0].toObject().begin()->isString());
        }
        QCOMPARE(shell("LC_ALL=es_ES.UTF-8 LANGUAGE=es wythoff beams").out, "1.618034 1.0000 proved\n");
        QCOMPARE(shell("LC_ALL=C wythoff move ۱۳ ۹").out + shell("LC_ALL=C wythoff move 5 0").error,
                 "10 6\n");
    }

    void graphHasOneEdgePerMove()
    {
        naive::Game game("wythoff");
        qsizetype moves = 0;
        for (int x = 0; x <= 3; ++x) {
            for (int y = 0; y <= 4; ++y)
                moves += std::ssize(game.options(x, y));
        }
        QCOMPARE(shell("wythoff graph 3 4").out.count("->"), moves);
    }

    void aRefusedLineLeavesTheOthersAnswered()
    {
        const Result result = shell("wythoff move --input -", "x,y\n25,30\n-1,2\n10,6\n");
        QCOMPARE(result.out, "8 13\nerror\ncold\n");
        QCOMPARE(result.status, 2);
        QVERIFY(result.error.contains("line 1") && result.error.contains("line 3: \"-1\" is negative"));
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
                                                       {"move 20000 1 --rule blocking:2", "16383"},
                                                       {"move 1 2 --rule chess", "Unknown rule"},
                                                       {"move 1 2 --bogus", "Unknown option"},
                                                       {"move --input nothing.csv", "does not exist"},
                                                       {"cold", "one of"},
                                                       {"cold --count 10^9 --rule lucas", "limit"},
                                                       {"cold --count 1 --format xml", "text, csv, json"},
                                                       {"cold --count 10^1001 --rule nim-ab:1,2", "limit"},
                                                       {"grundy --box 16385", "16384"},
                                                       {"grundy 1 2 --misere", "Misère"},
                                                       {"grundy 1 2 3", "odd"},
                                                       {"check --box 9 --rule nim", "Wythoff"},
                                                       {"graph 10^50 3", "1000000 moves"},
                                                       {"render board -o board.gif", ".png"},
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
        const Result result = shell("wythoff " + arguments);
        QCOMPARE(result.status, 2);
        QCOMPARE(result.out, QString());
        QVERIFY2(result.error.count('\n') == 1 && result.error.contains(cause), qPrintable(result.error));
    }

    void aJobTooLargeForTheMemoryCapIsRefused()
    {
        if (shell("ulimit -v 2000000; wythoff --version").status != 0)
            QSKIP("A sanitizer's own address space passes the cap.");
        const Result result = shell("ulimit -v 2000000; wythoff cold --rule gdwn:1,100 --max-x 10^8");
        QCOMPARE(result.status, 2);
        QVERIFY(result.error.contains("memory"));
    }

    void aClosedPipeIsQuietAndAFullDiskIsAnError()
    {
        const Result piped = shell("wythoff cold --count 10^30 | head -n 1");
        QCOMPARE(piped.out + piped.error, "0 0 0\n");
        QCOMPARE(piped.status, 0);
        if (!QFile::exists("/dev/full"))
            QSKIP("There is no full device to write to.");
        const Result full = shell("wythoff move 3 4 >/dev/full");
        QCOMPARE(full.status, 1);
        QVERIFY(full.error.contains("could not be written"));
    }

    void renderNeedsNoDisplay()
    {
        const QMap<QString, QString> signatures{{"png", "PNG"}, {"svg", "<svg"}, {"pdf", "%PDF"}};
        for (const char* kind : {"board", "chart", "graph --at 3,4", "worksheet"}) {
            for (const QString& ending : signatures.keys()) {
                const Result result = shell(QString("wythoff render %1 -o out.%2").arg(kind, ending));
                QCOMPARE(result.error + result.out, QString());
                QVERIFY(contents(m_folder.filePath("out." + ending)).left(200).contains(signatures[ending]));
            }
        }
        QCOMPARE(shell("wythoff render board '" SOURCE_DIR "/tests/data/version-1.wythoff-lesson' -o out.svg")
                     .status,
                 0);
        QVERIFY(contents(m_folder.filePath("out.svg")).contains("&lt;b&gt;Plain"));
    }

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
                QCOMPARE(shell("exec 2>&1; " + example.section('\n', 0, 0)).out, example.section('\n', 1));
                ++examples;
            }
        }
        QVERIFY(examples >= 15);
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "CommandLineTest.moc"
