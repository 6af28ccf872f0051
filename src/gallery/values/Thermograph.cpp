#include "gallery/values/Thermograph.h"

#include <algorithm>
#include <map>
#include <set>

namespace wythoff::gallery {
namespace {

class Thermographs {
public:
    explicit Thermographs(ValueTable& table) : m_table(table) {}

    const Thermograph& of(Value value)
    {
        if (const auto known = m_known.find(value); known != m_known.end())
            return known->second;
        if (m_table.isNumber(value)) {
            const Dyadic number = m_table.stop(value, Side::Left);
            return m_known[value] = {{{0, {number, number}}}, Dyadic(-1, number.exponent())};
        }
        Graphs options;
        for (const Side side : {Side::Left, Side::Right}) {
            for (const Value option : m_table.options(value, side))
                options.at(indexOf(side)).push_back(&of(option));
        }
        const std::set<Dyadic> taxes = bendsOf(options);
        m_table.budget().spend(static_cast<int>(taxes.size() * (options[0].size() + options[1].size())));
        Thermograph graph = upToMeeting(options, taxes);
        m_table.budget().hold(100 + 2 * sizeof(Thermograph::Corner) * graph.corners.size());
        return m_known[value] = std::move(graph);
    }

private:
    using Graphs = std::array<std::vector<const Thermograph*>, 2>;

    /// Each side's best option, less the tax, even where the two have crossed.
    static Thermograph::Corner taxed(const Graphs& options, Dyadic tax)
    {
        Dyadic left = options[0].front()->stop(Side::Right, tax);
        Dyadic right = options[1].front()->stop(Side::Left, tax);
        for (const Thermograph* option : options[0])
            left = std::max(left, option->stop(Side::Right, tax));
        for (const Thermograph* option : options[1])
            right = std::min(right, option->stop(Side::Left, tax));
        return {tax, {left - tax, right + tax}};
    }

    // Between the options' corners a wall bends at most once: it slopes inwards, and then stands upright.
    static std::set<Dyadic> bendsOf(const Graphs& options)
    {
        std::set<Dyadic> corners;
        for (const std::vector<const Thermograph*>& graphs : options) {
            for (const Thermograph* option : graphs) {
                for (const Thermograph::Corner& corner : option->corners)
                    corners.insert(corner.tax);
            }
        }
        std::set<Dyadic> taxes = corners;
        Thermograph::Corner low = taxed(options, 0);
        for (const Dyadic tax : corners) {
            const Thermograph::Corner high = taxed(options, tax);
            taxes.insert(
                {low.tax + (low.stops[0] - high.stops[0]), low.tax + (high.stops[1] - low.stops[1])});
            low = high;
        }
        return taxes;
    }

    static Thermograph upToMeeting(const Graphs& options, const std::set<Dyadic>& taxes)
    {
        const auto gap = [](const Thermograph::Corner& corner) { return corner.stops[0] - corner.stops[1]; };
        Thermograph graph;
        bool bothSlope = true; // As they do past the last bend.
        for (const Dyadic tax : taxes) {
            const Thermograph::Corner corner = taxed(options, tax);
            if (gap(corner) < 0) {
                const Thermograph::Corner& below = graph.corners.back();
                bothSlope = below.stops[0] != corner.stops[0] && below.stops[1] != corner.stops[1];
                break;
            }
            append(graph, corner);
            if (gap(corner) == 0)
                break;
        }
        const Thermograph::Corner last = graph.corners.back();
        graph.temperature = last.tax + (bothSlope ? gap(last).half() : gap(last));
        if (gap(last) != 0)
            append(graph, taxed(options, graph.temperature));
        return graph;
    }

    /// In place of the last corner, if neither wall bends there.
    static void append(Thermograph& graph, const Thermograph::Corner& corner)
    {
        std::vector<Thermograph::Corner>& corners = graph.corners;
        const auto isStraight = [&](int side) {
            const Dyadic middle = corners.back().stops.at(side);
            return (corners[corners.size() - 2].stops.at(side) == middle) ==
                   (middle == corner.stops.at(side));
        };
        if (corners.size() >= 2 && isStraight(0) && isStraight(1))
            corners.pop_back();
        corners.push_back(corner);
    }

    ValueTable& m_table;
    std::map<Value, Thermograph> m_known;
};

} // namespace

Thermograph Thermograph::of(ValueTable& table, Value value)
{
    return Thermographs(table).of(value);
}

Dyadic Thermograph::stop(Side side, Dyadic tax) const
{
    const auto above =
        std::find_if(corners.begin(), corners.end(), [&](const Corner& corner) { return tax < corner.tax; });
    const Corner& below = *std::prev(above);
    const Dyadic stop = below.stops.at(indexOf(side));
    if (above == corners.end() || above->stops.at(indexOf(side)) == stop)
        return stop;
    return side == Side::Left ? stop - (tax - below.tax) : stop + (tax - below.tax);
}

} // namespace wythoff::gallery
