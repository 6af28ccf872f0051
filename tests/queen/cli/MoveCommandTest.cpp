#include "support/NaiveGame.h"
#include "support/Program.h"
#include "support/Suite.h"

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
};

WYTHOFF_TEST(MoveCommandTest)
#include "MoveCommandTest.moc"
