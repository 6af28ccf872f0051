#include "gallery/census/Census.h"
#include "gallery/games/Catalogue.h"
#include "support/Checks.h"
#include "support/NaiveGallery.h"
#include "support/Suite.h"

namespace wythoff::gallery {

class CensusTest : public QObject {
    Q_OBJECT

    Progress m_progress;

    QStringList linesOf(const QString& command)
    {
        const QStringList words = command.split(' ');
        QStringList lines;
        for (const CensusResult::Row& row : censusNamed(words[0]).run(words.mid(1), m_progress).rows)
            lines << row.key + ' ' + row.value;
        return lines;
    }

private slots:
    // From the abstracts of the essays "Who moves last", from Project Euler 260, and from an independent
    // search.
    void figures_data()
    {
        QTest::addColumn<QString>("lines");
        const QList<std::pair<const char*, const char*>> rows{
            {"pairing", "positions 58830; fires 8613; wrong 1026; repaired-fires 6561; repaired-wrong 0"},
            {"pairing 3x4", "positions 550; fires 375; wrong 72; repaired-fires 273"},
            {"pairing 4x4",
             "positions 5700; fires 2057; wrong 281; repaired-fires 1612; half-turn 215; quarter-turn 19"},
            {"pairing 3x5", "fires 0"},
            {"turtles", "rows 256; lost 16; won 240; distance-1 128; distance-2 112; distance-3 0; "
                        "fewest-coins-1 64; fewest-coins-2 112; fewest-coins-3 64"},
            {"moore",
             "positions 2002; lost 364; odd-0 126; odd-0-lost 126; odd-1 350; odd-1-lost 0; odd-2-lost 0; "
             "odd-3 525; odd-3-lost 182; odd-4-lost 56; odd-5-lost 0; words 32; lost-words 4; mixed-words 0; "
             "lost-word 00000; lost-word 01111; lost-word 10011; lost-word 11100"},
            {"moore 5 9 1", "lost 1001"},
            {"moore 5 9 3", "lost 252"},
            {"moore 5 9 4", "lost 252"},
            {"moore 6 9 2", "mixed-word 111111; condition none"},
            {"moore 7 9 1", "lost 5720; condition even-ones"},
            {"moore 7 9 2", "lost 2058; condition none"},
            {"moore 7 9 3", "lost 1279; condition none"},
            {"moore 7 9 4", "lost 751; mixed-words 4; mixed-word 1111001; mixed-word 1111010; mixed-word "
                            "1111100; mixed-word 1111111; condition none"},
            {"moore 7 9 5", "lost 660; condition equal-then-zero"},
            {"moore 7 9 6", "lost 660; condition all-equal"},
            {"piles", "lost 1264; sum 173895"},
            {"piles 3 10", "lost 17; sum 213"},
            {"piles 3 1000", "lost 121060"},
            {"piles 4 10", "lost 54; sum 964"},
            {"piles 4 100", "lost 28399; sum 5203157"},
            {"piles 5 6", "lost 31; sum 415"},
            {"piles 5 25", "lost 2294; sum 128045"},
            {"subgraphs", "cut 31; first 1; short 0"},
            {"subgraphs A-B A-C A-D B-C B-D C-D", "cut 31; first 32; short 1"},
            {"subgraphs A-B A-C A-D A-E B-C B-D B-E C-D C-E D-E", "cut 451; first 502; short 71"},
            {"subgraphs A-C A-D A-E A-F B-C B-D B-E B-F C-D D-E E-F F-C", "cut 3505; first 492; short 99"},
            {"subgraphs bridgit:3", "cut 8191; first 1; short 0"},
            {"coin-rows",
             "rewarding-3 23; rewarding-4 81; rewarding-5 174; rewarding-6 729; rewarding-7 1330"},
            {"coin-rows 1,2", "rewarding-5 31; rewarding-6 64; rewarding-7 118"},
            {"coin-rows 1,5,10,25", "rewarding-3 51; rewarding-6 4096; rewarding-7 7853"},
            {"decisions nim 3,4,5", "turns 240; no-move 2; forced 6; harmless 36; deciding 196; longest 12"},
            {"decisions", "turns 34; no-move 4; forced 26; harmless 2; deciding 2; longest 11"},
            {"decisions clobber xox|oxo",
             "turns 114; no-move 28; forced 32; harmless 54; deciding 0; longest 4"},
            {"birthdays 2", "values 22; outcome-L 6; outcome-R 6; outcome-N 9; outcome-P 1"},
            {"birthdays",
             "values 1474; outcome-L 217; outcome-R 217; outcome-N 1039; outcome-P 1; numbers 15"},
            {"infinitesimals", "additions 10318; stops-changed 0; temperatures-changed 126; outcomes-changed "
                               "2622; by-* 394; by-*2 308; by-^ 374; by-^* 492; by-^^ 679; by-Tiny(2) 1; "
                               "values-with-stop-0 1152; values-changed 1019"},
            {"infinitesimals *3, ^<2> Tiny(1)", "additions 4422; by-*3 354; by-^<2> 252; by-Tiny(1) 120"},
            {"random-turns 2", "L-lowest 1/2; L-highest 7/8"},
            {"random-turns",
             "L-lowest 7/16; L-at-lowest 7; L-highest 15/16; R-highest 9/16; choice-and-win 904; "
             "best-chance-loses 189; best-chance-ties 346"},
            {"move-orders",
             "turns 48670; fewest-replies-first 1125; winning-first 1781; most-own-moves-first 4829; "
             "as-listed 5988; most-replies-first 17887; losing-first 30202"},
            {"cakes", "cakes 529; greedy-wrong 104"},
            {"cakes 12", "cakes 121; greedy-wrong-either 23"},
            {"cakes 200", "greedy-wrong-ahead 0; one-row-fit 200"},
            {"territories", "boards 45057; worth-less 0"},
            {"territories 2x3", "boards 192; worth-less 6"},
            {"territories 3x3", "boards 2304; worth-less 56"},
            {"territories 3x4", "boards 24576; worth-less 410"}};
        for (const auto& row : rows)
            QTest::newRow(row.first) << row.second;
    }

    void figures()
    {
        QFETCH(QString, lines);
        const QStringList found = linesOf(QTest::currentDataTag());
        for (const QString& line : lines.split("; "))
            QVERIFY2(found.contains(line), qPrintable(line + " is not in " + found.join("; ")));
    }

    void theSmallestCounterexamplesAreOffered()
    {
        const auto exampleOf = [this](const char* census, const QString& key) {
            const std::vector<CensusResult::Row> rows = censusNamed(census).run({}, m_progress).rows;
            return std::find_if(rows.begin(), rows.end(),
                                [&](const CensusResult::Row& row) { return row.key == key; })
                ->example;
        };
        QCOMPARE(exampleOf("cakes", "greedy-wrong"), "4x6");
        QCOMPARE(exampleOf("random-turns", "best-chance-loses"), "{0,{1|0}|0}");
        QCOMPARE(exampleOf("decisions", "deciding"), "t.tf.f");
        const QString territory = exampleOf("territories", {});
        QCOMPARE(territory.count('.'), 2);
        const naive::Gallery naive("amazons");
        QVERIFY(!naive.options(territory, true).isEmpty());
        for (const QString& option : naive.options(territory, true))
            QVERIFY(naive.options(option, true).isEmpty());
    }

    void theWordSettlesThirteenCasesUpToSixHeaps()
    {
        int settled = 0;
        for (int heaps = 3; heaps <= 6; ++heaps) {
            for (int width = 1; width < heaps; ++width)
                settled += linesOf(QString("moore %1 9 %2").arg(heaps).arg(width)).contains("condition none")
                               ? 0
                               : 1;
        }
        QCOMPARE(settled, 13);
    }

    void hereditaryRowsAgreeWithANaiveCount()
    {
        const naive::Gallery naive("coins");
        int hereditary = 0;
        for (int number = 0; number < 243; ++number) {
            QStringList row;
            for (int rest = number; row.size() < 5; rest /= 3)
                row << QStringList{"1", "2", "5"}[rest % 3];
            bool holds = true;
            for (int stretch = 0; stretch < 25; ++stretch)
                holds = holds && naive.margin(row.mid(stretch / 5, stretch % 5 + 1).join(',')) >= 0;
            hereditary += holds ? 1 : 0;
        }
        QVERIFY(linesOf("coin-rows 1,2,5 5").contains("hereditary-5 " + QString::number(hereditary)));
    }

    void examplesAreWhatTheirRowsSay()
    {
        for (const char* name : {"pairing", "turtles", "moore", "piles"}) {
            const CensusResult findings = censusNamed(name).run(
                name == QString("piles") ? QStringList{"3", "9"} : QStringList(), m_progress);
            int checked = 0;
            for (const CensusResult::Row& row : findings.rows) {
                if (row.key == "lost" || row.key == "wrong" || row.key == "lost-word") {
                    QVERIFY2(!naive::Gallery(findings.game).wins(row.example, true), qPrintable(row.example));
                    ++checked;
                }
            }
            QVERIFY(checked > 0);
        }
    }
};

WYTHOFF_TEST(CensusTest)

} // namespace wythoff::gallery

#include "CensusTest.moc"
