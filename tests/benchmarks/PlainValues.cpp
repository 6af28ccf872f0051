#include "PlainValues.h"

#include "gallery/solver/BitBoard.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <unordered_map>
#include <vector>

namespace {

using Ids = std::vector<int>;

struct ListHash {
    template <typename List>
    std::size_t operator()(const List& list) const
    {
        std::uint64_t hash = 0;
        for (const auto item : list)
            hash = (hash ^ hash >> 31U) * 0x9e3779b97f4a7c15U + static_cast<std::uint64_t>(item);
        return static_cast<std::size_t>(hash);
    }
};

/// Canonical forms by the textbook. Its stops are small dyadic fractions, which a double holds exactly.
class PlainForms {
public:
    PlainForms() { intern({}, {}); }

    bool isAtMost(int g, int h)
    {
        const Form& one = m_forms[g];
        const Form& other = m_forms[h];
        if (g == h || one.leftStop < other.rightStop)
            return true;
        if (one.leftStop > other.leftStop || one.rightStop > other.rightStop)
            return false;
        if (const auto known = m_comparisons.find(key(g, h)); known != m_comparisons.end())
            return known->second;
        const bool answer =
            std::none_of(one.left.begin(), one.left.end(), [&](int option) { return isAtMost(h, option); }) &&
            std::none_of(other.right.begin(), other.right.end(),
                         [&](int option) { return isAtMost(option, g); });
        return m_comparisons[key(g, h)] = answer;
    }

    int make(Ids left, Ids right)
    {
        do {
            dropDominated(left, true);
            dropDominated(right, false);
        } while (bypass(left, right, true) || bypass(left, right, false));
        return intern(left, right);
    }

    int add(int first, int second)
    {
        if (first == 0 || second == 0)
            return first + second;
        const std::uint64_t pair = key(std::min(first, second), std::max(first, second));
        if (const auto known = m_sums.find(pair); known != m_sums.end())
            return known->second;
        Ids left;
        Ids right;
        for (const auto& [moved, still] : {std::pair(first, second), std::pair(second, first)}) {
            if (m_forms[moved].isNumber && !m_forms[still].isNumber)
                continue;
            for (const int option : Ids(m_forms[moved].left))
                left.push_back(add(option, still));
            for (const int option : Ids(m_forms[moved].right))
                right.push_back(add(option, still));
        }
        const int sum = make(left, right);
        return m_sums[pair] = sum;
    }

    double leftStop(int form) const { return m_forms[form].leftStop; }

private:
    struct Form {
        Ids left;
        Ids right;
        bool isNumber = true;
        double leftStop = -HUGE_VAL;
        double rightStop = HUGE_VAL;
    };

    static std::uint64_t key(int first, int second)
    {
        return static_cast<std::uint64_t>(first) << 32U | static_cast<std::uint64_t>(second);
    }

    void dropDominated(Ids& options, bool isLeft)
    {
        std::sort(options.begin(), options.end());
        options.erase(std::unique(options.begin(), options.end()), options.end());
        Ids kept;
        for (const int option : options) {
            const auto isWorse = [&](int g, int h) { return isLeft ? isAtMost(g, h) : isAtMost(h, g); };
            if (std::none_of(kept.begin(), kept.end(), [&](int other) { return isWorse(option, other); })) {
                std::erase_if(kept, [&](int other) { return isWorse(other, option); });
                kept.push_back(option);
            }
        }
        options = kept;
    }

    /// Whether form ≤ {left | right}; or, if not `isBelow`, form ≥ it.
    bool compare(int form, const Ids& left, const Ids& right, bool isBelow)
    {
        const Ids& own = isBelow ? m_forms[form].left : m_forms[form].right;
        const Ids& others = isBelow ? right : left;
        return std::none_of(
                   others.begin(), others.end(),
                   [&](int option) { return isBelow ? isAtMost(option, form) : isAtMost(form, option); }) &&
               std::none_of(own.begin(), own.end(),
                            [&](int option) { return compare(option, left, right, !isBelow); });
    }

    bool bypass(Ids& left, Ids& right, bool isLeft)
    {
        Ids& options = isLeft ? left : right;
        Ids bypassed;
        for (const int option : options) {
            const Ids& replies = isLeft ? m_forms[option].right : m_forms[option].left;
            const auto reply = std::find_if(replies.begin(), replies.end(),
                                            [&](int each) { return compare(each, left, right, isLeft); });
            if (reply == replies.end()) {
                bypassed.push_back(option);
            } else {
                const Ids& instead = isLeft ? m_forms[*reply].left : m_forms[*reply].right;
                bypassed.insert(bypassed.end(), instead.begin(), instead.end());
            }
        }
        options.swap(bypassed);
        return options != bypassed;
    }

    int intern(const Ids& left, const Ids& right)
    {
        Ids both = left;
        both.push_back(-1);
        both.insert(both.end(), right.begin(), right.end());
        const auto [entry, isNew] = m_ids.try_emplace(both, static_cast<int>(m_forms.size()));
        if (!isNew)
            return entry->second;
        Form form{left, right};
        for (const int option : left)
            form.leftStop = std::max(form.leftStop, m_forms[option].rightStop);
        for (const int option : right)
            form.rightStop = std::min(form.rightStop, m_forms[option].leftStop);
        form.isNumber = form.leftStop < form.rightStop;
        if (form.isNumber)
            form.leftStop = form.rightStop = left.empty() && right.empty() ? 0
                                             : right.empty()               ? form.leftStop + 1
                                             : left.empty()                ? form.rightStop - 1
                                                            : (form.leftStop + form.rightStop) / 2;
        m_forms.push_back(form);
        return entry->second;
    }

    std::vector<Form> m_forms;
    std::unordered_map<Ids, int, ListHash> m_ids;
    std::unordered_map<std::uint64_t, bool> m_comparisons;
    std::unordered_map<std::uint64_t, int> m_sums;
};

/// Domineering has the free squares in the first, and Clobber a side's stones in each. A row is a byte.
using Layers = std::array<std::uint64_t, 2>;
constexpr std::uint64_t plainColumn = 0x0101010101010101U;

std::uint64_t plainNeighbours(std::uint64_t squares)
{
    return (squares << 1U & ~plainColumn) | (squares & ~plainColumn) >> 1U | squares << 8U | squares >> 8U;
}

std::vector<Layers> plainOptions(const Layers& layers, bool isClobber, bool isLeft)
{
    std::vector<Layers> options;
    for (std::uint64_t rest = layers.at(isClobber && !isLeft ? 1 : 0); rest != 0; rest &= rest - 1) {
        const std::uint64_t from = rest & (~rest + 1);
        std::uint64_t targets = isClobber ? plainNeighbours(from) & layers.at(isLeft ? 1 : 0)
                                          : (isLeft ? from << 8U : from << 1U & ~plainColumn) & layers[0];
        for (; targets != 0; targets &= targets - 1) {
            const std::uint64_t to = targets & (~targets + 1);
            options.push_back(!isClobber ? Layers{layers[0] ^ from ^ to, 0}
                              : isLeft   ? Layers{layers[0] ^ from ^ to, layers[1] ^ to}
                                         : Layers{layers[0] ^ to, layers[1] ^ from ^ to});
        }
    }
    return options;
}

class PlainRegions {
public:
    explicit PlainRegions(bool isClobber) : m_isClobber(isClobber) {}

    PlainAnswer solve(const Layers& layers)
    {
        PlainAnswer answer{m_forms.leftStop(valueOf(layers))};
        for (const Layers& option : plainOptions(layers, m_isClobber, true))
            answer.winningMoves += m_forms.isAtMost(0, valueOf(option)) ? 1 : 0;
        for (const Layers& option : plainOptions(layers, m_isClobber, false))
            answer.winningMoves += m_forms.isAtMost(valueOf(option), 0) ? 1 : 0;
        return answer;
    }

private:
    int valueOf(const Layers& layers)
    {
        int sum = 0;
        for (std::uint64_t rest = layers[0] | layers[1]; rest != 0;) {
            std::uint64_t region = rest & (~rest + 1);
            while ((plainNeighbours(region) & rest & ~region) != 0)
                region |= plainNeighbours(region) & rest;
            rest ^= region;
            sum = m_forms.add(sum, regionValue(wythoff::gallery::Frame().leastFlip(
                                       Layers{layers[0] & region, layers[1] & region})));
        }
        return sum;
    }

    int regionValue(const Layers& region)
    {
        if (const auto known = m_known.find(region); known != m_known.end())
            return known->second;
        std::array<Ids, 2> options;
        for (const int side : {0, 1}) {
            for (const Layers& option : plainOptions(region, m_isClobber, side == 0))
                options.at(side).push_back(valueOf(option));
        }
        const int value = m_forms.make(options[0], options[1]);
        return m_known[region] = value;
    }

    bool m_isClobber;
    PlainForms m_forms;
    std::unordered_map<Layers, int, ListHash> m_known;
};

std::uint64_t plainRectangle(int rows, int columns)
{
    return (plainColumn >> (64 - 8 * rows)) * ((1U << columns) - 1);
}

} // namespace

PlainAnswer plainDomineering(int rows, int columns)
{
    return PlainRegions(false).solve({plainRectangle(rows, columns), 0});
}

PlainAnswer plainClobber(int rows, int columns)
{
    constexpr std::uint64_t chequer = 0xaa55aa55aa55aa55U;
    return PlainRegions(true).solve(
        {plainRectangle(rows, columns) & chequer, plainRectangle(rows, columns) & ~chequer});
}
