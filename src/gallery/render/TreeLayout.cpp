#include "gallery/render/TreeLayout.h"

#include "common/paint/Look.h"
#include "gallery/boards/ValueText.h"

#include <QFontMetricsF>

namespace wythoff::gallery {
namespace {

TreeLayout::Node nodeOf(const Tree& tree, int level)
{
    constexpr double measuredAt = 40;
    const QString label =
        level > 1 && tree.text.size() > 6 ? QString() : ValueText::shown(tree.text, level == 0 ? 30 : 14);
    const double height = label.isEmpty() ? 0.5 : TreeLayout::textSize(level) * (level > 1 ? 1.5 : 1.9);
    const double width =
        std::max(height, QFontMetricsF(Look::fontOfSize(measuredAt, true)).horizontalAdvance(label) /
                                 measuredAt * TreeLayout::textSize(level) +
                             0.5 * height);
    return {{-width / 2, -height / 2, width, height}, label, level};
}

} // namespace

TreeLayout TreeLayout::of(const Tree& tree, int deepest, int level)
{
    const bool hasMoves = !tree.options[0].empty() || !tree.options[1].empty();
    TreeLayout layout{{nodeOf(tree, level)}, {}};
    layout.nodes[0].isCut = tree.isCut || (hasMoves && level == deepest);
    layout.bounds = layout.nodes[0].box.adjusted(-0.2, 0, 0.2, layout.nodes[0].isCut ? 1.1 : 0);
    if (level == deepest)
        return layout;
    for (const Side side : {Side::Left, Side::Right}) {
        std::vector<TreeLayout> below;
        double total = 0;
        for (const Tree& option : tree.options.at(indexOf(side))) {
            below.push_back(of(option, deepest, level + 1));
            total += below.back().bounds.width();
        }
        const double gap = level == 0 ? 0.7 : 0.1;
        double left = side == Side::Left ? -total - gap : gap;
        for (const TreeLayout& branch : below) {
            const QPointF shift(left - branch.bounds.left(),
                                std::array{4.6, 3.0, 2.3}.at(std::min(level, 2)));
            const int first = static_cast<int>(layout.nodes.size());
            for (Node node : branch.nodes) {
                node.box.translate(shift);
                node.side = node.parent < 0 ? side : node.side;
                node.parent = node.parent < 0 ? 0 : node.parent + first;
                layout.nodes.push_back(node);
            }
            layout.bounds |= branch.bounds.translated(shift);
            left += branch.bounds.width();
        }
    }
    return layout;
}

} // namespace wythoff::gallery
