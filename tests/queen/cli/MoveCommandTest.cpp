#include "support/NaiveGame.h"
#include "support/Program.h"
#include "support/Suite.h"

#include <QJsonArray>
#include <QJsonDocument>

class MoveCommandTest : public QObject {
    Q_OBJECT

    Program m_program;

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
        QCOMPARE(m_program.shell("wythoff move --all --input -", input.toUtf8()).out, expected);
    }

    void moveAnswersTheHardPositions()
    {
        const QStringList lines =
            contents(SOURCE_DIR "/tests/data/hard-positions.txt").split('\n', Qt::SkipEmptyParts).mid(2);
        QCOMPARE(lines.size(), 24);
        for (const QString& line : lines)
            QCOMPARE(m_program.shell("wythoff move --all " + line.section(" | ", 0, 0)).out,
                     line.section(" | ", 1) + '\n');
    }

    void aRefusedLineLeavesTheOthersAnswered()
    {
        const Program::Result result = m_program.shell("wythoff move --input -", "x,y\n25,30\n-1,2\n10,6\n");
        QCOMPARE(result.out, "8 13\nerror\ncold\n");
        QCOMPARE(result.status, 2);
        QVERIFY(result.error.contains("line 1"));
        QVERIFY(result.error.contains("line 3: \"-1\" is negative"));
    }

    void graphHasOneEdgePerMove()
    {
        naive::Game game("wythoff");
        qsizetype moves = 0;
        for (int x = 0; x <= 3; ++x) {
            for (int y = 0; y <= 4; ++y)
                moves += std::ssize(game.options(x, y));
        }
        QCOMPARE(m_program.shell("wythoff graph 3 4").out.count("->"), moves);
    }

    void answersLineUpWithTheirRows_data()
    {
        QTest::addColumn<QByteArray>("list");
        QTest::addColumn<QString>("answers");
        QTest::newRow("names") << QByteArray("name,x,y\nPupil A,13,9\nPupil B,10,6\n") << "10 6\ncold\n";
        QTest::newRow("row numbers") << QByteArray("n,x,y\n0,0,0\n1,1,2\n2,3,6\n") << "cold\ncold\n3 5\n";
        QTest::newRow("a typo in the first row")
            << QByteArray("x,y\nl3,9\n10,6\n25,30\n") << "error\ncold\n8 13\n";
        QTest::newRow("a wrapped heading")
            << QByteArray("\"Pile\n1\",\"Pile\n2\"\n3,5\n25,30\n") << "cold\n8 13\n";
        QTest::newRow("remarks") << QByteArray("3 5 # cold\n25 30\n10 6 # also cold\n")
                                 << "cold\n8 13\ncold\n";
        QTest::newRow("a count") << QByteArray("3\n3 5\n25 30\n10 6\n") << "cold\n8 13\ncold\n";
    }

    void answersLineUpWithTheirRows()
    {
        QFETCH(QByteArray, list);
        QFETCH(QString, answers);
        const Program::Result result = m_program.shell("wythoff move --input -", list);
        QCOMPARE(result.out, answers);
        QCOMPARE(result.status, answers.contains("error") ? 2 : 0);
    }

    void readsWhatItWrites()
    {
        for (const char* command :
             {"cold --count 3 --format csv", "cold --count 3", "cold --box 3 --format csv"})
            QCOMPARE(m_program.shell(QString("wythoff %1 | wythoff move --input -").arg(command)).out,
                     "cold\ncold\ncold\n");
        const QString again = " | wythoff move --input - --format csv";
        QCOMPARE(m_program.shell("cat" + again + again, "name,x,y\n=A1,13,9\n\"Gil, Ana\",10,6\nBo,,\n").out,
                 "name,x,y,verdict,to_x,to_y\n'=A1,13,9,hot,10,6\n\"Gil, Ana\",10,6,cold,,\nBo,,,error,,\n");
    }

    void anEmptyListSaysSo() { QVERIFY(m_program.shell("wythoff move --input -").error.contains("empty")); }

    void noCellCanBeTakenForAFormula()
    {
        QCOMPARE(m_program.shell("wythoff move --input - --format csv", "Name,x,y\na;=2+2,10,6\n").out,
                 "name,x,y,verdict,to_x,to_y\na;'=2+2,10,6,cold,,\n");
        QCOMPARE(m_program.shell("wythoff solve value +-1 --format csv").out,
                 "key,value\noutcome,N\nvalue,'+-1\nstops,1 -1\nmean,0\ntemperature,1\nleft,1\nright,-1\n");
    }

    void oneOfMillionsOfWinningMovesNeedsLittleMemory()
    {
        if (m_program.shell(Program::capped(400000) + "--version").status != 0)
            QSKIP("This system has no such cap, or a sanitizer's own address space passes it.");
        QCOMPARE(m_program.shell(Program::capped(400000) + "move 4000 4000 --rule 'formula:i+j>3000'").out,
                 "0 0\n");
    }

    void aZeroByteLeavesValidJson()
    {
        const Program::Result result =
            m_program.shell("wythoff move --input - --format json", QByteArray("3 5\n1 2\n4\0 5\n", 13));
        QCOMPARE(result.status, 2);
        QCOMPARE(QJsonDocument::fromJson(result.out.toUtf8()).array().size(), 2);
    }

    void answersEachLineOfADialogueAtOnce()
    {
        QProcess process;
        process.start(PROGRAM, {"move", "--input", "-"});
        for (const QByteArray line : {"x,y\n3 5\n", "10 6\r\n", "Ana,4,7\n"}) {
            process.write(line);
            QTRY_VERIFY_WITH_TIMEOUT(process.canReadLine(), 60'000);
            QCOMPARE(process.readLine(), "cold\n");
        }
        process.closeWriteChannel();
        process.waitForFinished();
    }
};

WYTHOFF_TEST(MoveCommandTest)
#include "MoveCommandTest.moc"
