#pragma once

#include "gallery/games/Catalogue.h"
#include "gallery/ui/BoardView.h"
#include "support/Window.h"

#include <QPlainTextEdit>

namespace wythoff::gallery {

/// The whole program, opened on a game of the gallery.
class GalleryWindow : public Window {
public:
    explicit GalleryWindow(const QString& name, const QString& position = {}, const Players& players = {})
        : Window(
              {.game = SavedPlay{gameNamed(name),
                                 gameNamed(name)->read(
                                     position.isEmpty() ? gameNamed(name)->info().starts.front() : position),
                                 players}})
    {
        rest();
    }

    PlayModel& play() { return gallery().play(); }
    const Record& record() { return play().record(); }
    QString position() { return textOf(record().board()); }
    BoardView& view() { return *widget().findChild<BoardView*>(); }

    QPlainTextEdit* positionBox()
    {
        find<QAbstractButton>("Write it as text")->setChecked(true);
        return find<QPlainTextEdit>("Position");
    }

    /// Waits for the solver and the computer.
    void rest()
    {
        play().setPace(0);
        QVERIFY(QTest::qWaitFor(
            [this] {
                return play().activity().isIdle() &&
                       (play().isPersonsTurn() || record().isOver() || play().canRedo());
            },
            120'000));
        finishLayout();
        view().setFocus();
    }

    QPoint pointOf(const Pick& pick)
    {
        const std::vector<BoardPicture::Spot>& spots = view().picture().spots();
        const auto exact = std::find_if(spots.begin(), spots.end(),
                                        [&](const BoardPicture::Spot& spot) { return spot.pick == pick; });
        const auto near = std::find_if(spots.begin(), spots.end(), [&](const BoardPicture::Spot& spot) {
            return spot.pick.spot == pick.spot;
        });
        return (exact != spots.end() ? exact : near)->area.boundingRect().center().toPoint();
    }

    void clickOn(const Pick& pick, Qt::MouseButton button = Qt::LeftButton)
    {
        QTest::mouseClick(&view(), button, {}, pointOf(pick));
    }
};

} // namespace wythoff::gallery
