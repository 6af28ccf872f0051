#include "queen/solver/grundy/QueenGrundy.h"
#include "common/math/Parallel.h"

#include <algorithm>
#include <bit>
#include <system_error>
#include <thread>
#include <vector>

// On Windows GCC does not align the stack for AVX2 (its bug 54412).
#if defined(__x86_64__) && defined(__GNUC__) && !defined(_WIN32)
#include <immintrin.h>
#define WYTHOFF_HAS_AVX2_KERNEL
#endif

namespace wythoff {
namespace {

/// The value sets that one tile touches fit the second-level cache.
constexpr int tileSide = 64;

/// One bit set of values per line, each with the index of its first word that is not full.
struct LineSets {
    LineSets(int count, int wordsEach)
        : stride(wordsEach), words(static_cast<std::size_t>(count) * wordsEach), open(count)
    {
    }

    std::uint64_t* of(int line) { return &words[static_cast<std::size_t>(line) * stride]; }

    int stride;
    std::vector<std::uint64_t> words;
    std::vector<int> open;
};

/// By symmetry, column i below the diagonal continues as row i to its right: they share one set.
struct Tiling {
    std::uint16_t* values;
    int width;
    int height;
    LineSets lines;
    LineSets diagonals;
};

inline void insertValue(std::uint64_t* set, int& open, int word, std::uint64_t bit)
{
    set[word] |= bit;
    while (~set[open] == 0)
        ++open;
}

/// findWord(a, b, c, from) gives the first index from there on where a | b | c is not full.
template <typename FindWord>
inline void fillTile(Tiling& tiling, int left, int bottom, FindWord findWord)
{
    const int right = std::min(left + tileSide, tiling.width);
    const int top = std::min(bottom + tileSide, tiling.height);
    for (int y = bottom; y < top; ++y) {
        std::uint64_t* row = tiling.lines.of(y);
        std::uint16_t* out = tiling.values + static_cast<std::size_t>(y) * tiling.width;
        int& rowOpen = tiling.lines.open[y];
        for (int x = std::max(left, y); x < right; ++x) {
            std::uint64_t* column = tiling.lines.of(x);
            std::uint64_t* diagonal = tiling.diagonals.of(x - y);
            int& columnOpen = tiling.lines.open[x];
            int& diagonalOpen = tiling.diagonals.open[x - y];
            const int word = findWord(row, column, diagonal, std::max({rowOpen, columnOpen, diagonalOpen}));
            const int place = std::countr_one(row[word] | column[word] | diagonal[word]);
            const std::uint64_t bit = std::uint64_t{1} << place;
            out[x] = static_cast<std::uint16_t>(word * 64 + place);
            insertValue(row, rowOpen, word, bit);
            insertValue(column, columnOpen, word, bit);
            insertValue(diagonal, diagonalOpen, word, bit);
        }
    }
}

void fillTileByWords(Tiling& tiling, int left, int bottom)
{
    fillTile(tiling, left, bottom,
             [](const std::uint64_t* a, const std::uint64_t* b, const std::uint64_t* c, int word) {
                 while (~(a[word] | b[word] | c[word]) == 0)
                     ++word;
                 return word;
             });
}

#ifdef WYTHOFF_HAS_AVX2_KERNEL
// NOLINTBEGIN(portability-simd-intrinsics): chosen at run time, beside the portable kernel
__attribute__((target("avx2"))) inline int findWordByVectors(const std::uint64_t* a, const std::uint64_t* b,
                                                             const std::uint64_t* c, int word)
{
    const __m256i full = _mm256_set1_epi64x(-1);
    for (word &= ~3;; word += 4) {
        const __m256i seen =
            _mm256_or_si256(_mm256_or_si256(_mm256_loadu_si256(reinterpret_cast<const __m256i*>(a + word)),
                                            _mm256_loadu_si256(reinterpret_cast<const __m256i*>(b + word))),
                            _mm256_loadu_si256(reinterpret_cast<const __m256i*>(c + word)));
        const int fullWords = _mm256_movemask_pd(_mm256_castsi256_pd(_mm256_cmpeq_epi64(seen, full)));
        if (fullWords != 15)
            return word + std::countr_one(static_cast<unsigned>(fullWords));
    }
}
// NOLINTEND(portability-simd-intrinsics)

__attribute__((target("avx2"), flatten)) void fillTileByVectors(Tiling& tiling, int left, int bottom)
{
    fillTile(tiling, left, bottom, findWordByVectors);
}
#endif

using TileKernel = void (*)(Tiling&, int, int);

TileKernel bestKernel()
{
#ifdef WYTHOFF_HAS_AVX2_KERNEL
    if (__builtin_cpu_supports("avx2"))
        return fillTileByVectors;
#endif
    return fillTileByWords;
}

} // namespace

// Each thread takes a band of tiles and trails the band below it. Tiles that run at once lie two or more
// tile diagonals apart, and so share no row, column or diagonal.
void fillQueenGrundy(std::uint16_t* values, int width, int height, Progress& progress, GrundyKernel choice)
{
    // Whole vectors, and an odd number of cache lines so that the sets do not all compete for the same ones.
    const int words = (((width + height) / 512 + 1) | 1) * 8;
    Tiling tiling{nullptr, width, height, {width, words}, {width, words}};
    tiling.values = values;
    const TileKernel kernel = choice == GrundyKernel::Best ? bestKernel() : fillTileByWords;
    const int bands = (height + tileSide - 1) / tileSide;
    const int tilesAcross = (width + tileSide - 1) / tileSide;
    std::vector<std::atomic<int>> tilesDone(bands);
    std::atomic<int> nextBand = 0;

    const auto work = [&](bool reports) {
        for (int band = nextBand++; band < bands; band = nextBand++) {
            if (reports)
                progress.report(1 - static_cast<double>(bands - band) * (bands - band) / bands / bands);
            for (int tile = band; tile < tilesAcross; ++tile) {
                while (band > 0 && tilesDone[band - 1] <= tile && !progress.isCancelled())
                    std::this_thread::yield();
                if (progress.isCancelled())
                    return;
                kernel(tiling, tile * tileSide, band * tileSide);
                tilesDone[band] = tile + 1;
            }
        }
    };
    runInParallel(std::min(bands / 4, 8), work);
    progress.checkpoint();
}

} // namespace wythoff
