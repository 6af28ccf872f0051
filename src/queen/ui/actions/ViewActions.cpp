#include "queen/ui/actions/ViewActions.h"

#include "common/widgets/Actions.h"
#include "common/widgets/Dialogs.h"
#include "common/widgets/input/ZoomGestures.h"
#include "queen/ui/dialogs/GoToDialog.h"
#include "queen/ui/panels/PanelNames.h"

namespace wythoff {
ViewActions::ViewActions(DisplayModel& display, const SnapshotModel& snapshots, SolveScheduler& scheduler,
                         BoardView& board, const Shell& shell, QAction* hide, QWidget* page, QMenu* menu)
    : QObject(page), zoomIn(makeAction(
                         page, tr("Zoom &in"), {Qt::Key_Plus, Qt::Key_Equal, QKeySequence::ZoomIn},
                         [&board] { board.zoomBy(zoomStep); }, "zoom-in")),
      zoomOut(makeAction(
          page, tr("Zoom &out"), {Qt::Key_Minus, QKeySequence::ZoomOut},
          [&board] { board.zoomBy(1 / zoomStep); }, "zoom-out")),
      fit(makeAction(
          page, tr("&Fit the game"), {Qt::Key_Home}, [&display] { display.fit(); }, "fit")),
      goTo(makeAction(
          page, tr("&Go to square…"), {QKeySequence("Ctrl+G")}, [this] { askWhereToGo(false); }, "go-to")),
      hideAnswers(hide), m_display(display), m_snapshots(snapshots), m_scheduler(scheduler), m_page(page)
{
    m_goToPair = makeAction(page, tr("Go to cold &pair…"), {QKeySequence("Ctrl+Shift+G")},
                            [this] { askWhereToGo(true); });
    m_reveal =
        makeAction(page, tr("&Reveal the next layer"), {Qt::Key_R}, [&display] { display.revealNext(); });
    menu->addActions({zoomIn, zoomOut, fit, goTo, m_goToPair});
    menu->addSeparator();
    menu->addActions({hideAnswers, m_reveal});
    addLayers(menu);
    addDisplays(menu->addMenu(tr("Sho&w")));
    m_panels = addChoices(menu->addMenu(tr("Pa&nel")), panelTitles(),
                          [&display](int index) { display.setPanel(static_cast<Panel>(index + 1)); });
    for (int index = 0; index < m_panels.size(); ++index)
        m_panels[index]->setShortcut(QKeySequence("Alt+" + QString::number(index + 1)));
    page->addActions(m_panels);
    menu->addSeparator();
    menu->addActions(shell.settingsActions());

    snapshots.onChange(SnapshotModel::AnswersChanged, this, &ViewActions::refresh);
    display.onChange(DisplayModel::ModeChanged | DisplayModel::PanelChanged, this, &ViewActions::refresh);
    refresh();
}

void ViewActions::askWhereToGo(bool toPair)
{
    openOnce(new GoToDialog(m_display, m_snapshots, m_scheduler,
                            toPair ? GoToDialog::ToPair : GoToDialog::ToSquare, m_page));
}

void ViewActions::addDisplays(QMenu* menu)
{
    m_displays = addChoices(menu,
                            {tr("The board"), tr("The board and the piles"), tr("The piles alone"),
                             tr("The panel alone"), tr("The lesson’s caption alone")},
                            [this](int index) { m_display.setSubject(static_cast<ShownPart>(index)); });
    showPiles = makeAction(
        m_page, tr("Switch between board and piles"), {Qt::Key_V},
        [this] {
            const ShownPart now = m_display.state().subject;
            m_display.setSubject(now == ShownPart::Board           ? ShownPart::BoardAndPiles
                                 : now == ShownPart::BoardAndPiles ? ShownPart::Piles
                                                                   : ShownPart::Board);
        },
        "piles");
    menu->addSeparator();
    menu->addAction(showPiles);
}

void ViewActions::setHasCaption(bool hasCaption)
{
    m_displays.last()->setEnabled(hasCaption);
}

void ViewActions::addLayers(QMenu* menu)
{
    layers = menu->addMenu(tr("&Layers"));
    const QList<std::pair<Layer, QString>> names{{Layer::Squares, tr("Chessboard")},
                                                 {Layer::Coordinates, tr("Coordinates")},
                                                 {Layer::Queens, tr("Queen")},
                                                 {Layer::LegalMoves, tr("Legal moves")},
                                                 {Layer::ColdSquares, tr("Cold squares")},
                                                 {Layer::Verdicts, tr("Winning moves and verdicts")},
                                                 {Layer::Beams, tr("Beams")},
                                                 {Layer::GoldenLines, tr("Wythoff’s beams, for reference")},
                                                 {Layer::Grundy, tr("Grundy values")}};
    for (const auto& name : names) {
        if (name.first == Layer::ColdSquares)
            layers->addSeparator();
        QAction* action = layers->addAction(name.second);
        action->setCheckable(true);
        connect(action, &QAction::triggered, this,
                [this, layer = name.first](bool on) { m_display.setLayer(layer, on); });
        m_layers.emplace_back(name.first, action);
    }
    m_layers.last().second->setShortcut(Qt::Key_G);
    m_page->addAction(m_layers.last().second);
}

void ViewActions::refresh()
{
    m_displays[static_cast<int>(m_display.state().subject)]->setChecked(true);
    m_reveal->setEnabled(!m_display.draws(Layer::ColdSquares) || !m_display.draws(Layer::Verdicts) ||
                         !m_display.draws(Layer::Beams));
    m_goToPair->setEnabled(m_snapshots.current().hasColdSquares);
    const bool discovering = m_display.state().mode == Mode::Discover;
    for (const auto& layer : m_layers) {
        layer.second->setChecked(m_display.draws(layer.first));
        const bool showsGame = layer.first == Layer::Queens || layer.first == Layer::LegalMoves;
        layer.second->setEnabled(layer.first == Layer::Grundy
                                     ? m_snapshots.current().variant.rules().hasGrundyValues()
                                     : !(discovering && showsGame));
    }
    if (m_display.state().panel != Panel::None)
        m_panels[static_cast<int>(m_display.state().panel) - 1]->setChecked(true);
}

} // namespace wythoff
