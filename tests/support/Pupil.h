#pragma once

#include "queen/ui/panels/ChartView.h"
#include "queen/ui/piles/CountersView.h"
#include "support/NaiveGallery.h"
#include "support/Window.h"

namespace wythoff {

/// Does the task on the screen with the mouse. Its moves and marks come from the naive search.
class Pupil {
public:
    explicit Pupil(Window& window)
        : m_window(window), m_naive(window.game().variant().name(), window.game().rules().misere)
    {
    }

    void doTask()
    {
        const LessonStep step = *m_window.player().step();
        QVERIFY(!m_window.task().isSolved());
        if (step.task == Task::MarkCold) {
            markColdSquares(sceneOf(step).view.value());
        } else if (step.task == Task::GuessSlope) {
            auto* chart = m_window.find<ChartView>("Chart");
            Window::drag(chart->viewport(), chart->shown().centreOf({30, 30}).toPoint(),
                         chart->shown().centreOf({21, 34}).toPoint());
        } else if (step.task == Task::TypeNumber) {
            QTest::keyClicks(m_window.find<QLineEdit>("Your number"), step.number);
        } else if (step.task == Task::Choose) {
            m_window.press(step.choices.at(step.rightChoice));
        } else if (step.page != firstPage) {
            do
                makeGallerysMove();
            while (step.task == Task::WinGame && !m_window.gallery().play().isOver() &&
                   !QTest::currentTestFailed());
        } else {
            do
                makeWinningMove();
            while (step.task == Task::WinGame && !m_window.game().isOver() && !QTest::currentTestFailed());
        }
        if (m_window.task().needsCheck())
            m_window.press("Check");
        QVERIFY2(m_window.task().isSolved(), qPrintable(step.caption));
    }

    void makeWinningMove()
    {
        std::vector<naive::Point> queens;
        for (const Square& queen : m_window.game().position().queens)
            queens.push_back(pointOf(queen));
        for (std::size_t queen = 0; queen < queens.size(); ++queen) {
            std::vector<naive::Point> next = queens;
            for (const naive::Point& to : m_naive.options(queens[queen].first, queens[queen].second)) {
                next[queen] = to;
                if (next.size() == 1 ? m_naive.isCold(to.first, to.second) : !m_naive.sumWins(next))
                    return move(queens[queen], to);
            }
        }
        QFAIL("The task has no solution.");
    }

    void move(const naive::Point& from, const naive::Point& to)
    {
        if (m_window.board().isVisible()) {
            Window::drag(m_window.board().viewport(), m_window.at({from.first, from.second}),
                         m_window.at({to.first, to.second}));
        } else {
            auto* counters = m_window.find<CountersView>("Counters");
            const bool takesFromX = to.first < from.first;
            m_window.press(takesFromX && to.second < from.second ? "both piles" : "one pile");
            QTest::mouseClick(
                counters, Qt::LeftButton, {},
                counters->counterAt(takesFromX ? 0 : 1, takesFromX ? to.first : to.second).value().toPoint());
        }
        m_window.settle();
        m_window.finishLayout();
    }

private:
    void makeGallerysMove()
    {
        using namespace gallery;
        PlayModel& play = m_window.gallery().play();
        play.setPace(0);
        const auto await = [&] {
            return QTest::qWaitFor(
                [&] { return play.activity().isIdle() && (play.isPersonsTurn() || play.isOver()); }, 120'000);
        };
        QVERIFY(await());
        const Record& record = play.record();
        if (!m_gallery)
            m_gallery.emplace(record.game().name());
        const QString now = withLetters(textOf(record.board()));
        const auto isBest = [&](const gallery::Move& move) {
            const QString next =
                withLetters(textOf(record.game().after(record.board(), record.mover(), move)));
            if (record.game().name() == "cram" &&
                spotCount(record.board()) > 20) // Too large to search, so it copies.
                return std::equal(next.begin(), next.end(), next.rbegin());
            return record.game().name() == "coins" ? m_gallery->best(now, true).contains(next)
                                                   : !m_gallery->wins(next, record.mover() != Side::Left);
        };
        const std::vector<gallery::Move> moves = record.game().moves(record.board(), record.mover(), 10'000);
        const auto best = std::find_if(moves.begin(), moves.end(), isBest);
        QVERIFY2(best != moves.end(), qPrintable(now));
        QVERIFY(play.play(*best));
        QVERIFY(await());
    }

    /// The naive search takes one letter for a dot of Bridg-It.
    static QString withLetters(QString position)
    {
        for (int dot = 0; dot < 9; ++dot)
            position.replace(QString("r%1c%2").arg(dot / 3 + 1).arg(dot % 3 + 1), QChar('C' + dot));
        return position;
    }

    void markColdSquares(const Region& view)
    {
        for (int x = 0; x <= view.high.x; ++x) {
            for (int y = 0; y <= view.high.y; ++y) {
                if (m_naive.isCold(x, y) && !m_window.display().state().marks.contains({x, y}))
                    m_window.click({x, y});
            }
        }
    }

    Window& m_window;
    naive::Game m_naive;
    std::optional<naive::Gallery> m_gallery;
};

} // namespace wythoff
