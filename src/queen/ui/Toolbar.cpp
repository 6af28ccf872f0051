#include "queen/ui/Toolbar.h"

#include "common/widgets/Controls.h"
#include "common/widgets/Labels.h"
#include "common/widgets/Style.h"
#include "queen/families/Catalogue.h"

#include <QAbstractItemView>
#include <QComboBox>

namespace wythoff {

Toolbar::Toolbar(GameModel& model, const GameActions& game, const ViewActions& view,
                 const ClassActions& classroom)
{

    const auto worded = [](QAction* action) { return makeToolButton(action, Qt::ToolButtonTextBesideIcon); };

    auto* modes = new QWidget;
    setRole(modes, "inset");
    QHBoxLayout* segments = makeRow({});
    segments->setContentsMargins(2, 2, 2, 2);
    segments->setSpacing(0);
    for (QAction* mode : game.modes) {
        QToolButton* segment = makeToolButton(mode, Qt::ToolButtonTextOnly);
        setRole(segment, "segment");
        segments->addWidget(segment);
    }
    modes->setLayout(segments);

    auto* layersAction = new QAction(themedIcon("layers"), view.layers->menuAction()->iconText(), this);
    QToolButton* layers = worded(layersAction);
    layers->setMenu(view.layers);
    layers->setPopupMode(QToolButton::InstantPopup);
    QToolButton* present = makeToolButton(classroom.present, Qt::ToolButtonTextOnly);
    setRole(present, "primary");
    const QList<QToolButton*> shrinkable{worded(game.redo),    worded(game.undo),
                                         worded(game.hint),    layers,
                                         worded(game.newGame), worded(view.hideAnswers)};

    QHBoxLayout* row = makeRow({shrinkable[4], shrinkable[1], shrinkable[0], shrinkable[2],
                                makeRulePicker(model, game.showRule), makeToolButton(game.showRule), modes,
                                nullptr, layers, shrinkable[5], present});
    setRow(row, shrinkable);
}

QWidget* Toolbar::makeRulePicker(GameModel& game, QAction* showRule)
{
    auto* picker = new QComboBox;
    picker->setAccessibleName(tr("Rule"));
    picker->setMaxVisibleItems(20);
    picker->setMinimumWidth(110);
    picker->setFocusPolicy(Qt::TabFocus);
    for (const Family& family : catalogue()) {
        picker->addItem(family.title, QLatin1String(family.name));
        picker->setItemData(picker->count() - 1, "<p>" + family.summary.toHtmlEscaped(), Qt::ToolTipRole);
    }

    connect(picker, &QComboBox::activated, this, [&game, showRule](int index) {
        const Family family = catalogue().at(index);
        const Variant chosen = Variant::initial(family);
        if (QLatin1String(family.name) != QLatin1String(game.variant().family().name))
            game.setVariant(
                Variant::parse(chosen.name(), game.rules().misere && chosen.rules().hasPlainTurns()));
        showRule->setChecked(true);
    });
    const auto follow = [picker, &game] {
        picker->setCurrentIndex(picker->findData(QLatin1String(game.variant().family().name)));
    };
    connect(&game, &GameModel::started, this, follow);
    follow();
    return picker;
}

} // namespace wythoff
