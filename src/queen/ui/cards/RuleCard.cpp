#include "queen/ui/cards/RuleCard.h"

#include "common/text/InputError.h"
#include "common/widgets/Controls.h"
#include "common/widgets/Labels.h"
#include "queen/families/Catalogue.h"
#include "queen/text/SquareText.h"
#include "ui_RuleCard.h"

#include <QLineEdit>

namespace wythoff {
namespace {

const QString misereSuffix = QStringLiteral(" --misere");

} // namespace

RuleCard::RuleCard(GameModel& game, Stage& stage, const RuleComparison& comparison,
                   const Preferences& preferences, QAction* closeAction)
    : m_game(game), m_stage(stage), m_comparison(comparison), m_form(std::make_unique<Ui::RuleCard>()),
      m_diagram(new DiagramView(preferences))
{
    m_form->setupUi(this);
    setRole(this, "card");
    m_form->diagramSlot->addWidget(m_diagram, 0, Qt::AlignTop);
    m_form->error->hide();
    setUpToolButton(m_form->closeButton, closeAction);
    addParameters();
    fillComparedRules();

    connect(m_diagram, &DiagramView::edited, this, [this](const Arguments& arguments) {
        tryVariant([&] { return Variant(m_game.variant().family(), arguments); });
    });
    connect(m_form->name, &QLineEdit::editingFinished, this, [this] {
        tryVariant([this] { return Variant::parse(m_form->name->text(), m_form->misere->isChecked()); });
    });
    connect(m_form->misere, &QCheckBox::clicked, this, &RuleCard::applyParameters);
    connect(m_form->compared, &QComboBox::activated, this, &RuleCard::applyCompared);
    connect(m_form->compared->lineEdit(), &QLineEdit::editingFinished, this, &RuleCard::applyCompared);
    connect(&game, &GameModel::started, this, &RuleCard::invalidate);
    connect(&comparison, &RuleComparison::changed, this, &RuleCard::invalidate);
}

RuleCard::~RuleCard() = default;

void RuleCard::addParameters()
{
    std::size_t mostParameters = 0;
    for (const Family& family : catalogue())
        mostParameters = std::max(mostParameters, family.parameters.size());
    QWidgetList tabOrder{m_diagram};
    for (std::size_t index = 0; index < mostParameters; ++index) {
        const auto& parameter =
            m_parameters.emplace_back(makeLabel({}, "title", false), makeSpinBox({}, 0, 1));
        m_form->parameterSlot->addWidget(parameter.first);
        m_form->parameterSlot->addWidget(parameter.second);
        parameter.second->setMinimumWidth(56);
        tabOrder << parameter.second;
        connect(parameter.second, &QSpinBox::valueChanged, this, &RuleCard::applyParameters);
    }
    tabOrder << m_form->name << m_form->misere << m_form->compared << m_form->closeButton;
    m_diagram->setFocusPolicy(Qt::TabFocus); // Or setTabOrder would pass over it.
    for (qsizetype index = 1; index < tabOrder.size(); ++index)
        setTabOrder(tabOrder[index - 1], tabOrder[index]);
}

void RuleCard::fillComparedRules()
{
    QComboBox* rules = m_form->compared;
    rules->setCompleter(nullptr);
    rules->lineEdit()->setPlaceholderText(tr("no other rule"));
    rules->addItem(QString());
    for (const Family& family : catalogue())
        rules->addItem(Variant::initial(family).name());
    rules->addItem(Variant().name() + misereSuffix);
}

void RuleCard::tryVariant(const std::function<Variant()>& make)
{
    try {
        const Variant variant = make();
        showText(m_form->error, {});
        if (variant != m_game.variant())
            m_game.setVariant(variant);
    } catch (const InputError& error) {
        showText(m_form->error, error.message());
    }
}

void RuleCard::applyParameters()
{
    const Variant current = m_game.variant();
    Arguments arguments = current.arguments();
    for (std::size_t index = 0; index < arguments.numbers.size(); ++index)
        arguments.numbers[index] = m_parameters[static_cast<qsizetype>(index)].second->value();
    arguments.misere = m_form->misere->isChecked();
    tryVariant([&] { return Variant(current.family(), arguments); });
}

void RuleCard::applyCompared()
{
    QString name = m_form->compared->currentText().trimmed();
    try {
        const bool misere = name.endsWith(misereSuffix);
        m_stage.setCompared(
            name.isEmpty() ? std::nullopt : std::optional(Variant::parse(name.remove(misereSuffix), misere)));
        showText(m_form->error, {});
    } catch (const InputError& error) {
        showText(m_form->error, error.message());
    }
}

void RuleCard::showVariant()
{
    const Variant& variant = m_shown.emplace(m_game.variant());
    const Family family = variant.family();
    m_diagram->setVariant(variant);
    fitDiagram();
    m_form->summary->setText(family.summary + (variant.rules().misere
                                                   ? u' ' + tr("Whoever makes the last move loses.")
                                                   : QString()));
    m_form->source->setText(
        family.hasDrawnMoves   ? tr("Click a square once for a slide (arrow), again for a leap (ring).")
        : family.reconstructed ? tr("Source: %1. The rule’s wording is reconstructed.").arg(family.source)
                               : tr("Source: %1.").arg(family.source));
    for (qsizetype index = 0; index < m_parameters.size(); ++index) {
        const bool used = index < std::ssize(family.parameters);
        QSpinBox* box = m_parameters[index].second;
        m_parameters[index].first->setVisible(used);
        box->setVisible(used);
        if (!used)
            continue;
        const Parameter& parameter = family.parameters[index];
        const QSignalBlocker quiet(box);
        m_parameters[index].first->setText(QLatin1String(parameter.name));
        box->setAccessibleName(QLatin1String(parameter.name));
        box->setRange(parameter.least, parameter.most);
        box->setValue(variant.arguments()[index]);
    }
    m_form->name->setText(variant.name());
    m_form->name->setVisible(family.hasDrawnMoves);
    m_form->misere->setChecked(variant.rules().misere);
    m_form->misere->setEnabled(variant.rules().hasPlainTurns());
    m_form->misere->setToolTip(m_form->misere->isEnabled()
                                   ? tr("Whoever makes the last move loses.")
                                   : tr("Misère play is only for rules without pawns or imitation counts."));
    showText(m_form->error, {});
}

void RuleCard::resizeEvent(QResizeEvent* /*event*/)
{
    fitDiagram();
}

void RuleCard::fitDiagram()
{
    // In a narrow card the words need the room, unless the diagram is where the rule is drawn.
    const int roomForWords = width() - m_diagram->sizeHint().width();
    m_diagram->setVisible(m_game.variant().family().hasDrawnMoves ||
                          roomForWords >= 20 * fontMetrics().height());
}

void RuleCard::refresh()
{
    if (m_shown != m_game.variant())
        showVariant();
    const std::optional<Variant>& compared = m_stage.staging().compared;
    if (!m_form->compared->hasFocus()) {
        m_form->compared->setEditText(!compared                  ? QString()
                                      : compared->rules().misere ? compared->name() + misereSuffix
                                                                 : compared->name());
        m_form->compared->lineEdit()->setCursorPosition(0);
    }
    showText(m_form->difference, m_comparison.text());
}

void RuleCard::clear()
{
    showText(m_form->difference, {});
}

} // namespace wythoff
