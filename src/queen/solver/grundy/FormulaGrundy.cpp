#include "queen/solver/grundy/FormulaGrundy.h"

#include "queen/solver/cold/BitmapSearch.h"

#include <algorithm>

namespace wythoff {
namespace {

/// The squares of one value are the cold ones among those that have no lower value.
void peelValues(const FormulaMoves& moves, std::uint16_t* values, int width, int height, Progress& progress)
{
    const std::shared_ptr<const FormulaMoves::Bitmap> bitmap =
        moves.bitmap(std::max(width, height), progress);
    const int words = (height + 63) / 64;
    std::vector<std::uint64_t> open(static_cast<std::size_t>(words) * width, ~std::uint64_t{0});
    for (int x = 1; x <= width; ++x)
        open[x * words - 1] >>= 64 * words - height;
    for (int value = 0, done = 0; done < width * height; ++value) {
        std::vector<std::uint64_t> found = open;
        progress.report(static_cast<double>(done) / width / height);
        keepCold(found, words, *bitmap, [&](int) { progress.checkpoint(); });
        for (int index = 0; index < words * width; ++index) {
            open[index] ^= found[index];
            for (std::uint64_t bits = found[index]; bits != 0; bits &= bits - 1, ++done)
                values[(index % words * 64 + std::countr_zero(bits)) * width + index / words] =
                    static_cast<std::uint16_t>(value);
        }
    }
}

void takeEachMex(const FormulaMoves& moves, std::uint16_t* values, int width, int height, Progress& progress)
{
    for (int square = 0; square < width * height; ++square) {
        const int x = square % width;
        const int y = square / width;
        x == 0 ? progress.report(static_cast<double>(y * y) / height / height) : progress.checkpoint();
        std::vector<char> isSeen(x + y + 1);
        for (int j = 0; j <= y; ++j) {
            for (int i = j == 0 ? 1 : 0; i <= x; ++i) {
                if (moves.decide({x, y}, {i, j}))
                    isSeen[values[square - j * width - i]] = 1;
            }
        }
        values[square] =
            static_cast<std::uint16_t>(std::find(isSeen.begin(), isSeen.end(), 0) - isSeen.begin());
    }
}

} // namespace

void fillFormulaGrundy(const FormulaMoves& moves, std::uint16_t* values, int width, int height,
                       Progress& progress)
{
    (moves.usesSquare() ? takeEachMex : peelValues)(moves, values, width, height, progress);
}

} // namespace wythoff
