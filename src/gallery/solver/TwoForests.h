#pragma once

#include <array>
#include <optional>
#include <vector>

namespace wythoff::gallery {

/// Keeps as many links as fit into two forests: the union of a graph's matroid with itself.
class TwoForests {
public:
    using Ends = std::array<int, 2>;

    explicit TwoForests(int vertices);

    /// The link gets the next number. Returns the circuit that it closes, itself included, or nothing if it
    /// fits.
    std::vector<int> insert(const Ends& link);
    /// The same without the link itself, and with no change.
    std::optional<std::vector<int>> circuitOf(const Ends& link) const;
    /// 0 or 1; −1 for a link that did not fit.
    int forestOf(int link) const { return m_forestOf[link]; }

private:
    struct Node {
        int root = -1;
        int depth = 0;
        int parent = -1;
        int linkUp = -1;
    };

    /// A search for a chain of links that can each take the place of the next.
    struct Exchange {
        std::vector<int> reached;
        /// For each link that was reached, the link that would take its place.
        std::vector<int> replacedBy;
        /// The forest that has room for the last link of the chain; −1 if there is no chain.
        int freeForest = -1;
        int last = -1;
    };

    Exchange search(const Ends& link) const;
    void hang(int forest);

    std::vector<Ends> m_links;
    std::vector<int> m_forestOf;
    std::array<std::vector<Node>, 2> m_nodes;
};

} // namespace wythoff::gallery
