#pragma once

#include "common/jobs/Job.h"
#include "queen/families/VariantOutline.h"

#include <QAbstractItemModel>

namespace wythoff {

/// A position's options as a lazy tree, a page at a time and winning moves first, and the same graph as
/// an outline to draw.
class MoveGraphModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { Target, Verdict, ColumnCount };
    /// A Heat, as an int.
    static constexpr int heatRole = Qt::UserRole;
    static constexpr int pageSize = 100;

    explicit MoveGraphModel(Activity& activity);
    ~MoveGraphModel() override;

    /// For the same rule and root the rows stay, unless the judge can now put the winning moves first.
    void setRoot(const Variant& variant, const Judge& judge, const Position& root);
    /// When false, neither the text nor the order of the rows tells which options are cold, and there is no
    /// outline.
    void setTellsHeat(bool tells);
    /// While no one looks at the tree, it fetches nothing.
    void setPaused(bool paused) { m_isPaused = paused; }
    static const Move& move(const QModelIndex& index);

    /// No value until requestOutline() has been answered for the current root.
    const std::optional<GraphOutline>& outline() const { return m_outline; }
    void requestOutline();

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return ColumnCount; }
    bool hasChildren(const QModelIndex& parent = {}) const override;
    bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    void outlineChanged();

private:
    struct Node;

    Node* nodeAt(const QModelIndex& index) const;
    std::vector<std::unique_ptr<Node>> nextPage(Node& node) const;
    void restart(const Position& root);
    void reassess(Node& node, const QModelIndex& at);
    void forgetOutline();

    Variant m_variant;
    std::optional<Judge> m_judge;
    std::unique_ptr<Node> m_root;
    bool m_tellsHeat = true;
    bool m_fetching = false;
    bool m_isPaused = false;
    std::optional<GraphOutline> m_outline;
    Job m_outlineJob;
};

} // namespace wythoff
