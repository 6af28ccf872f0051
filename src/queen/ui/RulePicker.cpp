#include "queen/ui/RulePicker.h"

#include "queen/families/Catalogue.h"
#include "queen/io/GameJson.h"
#include "queen/ui/RuleDelegate.h"

#include <QListView>
#include <QScreen>
#include <QStandardItemModel>

namespace wythoff {

RulePicker::RulePicker(GameModel& game, const EarlierGames& earlier, const SnapshotModel& snapshots,
                       const Preferences& preferences)
    : m_game(game), m_earlier(earlier)
{
    setAccessibleName(tr("Rule"));
    setObjectName(QStringLiteral("rulePicker")); // Its list drops down, and does not cover it like a menu.
    setMinimumWidth(110);
    setFocusPolicy(Qt::TabFocus);
    auto* list = new QListView;
    setView(list);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new RuleDelegate(snapshots, preferences, this));
    using enum Family::Group;
    addShelf(StartHere, tr("Start here"));
    addShelf(YourOwn, tr("Make your own"));
    addShelf(MoreMoves, tr("More moves than the queen"));
    addShelf(FewerMoves, tr("Fewer moves, or another goal"));
    addShelf(Pawns, tr("Your opponent has a say"));
    addShelf(Research, tr("Research"));

    connect(this, &QComboBox::activated, this, &RulePicker::pick);
    const auto follow = [this] { setCurrentIndex(findData(currentKey())); };
    game.onChange(GameModel::Started, this, follow);
    follow();
}

void RulePicker::addShelf(Family::Group group, const QString& heading)
{
    addItem(heading);
    qobject_cast<QStandardItemModel*>(model())->item(count() - 1)->setFlags(Qt::NoItemFlags);
    const auto add = [this](const char* name, const QString& title, const QString& summary) {
        addItem(title, QLatin1String(name));
        setItemData(count() - 1, summary, Qt::AccessibleDescriptionRole);
    };
    for (const Family& family : catalogue()) {
        if (family.group == group)
            add(family.name, family.title, family.summary);
    }
    for (const NamedFormula& named : namedFormulas()) {
        if (named.group == group)
            add(named.name, named.title, named.summary);
    }
}

QString RulePicker::currentKey() const
{
    const std::optional<NamedFormula> named = m_game.variant().namedFormula();
    return QLatin1String(named ? named->name : m_game.variant().family().name);
}

void RulePicker::pick(int index)
{
    const QString key = itemData(index).toString();
    if (key != currentKey())
        emit picking();
    if (key != currentKey()) {
        // A rule of one's own is offered as it was last typed.
        const std::optional<EarlierGame> typed = m_earlier.latest(firstPage + (u'/' + key));
        const Variant chosen = typed ? readVariant(JsonField(typed->work)["game"]) : firstVariantNamed(key);
        m_game.setVariant(
            Variant::parse(chosen.name(), m_game.rules().misere && chosen.rules().hasPlainTurns()));
    }
    emit picked();
}

void RulePicker::showPopup()
{
    const QSize row = view()->sizeHintForIndex(model()->index(1, 0));
    view()->setMinimumWidth(std::min(row.width(), screen()->availableSize().width() - 20));
    setMaxVisibleItems(std::max(4, window()->height() / row.height()));
    view()->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    QComboBox::showPopup();
}

} // namespace wythoff
