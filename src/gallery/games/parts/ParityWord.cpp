#include "gallery/games/parts/ParityWord.h"

#include <algorithm>

namespace wythoff::gallery {
namespace {

struct ParityWords {
    Q_DECLARE_TR_FUNCTIONS(ParityWords)
};

} // namespace

std::string parityWord(Heaps heaps)
{
    std::sort(heaps.sizes.rbegin(), heaps.sizes.rend());
    std::string word;
    for (const BigInt& size : heaps.sizes)
        word += floorMod(size, 2) == 0 ? '0' : '1';
    return word;
}

QString conditionText(MooreCondition condition)
{
    switch (condition) {
    case MooreCondition::None:
        break;
    case MooreCondition::EvenOnes:
        return ParityWords::tr("The lost words have an even number of ones.");
    case MooreCondition::AllEqual:
        return ParityWords::tr("In the lost words all digits are equal.");
    case MooreCondition::EqualThenZero:
        return ParityWords::tr("The lost words end in 0, and all their other digits are equal.");
    case MooreCondition::ThreeBlocks:
        return ParityWords::tr(
            "Cut the word into three blocks: its last two digits, the two before them, and the rest. It is "
            "lost if no block mixes 0 and 1, and none or two of the blocks are ones.");
    case MooreCondition::AllEven:
        return ParityWords::tr("Only the word of zeros is lost.");
    }
    return ParityWords::tr("No simple test of the word is known here.");
}

} // namespace wythoff::gallery
