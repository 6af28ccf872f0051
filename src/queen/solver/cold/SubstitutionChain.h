#pragma once

#include "common/math/Progress.h"
#include "common/math/Slope.h"
#include "queen/solver/cold/Chain.h"
#include "queen/solver/cold/NumberList.h"

namespace wythoff {

/// The pairs of NIM(a, b), each in O(log n) steps.
///
/// The letters eₙ = xₙ₊₁ − xₙ − b spell 0 σ(0) σ²(0) …, where σ(e) is some zeros and then one last
/// letter. A search skips whole blocks σʲ(0) and descends into the block that holds its goal. It never
/// skips a last letter's block, so the sizes of the blocks σʲ(0) are the only table needed.
class SubstitutionChain final : public Chain {
public:
    /// Answers for numbers up to `bound`.
    SubstitutionChain(int a, int b, const BigInt& bound, Progress& progress);

    static Slope slope(int a, int b);

    std::vector<BigInt> terms(const BigInt& first, int count, int stride) const override;
    BigInt smallerBelow(const BigInt& value) const override;
    BigInt largerBelow(const BigInt& value) const override;
    int lookupsPerFrame(const BigInt& size) const override;

private:
    struct Image {
        int zeros;
        int last;
    };
    /// A level at which a descent had a choice: the letter, and which letter of its image was entered.
    struct Turn {
        std::uint8_t letter;
        std::uint8_t child;
        int level;
    };
    /// The last pair whose measure does not pass a goal.
    struct Place {
        BigInt n = 0;
        /// Only in a search by number, as the others ask only for n.
        BigInt x = 0;
        /// The j of the block σʲ(0) that holds the pair.
        int depth = 0;
        std::vector<Turn> path;
        int letter = 0;
    };
    enum class Measure { Number, Smaller, Larger };

    /// Of σʲ(0): how many pairs it spans, and how far x grows across it.
    NumberList::View lengthOf(std::size_t level) const { return m_sizes.view(2 * level); }
    NumberList::View widthOf(std::size_t level) const { return m_sizes.view(2 * level + 1); }
    Place locate(BigInt goal, Measure measure) const;
    /// From the place's letter, `levels` down. chooseChild(level, zeros) picks a letter of each image.
    template <typename Choose>
    void descend(Place& place, int levels, Choose chooseChild) const;
    void advance(Place& place) const;

    int m_b;
    std::vector<Image> m_images;
    /// lengthOf() and widthOf() by turns, because a descent reads them together and mostly waits for memory.
    NumberList m_sizes;
    /// The x at which the block σʲ(0) begins.
    NumberList m_starts;
};

} // namespace wythoff
