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

} // namespace

std::vector<Lesson> allLessons()
{
    return {PairingLesson::make()};
}

} // namespace wythoff::gallery
