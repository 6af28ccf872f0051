#include "classroom/handout/ClassResults.h"

#include "classroom/lesson/ShippedLessons.h"
#include "support/Checks.h"
#include "support/Handouts.h"
#include "support/Models.h"
#include "support/Program.h"
#include "support/Suite.h"

#include <sstream>

using namespace wythoff;

class ClassResultsTest : public QObject {
    Q_OBJECT

    const Lesson m_race = shippedLesson("0a-race").value();
    const ResultCode m_code{m_race, testWings()};
    /// Worked out from docs/formats.md, without the program.
    QStringList m_sample;

    static QString digitsOf(const QList<StepResult>& results)
    {
        QString digits;
        for (const StepResult result : results)
            digits += QString::number(static_cast<int>(result));
        return digits;
    }

    ClassResults resultsOf(const QString& list) const
    {
        std::stringbuf source(list.toStdString());
        return ClassResults::read(source, m_code);
    }

private slots:
    void initTestCase()
    {
        for (const QString& row : QString(sampleFile("version-1-results.csv")).trimmed().split('\n').mid(1))
            m_sample << row.section(',', 1).trimmed();
    }

    void codesOfVersion1AreRead()
    {
        QCOMPARE(m_code.steps(), (QList{1, 2, 3, 4, 5, 6, 7}));
        QCOMPARE(digitsOf(m_code.read(m_sample[0])), "3333333");
        QCOMPARE(digitsOf(m_code.read(m_sample[1].toLower().replace('-', ' '))), "3231320");
        QCOMPARE(digitsOf(m_code.read(QString(m_sample[2]).replace('-', "–\u200e"))), "3321100");
    }

    void anyOneWrongCharacterIsCaught()
    {
        for (const QString& sample : std::as_const(m_sample)) {
            const QString code = ResultCode::plain(sample);
            QStringList spoiled;
            for (qsizetype place = 0; place < code.size(); ++place) {
                for (const QChar other : QString("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ?é"))
                    spoiled << QString(code).replace(place, 1, other) << QString(code).insert(place, other);
                spoiled << QString(code).remove(place, 1)
                        << QString(code).remove(place, 1).insert(place + 1, code[place]);
            }
            for (const QString& each : std::as_const(spoiled))
                QVERIFY2(ResultCode::plain(each) == code || !refusalOf([&] { m_code.read(each); }).isEmpty(),
                         qPrintable(each));
        }
    }

    void twentyTasksTakeAtMost24CharactersWithTheDashes()
    {
        const ResultCode code({"", std::vector(20, m_race.steps[1])}, testWings());
        QVERIFY(code.length() + (code.length() - 1) / 4 <= 24);
    }

    void onlyTheTasksDecideWhichLessonACodeIsOf()
    {
        const auto refusalAfter = [&](const std::function<void(std::vector<LessonStep>&)>& change) {
            Lesson lesson = m_race;
            change(lesson.steps);
            return refusalOf([&] { ResultCode(lesson, testWings()).read(m_sample[0]); });
        };
        QCOMPARE(refusalAfter([](auto& steps) {
                     steps[2].caption = steps[2].notes = steps[2].answer = steps[2].choices[0] = "Reworded";
                     steps.insert(steps.begin(), steps.front());
                 }),
                 QString());
        QVERIFY(refusalAfter([](auto& steps) { steps[1].scene["start"] = "3"; }).contains("another lesson"));
        QVERIFY(refusalAfter([](auto& steps) { steps[2].rightChoice = 0; }).contains("another lesson"));
        QVERIFY(refusalAfter([](auto& steps) { steps[4].number = "15"; }).contains("another lesson"));
        QVERIFY(refusalAfter([](auto& steps) { steps.pop_back(); }).contains("another lesson"));
    }

    void listsAreReadAsTheyAreCollected_data()
    {
        QTest::addColumn<QString>("list");
        QTest::newRow("heading") << "Name,Code\nAna Li,%1\nBo,%2";
        QTest::newRow("bare") << "Ana Li,%1\r\n\r\nBo,%2\r\n";
        QTest::newRow("code first") << "%1\tAna Li\n%2\tBo";
        QTest::newRow("title") << "Year 7;;\nFirst name;Last name;Result\nAna;Li;%1\nBo;;%2";
        QTest::newRow("form") << "Timestamp,Username,Class,Your name,Paste it\n2026/09/01 9:14:02 "
                                 "AM,a@example.org,7b,Ana Li,%1\n"
                                 "2026/09/01 9:15:40 AM,b@example.org,7b,Bo,\"my code is %2, thanks\"";
        QTest::newRow("form without heading") << "9:14 AM\tAna Li\t%1\n9:15 AM\tBo\t%2";
        QTest::newRow("Spanish") << "Nombre;Código\nAna Li;%1\nBo;%2";
        QTest::newRow("typed") << "1. Ana Li: %1\n2. Bo - %2";
        QTest::newRow("mixed") << "Ana Li, %1\nBo %2";
        QTest::newRow("chat") << "Ana Li\n%1\nBo\n%2";
        QTest::newRow("names below") << "%1\nAna Li\n%2\nBo";
        QTest::newRow("times") << "Ana Li\n10:11 AM\n%1\nBo 10:12\n%2";
        QTest::newRow("dates") << "Ana Li\nMar 4\n%1\nBo\nYesterday 9:05 pm\n%2";
        QTest::newRow("addressed")
            << "10:11:12 From Ana Li to Everyone:\n\t%1\n10:11:40 From Bo to Everyone:\n\t%2";
        QTest::newRow("messenger")
            << "[04/03/2025, 10:11:12] Ana Li: %1\n04/03/2025, 10:12 - Bo: here is mine %2";
    }

    void listsAreReadAsTheyAreCollected()
    {
        QFETCH(QString, list);
        for (const QString& second : {m_sample[1], m_sample[1].toLower().replace('-', ' ')}) {
            QStringList rows;
            for (const ClassResults::Row& row : resultsOf(list.arg(m_sample[0], second)).rows)
                rows << row.name + '=' + digitsOf(row.results) + row.refusal;
            QCOMPARE(rows, (QStringList{"Ana Li=3333333", "Bo=3231320"}));
        }
    }

    void aBadCodeSpoilsOnlyItsOwnRow()
    {
        const QString mistyped = m_sample[1].chopped(1) + (m_sample[1].endsWith('X') ? 'Y' : 'X');
        for (const QString& gap : QStringList{",", ": "}) {
            const QList<ClassResults::Row> rows =
                resultsOf(QStringList{"Al", "", "\nAna", m_sample[0], "\nBo", mistyped, "\nDi", "absent",
                                      "\nEd", m_sample[2].chopped(1), "\nFay", m_sample[2]}
                              .join(gap)
                              .replace(gap + '\n', "\n"))
                    .rows;
            QStringList names;
            for (const ClassResults::Row& row : rows)
                names << row.name;
            QCOMPARE(names, (QStringList{"Al", "Ana", "Bo", "Di", "Ed", "Fay"}));
            QVERIFY(rows[0].refusal.contains("no code") && rows[2].refusal.contains("a character is wrong"));
            QVERIFY(rows[3].refusal.contains("absent") && rows[4].refusal.contains("length"));
            QCOMPARE(digitsOf(rows[1].results + rows[5].results), "33333333321100");
        }
    }

    void noNameIsGivenACodeThatMayBeAnothers()
    {
        for (const QString& list :
             QStringList{"Ana %1, Bo %2", "Ana: %1 Bo: %2", "Name,First try,Second try\nAna,%1,%2"})
            QVERIFY(resultsOf(list.arg(m_sample[0], m_sample[1]))
                        .rows.at(0)
                        .refusal.contains("more than one code"));
        QCOMPARE(resultsOf("Code\n" + m_sample[0]).doubts(), "No name was found on line 2.");
        QCOMPARE(resultsOf(QString("%1\nAna\n%2").arg(m_sample[0], m_sample[1])).doubts(),
                 "No name was found on line 1, 3.");
        QVERIFY(resultsOf(QString("May %1\nmay %2").arg(m_sample[0], m_sample[1]))
                    .doubts()
                    .contains("name \"may\""));
    }

    void theCommandPrintsATableAndNamesTheHardestSteps()
    {
        const Program::Result result = Program().shell("wythoff mark 1 --input - --format csv",
                                                       sampleFile("version-1-results.csv") + "=1+1,oops\n");
        QCOMPARE(result.status, 2);
        QCOMPARE(result.out.section('\n', 0, 3),
                 "name,step_2,step_3,step_4,step_5,step_6,step_7,step_8,error\n"
                 "Ana,at-once,at-once,at-once,at-once,at-once,at-once,at-once,\n"
                 "Bo,at-once,later,at-once,shown,at-once,later,not-done,\n"
                 "Cem Öz,at-once,at-once,later,shown,shown,not-done,not-done,");
        QVERIFY(result.out.section('\n', 4).startsWith("'=1+1,error,"));
        QVERIFY(result.error.contains("line 5:"));
        QVERIFY(result.error.contains(
            "Step 5: right at once for 1 of 3. Step 8: right at once for 1 of 3. Step 7"));
    }
};

WYTHOFF_TEST(ClassResultsTest)
#include "ClassResultsTest.moc"
