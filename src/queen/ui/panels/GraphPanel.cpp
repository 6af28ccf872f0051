#include "queen/ui/panels/GraphPanel.h"

#include "common/widgets/Actions.h"
#include "common/widgets/input/KeyClaims.h"
#include "queen/text/MoveText.h"
#include "ui_GraphPanel.h"

#include <QHeaderView>
#include <QScrollBar>

namespace wythoff {

GraphPanel::GraphPanel(MoveGraphModel& model, DisplayModel& display, const SnapshotModel& snapshots,
                       const Preferences& preferences)
    : m_model(model), m_display(display), m_snapshots(snapshots), m_preferences(preferences),
      m_form(std::make_unique<Ui::GraphPanel>()), m_view(new GraphView(model, display, preferences))
{
    m_form->setupUi(this);
    m_model.setPaused(true);
    m_form->tree->setModel(&m_model);
    m_form->tree->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_form->tree->header()->setResizeContentsPrecision(0);
    m_form->tree->header()->setStretchLastSection(false);

    claimScrollKeys(m_form->tree);
    // QTreeView answers this key by expanding everything below, which never ends here.
    makeAction(m_form->tree, {}, {QKeySequence(Qt::Key_Asterisk)}, [this] {
        m_form->tree->expand(m_form->tree->currentIndex());
    })->setShortcutContext(Qt::WidgetShortcut);
    m_form->splitter->addWidget(m_view);
    m_form->splitter->setStretchFactor(1, 1);
    m_form->splitter->setSizes({165, 335});

    connect(m_form->pictureStyle, &QComboBox::activated, this,
            [this](int index) { m_view->setPictureStyle(static_cast<GraphPicture::Style>(index)); });
    const auto select = [this](const QModelIndex& index) {
        if (index.isValid() && m_form->tree->hasFocus())
            m_display.select(MoveGraphModel::move(index).to);
    };
    connect(m_form->tree->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [select](const QItemSelection& added) {
                if (!added.isEmpty())
                    select(added.first().topLeft());
            });
    connect(m_form->tree, &QTreeView::clicked, this, select);
    connect(m_form->tree->verticalScrollBar(), &QScrollBar::valueChanged, this, &GraphPanel::fetchWhatShows);
    display.onChange(DisplayModel::SelectionChanged, this, &GraphPanel::showSelection);
    connect(&model, &MoveGraphModel::outlineChanged, this, &GraphPanel::invalidate, Qt::QueuedConnection);
    snapshots.onChange(SnapshotModel::PositionChanged | SnapshotModel::AnswersChanged, this,
                       &GraphPanel::invalidate);
    connect(&preferences, &Preferences::changed, this, &GraphPanel::invalidate);
}

GraphPanel::~GraphPanel() = default;

void GraphPanel::showEvent(QShowEvent* event)
{
    m_model.setPaused(false);
    if (m_model.rowCount() == 0)
        m_model.fetchMore({});
    LazyPanel::showEvent(event);
}

void GraphPanel::hideEvent(QHideEvent* /*event*/)
{
    m_model.setPaused(true);
}

// The view fetches for the last branch only.
void GraphPanel::fetchWhatShows()
{
    const int bottom = m_form->tree->viewport()->height();
    for (QModelIndex index = m_form->tree->indexAt({1, 1});
         index.isValid() && m_form->tree->visualRect(index).top() < bottom;
         index = m_form->tree->indexBelow(index)) {
        if (index.row() + 1 == m_model.rowCount(index.parent()) && m_model.canFetchMore(index.parent())) {
            m_model.fetchMore(index.parent());
            return;
        }
    }
}

void GraphPanel::showSelection()
{
    const std::optional<Square>& selection = m_display.state().selection;
    if (m_form->tree->currentIndex().isValid() &&
        MoveGraphModel::move(m_form->tree->currentIndex()).to == selection)
        return;
    m_form->tree->clearSelection();
    for (int row = 0; row < m_model.rowCount(); ++row) {
        if (const QModelIndex index = m_model.index(row, 0); MoveGraphModel::move(index).to == selection)
            m_form->tree->setCurrentIndex(index);
    }
}

void GraphPanel::clear()
{
    m_form->summary->clear();
    m_view->setAccessibleDescription({});
}

void GraphPanel::refresh()
{
    const std::optional<GraphOutline>& outline = m_model.outline();
    m_form->tree->setVisible(!m_preferences.isPresenting());
    m_form->pictureStyle->setVisible(outline && !outline->nodes.empty() && !m_preferences.isPresenting());
    m_view->update();
    if (!outline) {
        m_form->summary->setText(tr("The moves from %1.").arg(queensText(m_snapshots.position())));
        m_view->setAccessibleDescription(m_snapshots.current().judge
                                             ? tr("Exploring the graph…")
                                             : tr("The picture would give the answers away."));
        return;
    }
    m_form->summary->setText(GraphPicture::summary(*outline));
    QStringList line;
    for (const GraphOutline::Tier& tier : outline->tiers)
        line << queensText(tier.nodes.front().position) + u' ' + heatText(tier.nodes.front().heat);
    m_view->setAccessibleDescription(tr("The best line: %1.").arg(line.join(", ")) + u' ' +
                                     m_form->summary->text());
}

} // namespace wythoff
