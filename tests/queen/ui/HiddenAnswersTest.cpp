#include "queen/ui/panels/ChartView.h"
#include "support/Suite.h"
#include "support/Window.h"

#include <QAbstractItemView>
#include <QRegularExpression>

using namespace wythoff;

class HiddenAnswersTest : public QObject {
    Q_OBJECT

    /// All that a widget could show or say, whether it is on top or not.
    static QString everyText(Window& window)
    {
        QStringList texts;
        for (const QWidget* widget : window.widget().findChildren<QWidget*>()) {
            texts << widget->accessibleDescription();
            if (const auto* label = qobject_cast<const QLabel*>(widget))
                texts << label->text();
            const auto* view = qobject_cast<const QAbstractItemView*>(widget);
            for (int row = 0; view != nullptr && row < std::min(view->model()->rowCount(), 40) &&
                              !view->accessibleName().isEmpty();
                 ++row) {
                for (int column = 0; column < view->model()->columnCount(); ++column)
                    texts << view->model()->index(row, column).data().toString();
            }
        }
        return texts.join('\n').replace(QChar::Nbsp, ' ');
    }

    static void visitEveryPanel(Window& window, const std::function<void()>& visit)
    {
        for (int panel = 1; panel <= 6; ++panel) {
            for (int chart = 0; chart < (panel == 1 ? 5 : 1); ++chart) {
                window.display().edit([&](DisplayState& state) {
                    state.panel = static_cast<Panel>(panel);
                    state.chart = static_cast<ChartKind>(chart);
                });
                window.settle();
                visit();
            }
        }
    }

private slots:
    void hiddenAnswersLeakNowhere()
    {
        const QRegularExpression answer(
            R"(φ|1\.6|\(\d+, \d+\) is (cold|hot)|(Cold|Hot) square|^(cold|hot)$|or \(13, 8\)|Pair \d|XOR|G\(|period|Missed|best play|gap)",
            QRegularExpression::MultilineOption);
        Window window;
        window.game().start({}, {{13, 9}}, {{false, false}});
        for (const Square& to : {Square{12, 9}, Square{0, 9}, Square{0, 0}})
            window.click(to);
        window.game().goTo(0);
        window.display().setLayer(Layer::Grundy, true);
        window.display().edit([](DisplayState& state) {
            state.selection = Square{10, 6};
            state.litValue = 0;
            state.compared = Variant::parse("gdwn:3,4");
        });
        window.key({Qt::Key_Left, Qt::Key_T});
        int leaks = 0;
        visitEveryPanel(window, [&] { leaks += everyText(window).contains(answer) ? 1 : 0; });
        QCOMPARE(leaks, 10);

        window.key({Qt::Key_H, Qt::Key_T, Qt::Key_Right});
        auto* chart = window.widget().findChild<ChartView*>();
        visitEveryPanel(window, [&] {
            const QRegularExpressionMatch leak = answer.match(everyText(window));
            QVERIFY2(!leak.hasMatch(), qPrintable(leak.captured()));
            QVERIFY(!window.board().describe({10, 6}).contains("cold"));
            const Plot& plot = chart->plot();
            QVERIFY(plot.lines.empty());
            QVERIFY(plot.bars.isEmpty());
            QVERIFY(std::all_of(plot.clouds.begin(), plot.clouds.end(),
                                [](const Cloud& cloud) { return cloud.points.isEmpty(); }));
        });
        QCOMPARE(window.game().coldPositions().rowCount(), 0);
        QVERIFY(MoveGraphModel::move(window.game().moveGraph().index(0, 0)).to == Square(Square{12, 9}));
    }

    /// These two rules have the same moves but other cold squares, so any difference would be a leak.
    void aHiddenBoardLooksTheSameWhateverIsCold()
    {
        Window window({.hideAnswers = true});
        const auto picture = [&](const Variant& variant) {
            window.game().start(variant, {{4, 4}}, {});
            return window.board().viewport()->grab().toImage();
        };
        QCOMPARE(picture(Variant::parse("wythoff", true)), picture({}));
        window.key(Qt::Key_R);
        QVERIFY(picture(Variant::parse("wythoff", true)) != picture({}));
        QVERIFY(!everyText(window).contains("φ"));
    }

    void hidingWithdrawsWhatWasJustShown()
    {
        Window window;
        window.key(Qt::Key_T);
        QVERIFY(window.visibleText().contains("Hint: move to"));
        window.key(Qt::Key_H);
        QVERIFY(!everyText(window).contains("Hint"));
        QVERIFY(window.workspace().snapshots().current().pointers.empty());

        window.key({Qt::Key_N, Qt::Key_N, Qt::Key_H});
        window.click({5, 5});
        window.key(Qt::Key_K);
        QVERIFY(!window.workspace().snapshots().current().pointers.empty());
        QVERIFY(!window.workspace().snapshots().current().sieved.empty());
        window.key(Qt::Key_H);
        QVERIFY(window.workspace().snapshots().current().pointers.empty());
        QVERIFY(window.workspace().snapshots().current().sieved.empty());
        window.key(Qt::Key_N);
        window.key(QKeySequence("Ctrl+1"));
        QVERIFY(window.workspace().snapshots().current().sieved.empty());
    }

    void hidingIsRememberedAndTheFirstStartShowsTheBeams()
    {
        Window window;
        QVERIFY(window.display().draws(Layer::Beams));
        window.click({10, 6});
        window.settle();
        window.key(Qt::Key_H);
        window.restart();
        QVERIFY(!window.display().tells(Layer::Beams));
        QCOMPARE(window.game().history().length(), 2);
        window.key(Qt::Key_H);
        QVERIFY(window.display().draws(Layer::Beams));
    }
};

WYTHOFF_TEST(HiddenAnswersTest)
#include "HiddenAnswersTest.moc"
