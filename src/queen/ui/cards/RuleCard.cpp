#include "queen/ui/cards/RuleCard.h"

#include "common/text/InputError.h"
#include "common/widgets/Controls.h"
#include "common/widgets/Labels.h"
#include "queen/families/Catalogue.h"
#include "queen/render/board/MoveDiagram.h"
#include "queen/text/ProofText.h"
#include "queen/text/SquareText.h"
#include "ui_RuleCard.h"

#include <QLineEdit>

namespace wythoff {

RuleCard::RuleCard(GameModel& game, DisplayModel& display, const SnapshotModel& snapshots,
                   const RuleComparison& comparison, const Preferences& preferences, QAction* closeAction)
    : m_game(game), m_display(display), m_comparison(comparison), m_form(std::make_unique<Ui::RuleCard>()),
      m_diagram(new DiagramView(preferences)), m_formula(new FormulaEdit(preferences)),
      m_compared(new RuleNameBox), m_claim(new ClaimField(game, display, snapshots))
{
    m_form->setupUi(this);
    setRole(this, "card");
    m_form->diagramSlot->addWidget(m_diagram, 0, Qt::AlignTop);
    m_form->formulaSlot->addWidget(m_formula);
    m_form->comparedSlot->addWidget(m_compared);
    m_form->claimSlot->addWidget(m_claim);
    m_form->error->hide();
    m_form->proof->setMinimumWidth(30);
    setUpToolButton(m_form->closeButton, closeAction);
    addParameters();

    connect(m_diagram, &DiagramView::edited, this, [this](const Arguments& arguments) {
        tryVariant([&] { return Variant(m_game.variant().family(), arguments); });
    });
    connect(m_form->name, &QLineEdit::editingFinished, this, [this] {
        tryVariant([this] { return Variant::parse(m_form->name->text(), m_form->misere->isChecked()); });
    });
    connect(m_formula, &FormulaEdit::edited, this, &RuleCard::applyParameters);
    connect(m_form->misere, &QCheckBox::clicked, this, &RuleCard::applyParameters);
    connect(m_compared, &QComboBox::activated, this, &RuleCard::applyCompared);
    connect(m_compared->lineEdit(), &QLineEdit::editingFinished, this, &RuleCard::applyCompared);
    game.onChange(GameModel::Started, this, [this] {
        m_shown.reset(); // An unfinished formula gives way, even to a game of the same rule.
        invalidate();
    });
    game.onChange(GameModel::AnalysisChanged, this, &RuleCard::invalidate);
    connect(&comparison, &RuleComparison::changed, this, &RuleCard::invalidate);
}

RuleCard::~RuleCard() = default;

void RuleCard::beginTyping()
{
    refresh();
    if (m_formula->isVisible()) {
        m_formula->setFocus();
        m_formula->selectAll();
    }
}

void RuleCard::addParameters()
{
    std::size_t mostParameters = 0;
    for (const Family& family : catalogue())
        mostParameters = std::max(mostParameters, family.parameters.size());
    QWidgetList tabOrder{m_diagram, m_formula};
    for (std::size_t index = 0; index < mostParameters; ++index) {
        const auto& parameter =
            m_parameters.emplace_back(makeLabel({}, "title", false), makeSpinBox({}, 0, 1));
        m_form->parameterSlot->addWidget(parameter.first);
        m_form->parameterSlot->addWidget(parameter.second);
        parameter.second->setMinimumWidth(56);
        tabOrder << parameter.second;
        connect(parameter.second, &QSpinBox::valueChanged, this, &RuleCard::applyParameters);
    }
    tabOrder << m_form->name << m_form->misere << m_compared << m_claim << m_form->closeButton;
    m_diagram->setFocusPolicy(Qt::TabFocus); // Or setTabOrder would pass over it.
    for (qsizetype index = 1; index < tabOrder.size(); ++index)
        setTabOrder(tabOrder[index - 1], tabOrder[index]);
}

void RuleCard::showError(const QString& message)
{
    showText(m_form->error, message);
    m_form->source->setVisible(message.isEmpty() &&
                               !m_form->source->text().isEmpty()); // So the board holds still.
    showProof();
}

void RuleCard::tryVariant(const std::function<Variant()>& make)
{
    try {
        const Variant variant = make();
        showError({});
        if (variant != m_game.variant())
            m_game.setVariant(variant);
        invalidate();
    } catch (const FormulaMistake& mistake) {
        m_formula->underline(mistake);
        showError(mistake.message());
    } catch (const InputError& error) {
        showError(error.message());
    }
}

void RuleCard::applyParameters()
{
    const Variant current = m_game.variant();
    Arguments arguments = current.arguments();
    for (std::size_t index = 0; index < arguments.numbers.size(); ++index)
        arguments.numbers[index] = m_parameters[static_cast<qsizetype>(index)].second->value();
    arguments.misere = m_form->misere->isChecked();
    if (!arguments.formula.isEmpty()) // With a space, an empty field is a mistake and not the usual formula.
        arguments.formula = m_formula->toPlainText() + u' ';
    tryVariant([&] {
        Variant variant(current.family(), arguments);
        if (variant.name() != current.name() && !arguments.formula.isEmpty())
            refuseSlipsIn(arguments.formula);
        return variant;
    });
}

void RuleCard::applyCompared()
{
    try {
        m_display.setCompared(m_compared->rule());
        showError({});
    } catch (const InputError& error) {
        showError(error.message());
    }
}

QString RuleCard::hint() const
{
    const Variant& variant = m_game.variant();
    const Family family = variant.family();
    if (family.hasDrawnMoves)
        return tr("Click a square once for a slide (arrow), again for a leap (ring). A click on the rook’s "
                  "lines takes them away.");
    if (!family.hasFormula)
        return (family.reconstructed ? tr("Source: %1. The rule’s wording is reconstructed.")
                                     : tr("Source: %1."))
            .arg(family.source);
    const std::optional<NamedFormula> named = variant.namedFormula();
    QStringList sentences{named ? tr("A move takes i from pile x and j from pile y.")
                                : tr("Try “queen or i == 2*j”, or click the diagram.")};
    if (variant.rules().movement.formula()->usesSquare())
        sentences
            << tr("The diagram shows the moves from %1.").arg(shortText(MoveDiagram::formulaSquare.square()));
    if (named && !named->source.isEmpty())
        sentences << tr("Source: %1.").arg(named->source);
    return sentences.join(u' ');
}

void RuleCard::showVariant()
{
    const Variant& variant = m_shown.emplace(m_game.variant());
    const Family family = variant.family();
    m_diagram->setVariant(variant);
    fitDiagram();
    const QString summary = family.hasFormula && !variant.namedFormula() ? family.summary : variant.summary();
    m_form->summary->setText(
        variant.rules().misere ? summary + u' ' + tr("Whoever makes the last move loses.") : summary);
    m_form->source->setText(hint());
    m_formula->setVisible(family.hasFormula);
    if (family.hasFormula)
        m_formula->setFormula(variant.arguments().formula);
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
    showError({});
}

void RuleCard::resizeEvent(QResizeEvent* /*event*/)
{
    fitDiagram();
}

void RuleCard::fitDiagram()
{
    // In a narrow card the words need the room, unless the diagram is where the rule is drawn.
    const int roomForWords = width() - m_diagram->sizeHint().width();
    m_diagram->setVisible(m_diagram->isEditable() || roomForWords >= 20 * fontMetrics().height());
}

void RuleCard::refresh()
{
    if (m_shown != m_game.variant())
        showVariant();
    if (!m_game.ruleFault().isEmpty() && m_form->error->isHidden())
        showError(m_game.ruleFault());
    if (!m_compared->hasFocus())
        m_compared->setRule(m_display.state().compared);
    showText(m_form->difference, m_comparison.text());
    showProof();
}

void RuleCard::showProof()
{
    if (!m_form->error->isHidden()) // It would be read as the verdict on what was refused.
        return m_form->proof->clear();
    const std::optional<ProofAttempt>& attempt = m_game.proofAttempt();
    // A few words, so that the board holds still while the rule is typed.
    m_form->proof->setText(attempt              ? proofStatus(*attempt)
                           : m_game.isProving() ? tr("Looking for a proof…")
                                                : QString());
    m_form->proof->setToolTip(attempt ? proofText(*attempt) : QString());
}

void RuleCard::clear()
{
    showText(m_form->difference, {});
}

} // namespace wythoff
