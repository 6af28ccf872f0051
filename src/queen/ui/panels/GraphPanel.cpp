#include "queen/ui/panels/GraphPanel.h"

#include "queen/text/MoveText.h"

#include <QComboBox>
#include <QHeaderView>
#include <QScrollBar>
#include <QSplitter>
#include <QTreeView>

namespace wythoff {

GraphPanel::GraphPanel(Workspace& workspace, const Preferences& preferences)
    : m_workspace(workspace), m_preferences(preferences), m_model(workspace.game().moveGraph()),
      m_tree(new QTreeView), m_view(new GraphView(workspace, preferences)), m_summary(makeLabel()),
      m_style(new QComboBox)
{
    m_tree->setAccessibleName(tr("Tree of moves"));
    m_tree->setModel(&m_model);
    m_tree->setUniformRowHeights(true);
    m_tree->setIndentation(13);
    m_tree->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_tree->header()->setResizeContentsPrecision(0);
    m_tree->header()->setStretchLastSection(false);
    m_tree->setHeaderHidden(true);
    claimScrollKeys(m_tree);
    // QTreeView answers this key by expanding everything below, which never ends here.
    makeAction(m_tree, {}, {QKeySequence(Qt::Key_Asterisk)}, [this] {
        m_tree->expand(m_tree->currentIndex());
    })->setShortcutContext(Qt::WidgetShortcut);
    m_style->setAccessibleName(tr("Layout of the picture"));
    m_style->addItems({tr("Automatic"), tr("Every move"), tr("Strategy")});

    auto* splitter = new QSplitter;
    splitter->addWidget(m_tree);
    splitter->addWidget(m_view);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({165, 335});
    QHBoxLayout* top = makeRow({m_summary, m_style});
    top->setStretch(0, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(splitter, 1);

    connect(m_style, &QComboBox::activated, this,
            [this](int index) { m_view->setPictureStyle(static_cast<GraphPicture::Style>(index)); });
    const auto select = [this](const QModelIndex& index) {
        if (index.isValid() && m_tree->hasFocus())
            m_workspace.stage().select(MoveGraphModel::move(index).to);
    };
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentChanged, this, select);
    connect(m_tree, &QTreeView::clicked, this, select);
    connect(m_tree->verticalScrollBar(), &QScrollBar::valueChanged, this, &GraphPanel::fetchWhatShows);
    connect(&workspace.stage(), &Stage::selectionChanged, this, &GraphPanel::showSelection);
    connect(&m_model, &MoveGraphModel::outlineChanged, this, &GraphPanel::invalidate, Qt::QueuedConnection);
    connect(&workspace, &Workspace::changed, this, &GraphPanel::invalidate);
    connect(&preferences, &Preferences::changed, this, &GraphPanel::invalidate);
}

// The view fetches for the last branch only.
void GraphPanel::fetchWhatShows()
{
    const int bottom = m_tree->viewport()->height();
    for (QModelIndex index = m_tree->indexAt({1, 1});
         index.isValid() && m_tree->visualRect(index).top() < bottom; index = m_tree->indexBelow(index)) {
        if (index.row() + 1 == m_model.rowCount(index.parent()) && m_model.canFetchMore(index.parent())) {
            m_model.fetchMore(index.parent());
            return;
        }
    }
}

void GraphPanel::showSelection()
{
    const std::optional<Square>& selection = m_workspace.stage().staging().selection;
    if (m_tree->currentIndex().isValid() && MoveGraphModel::move(m_tree->currentIndex()).to == selection)
        return;
    m_tree->clearSelection();
    for (int row = 0; row < m_model.rowCount(); ++row) {
        if (const QModelIndex index = m_model.index(row, 0); MoveGraphModel::move(index).to == selection)
            m_tree->setCurrentIndex(index);
    }
}

void GraphPanel::clear()
{
    m_summary->clear();
    m_view->setAccessibleDescription({});
}

void GraphPanel::refresh()
{
    if (m_model.rowCount() == 0)
        m_model.fetchMore({});
    const bool tells = m_workspace.stage().tells(Layer::Verdicts);
    if (tells)
        m_model.requestOutline();
    const std::optional<GraphOutline>& outline = m_model.outline();
    m_tree->setVisible(!m_preferences.isPresenting());
    m_style->setVisible(tells && outline && !outline->nodes.empty() && !m_preferences.isPresenting());
    m_view->update();
    if (!tells || !outline) {
        m_summary->setText(tr("The moves from %1.").arg(queensText(m_workspace.game().position())));
        m_view->setAccessibleDescription(tells ? tr("Exploring the graph…")
                                               : tr("The picture would give the answers away."));
        return;
    }
    m_summary->setText(GraphPicture::summary(*outline));
    QStringList line;
    for (const GraphOutline::Tier& tier : outline->tiers)
        line << queensText(tier.nodes.front().position) + u' ' + heatText(tier.nodes.front().heat);
    m_view->setAccessibleDescription(tr("The best line: %1.").arg(line.join(", ")) + u' ' +
                                     m_summary->text());
}

} // namespace wythoff
