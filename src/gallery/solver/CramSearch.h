#pragma once

#include "common/math/Budget.h"
#include "gallery/search/FastBits.h"
#include "gallery/search/MaskMap.h"
#include "gallery/solver/BitBoard.h"
#include "gallery/solver/WideBits.h"

#include <span>
#include <vector>

namespace wythoff::gallery {

/// Grundy values of Cram, by the method of Lemoine and Viennot, "Nimbers are inevitable" (2012). It asks
/// whether a region is worth 0, then 1, and so on. One option of that value answers no, so most options are
/// never solved.
///
/// `Shapes` is FramedShapes or ListedShapes. A region has fewer than 64 squares.
template <typename Shapes>
class CramSearch {
public:
    CramSearch(Shapes shapes, Budget& budget) : m_shapes(std::move(shapes)), m_budget(budget) {}

    /// Both throw PastLimit.
    int valueOf(Bits free)
    {
        const Question question = questionOf(free, 0);
        return question.value ^ valueOfRegion(question.region);
    }

    bool isWorth(Bits free, int value) { return search(questionOf(free, value)); }

    /// Without a search.
    std::optional<int> knownValueOf(Bits region) const
    {
        const Candidates left = candidatesOf(m_shapes.representative(region));
        return std::has_single_bit(left) ? std::optional(std::countr_zero(left)) : std::nullopt;
    }

    /// What a search for the value of the position before has settled. That has found one option for each
    /// lower value.
    bool isKnownToBeWorth(Bits free, int value) { return answerTo(questionOf(free, value)) == true; }

private:
    /// Is that region worth that value?
    struct Question {
        Bits region;
        int value;
        /// A guess at the work of answering.
        int cost = 0;
    };

    /// Bit n is set while the value may be n. Fewer than 64 squares allow at most 31 moves, and so no higher
    /// value.
    using Candidates = std::uint32_t;

    /// Each region but the largest is solved, and its value moved to the other side.
    Question questionOf(Bits free, int value)
    {
        Bits largest = 0;
        for (free &= m_shapes.beside(free); free != 0;) {
            Bits region =
                flooded(lowest(free), free, [this](Bits squares) { return m_shapes.beside(squares); });
            free ^= region;
            if (largest == 0 || countOf(region) > countOf(largest))
                std::swap(region, largest);
            value ^= region == 0 ? 0 : valueOfRegion(m_shapes.representative(region));
        }
        return {largest == 0 ? 0 : m_shapes.representative(largest), value};
    }

    WYTHOFF_NOT_INLINED int valueOfRegion(Bits region)
    {
        Candidates left = candidatesOf(region);
        for (; !std::has_single_bit(left); left = candidatesOf(region))
            search({region, std::countr_zero(left)});
        return std::countr_zero(left);
    }

    Candidates candidatesOf(Bits region) const
    {
        if (region == 0)
            return 1;
        const auto known = m_known.find(std::array{region});
        return known != m_known.end() ? known->second : ~Candidates{0};
    }

    std::optional<bool> answerTo(const Question& question) const
    {
        const Candidates left = candidatesOf(question.region);
        const Candidates asked = question.value < 32 ? Candidates{1} << question.value : 0;
        return (left & asked) == 0 || left == asked ? std::optional(left == asked) : std::nullopt;
    }

    /// Adds the options that may be worth the value in question, and returns the values of those that are
    /// solved.
    Candidates listOpenOptions(const Question& question)
    {
        const auto first = std::ssize(m_open);
        for (Bits rest = question.region; rest != 0; rest &= rest - 1) {
            for (Bits others = m_shapes.beside(lowest(rest)) & rest; others != 0; others &= others - 1) {
                const Question option =
                    questionOf(question.region ^ lowest(rest) ^ lowest(others), question.value);
                m_open.push_back(option);
            }
        }
        m_budget.spend(static_cast<int>(std::ssize(m_open) - first));

        // In a loop of their own, the lookups wait for memory together.
        Candidates ofOptions = 0;
        auto end = first;
        for (Question option : std::span(m_open).subspan(first)) {
            const Candidates left = candidatesOf(option.region);
            if (std::has_single_bit(left)) {
                ofOptions |= Candidates{1} << (std::countr_zero(left) ^ option.value ^ question.value);
            } else if ((left >> option.value & 1U) != 0) {
                option.cost = m_shapes.costOf(option.region) +
                              3 * countOf(left & ((Candidates{1} << option.value) - 1));
                m_open[end++] = option;
            }
        }
        m_open.resize(end);
        return ofOptions;
    }

    bool search(const Question& question)
    {
        if (const std::optional<bool> answer = answerTo(question))
            return *answer;
        const auto first = std::ssize(m_open);
        const Candidates ofOptions = withFastBits([&] { return listOpenOptions(question); });
        const auto end = std::ssize(m_open);
        const Candidates asked = Candidates{1} << question.value;
        bool isIt = (ofOptions & asked) == 0;
        for (auto next = first; isIt && next < end; ++next) {
            std::iter_swap(m_open.begin() + next,
                           std::min_element(m_open.begin() + next, m_open.begin() + end,
                                            [](const Question& one, const Question& other) {
                                                return one.cost < other.cost;
                                            }));
            isIt = !search(Question(m_open[next]));
        }
        m_open.resize(first);
        for (int lower = 0; isIt && lower < question.value; ++lower)
            isIt = (ofOptions >> lower & 1U) != 0 || !search({question.region, lower});
        narrow(question.region, isIt ? asked : ~(asked | ofOptions));
        return isIt;
    }

    void narrow(Bits region, Candidates left)
    {
        const auto [entry, isNew] = m_known.try_emplace(std::array{region}, left);
        entry.value() &= left;
        if (isNew)
            m_budget.hold(decltype(m_known)::bytesPerEntry);
    }

    Shapes m_shapes;
    Budget& m_budget;
    DenseMap<1, Candidates> m_known;
    /// A stack, which the searches under way share.
    std::vector<Question> m_open;
};

} // namespace wythoff::gallery
