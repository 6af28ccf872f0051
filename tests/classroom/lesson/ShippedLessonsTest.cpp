#include "classroom/lesson/ShippedLessons.h"
#include "support/Models.h"
#include "support/NaiveGallery.h"
#include "support/Suite.h"

#include <QRegularExpression>

using namespace wythoff;

class ShippedLessonsTest : public QObject {
    Q_OBJECT

    /// Each of the gallery's choices is about who wins.
    static QString trueChoiceIn(const LessonStep& step)
    {
        naive::Gallery naive(step.scene["game"].toString());
        const QString start = textOf(gallery::readRecord(JsonField(step.scene)).board());
        const bool left = naive.wins(start, true);
        if (step.choices.first() == "First")
            return left ? "First" : "Second";
        if (step.choices.first() == "Yes")
            return left ? "Yes" : "No";
        if (left == naive.wins(start, false))
            return left ? "Whoever starts wins" : "Whoever starts loses";
        return left ? "Left wins" : "Right wins";
    }

private slots:
    void theAnswersToTypeOrChooseAreTrue()
    {
        naive::Game game("wythoff");
        const auto partner = [&](int x) {
            int y = 0;
            while (!game.isCold(x, y))
                ++y;
            return QString::number(y);
        };
        const auto choice = [](const LessonStep& step) { return step.choices.at(step.rightChoice); };
        const std::vector<Lesson> course = shippedLessons();
        const Lesson challenges = shippedLesson(challengesId).value();
        QCOMPARE(choice(course[3].steps[2]), game.isCold(1, 2) ? "Cold" : "Hot");
        QCOMPARE(course[3].steps[6].number, partner(11));
        for (int index = 0; index < 3; ++index) {
            const LessonStep& step = course[6].steps[index];
            const naive::Point asked = pointOf(sceneOf(step).display.askedValue.value());
            QCOMPARE(step.number.toInt(), game.grundy(asked.first, asked.second));
        }
        QCOMPARE(choice(course[6].steps[4]), game.sumWins({{3, 4}, {2, 0}}) ? "Yes" : "No");
        QCOMPARE(choice(challenges.steps[3]), game.isCold(5, 3) ? "Second" : "First");
        QCOMPARE(challenges.steps[7].number, partner(6));
        QCOMPARE(challenges.steps[12].number, "162"); // Term 62 of OEIS A000201 is 100, and of A001950 162.
    }

    /// ClickerTest has a pupil do their tasks of moves, also by the naive search.
    void theGallerysAnswersAreTrue()
    {
        int checked = 0;
        for (const Lesson& lesson : shippedLessons()) {
            for (const LessonStep& step : lesson.steps) {
                if (step.page == firstPage)
                    continue;
                QVERIFY2(!step.notes.isEmpty(), qPrintable(step.caption));
                if (step.task != Task::Choose)
                    continue;
                QCOMPARE(step.choices.at(step.rightChoice), trueChoiceIn(step));
                ++checked;
            }
        }
        QCOMPARE(checked, 9);
    }

    void theNumbersOfTheRaceAndOfNimAreTrue()
    {
        const auto traps = [](const char* game, int last) {
            QStringList lost;
            for (int pile = 0; pile <= last; ++pile)
                lost << (naive::Gallery(game).wins(QString::number(pile), true)
                             ? QStringList()
                             : QStringList{QString::number(pile)});
            return lost;
        };
        const std::vector<LessonStep> race = shippedLessons().at(0).steps;
        QCOMPARE(race[4].number, traps("subtract:1,2,3,4", 12).at(2));
        QCOMPARE(naive::Gallery("subtract:1,2,3,4").best("23", true), QStringList{"20"});
        QCOMPARE(naive::Gallery("subtract:1,2,3,4").best("99", true), QStringList{"95"});
        QCOMPARE(race[7].number, traps("subtract:1,3,4", 10).at(2));
        QVERIFY(race[7].answer.contains(traps("subtract:1,3,4", 16).join(", ")));

        naive::Gallery nim("nim");
        const std::vector<LessonStep> steps = shippedLessons().at(1).steps;
        QCOMPARE(steps[4].number.toInt(), std::popcount(7U));
        QVERIFY(!nim.wins("1,4,5", true));
        QCOMPARE(nim.best("3,4,5", true), QStringList{"1,4,5"});
        QCOMPARE(steps[7].number.toInt(), nim.grundy("3,5,7"));
        QCOMPARE(nim.grundy("2,5,6,7"), 6);
        QCOMPARE(nim.best("2,5,6,7", true).size(), 3);
    }

    void theMovesThatAnswersAndNotesNameDoWin()
    {
        const QRegularExpression square(R"(\((\d+), (\d+)\))");
        naive::Game game("wythoff");
        int named = 0;
        for (const Lesson& lesson : shippedLessons()) {
            for (const LessonStep& step : lesson.steps) {
                if (step.task != Task::WinningMove || step.page != firstPage)
                    continue;
                const naive::Point queen = pointOf(sceneOf(step).queens.front());
                const std::vector<naive::Point> wins = game.winningMoves(queen.first, queen.second);
                for (const QRegularExpressionMatch& match : square.globalMatch(step.answer + step.notes)) {
                    const naive::Point to{match.captured(1).toInt(), match.captured(2).toInt()};
                    QVERIFY2(std::count(wins.begin(), wins.end(), to) == 1, qPrintable(match.captured()));
                    ++named;
                }
            }
        }
        QVERIFY(named >= 5);
    }
};

WYTHOFF_TEST(ShippedLessonsTest)
#include "ShippedLessonsTest.moc"
