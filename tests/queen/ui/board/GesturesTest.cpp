#include "queen/ui/panels/ChartView.h"
#include "support/Models.h"
#include "support/Suite.h"
#include "support/Window.h"

#include <QSpinBox>
#include <QTabBar>

using namespace wythoff;

class GesturesTest : public QObject {
    Q_OBJECT

private slots:
    void aDragCanBeCalledOff()
    {
        for (const bool byKey : {false, true}) {
            Window window({.present = true});
            QWidget* board = window.board().viewport();
            window.finishLayout();
            QTest::mousePress(board, Qt::LeftButton, {}, window.at({13, 9}));
            QTest::mouseMove(board, window.at({10, 6}));
            if (byKey)
                window.key(Qt::Key_Escape);
            else
                QTest::mouseClick(board, Qt::RightButton, {}, window.at({10, 6}));
            QCOMPARE(window.board().queenItem(0).pos(), window.board().shown().centreOf({13, 9}));
            QTest::mouseRelease(board, Qt::LeftButton, {}, window.at({10, 6}));
            QCOMPARE(window.game().history().length(), 0);
            QVERIFY(window.display().state().drawings.empty());
            QVERIFY(window.preferences().isPresenting());

            Window::drag(board, window.at({13, 9}), window.at({10, 6}));
            QCOMPARE(window.game().history().length(), 1);
        }
    }

    void theWheelChangesNoControlThatLacksTheFocus()
    {
        Window window({.variant = Variant::parse("gdwn:1,3")});
        window.key(QKeySequence("Ctrl+R"));
        window.finishLayout();
        auto* number = window.find<QSpinBox>("q");
        for (QWidget* control :
             QWidgetList{window.find<QComboBox>("Rule"), number, window.find<QComboBox>("Compare with"),
                         window.find<QComboBox>("Chart view"), window.find<QTabBar>("Panels")}) {

            Window::wheel(control, control->rect().center(), -1);
            QVERIFY(control->focusPolicy() != Qt::WheelFocus);
        }
        QCOMPARE(window.game().variant().name(), "gdwn:1,3");
        QVERIFY(window.display().state() == DisplayState());
        number->setFocus();
        Window::wheel(number, number->rect().center(), 1);
        QCOMPARE(window.game().variant().name(), "gdwn:1,4");
    }

    void aTapMovesADragMovesOrPansAndTwoFingersZoom()
    {
        Window window;
        window.game().start({}, {{13, 9}}, twoPeople);
        window.preferences().setAnimates(false);
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        QWidget* board = window.board().viewport();
        const auto touch = [&] { return QTest::touchEvent(board, screen.get()); };
        const auto stroke = [&](QPoint from, QPoint to) {
            touch().press(0, from);
            touch().move(0, (from + to) / 2);
            touch().move(0, to);
            touch().release(0, to);
        };
        stroke(window.at({12, 9}), window.at({12, 9}));
        QCOMPARE(window.game().position().queen(), Square(Square{12, 9}));
        stroke(window.at({12, 9}), window.at({12, 7}));
        QCOMPARE(window.game().position().queen(), Square(Square{12, 7}));
        stroke(window.at({8, 7}), window.at({6, 7}));
        QVERIFY(window.display().view().low.x == 2);

        // The first finger lands on the queen, and ends on one of her moves.
        const double unit = window.board().shown().unit();
        const QPoint left = window.at({8, 7});
        const QPoint right = window.at({12, 7});
        const QPoint spread = (right - left) / 4;
        touch().press(0, right);
        touch().move(0, right).press(1, left);
        touch().move(0, right - spread).move(1, left + spread);
        touch().release(0, right - spread).release(1, left + spread);
        QCOMPARE(qRound(10 * window.board().shown().unit() / unit), 5);
        QCOMPARE(window.game().history().length(), 2);
        QVERIFY(window.display().state().drawings.empty());
    }

    void shortcutsGoByPlaceWhereTheLayoutHasNoSuchKey()
    {
        Window window;
        // X11 knows a key's place by a code, and Windows by its letter in the US layout.
        const auto press = [](int key, int keyCode, Qt::KeyboardModifiers modifiers = {}) {
            const QMap<int, char> letters{{43, 'H'}, {11, '2'}, {38, 'A'}};
            QKeyEvent event(QEvent::KeyPress, key, modifiers, keyCode, letters[keyCode], 0, QChar(key));
            QApplication::sendEvent(QApplication::focusWidget(), &event);
        };
        press(u'Р', 43); // Russian, where H is.
        QVERIFY(window.display().state().hideAnswers);
        press(u'ا', 43); // Persian.
        QVERIFY(!window.display().state().hideAnswers);
        press(u'É', 11, Qt::AltModifier); // AZERTY, where 2 is.
        QCOMPARE(window.display().state().panel, Panel::Table);

        auto* field = window.find<QLineEdit>("Start at n");
        field->setFocus();
        field->clear();
        press(u'Р', 43);
        QCOMPARE(field->text(), "Р");
        QVERIFY(!window.display().state().hideAnswers);
        press(u'Ф', 38, Qt::ControlModifier); // Where A is.
        QCOMPARE(field->selectedText(), "Р");
    }
};

WYTHOFF_TEST(GesturesTest)
#include "GesturesTest.moc"
