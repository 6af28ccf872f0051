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
    setObjectName(QStringLiteral("toolbar"));
    setAttribute(Qt::WA_StyledBackground);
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
    m_shrinkable = {worded(game.redo),    worded(game.undo),       worded(game.hint), layers,
                    worded(game.newGame), worded(view.hideAnswers)};

    QHBoxLayout* row = makeRow({m_shrinkable[4], m_shrinkable[1], m_shrinkable[0], m_shrinkable[2],
                                makeRulePicker(model, game.showRule), makeToolButton(game.showRule), modes,
                                nullptr, layers, m_shrinkable[5], present});
    row->setContentsMargins(8, 3, 12, 7);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    setLayout(row);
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

bool Toolbar::event(QEvent* event)
{
    const bool handled = QWidget::event(event);
    // The height stands for the size of the text.
    if (event->type() == QEvent::Resize && std::exchange(m_fittedTo, size()) != size())
        fit();
    return handled;
}

void Toolbar::fit()
{
    for (QToolButton* button : m_shrinkable)
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    for (QToolButton* button : m_shrinkable) {
        layout()->invalidate();
        if (layout()->sizeHint().width() > width())
            button->setToolButtonStyle(Qt::ToolButtonIconOnly);
    }
}

} // namespace wythoff
