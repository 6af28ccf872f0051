#include "queen/ui/QueenHelp.h"

#include "common/widgets/HelpPage.h"

namespace wythoff {

QString QueenHelp::rules()
{
    return helpSection(tr("The game"), tr("Two players take turns moving one queen: any distance left, down, "
                                          "or diagonally toward the "
                                          "corner. Whoever moves her into the corner wins.")) +
           helpSection(tr("The same game with piles"),
                       tr("The square (x, y) is two piles of counters. Take any number from one pile, or "
                          "the same number from "
                          "both. Whoever takes the last counter wins.")) +
           helpSection(tr("Cold and hot"),
                       tr("A square is cold if the player who must move from it loses against "
                          "best play, and hot if that player can "
                          "win. To win, always move to a cold square.")) +
           helpSection(
               tr("On the board"),
               tr("Small dots are your legal moves, blue discs are cold squares, and rings are "
                  "winning moves. Click a dot to move. Hide answers takes the discs and rings away.")) +
           helpSection(tr("Three modes"),
                       tr("In Play a click moves the queen. In Explore it inspects a square. In Discover it "
                          "marks your guess. The Lessons menu has six guided tours."));
}

QString QueenHelp::keys()
{
    return keysTable(tr("On the board"),
                     {{tr("Arrows"), tr("Move the cursor; with Shift ten squares; with Ctrl the view")},
                      {tr("Enter or Space"), tr("Click at the cursor")},
                      {tr("Shift+Enter"), tr("Drop the queen at the cursor, even on another queen")},
                      {tr("Drag"), tr("Pan, or move the queen")},
                      {tr("Wheel or pinch"), tr("Zoom; with Shift tenfold")},
                      {tr("Right button"), tr("Drag for an arrow, click for a circle")}}) +
           keysTable(tr("On the counters"),
                     {{tr("Left, Right"), tr("Choose the pile")},
                      {tr("Up, Down"), tr("Choose how many; with Shift from both piles")},
                      {tr("Enter or Space"), tr("Take them")}}) +
           keysTable(tr("On the chart"), {{tr("Left, Right"), tr("Select the previous or the next pair")},
                                          {tr("Up, Down"), tr("Turn the guess line")}});
}

} // namespace wythoff
