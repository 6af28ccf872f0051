#include "queen/ui/actions/ViewActions.h"

#include "common/text/Languages.h"
#include "common/widgets/ZoomGestures.h"
#include "queen/ui/SidePane.h"
#include "queen/ui/dialogs/GoToDialog.h"

namespace wythoff {
namespace {

constexpr std::array textPercents{100, 125, 150, 200};

} // namespace

ViewActions::ViewActions(Workspace& workspace, Preferences& preferences, BoardView& board, QWidget* window,
                         QMenu* menu)
    : QObject(window), zoomIn(makeAction(
                           window, tr("Zoom &in"), {Qt::Key_Plus, Qt::Key_Equal, QKeySequence::ZoomIn},
                           [&board] { board.zoomBy(zoomStep); }, "zoom-in")),
      zoomOut(makeAction(
          window, tr("Zoom &out"), {Qt::Key_Minus, QKeySequence::ZoomOut},
          [&board] { board.zoomBy(1 / zoomStep); }, "zoom-out")),
      fit(makeAction(
          window, tr("&Fit the game"), {Qt::Key_Home},
          [&board, &workspace] {
              board.fitGame();
              emit workspace.stage().fitted();
          },
          "fit")),
      goTo(makeAction(
          window, tr("&Go to square…"), {QKeySequence("Ctrl+G")},
          [this] { openOnce(new GoToDialog(m_workspace, GoToDialog::ToSquare, m_window)); }, "go-to")),
      hideAnswers(makeAction(
          window, tr("&Hide answers"), {Qt::Key_H},
          [this] { m_workspace.stage().setAnswersHidden(hideAnswers->isChecked()); }, "hide")),
      m_workspace(workspace), m_preferences(preferences), m_window(window)
{
    Stage& stage = workspace.stage();
    hideAnswers->setCheckable(true);
    m_goToPair = makeAction(window, tr("Go to cold &pair…"), {QKeySequence("Ctrl+Shift+G")},
                            [this] { openOnce(new GoToDialog(m_workspace, GoToDialog::ToPair, m_window)); });
    m_reveal =
        makeAction(window, tr("&Reveal the next layer"), {Qt::Key_R}, [&stage] { stage.revealNext(); });
    menu->addActions({zoomIn, zoomOut, fit, goTo, m_goToPair});
    menu->addSeparator();
    menu->addActions({hideAnswers, m_reveal});
    addLayers(menu);
    m_panels = addChoices(menu->addMenu(tr("Pa&nel")), SidePane::panelNames(), [&stage](int index) {
        stage.edit([index](Staging& staging) { staging.panel = static_cast<Panel>(index + 1); });
    });
    for (int index = 0; index < m_panels.size(); ++index)
        m_panels[index]->setShortcut(QKeySequence("Alt+" + QString::number(index + 1)));
    window->addActions(m_panels);
    menu->addSeparator();
    addSettings(menu);

    connect(&workspace, &Workspace::changed, this, &ViewActions::refresh);
    connect(&preferences, &Preferences::changed, this, &ViewActions::refresh);
    refresh();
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
                [this, layer = name.first](bool on) { m_workspace.stage().setLayer(layer, on); });
        m_layers.emplace_back(name.first, action);
    }
    m_layers.last().second->setShortcut(Qt::Key_G);
    m_window->addAction(m_layers.last().second);
}

void ViewActions::addSettings(QMenu* menu)
{
    m_themes = addChoices(
        menu->addMenu(tr("&Theme")), {tr("As the system"), tr("Light"), tr("Dark"), tr("High contrast")},
        [this](int index) { m_preferences.setThemeChoice(static_cast<Preferences::ThemeChoice>(index)); });
    QStringList sizes;
    for (const int percent : textPercents)
        sizes << QStringLiteral("%1%").arg(percent);
    m_textSizes = addChoices(menu->addMenu(tr("Text &size")), sizes,
                             [this](int index) { m_preferences.setTextPercent(textPercents.at(index)); });

    QStringList names{tr("As the system")};
    QStringList codes{QString()};
    for (const Language& language : languages()) {
        names << language.name;
        codes << language.code;
    }
    const QList<QAction*> choices =
        addChoices(menu->addMenu(tr("Lang&uage")), names,
                   [this, codes](int index) { m_preferences.setLanguage(codes[index]); });
    choices[std::max<qsizetype>(0, codes.indexOf(m_preferences.language()))]->setChecked(true);

    m_animation = makeAction(m_window, tr("&Animate moves"), {},
                             [this] { m_preferences.setAnimates(m_animation->isChecked()); });
    m_animation->setCheckable(true);
    menu->addActions({m_animation, makeAction(m_window, tr("Reset settings and layout"), {},
                                              [this] { m_preferences.reset(); })});
}

void ViewActions::refresh()
{
    const Stage& stage = m_workspace.stage();
    hideAnswers->setChecked(stage.staging().hideAnswers);
    m_reveal->setEnabled(!stage.draws(Layer::ColdSquares) || !stage.draws(Layer::Verdicts) ||
                         !stage.draws(Layer::Beams));
    m_goToPair->setEnabled(stage.tells(Layer::ColdSquares));
    const bool discovering = stage.staging().mode == Mode::Discover && !m_workspace.practice().isActive();
    for (const auto& layer : m_layers) {
        layer.second->setChecked(stage.draws(layer.first));
        const bool showsGame = layer.first == Layer::Queens || layer.first == Layer::LegalMoves;
        layer.second->setEnabled(layer.first == Layer::Grundy ? m_workspace.game().rules().hasGrundyValues()
                                                              : !(discovering && showsGame));
    }
    if (stage.staging().panel != Panel::None)
        m_panels[static_cast<int>(stage.staging().panel) - 1]->setChecked(true);
    m_themes[static_cast<int>(m_preferences.themeChoice())]->setChecked(true);
    for (std::size_t index = 0; index < textPercents.size(); ++index)
        m_textSizes[static_cast<qsizetype>(index)]->setChecked(textPercents[index] ==
                                                               m_preferences.textPercent());
    m_animation->setChecked(m_preferences.animates());
}

} // namespace wythoff
