#include "queen/ui/cards/StatusCard.h"

#include "common/text/InputError.h"
#include "queen/text/NumberParser.h"
#include "queen/text/SquareText.h"

#include <QLineEdit>

namespace wythoff {

StatusCard::StatusCard(Workspace& workspace, const Preferences& preferences)
    : m_workspace(workspace), m_headline(makeLabel({}, "headline", false)), m_queen(new QToolButton),
      m_standing(makeLabel()), m_counts(makeLabel({}, "muted")),
      m_piles(new PilesView(workspace, preferences)), m_takeRow(makeTakeRow())
{
    setRole(this, "card");
    setRole(m_queen, "muted");
    m_headline->setObjectName(QStringLiteral("headline"));
    m_queen->setToolTip(tr("Show every digit"));
    m_queen->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    m_queen->setMinimumWidth(40);
    connect(m_queen, &QToolButton::clicked, this, [this] {
        const GameModel& game = m_workspace.game();
        showFullValue(this, fullText(inspected().value_or(game.position().queens[game.activeQueen()])));
    });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 10, 14, 10);
    layout->setSpacing(5);
    layout->addLayout(makeRow({m_headline, nullptr, m_queen}));
    layout->addWidget(m_standing);
    layout->addWidget(m_counts);
    layout->addWidget(m_piles);
    layout->addWidget(m_takeRow);
    layout->addLayout(makeButtons());
    connect(&workspace, &Workspace::changed, this, &StatusCard::refresh);
    refresh();
}

QWidget* StatusCard::makeTakeRow()
{
    auto* amount = new QLineEdit(QStringLiteral("1"));
    amount->setAccessibleName(tr("Amount to take"));
    amount->setMaximumWidth(90);
    const auto button = [&](const QString& text, bool fromX, bool fromY) {
        return makeButton(text, this, [this, amount, fromX, fromY] {
            try {
                const NumberParser parser(windowLimits.formulaDigits);
                const QString typed = plainCharacters(amount->text()).trimmed();
                const bool unequal = fromX && fromY && (typed.contains(u' ') || typed.contains(u','));
                const Square taken =
                    unequal ? parser.position(typed) : Square{parser.number(typed), parser.number(typed)};
                m_piles->take(fromX ? taken.x : BigInt(0), fromY ? taken.y : BigInt(0));
            } catch (const InputError& error) {
                emit m_workspace.said(error.message());
            }
        });
    };
    m_takeBoth = button(tr("from both"), true, true);
    m_takeBoth->setToolTip(tr("For unequal amounts type two numbers, such as 2 1."));
    auto* row = new QWidget;
    //: Followed by a field for the amount, and the buttons "from x", "from y" and "from both".
    row->setLayout(makeRow({makeLabel(tr("Take"), "muted", false), amount, button(tr("from x"), true, false),
                            button(tr("from y"), false, true), m_takeBoth, nullptr}));
    return row;
}

QLayout* StatusCard::makeButtons()
{
    GameModel& game = m_workspace.game();
    Stage& stage = m_workspace.stage();
    m_playAgain = makeButton(tr("Play again"), this, [&game] { game.playAgain(); });
    m_review = makeButton(tr("Review the moves"), this,
                          [&stage] { stage.edit([](Staging& staging) { staging.panel = Panel::Moves; }); });
    m_pause = makeButton({}, this, [&game] { game.setPaused(!game.isComputerWaiting()); });
    m_step = makeButton(tr("Step"), this, [&game] { game.step(); });
    m_confirmPawns = makeButton(tr("Done with pawns"), this, [&game] { game.confirmPawns(); });
    m_putQueen = makeButton({}, this, [this] {
        m_workspace.dropQueen(m_workspace.game().activeQueen(),
                              m_workspace.stage().staging().selection.value());
    });
    m_keepSquare =
        makeButton(tr("Start from here"), this, [this] { m_workspace.setTool(Workspace::Tool::None); });
    setRole(m_playAgain, "primary");
    return makeRow(
        {m_playAgain, m_review, m_confirmPawns, m_putQueen, m_keepSquare, m_pause, m_step, nullptr});
}

std::optional<Square> StatusCard::inspected() const
{
    const Staging& staging = m_workspace.stage().staging();
    return staging.mode == Mode::Explore ? staging.selection : std::nullopt;
}

void StatusCard::refresh()
{
    const GameModel& game = m_workspace.game();
    const Staging& staging = m_workspace.stage().staging();
    const Narration narration = m_workspace.narration();
    const bool placing = m_workspace.tool() == Workspace::Tool::PlaceQueens;
    const bool exploring = staging.mode == Mode::Explore && !placing;
    const bool several = game.position().queens.size() > 1;
    const QString square = shortText(game.position().queens[game.activeQueen()]);

    m_headline->setText(placing ? tr("Place the queen") : exploring ? tr("Explore") : narration.headline());
    m_queen->setText(several ? tr("Queen %1 on %2").arg(QString::number(game.activeQueen() + 1), square)
                             : tr("Queen on %1").arg(square));
    if (inspected())
        m_queen->setText(shortText(*inspected()));
    if (placing)
        m_standing->setText(tr("Click the square where the game is to start. To move first: %1.")
                                .arg(Narration::playerName(game.players(), game.position().mover)));
    else if (exploring)
        m_standing->setText(staging.selection
                                ? narration.describe(*staging.selection)
                                : tr("Click a square to inspect it, and once more to put the queen there."));
    else
        m_standing->setText(narration.standing());
    showText(m_counts, narration.imitationCounts());

    const bool playing = !placing && !exploring;
    const bool steered =
        playing && game.isComputersTurn() &&
        (game.isComputerWaiting() || game.players().isComputer[0] == game.players().isComputer[1]);
    const bool settingPawns = playing && game.position().pawnsDue && !game.isComputersTurn();
    m_takeRow->setVisible(playing && !game.isOver() && !steered && !settingPawns);
    m_takeBoth->setVisible(game.rules().movement != Movement::rook());
    m_piles->setEnabled(playing);
    m_playAgain->setVisible(playing && game.isOver());
    m_review->setVisible(playing && game.isOver());
    m_pause->setVisible(steered);
    m_pause->setText(game.isComputerWaiting() ? tr("Resume") : tr("Pause"));
    m_step->setVisible(steered);
    m_confirmPawns->setVisible(settingPawns);
    m_keepSquare->setVisible(placing);
    m_putQueen->setVisible(exploring);
    m_putQueen->setEnabled(staging.selection.has_value());
    m_putQueen->setText(tr("Put the queen there"));
}

} // namespace wythoff
