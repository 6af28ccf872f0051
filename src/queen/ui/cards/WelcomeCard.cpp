#include "queen/ui/cards/WelcomeCard.h"

#include "common/paint/Shapes.h"
#include "common/widgets/Labels.h"
#include "queen/model/Narration.h"
#include "ui_WelcomeCard.h"

#include <QMenu>

namespace wythoff {
namespace {

/// One square of the board, with a mark on it.
class MarkSample : public QWidget {
public:
    enum class Mark { Dot, Disc, Beams };

    MarkSample(Mark mark, const Preferences& preferences) : m_mark(mark), m_preferences(preferences)
    {
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override { return QSize(1, 1) * (fontMetrics().height() + 4); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme& theme = m_preferences.look().theme;
        const QRectF square = rect();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillRect(square, theme.lightSquare);
        if (m_mark == Mark::Dot) {
            drawDisc(painter, square.center(), width() * 0.26, blend(theme.darkSquare, theme.text, 0.5));
        } else if (m_mark == Mark::Disc) {
            drawDisc(painter, square.center(), width() * 0.6, theme.cold);
        } else {
            painter.setPen(QPen(theme.upperBeam, 2));
            painter.drawLine(QLineF(square.bottomLeft(), {width() * 0.6, 0}));
            painter.setPen(QPen(theme.lowerBeam, 2, Qt::DashLine));
            painter.drawLine(QLineF(square.bottomLeft(), {square.right(), height() * 0.4}));
        }
    }

private:
    Mark m_mark;
    const Preferences& m_preferences;
};

} // namespace

WelcomeCard::WelcomeCard(const GameModel& game, Welcome& welcome, const Preferences& preferences,
                         const QList<QAction*>& lessons, QAction* moreGames)
    : m_form(std::make_unique<Ui::WelcomeCard>())
{
    m_form->setupUi(this);
    setRole(this, "card");
    const auto explain = [&](MarkSample::Mark mark, const QString& meaning) {
        m_form->legend->addRow(new MarkSample(mark, preferences), makeLabel(meaning));
    };
    explain(MarkSample::Mark::Dot, tr("The queen can move here."));
    explain(MarkSample::Mark::Disc, tr("A cold square: whoever must move from it loses."));
    explain(MarkSample::Mark::Beams, tr("The beams: lines that the cold squares follow."));

    auto* menu = new QMenu(this);
    menu->addActions(lessons);
    connect(m_form->learn, &QPushButton::clicked, this,
            [this, menu] { menu->popup(m_form->learn->mapToGlobal(m_form->learn->rect().bottomLeft())); });
    connect(m_form->moreGames, &QPushButton::clicked, moreGames, &QAction::trigger);
    connect(m_form->explore, &QPushButton::clicked, &welcome, &Welcome::explore);
    connect(m_form->play, &QPushButton::clicked, &welcome, &Welcome::play);
    game.onChange(GameModel::Started, this, [this, &game] { showRules(game.variant()); });
    showRules(game.variant());
}

WelcomeCard::~WelcomeCard() = default;

void WelcomeCard::showRules(const Variant& variant)
{
    m_form->heading->setText(variant.family().title);
    m_form->rules->setText(variant == Variant()
                               ? tr("Two players take turns to move the queen any distance left, down, or "
                                    "diagonally toward the corner. Whoever moves her onto the star wins.")
                               : rulesText(variant));
}

} // namespace wythoff
