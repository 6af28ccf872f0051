#include "queen/solver/cold/BeamEstimate.h"
#include "queen/families/GdwnSurvey.h"
#include "support/Checks.h"
#include "support/Suite.h"

using namespace wythoff;

class BeamEstimateTest : public QObject {
    Q_OBJECT

private slots:
    void aThinBeamCounts()
    {
        const std::vector<Beam> beams = solved("gdwn:22,35", big(usualBeamRange))->beams();
        QCOMPARE(beams.size(), 2U);
        QCOMPARE(qRound(beams[0].slope.value() * 1000), 1590);
        QCOMPARE(qRound(beams[0].share * 1000), 16);
    }

    void straysNearTheCornerDoNot()
    {
        std::vector<Cell> pairs;
        for (std::int64_t x = 2501; x <= 10'000; ++x)
            pairs.push_back({x, x > 5000 && x < 5050 ? 3 * x : 2 * x + 7});
        const std::vector<Beam> beams = estimateBeams(pairs, 10'000, 1);
        QCOMPARE(beams.size(), 1U);
        QCOMPARE(qRound(beams[0].slope.value() * 1e6), 2'000'000);
        QCOMPARE(qRound(beams[0].intercept()), 7);
    }

    /// Taking the corner away leaves the slope φ (Komaki, Miyadera and Murakami), but it shows only far out.
    void aSlopeIsRightOrNotGiven()
    {
        Progress progress;
        QCOMPARE(qRound(Variant::parse("target").method().beams(progress).at(0).slope.value() * 1000), 1618);
        for (const int corner : {4, 10, 30, 50, 100}) {
            for (const Beam& beam :
                 Variant::parse(QString("formula:queen and x+y>%1").arg(corner)).method().beams(progress))
                QCOMPARE(qRound(beam.slope.value() * 1000), 1618);
        }
    }

    void aRatioThatGrowsIsNoBeam()
    {
        Progress progress;
        for (const int divisor : {2, 10, 20})
            QVERIFY(Variant::parse(QString("formula:rook or abs(i-j)<=min(x,y)/%1").arg(divisor))
                        .method()
                        .beams(progress)
                        .empty());
        std::vector<Cell> pairs;
        for (std::int64_t x = 1; x <= 1000; ++x)
            pairs.push_back({x, 2 * x + x * x / 20'000});
        QVERIFY(estimateBeams(pairs, 1000, 1).empty());
    }

    void aRuleThatChangesBeyondTheBoardHasNoKnownBeam()
    {
        QVERIFY(solved("formula:queen and max(i,j) < 100*100", 4095)->beams().empty());
    }

    void howFarARuleIsSolvedDoesNotChangeItsBeams()
    {
        QVERIFY(solved("gdwn:3,5", 1000)->beams().empty());
        QCOMPARE(solved("gdwn:3,5", 1'500'000)->beams().at(0).slope.value(),
                 solved("gdwn:3,5", big(usualBeamRange))->beams().at(0).slope.value());
    }

    void aShortSurveyAgreesWithTheConjectureOrCannotTell()
    {
        Progress progress;
        int told = 0;
        for (const int maxX : {1000, 4000}) {
            for (const GdwnFinding& finding : examineGdwn(gdwnSlides(70), maxX, progress)) {
                told += finding.outcome == GdwnOutcome::NotKnown ? 0 : 1;
                QVERIFY(finding.outcome == GdwnOutcome::NotKnown ||
                        finding.outcome == predictGdwn(finding.slide.dx, finding.slide.dy));
            }
        }
        QVERIFY(told > 500);
    }

    /// y − 2.5x is one of −23, −19, 3, 4 and 5.
    void parallelRowsAreOneBeam()
    {
        const std::vector<Beam> beams = solved("blocking:7", 4095)->beams();
        QCOMPARE(beams.size(), 1U);
        QCOMPARE(qRound(beams[0].slope.value() * 10'000), 25'000);
    }

    void aSwingingBeamShowsItsSpread()
    {
        const Beam beam = solved("gdwn:3,5", big(usualBeamRange))->beams().front();
        QVERIFY(beam.swings());
        QCOMPARE(qRound(beam.evidence->lowest * 1000), 1513);
        QCOMPARE(qRound(beam.evidence->highest * 1000), 1565);
    }

    void provedSlopesAreNotEstimated()
    {
        const Slope two = Slope::fromDouble(2);
        const std::map<QString, std::vector<Slope>> theorems{{"blocking:2", {Slope::golden(), two}},
                                                             {"blocking:3", {two}},
                                                             {"maharaja", {Slope::golden()}},
                                                             {"gdwn:3,4", {Slope::golden()}}};
        for (const auto& theorem : theorems) {
            std::vector<Slope> slopes;
            const SolutionPtr solution = solved(theorem.first, 1000);
            for (const Beam& beam : solution->beams()) {
                QVERIFY(beam.proved);
                slopes.push_back(beam.slope);
            }
            QVERIFY2(slopes == theorem.second, qPrintable(theorem.first));
        }
    }

    void provedFormsAgreeWithTheSearchesFarOut()
    {
        Progress progress;
        for (const char* rule : {"blocking:1", "blocking:2", "blocking:3", "gdwn:3,4", "gdwn:8,11"}) {
            const Variant variant = Variant::parse(rule);
            const Method search =
                variant.rules().blocking ? Method::table(variant.rules()) : Method::sieve(variant.rules());
            QCOMPARE(solved(rule, 0)->coldIn(cornerBox(1500)),
                     search.solve(1499, progress)->coldIn(cornerBox(1500)));
            QVERIFY(solved(rule, 0)->heat({powerOfTen(30), powerOfTen(31)}) == Heat::Hot);
        }
    }

    void theSurveyFindsTheNineSplitsUpToThirteen()
    {
        Progress progress;
        std::vector<Step> splits;
        for (const GdwnFinding& finding : examineGdwn(gdwnSlides(13), 200'000, progress)) {
            if (finding.outcome == GdwnOutcome::Splits)
                splits.push_back(finding.slide);
        }
        QCOMPARE(splits, (std::vector<Step>{
                             {1, 2}, {2, 3}, {3, 5}, {4, 6}, {4, 7}, {5, 8}, {6, 10}, {7, 11}, {8, 13}}));
    }
};

WYTHOFF_TEST(BeamEstimateTest)
#include "BeamEstimateTest.moc"
