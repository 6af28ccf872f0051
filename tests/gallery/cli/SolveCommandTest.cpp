#include "support/Program.h"
#include "support/Suite.h"

namespace wythoff::gallery {

class SolveCommandTest : public QObject {
    Q_OBJECT

    Program m_program;

    QString out(const QString& arguments) { return m_program.shell("wythoff " + arguments).out; }

private slots:
    void latexHasValuesAsMathematics()
    {
        const auto latexOf = [&](const QString& value) {
            return m_program.shell("wythoff solve value '" + value + "' --format latex").out;
        };
        QVERIFY(latexOf("^*").contains("value & ${\\uparrow}{*}$"));
        QVERIFY(latexOf("+-1").contains("value & ${\\pm}1$"));
        QVERIFY(latexOf("{v|-2}").contains("value & $\\{{\\downarrow}|{-}2\\}$"));
    }

    void writesPositionsAsTheyWereGiven()
    {
        QCOMPARE(out("solve cram '.#/..'"), "outcome N\nvalue *\nmove ##|#.\nmove .#|##\n");
        QCOMPARE(out("solve nim 5 3 4 --format csv"), "key,value\noutcome,N\nvalue,*2\nmove,\"5,1,4\"\n");
        QCOMPARE(out("solve switching A-C C=B"), "outcome N\nleft A=C C=B\nright C=B\n");
        QCOMPARE(out("solve domineering '.#|..'"),
                 "outcome N\nvalue *\nstops 0 0\nmean 0\ntemperature 0\nleft ##|#.\nright .#|##\n");
        QCOMPARE(out("solve maundy 1X2 + 1x1"),
                 "outcome L\nvalue 1\nstops 1 1\nmean 1\ntemperature -1\nleft 1x1+1x1+1x1\n");
        QCOMPARE(out("solve value -1/2 + '*' --outcome"), "outcome R\n");
        QCOMPARE(out("solve value '-{1|0}' --outcome"), "outcome N\n");
        QCOMPARE(out("solve coins -3,1"), "margin 4\nmove -3\n");
        QCOMPARE(out("solve mock-turtles hhhh"), "outcome P\nvalue 0\n");
        QCOMPARE(out("solve cram 16x16 --outcome"), "outcome P\n");
    }

    void theMovesOfAValueAreThoseThatWereTyped()
    {
        QVERIFY(out("solve value '{1,2,3|-1}'").endsWith("left 1\nleft 2\nleft 3\nright -1\n"));
        QVERIFY(out("solve value '{-3,{2|1}|7}'").endsWith("\nleft {2|1}\n"));
    }

    void saysWhatIsNotKnown()
    {
        const Program::Result result = m_program.shell("wythoff solve cram 6x7");
        QVERIFY(result.out.startsWith("outcome N\nvalue not known\nmove "));
        QVERIFY(result.status == 0 && result.error.contains("Other moves may win too."));
    }

    // 2 × 3 is {2|−1/2} in "Winning Ways", and 3 × 3 is ±1.
    void addsPositions()
    {
        QVERIFY(out("solve value 'domineering(2x3) + Nim (3) - nim(1,2) - {2|-1/2}'")
                    .startsWith("outcome P\nvalue 0\n"));
        QVERIFY(out("solve value '2*clobber(xo) - cram(1x4) + subtract:1,2(5)'")
                    .startsWith("outcome P\nvalue 0\n"));
        QVERIFY(out("solve value 'domineering(2x3+3x3) - {2|-1/2} +-1'").startsWith("outcome P\nvalue 0\n"));
        QCOMPARE(out("solve domineering 2x1 + 1x2 --outcome"), "outcome P\n");
        QCOMPARE(out("solve clobber xo+ox --outcome"), "outcome P\n");
        QVERIFY(out("solve toads t+.+.f").startsWith("outcome R\nvalue -1\n"));
    }

    void comparesPositions()
    {
        QCOMPARE(out("solve domineering 2x1 --with 1x1"), "order greater\n");
        QCOMPARE(out("solve domineering 1x4 --with 1x3"), "order less\n");
        QCOMPARE(out("solve domineering 2x2 --with 3x3"), "order equal\n");
        QCOMPARE(out("solve value '^' --with 'nim(1)'"), "order confused\n");
        QCOMPARE(out("solve value '^^' --with 'nim(1)'"), "order greater\n");
        QCOMPARE(out("solve nim 2^200,1 --with 2^200+1"), "order equal\n");
        QCOMPARE(out("solve cram 1x2 --with 1x4"), "order confused\n");
    }

    void answersEachLineOfAFile()
    {
        const QString file =
            R"(printf '\357\273\2771,1\r\n\r\n"3,1",,\r\n,,\r\n=x\r\n2' | wythoff solve nim --input - )";
        const Program::Result result = m_program.shell(file);
        QCOMPARE(result.out, "position 1,1\noutcome P\nvalue 0\nposition 3,1\noutcome N\nvalue *2\nmove 1,1\n"
                             "position =x\noutcome error\nposition 2\noutcome N\nvalue *2\nmove 0\n");
        QVERIFY(result.status == 2 && result.error.contains("line 5:") && result.error.count('\n') == 1);
        QCOMPARE(m_program.shell(file + "--misere --format csv").out,
                 "position,outcome,move\n\"1,1\",N,\"0,1; 1,0\"\n\"3,1\",N,\"0,1\"\n'=x,error,\n2,N,1\n");
        QCOMPARE(m_program.shell("echo 3 | wythoff solve nim --input - --with 1,2").out,
                 "position 3\norder equal\n");
        const Program::Result rows =
            m_program.shell("wythoff solve cram --input - --outcome", "Position\n..#\n...\n");
        QVERIFY(rows.status == 0 && rows.out.count("outcome") == 2 && rows.error.contains("Join the rows"));
    }

    void rendersEveryGame()
    {
        for (const QString& name :
             out("games").replace(":k", ":2").replace("a,b,c", "1,3").split('\n', Qt::SkipEmptyParts)) {
            QCOMPARE(
                m_program.shell("wythoff render position --game " + name + " --theme print -o a.svg").status,
                0);
            QVERIFY(contents(m_program.path("a.svg")).contains("<text") &&
                    !contents(m_program.path("a.svg")).contains("<image"));
        }
    }

    void refusals_data()
    {
        QTest::addColumn<QString>("cause");
        const QList<std::pair<const char*, const char*>> cases{
            {"solve", "cram, mock-turtles"},
            {"solve chess 1", "Unknown game"},
            {"solve moore 1,2", "moore:2"},
            {"solve nim", "as in 3,4,5"},
            {"solve nim 3,-4", "negative"},
            {"solve nim 3,,4", "Number 2"},
            {"solve nim 1,000", "thousands"},
            {"solve cram '..|...'", "Row 2"},
            {"solve cram 33x32", "1024"},
            {"solve cram 2x3+", "missing"},
            {"solve cram 20x30+20x30", "side by side"},
            {"--game cram --position 17x17", "256"},
            {"render position --game cram --position 1x33 -o a.png", "32 along"},
            {"--game nim --position $(seq -s, 41)", "40 piles"},
            {"solve nim $(seq -s, 1001)", "1000"},
            {"solve coins 1,2 --misere", "last move loses"},
            {"solve misere-value 1", "last move loses"},
            {"solve subtract:1,2 10^30 --misere", "512 moves"},
            {"render worksheet --game misere-nim -o a.pdf", "worksheet"},
            {"solve nim 1 --with 2 --misere", "no values"},
            {"solve nim 1 --with 2 --outcome", "not both"},
            {"solve nim 1 --input a.txt", "not both"},
            {"solve nim --input missing.txt", "missing.txt"},
            {"solve value 'coins(1,2)'", "no values"},
            {"solve value 'nim(3'", "not closed"},
            {"solve value 'nim(3) + ?'", "number 10"},
            {"solve value 'cram(7x7)'", "not known"},
            {"--game value --position 'domineering(5x6)'", "as you type"},
            {"solve value 'nim(101)'", "more than 100"},
            {"render thermograph --game domineering --misere -o a.png", "no values"},
            {"solve cram 7x7", "not known"},
            {"solve mock-turtles THX", "neither H"},
            {"solve piles 1,2,2001", "2000"},
            {"solve piles 1,2,3,4,5,6", "2 to 5"},
            {"solve piles ''", "2 to 5"},
            {"solve moore:2 99,1,1,1,1,1,1", "searched"},
            {"solve switching a-b", "capitals"},
            {"solve switching A-B-C", "no link"},
            {"solve switching bridgit:99", "32"},
            {"solve coins 1.5", "fraction"},
            {"census", "pairing, turtles"},
            {"census pairing 6x6", "25"},
            {"census turtles 8 9", "not expected"},
            {"census coin-rows 1,2,3 24", "rows"},
            {"census subgraphs bridgit:4", "18"},
            {"census decisions nim 10^100", "too large"},
            {"census birthdays 4", "0 to 3"},
            {"census infinitesimals 1/2", "no infinitesimal"},
            {"census move-orders 6x6", "25"},
            {"census territories 5x5", "16"},
            {"solve amazons 'x.q'", "Row 1"},
            {"solve toads 't.|.f'", "one row"},
            {"solve maundy 2x1001", "1000"},
            {"solve maundy 2x3+", "Cake 2"},
            {"solve value '{3|2|1}'", "which bar"},
            {"solve clobber 8x8", "too large"},
            {"--game maundy --position 40x40", "1000 squares"},
            {"render position -o a.png", "--game"},
            {"render position --game nim --box 3 -o a.png", "Unknown option"},
            {"render chart --game nim -o a.png", "a position, a thermograph or a worksheet"},
            {"--position 3,4", "--game"},
            {"--game nim --at 1,2", "--position"},
            {"--game nim --position 10^1000", "1000 digits"}};
        for (const auto& each : cases)
            QTest::newRow(each.first) << each.second;
    }

    void refusals()
    {
        QFETCH(QString, cause);
        const Program::Result result = m_program.shell(QString("wythoff ") + QTest::currentDataTag());
        QVERIFY2(result.status == 2 && result.out.isEmpty() && result.error.count('\n') == 1 &&
                     result.error.contains(cause),
                 qPrintable(result.error));
    }
};

WYTHOFF_TEST(SolveCommandTest)

} // namespace wythoff::gallery

#include "SolveCommandTest.moc"
