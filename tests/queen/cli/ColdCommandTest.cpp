#include "support/Program.h"
#include "support/Suite.h"

class ColdCommandTest : public QObject {
    Q_OBJECT

    Program m_program;

private slots:
    void coldSolvesProjectEuler665()
    {
        int sum = 0;
        for (const QString& line : m_program.shell("wythoff cold --rule gdwn:1,2 --max-x 1000")
                                       .out.split('\n', Qt::SkipEmptyParts)) {
            const int total = line.section(' ', 1, 1).toInt() + line.section(' ', 2).toInt();
            sum += total <= 1000 ? total : 0;
        }
        QCOMPARE(sum, 117002);
    }

    void fastAndExactPrintingAgree()
    {
        // The fast path prints the run; the single rows below follow ⌊nφ⌋ where a double fails.
        const QStringList rows = m_program.shell("wythoff cold --from 102330000 --count 25000")
                                     .out.split('\n', Qt::SkipEmptyParts);
        QCOMPARE(rows.size(), 25000);
        QCOMPARE(rows[4155], "102334155 165580140 267914295");
        for (qint64 index = 0; index < rows.size(); ++index) {
            const qint64 n = 102330000 + index;
            const qint64 x = rows[index].section(' ', 1, 1).toLongLong();
            QVERIFY(x * x - x * n < n * n);
            QVERIFY((x + 1) * (x + 1) - (x + 1) * n > n * n);
            QCOMPARE(rows[index], QString("%1 %2 %3").arg(n).arg(x).arg(x + n));
        }
    }
};

WYTHOFF_TEST(ColdCommandTest)
#include "ColdCommandTest.moc"
