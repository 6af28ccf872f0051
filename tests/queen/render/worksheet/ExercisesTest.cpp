#include "queen/render/worksheet/Exercises.h"
#include "support/Checks.h"
#include "support/Suite.h"

#include <set>

using namespace wythoff;

class ExercisesTest : public QObject {
    Q_OBJECT

private slots:
    void theReleasedSheetAsksWhatItAlwaysDid()
    {
        // As printed by release 1.0.
        const Exercises exercises = Exercises::ofSide({}, *solved("wythoff", 100), 12);
        QCOMPARE(exercises.positions,
                 std::vector<Square>({{4, 3}, {5, 8}, {4, 7}, {7, 10}, {11, 9}, {10, 6}, {9, 4}, {8, 11}}));
        QCOMPARE(exercises.tableRows, 5);
    }

    void versionsAreEquallyHardAndShareNoSquare_data() { addRowPerFamily(); }

    void versionsAreEquallyHardAndShareNoSquare()
    {
        QFETCH(QString, rule);
        const SolutionPtr solution = solved(rule, 100);
        naive::Game game(rule);
        for (const WorksheetLevel level :
             {WorksheetLevel::Easy, WorksheetLevel::Medium, WorksheetLevel::Hard}) {
            std::set<Square> asked;
            std::array<int, 2> coldCounts{};
            for (const int version : {0, 1}) {
                const Exercises exercises =
                    Exercises::ofLevel(Variant::parse(rule), *solution, level, version);
                QVERIFY(exercises.positions.size() >= 4 && exercises.questions.size() >= 2);
                for (const Square& square : exercises.positions) {
                    QVERIFY(asked.insert(square.upper()).second);
                    coldCounts.at(version) +=
                        game.isCold(pointOf(square).first, pointOf(square).second) ? 1 : 0;
                }
            }
            QCOMPARE(coldCounts[0], coldCounts[1]);
        }
    }

    void theKeyAnswersWhatDoYouNotice()
    {
        const Exercises exercises = Exercises::ofLevel({}, *solved("wythoff", 100), WorksheetLevel::Easy, 0);
        // Of columns 0 to 7, only 6 has its cold square above the board.
        QVERIFY(exercises.questions.at(1).answer.contains("1, 1, 1, 1, 1, 1, 0, 1."));
    }
};

WYTHOFF_TEST(ExercisesTest)
#include "ExercisesTest.moc"
