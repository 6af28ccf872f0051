#include "gallery/solver/DomineeringSearch.h"

#include "gallery/search/FastBits.h"
#include "gallery/solver/BitRules.h"

namespace wythoff::gallery {

template <typename Squares>
DomineeringSearch<Squares>::DomineeringSearch(const Bounds& bounds, Budget& budget)
    : m_budget(budget), m_corner(bounds.corner)
{
    const auto [rows, columns] = bounds.size;
    m_views[0].width = rows;
    m_views[1].width = columns;
    m_imagesOfSquare.fill(std::vector<Images>(static_cast<std::size_t>(rows) * columns));
    const auto bit = [](int index) { return Squares(1) << index; };
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const int turned = column * rows + row;
            const int spot = row * columns + column;
            const int mirrored = row * columns + columns - 1 - column;
            const int last = rows * columns - 1;
            m_imagesOfSquare[0][turned] = m_imagesOfSquare[1][spot] = {
                bit(turned), bit(spot), bit(mirrored), bit(last - spot), bit(last - mirrored)};
            m_views[0].beforeLastColumn = m_views[0].beforeLastColumn | (row + 1 < rows ? bit(turned) : 0);
            m_views[1].beforeLastColumn =
                m_views[1].beforeLastColumn | (column + 1 < columns ? bit(spot) : 0);
        }
    }
}

template <typename Squares>
auto DomineeringSearch<Squares>::imagesOf(const Cells& free) const -> Images
{
    Images board{};
    for (const Cell& cell : free) {
        const Images& square = m_imagesOfSquare[1].at((cell.row - m_corner.row) * m_views[1].width +
                                                      cell.column - m_corner.column);
        std::transform(board.begin(), board.end(), square.begin(), board.begin(), std::bit_or());
    }
    return board;
}

template <typename Squares>
auto DomineeringSearch<Squares>::after(Images board, int mover, unsigned first) const -> Images
{
    for (std::size_t image = 0; image < board.size(); ++image)
        board[image] =
            board[image] ^ m_imagesOfSquare[mover][first][image] ^ m_imagesOfSquare[mover][first + 1][image];
    return board;
}

template <typename Squares>
PackedMasks<sizeof(Squares) / 8> DomineeringSearch<Squares>::keyOf(const Images& board) const
{
    Squares least = ~Squares(0);
    for (const Squares& free : std::span(board).subspan(1)) {
        const Squares firsts = m_views[1].firsts(free);
        least = std::min(least, free & (firsts | firsts << 1U | m_views[1].across(free)));
    }
    return std::bit_cast<std::array<std::uint64_t, sizeof(Squares) / 8>>(least);
}

template <typename Squares>
bool DomineeringSearch<Squares>::isKnownLoss(const Images& board, int mover) const
{
    if (const auto known = m_known[mover].find(keyOf(board)); known != m_known[mover].end())
        return !known->second;
    return Prospects(board[1 - mover], m_views[1 - mover]).lead(false, {board[mover], m_views[mover]}) > 0;
}

template <typename Squares>
bool DomineeringSearch<Squares>::remember(const Images& board, int mover, bool wins)
{
    m_budget.hold(m_known[mover].bytesPerEntry);
    m_known[mover].emplace(keyOf(board), wins);
    return wins;
}

template <typename Squares>
bool DomineeringSearch<Squares>::winsAtOnce(const Images& board, int mover, Moves& moves) const
{
    const DominoView<Squares>& view = m_views[mover];
    const Squares& free = board[mover];
    const auto without = [&](unsigned first, int side) {
        return board[side] ^ m_imagesOfSquare[mover][first][side] ^ m_imagesOfSquare[mover][first + 1][side];
    };
    std::array<Prospects, 128> own;
    int count = 0;
    for (Squares firsts = withoutOutdone(
             view.firsts(free), free & ~view.across(free),
             [](const Squares& squares) { return squares << 1U; },
             [](const Squares& squares) { return squares >> 1U; });
         firsts != Squares(0); firsts = withoutFirst(firsts)) {
        moves.ranked[count] = static_cast<int>(firstOf(firsts));
        own[count] = Prospects(without(firstOf(firsts), mover), view);
        if (own[count++].leadBySquares(false) > 0)
            return true;
    }
    for (int index = 0; index < count; ++index) {
        const int first = moves.ranked[index];
        const Prospects other(without(first, 1 - mover), m_views[1 - mover]);
        const int ownLead = own[index].lead(false, other);
        const int otherLead = other.lead(true, own[index]);
        if (ownLead > 0)
            return true;
        if (otherLead <= 0)
            moves.ranked[moves.count++] =
                (other.strength() + otherLead - own[index].strength() - ownLead) * 128 + first;
    }
    return false;
}

template <typename Squares>
bool DomineeringSearch<Squares>::search(const Images& board, int mover)
{
    if (const auto known = m_known[mover].find(keyOf(board)); known != m_known[mover].end())
        return known->second;
    Moves moves;
    const bool wins = withFastBits([&] { return winsAtOnce(board, mover, moves); });
    m_budget.spend(static_cast<int>(sizeof(Squares) / 8) * (moves.count + 8));
    if (wins)
        return true;
    const std::span ranked(moves.ranked.data(), moves.count);
    std::sort(ranked.begin(), ranked.end());
    const auto isRefuted = [&](int move) {
        const auto known = m_known[1 - mover].find(keyOf(after(board, mover, move & 127)));
        return known != m_known[1 - mover].end() && !known->second;
    };
    return remember(board, mover,
                    std::any_of(ranked.begin(), ranked.end(), isRefuted) ||
                        std::any_of(ranked.begin(), ranked.end(), [&](int move) {
                            return !search(after(board, mover, move & 127), 1 - mover);
                        }));
}

// Each cut is a straight line that only this side's dominoes could cross. The most even come first, each with
// its smaller part first.
template <typename Squares>
auto DomineeringSearch<Squares>::cutsAgainst(const Images& board, int side) const
    -> std::vector<std::array<Images, 2>>
{
    constexpr int leastWorthCutting = 40;
    const int count = countOf(board[0]);
    std::vector<std::array<Images, 2>> cuts;
    std::array<Images, 2> parts{Images{}, board};
    const std::vector<Images>& squares = m_imagesOfSquare[1 - side];
    for (std::size_t index = 0; index < squares.size() && count >= leastWorthCutting; ++index) {
        for (std::size_t image = 0; image < board.size(); ++image) {
            parts[0][image] = parts[0][image] | (board[image] & squares[index][image]);
            parts[1][image] = parts[1][image] & ~squares[index][image];
        }
        const int first = countOf(parts[0][0]);
        if ((index + 1) % m_views[1 - side].width == 0 && 4 * std::min(first, count - first) >= count)
            cuts.push_back(2 * first <= count ? parts : std::array{parts[1], parts[0]});
    }
    std::stable_sort(cuts.begin(), cuts.end(), [](const auto& one, const auto& other) {
        return countOf(one[0][0]) > countOf(other[0][0]);
    });
    return cuts;
}

// A player who wins both parts without crossing the cut, by answering in the part just played, wins the
// whole.
template <typename Squares>
bool DomineeringSearch<Squares>::decide(const Images& board, int mover)
{
    const int other = 1 - mover;
    if (isKnownLoss(board, mover))
        return false;
    if (const auto known = m_known[mover].find(keyOf(board)); known != m_known[mover].end())
        return known->second;
    if (Moves moves; winsAtOnce(board, mover, moves))
        return true;
    for (const auto& [smaller, larger] : cutsAgainst(board, other)) {
        if (!decide(smaller, mover) && !decide(larger, mover))
            return remember(board, mover, false);
    }
    for (const auto& [smaller, larger] : cutsAgainst(board, mover)) {
        const bool beginsInSmaller = decide(smaller, mover) && !decide(larger, other);
        if (!beginsInSmaller && (decide(smaller, other) || !decide(larger, mover)))
            continue;
        const Images& part = beginsInSmaller ? smaller : larger;
        for (Squares firsts = m_views[mover].firsts(part[mover]); firsts != Squares(0);
             firsts = withoutFirst(firsts)) {
            if (isKnownLoss(after(part, mover, firstOf(firsts)), other))
                remember(after(board, mover, firstOf(firsts)), other, false);
        }
        return remember(board, mover, true);
    }
    return search(board, mover);
}

template <typename Squares>
bool DomineeringSearch<Squares>::wins(const Cells& free, Side mover)
{
    const Images board = imagesOf(free);
    // A board that looks the same to both is searched only once.
    const bool isAlike = m_views[0].width == m_views[1].width && board[0] == board[1];
    return decide(board, isAlike ? 0 : indexOf(mover));
}

template <typename Squares>
bool DomineeringSearch<Squares>::isKnownLoss(const Cells& free, Side mover) const
{
    if (isKnownLoss(imagesOf(free), indexOf(mover)))
        return true;
    if (m_views[0].width != m_views[1].width)
        return false;
    Cells turned;
    for (const Cell& cell : free)
        turned.push_back(m_corner + Cell{cell.column - m_corner.column, cell.row - m_corner.row});
    return isKnownLoss(imagesOf(turned), indexOf(opposite(mover)));
}

template class DomineeringSearch<std::uint64_t>;
template class DomineeringSearch<WideBits>;

} // namespace wythoff::gallery
