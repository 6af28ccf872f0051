#include "queen/model/tables/MoveGraphModel.h"

#include "queen/solver/analysis/MoveSupply.h"
#include "queen/text/MoveText.h"
#include "queen/text/SquareText.h"

#include <QScopedValueRollback>
#include <algorithm>

namespace wythoff {

struct MoveGraphModel::Node {
    Position position;
    Move move = {};
    Node* parent = nullptr;
    int row = 0;
    std::optional<Heat> heat = {};
    /// The options that have no row yet. Null before the first page.
    std::unique_ptr<MoveSupply> pending = {};
    std::vector<std::unique_ptr<Node>> children = {};
};

MoveGraphModel::MoveGraphModel(Activity& activity) : m_outlineJob(activity) {}

MoveGraphModel::~MoveGraphModel() = default;

void MoveGraphModel::setRoot(const Variant& variant, const Judge& judge, const Position& root)
{
    const bool sameRoot = m_root && variant == m_variant && root == m_root->position;
    // What covers a position covers all that follow from it, so then a larger solution adds nothing.
    const bool wasKnown = sameRoot && m_judge->heat(root) != Heat::Unknown;
    m_variant = variant;
    m_judge = judge;
    if (wasKnown)
        return;
    if (!sameRoot || (m_tellsHeat && judge.heat(root) != Heat::Unknown) || !m_root->pending)
        restart(root);
    else
        reassess(*m_root, {});
    forgetOutline();
}

void MoveGraphModel::setTellsHeat(bool tells)
{
    if (std::exchange(m_tellsHeat, tells) == tells || !m_root)
        return;
    restart(Position(m_root->position));
    forgetOutline();
}

void MoveGraphModel::forgetOutline()
{
    m_outlineJob.discard();
    m_outline.reset();
    emit outlineChanged();
}

void MoveGraphModel::reassess(Node& node, const QModelIndex& at)
{
    node.heat.reset();
    if (node.children.empty())
        return;
    for (const std::unique_ptr<Node>& child : node.children)
        reassess(*child, index(child->row, 0, at));
    emit dataChanged(index(0, Verdict, at), index(rowCount(at) - 1, Verdict, at));
}

void MoveGraphModel::restart(const Position& root)
{
    const QScopedValueRollback guard(m_fetching, true);
    beginResetModel();
    m_root = std::make_unique<Node>(Node{root});
    endResetModel();
}

void MoveGraphModel::requestOutline()
{
    if (m_outline || m_outlineJob.isRunning() || !m_root || !m_tellsHeat)
        return;
    m_outlineJob.start(
        tr("Exploring the move graph"),
        [variant = m_variant, judge = *m_judge, root = m_root->position](Progress& progress) {
            return outlineVariant(variant, judge, root, progress);
        },
        [this](GraphOutline outline) {
            m_outline = std::move(outline);
            emit outlineChanged();
        });
}

MoveGraphModel::Node* MoveGraphModel::nodeAt(const QModelIndex& index) const
{
    if (index.column() > 0)
        return nullptr;
    return index.isValid() ? static_cast<Node*>(index.internalPointer()) : m_root.get();
}

const Move& MoveGraphModel::move(const QModelIndex& index)
{
    return static_cast<const Node*>(index.internalPointer())->move;
}

QModelIndex MoveGraphModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, nodeAt(parent)->children[row].get())
                                         : QModelIndex();
}

QModelIndex MoveGraphModel::parent(const QModelIndex& child) const
{
    Node* parent = child.isValid() ? static_cast<Node*>(child.internalPointer())->parent : nullptr;
    return parent == nullptr || parent == m_root.get() ? QModelIndex() : createIndex(parent->row, 0, parent);
}

int MoveGraphModel::rowCount(const QModelIndex& parent) const
{
    const Node* node = nodeAt(parent);
    return node != nullptr ? static_cast<int>(node->children.size()) : 0;
}

bool MoveGraphModel::hasChildren(const QModelIndex& parent) const
{
    const Node* node = nodeAt(parent);
    return node != nullptr && !m_variant.rules().isOver(node->position);
}

bool MoveGraphModel::canFetchMore(const QModelIndex& parent) const
{
    const Node* node = nodeAt(parent);
    if (node == nullptr || m_fetching || m_isPaused)
        return false;
    const auto isAtHand = [this](const Square& queen) {
        return m_variant.rules().movement.hasOptionsAtHand(queen);
    };
    const std::vector<Square>& queens = node->position.queens;
    return node->pending ? !node->pending->isEmpty()
                         : std::all_of(queens.begin(), queens.end(), isAtHand) && hasChildren(parent);
}

std::vector<std::unique_ptr<MoveGraphModel::Node>> MoveGraphModel::nextPage(Node& node) const
{
    const Rules& rules = m_variant.rules();
    if (!node.pending)
        node.pending = std::make_unique<MoveSupply>(rules, node.position,
                                                    m_tellsHeat ? m_judge->wins(node.position) : Wins());
    std::vector<std::unique_ptr<Node>> page;
    while (std::ssize(page) < pageSize && !node.pending->isEmpty()) {
        const Move move = node.pending->next();
        const int row = static_cast<int>(node.children.size() + page.size());
        page.push_back(std::make_unique<Node>(Node{rules.after(node.position, move), move, &node, row}));
    }
    return page;
}

void MoveGraphModel::fetchMore(const QModelIndex& parent)
{
    if (!canFetchMore(parent))
        return;
    const QScopedValueRollback guard(m_fetching, true); // Views ask for more while they are being told.
    Node& node = *nodeAt(parent);
    std::vector<std::unique_ptr<Node>> page = nextPage(node);
    beginInsertRows(parent, page.front()->row, page.back()->row);
    std::move(page.begin(), page.end(), std::back_inserter(node.children));
    endInsertRows();
}

QVariant MoveGraphModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != heatRole))
        return {};
    Node& node = *static_cast<Node*>(index.internalPointer());
    if (role == Qt::DisplayRole && index.column() == Target)
        return node.position.queens.size() > 1 ? moveText(node.parent->position, node.move)
                                               : shortText(node.move.to);
    if (!m_tellsHeat)
        return {};
    if (!node.heat)
        node.heat = m_judge->heat(node.position);
    return role == heatRole ? QVariant(static_cast<int>(*node.heat)) : heatText(*node.heat);
}

QVariant MoveGraphModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return section == Target ? tr("Move to") : tr("Verdict");
}

} // namespace wythoff
