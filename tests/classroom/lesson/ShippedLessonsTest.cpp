#include "classroom/lesson/ShippedLessons.h"
#include "support/Models.h"
#include "support/Suite.h"

#include <QRegularExpression>

using namespace wythoff;

class ShippedLessonsTest : public QObject {
    Q_OBJECT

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
        QCOMPARE(choice(course[1].steps[2]), game.isCold(1, 2) ? "Cold" : "Hot");
        QCOMPARE(course[1].steps[6].number, partner(11));
        for (int index = 0; index < 3; ++index) {
            const LessonStep& step = course[4].steps[index];
            const naive::Point asked = pointOf(sceneOf(step).display.askedValue.value());
            QCOMPARE(step.number.toInt(), game.grundy(asked.first, asked.second));
        }
        QCOMPARE(choice(course[4].steps[4]), game.sumWins({{3, 4}, {2, 0}}) ? "Yes" : "No");
        QCOMPARE(choice(challenges.steps[3]), game.isCold(5, 3) ? "Second" : "First");
        QCOMPARE(challenges.steps[7].number, partner(6));
        QCOMPARE(challenges.steps[12].number, "162"); // Term 62 of OEIS A000201 is 100, and of A001950 162.
    }

    void theMovesThatAnswersAndNotesNameDoWin()
    {
        const QRegularExpression square(R"(\((\d+), (\d+)\))");
        naive::Game game("wythoff");
        int named = 0;
        for (const Lesson& lesson : shippedLessons()) {
            for (const LessonStep& step : lesson.steps) {
                if (step.task != Task::WinningMove)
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
