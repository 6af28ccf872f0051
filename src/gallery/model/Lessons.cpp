#include "gallery/model/Lessons.h"

namespace wythoff::gallery {
namespace {

struct PairingLesson {
    Q_DECLARE_TR_FUNCTIONS(PairingLesson)

public:
    static Lesson make()
    {
        const Players teams{{false, false}};
        const Players youFirst;
        const Players youSecond{.begins = Side::Right};
        return {
            tr("Winning by copying"),
            "cram",
            {{"3x4", teams,
              tr("Take turns to lay a domino on two free squares. Whoever lays the last one wins. Play a "
                 "game in two teams.")},
             {"4x4", youFirst, tr("Now play the computer, and watch its answers. What is it doing?"),
              tr("It copies you. Each of its dominoes is yours after a half turn round the centre: your "
                 "domino’s twin."),
              0},
             {"4x6", youSecond, tr("This time the computer begins. Can you beat it with its own trick?"),
              tr("Always lay the twin of its last domino. The twin is always free, so you never run out "
                 "first."),
              0},
             {"8x8", youSecond,
              tr("This board has far too many games to try them all. Can you still be sure to win?"),
              tr("Yes. Copying works on every board with two even sides, and we know why. That is a proof."),
              0},
             {"2x3", teams,
              tr("This board also looks the same after a half turn. But one domino has no twin. Which one?"),
              tr("The one in the middle is its own twin. Whoever lays it leaves a board on which copying "
                 "works."),
              0},
             {"4x5", youFirst, tr("One side is even and one is odd. You begin. Win!"),
              tr("Lay the middle domino first, and then copy."), 0},
             {"3x3", teams, tr("Now both sides are odd. Can the second player just copy?"),
              tr("No. A domino on the centre square overlaps its twin. For such boards nobody knows a simple "
                 "rule.")},
             {"6x6", teams,
              tr("To sum up: if every move has a twin that is still free, the second player wins by copying. "
                 "This is called a pairing strategy.")}}};
    }
};

struct ValuesLesson {
    Q_DECLARE_TR_FUNCTIONS(ValuesLesson)

public:
    static Lesson make()
    {
        const Players teams{{false, false}};
        const Players youFirst;
        return {tr("Who wins, and by how much?"),
                "domineering",
                {{"3x4", teams,
                  tr("Left lays dominoes vertically, and Right lays them horizontally. Whoever has no room "
                     "loses. Play a game in two teams.")},
                 {".#...|.####|.#...|.####", teams,
                  tr("This board has fallen into three regions. Who has room in each, and for how many "
                     "dominoes?"),
                  tr("Left has 2 moves, and Right has 1 and 1. We count Left’s as plus and Right’s as minus. "
                     "These numbers are the regions’ values."),
                  0},
                 {".#...|.####|.#...|.####", youFirst,
                  tr("The values add up to 0. You begin, as Left. Can you win?"),
                  tr("No. When the sum is 0, whoever starts runs out first. Above 0 Left wins, and below 0 "
                     "Right wins, whoever starts."),
                  0},
                 {".#|.#|..", teams,
                  tr("Here both have room. Who wins if Left starts? And if Right started? Is the lead a "
                     "whole move?"),
                  tr("Left wins either way, but the lead is only half a move. The next board shows why."), 0},
                 {".##.##..|.##.####|..#..###", teams,
                  tr("Two of those regions, and one spare move for Right. Who wins if Left starts? And if "
                     "Right started?"),
                  tr("Whoever starts loses, so the sum is 0. Two such regions balance one move: each is "
                     "worth a half."),
                  0},
                 {".#|..", teams, tr("Who wins this one? Is its value above 0, below 0, or 0?"),
                  tr("Whoever starts wins. So the value is not above 0, below 0 or equal to 0. It is no "
                     "number: it is called star, and written ∗."),
                  0},
                 {"2x2", teams, tr("Here too, whoever starts wins. What does the starter gain besides?"),
                  tr("A spare move. Left can move to 1 and Right to −1. We write {1|−1}, or ±1. Both want to "
                     "play here first."),
                  0},
                 {"..#.##.#|..#.##..|###..###|#######.|..#..##.", youFirst,
                  tr("Now put it together. You begin, as Left. Which region is the most urgent? Win!"),
                  tr("Take the ±1 first. A number can wait: a move there only uses up your lead."), 0},
                 {"5x5", teams,
                  tr("To sum up: every region has a value, the values add, and their sum tells who wins. "
                     "After the lesson, the Why? tab shows them for any board.")}}};
    }
};

} // namespace

std::vector<Lesson> allLessons()
{
    return {PairingLesson::make(), ValuesLesson::make()};
}

} // namespace wythoff::gallery
