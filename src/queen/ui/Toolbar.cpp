#include "queen/ui/Toolbar.h"

#include "common/widgets/Controls.h"
#include "common/widgets/Labels.h"
#include "common/widgets/Style.h"

namespace wythoff {

Toolbar::Toolbar(QWidget* rulePicker, const GameActions& game, const ViewActions& view,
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

    QHBoxLayout* row =
        makeRow({shrinkable[4], shrinkable[1], shrinkable[0], shrinkable[2], rulePicker,
                 makeToolButton(game.showRule), modes, nullptr, layers, shrinkable[5], present});
    setRow(row, shrinkable);
}

} // namespace wythoff
