#include "gallery/solver/PlaceRace.h"

namespace wythoff::gallery {

decltype(PlaceRace::solved) PlaceRace::solved;

PlaceRace PlaceRace::without(unsigned kind) const
{
    PlaceRace rest = *this;
    rest.m_state -= 1U << shifts[kind + 1];
    return rest;
}

PlaceRace PlaceRace::grazed() const
{
    PlaceRace rest = without(Block);
    rest.m_state += count(Lone) < most(Lone) ? 1U << shifts[Lone + 1] : 0;
    return rest;
}

PlaceRace::Gains PlaceRace::solve() const
{
    constexpr std::array<int, Kinds> points{8, 4, 3, 4, 3, 1};
    constexpr std::array<int, Kinds> moves{2, 1, 1, 1, 1, 0};
    if (m_state <= 1)
        return {};
    Gains sure{{0, UINT8_MAX}, {0, UINT8_MAX}};
    const auto mayLeave = [&sure](const PlaceRace& rest) {
        const Gains after = rest.gains();
        sure.points[1] = std::min(sure.points[1], after.points[0]);
        sure.moves[1] = std::min(sure.moves[1], after.moves[0]);
    };
    for (unsigned kind = 0; kind < Kinds; ++kind) {
        if (count(kind) == 0)
            continue;
        const PlaceRace rest = without(kind);
        sure.points[0] = std::max<std::uint8_t>(sure.points[0], points[kind] + rest.gains().points[1]);
        sure.moves[0] = std::max<std::uint8_t>(sure.moves[0], moves[kind] + rest.gains().moves[1]);
        mayLeave(rest);
        for (const Kind other : {Paired, PairedHalf}) {
            if ((kind == Paired || kind == PairedHalf) && rest.count(other) > 0)
                mayLeave(rest.without(other));
        }
        if (rest.count(Block) > 0 && kind != Block && kind != Option)
            mayLeave(rest.grazed());
    }
    if (count(Block) > 1 && m_state % 2 == 1)
        mayLeave(grazed().grazed());
    solved[m_state].store(std::bit_cast<std::uint32_t>(sure), std::memory_order_relaxed);
    return sure;
}

} // namespace wythoff::gallery
