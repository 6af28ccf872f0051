#include "support/Program.h"
#include "support/Suite.h"

class ProofCommandsTest : public QObject {
    Q_OBJECT

    Program m_program;

    QString out(const QString& arguments) { return m_program.shell("wythoff " + arguments).out; }

private slots:
    void whatIsNotSettledIsAnAnswer()
    {
        const Program::Result result = m_program.shell("wythoff prove --rule euclid");
        QCOMPARE(result.status, 0);
        QCOMPARE(result.out, "verdict not-settled\nwhy not-linear\n");
        QCOMPARE(m_program.shell("wythoff prove --rule euclid --format dot").status, 2);
    }

    // Nim's cold squares have the same digits in x and y.
    void theAutomatonIsWritten()
    {
        QCOMPARE(out("prove --rule nim --format walnut"), "msd_2 msd_2\n\n0 1\n0 0 -> 0\n1 1 -> 0\n");
        const QString dot = out("prove --rule nim --format dot");
        QVERIFY(dot.contains("1 [shape=doublecircle") && dot.contains("1 -> 1 [label=\"1,1\"]") &&
                dot.count("label") == 2);
    }

    // The king loses just where both piles are even.
    void commandsReachPastTheTable()
    {
        QCOMPARE(out("move 10^40+1 7 --rule king --all"), "10000000000000000000000000000000000000000 6\n");
        QCOMPARE(out("move 10^999 10^998 --rule king"), "cold\n");
        QCOMPARE(out("cold --rule r-wythoff --from 10^30 --count 1"), out("cold --from 10^30 --count 1"));
        QCOMPARE(out("compare --rule e-wythoff --with wythoff --box 20000"), "verdict same\nbox 20000\n");
        QCOMPARE(out("beams --rule target"), "1.618034 1.0000 proved\n");
        QCOMPARE(m_program.shell("wythoff render board --rule target --at 10^50,10^50 -o far.png").status, 0);
        QVERIFY(m_program.shell("wythoff move 10^1000 1 --rule king").error.contains("1000 digits"));
        QVERIFY(m_program.shell("wythoff move 5000 1 --rule euclid").error.contains("at most 4095"));
    }

    void aProofIsTriedBeforeAWeakerAnswer()
    {
        // Rook moves, but only even ones along a column: each column has a cold square of each parity.
        QCOMPARE(out("cold --rule 'formula:j==0 or (i==0 and j%2==0)' --count 4"),
                 "0 0 0\n1 0 1\n2 1 2\n3 1 3\n");
        QCOMPARE(out("beams --rule ryuo --max-x 10^20"), "1.000000 1.0000 proved\n");
        QVERIFY(
            m_program.shell("wythoff cold --rule modular --count 20").error.contains("has only 10 pairs"));
    }

    void aHugeConstantIsNotPursued()
    {
        if (m_program.shell(Program::capped(2000000) + "--version").status != 0)
            QSKIP("This system has no such cap, or a sanitizer's own address space passes it.");
        QCOMPARE(
            m_program.shell(Program::capped(1000000) + "check --rule nim --claim 'x==y and x!=10^7' --box 99")
                .out,
            "verdict same\nbox 99\n");
    }

    void aClaimThatIsNotLinearIsOnlySearched()
    {
        QCOMPARE(out("check --rule nim --claim 'xor(x,y) == 0' --box 100"), "verdict same\nbox 100\n");
        QVERIFY(m_program.shell("wythoff check --claim 'x/y == 1'").error.contains("(0,"));
    }

    void grundyValuesGoOnAlongTheEdges()
    {
        QCOMPARE(out("grundy 0 10^30 10^30+1 0"), "1\n");
        QCOMPARE(out("grundy --row 2"), "3 0 - proved\n");
        QCOMPARE(out("grundy --value 0 --max-x 3"), "0 0\n1 2\n2 1\n3 5\n");
        QVERIFY(m_program.shell("wythoff grundy 10^30 201").error.contains("at most 200"));
        QVERIFY(out("grundy --box 2 --format latex")
                    .contains("y / x & 0 & 1 \\\\\n\\hline\n0 & 0 & 1 \\\\\n1 & 1 & 2 \\\\"));
    }
};

WYTHOFF_TEST(ProofCommandsTest)
#include "ProofCommandsTest.moc"
