#include "queen/ui/Toolbar.h"

#include "common/widgets/Actions.h"
#include "common/widgets/Controls.h"
#include "common/widgets/Labels.h"

namespace wythoff {

Toolbar::Toolbar(QWidget* rulePicker, const GameActions& game, const ViewActions& view, QAction* present)
{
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

    QToolButton* redo = makeShrinkable(game.redo);
    QToolButton* undo = makeShrinkable(game.undo);
    QToolButton* hint = makeShrinkable(game.hint);
    QToolButton* layers = makeShrinkable(makeAction(
        this, view.layers->title(), {}, [] {}, "layers"));
    layers->setMenu(view.layers);
    layers->setPopupMode(QToolButton::InstantPopup);
    QToolButton* newGame = makeShrinkable(game.newGame);
    QToolButton* hideAnswers = makeShrinkable(view.hideAnswers);
    setRow(makeRow({newGame, undo, redo, hint, rulePicker, makeToolButton(game.showRule), modes, nullptr,
                    layers, hideAnswers}),
           present);
}

} // namespace wythoff
