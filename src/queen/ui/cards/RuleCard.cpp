#include "queen/ui/cards/RuleCard.h"

#include "common/text/InputError.h"
#include "queen/families/Catalogue.h"
#include "queen/solver/analysis/Comparison.h"
#include "queen/text/SquareText.h"

#include <QComboBox>
#include <QLineEdit>

namespace wythoff {
namespace {

const QString misereSuffix = QStringLiteral(" --misere");

} // namespace

RuleCard::RuleCard(Workspace& workspace, const Preferences& preferences, QAction* closeAction)
    : m_workspace(workspace), m_diagram(new DiagramView(preferences)), m_summary(makeLabel()),
      m_source(makeLabel({}, "muted")), m_error(makeLabel({}, "error")), m_difference(makeLabel()),
      m_comparing(workspace.activity())
{
    setRole(this, "card");
    auto* column = new QVBoxLayout;
    column->setSpacing(4);
    column->addWidget(m_summary);
    column->addWidget(m_source);
    column->addLayout(makeParameterRow());
    column->addLayout(makeCompareRow());
    column->addWidget(m_error);
    column->addWidget(m_difference);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 10, 6, 10);
    layout->setSpacing(12);
    layout->addWidget(m_diagram, 0, Qt::AlignTop);
    layout->addLayout(column, 1);
    layout->addWidget(makeToolButton(closeAction), 0, Qt::AlignTop);
    m_error->hide();

    connect(m_diagram, &DiagramView::edited, this, [this](const Arguments& arguments) {
        tryVariant([&] { return Variant(m_workspace.game().variant().family(), arguments); });
    });
    connect(&workspace, &Workspace::changed, this, &RuleCard::invalidate);
}

QLayout* RuleCard::makeParameterRow()
{
    QHBoxLayout* row = makeRow({});
    std::size_t mostParameters = 0;
    for (const Family& family : catalogue())
        mostParameters = std::max(mostParameters, family.parameters.size());
    for (std::size_t index = 0; index < mostParameters; ++index) {
        m_parameters.emplace_back(makeLabel({}, "title", false), makeSpinBox({}, 0, 1));
        row->addWidget(m_parameters.last().first);
        row->addWidget(m_parameters.last().second);
        connect(m_parameters.last().second, &QSpinBox::valueChanged, this, &RuleCard::applyParameters);
    }
    m_name = new QLineEdit;
    m_name->setAccessibleName(tr("The rule’s name"));
    m_name->setLayoutDirection(Qt::LeftToRight);
    connect(m_name, &QLineEdit::editingFinished, this,
            [this] { tryVariant([this] { return Variant::parse(m_name->text(), m_misere->isChecked()); }); });
    m_misere = new QCheckBox(tr("Misère"));
    connect(m_misere, &QCheckBox::clicked, this, &RuleCard::applyParameters);
    row->addWidget(m_name, 10);
    row->addWidget(m_misere);
    row->addStretch(1);
    return row;
}

QLayout* RuleCard::makeCompareRow()
{
    m_compared = new QComboBox;
    m_compared->setEditable(true);
    m_compared->setMinimumWidth(70);
    m_compared->setInsertPolicy(QComboBox::NoInsert);
    m_compared->setCompleter(nullptr);
    m_compared->setAccessibleName(tr("Compare with"));
    m_compared->setToolTip(tr("Pick a rule, or type its name with any parameters."));
    m_compared->lineEdit()->setPlaceholderText(tr("no other rule"));
    m_compared->addItem(QString());
    for (const Family& family : catalogue())
        m_compared->addItem(Variant::initial(family).name());
    m_compared->addItem(Variant().name() + misereSuffix);
    connect(m_compared, &QComboBox::activated, this, &RuleCard::applyCompared);
    connect(m_compared->lineEdit(), &QLineEdit::editingFinished, this, &RuleCard::applyCompared);
    return makeRow({makeLabel(tr("Compare with"), "muted", false), m_compared, nullptr});
}

void RuleCard::tryVariant(const std::function<Variant()>& make)
{
    try {
        const Variant variant = make();
        showText(m_error, {});
        if (variant != m_workspace.game().variant())
            m_workspace.game().setVariant(variant);
    } catch (const InputError& error) {
        showText(m_error, error.message());
    }
}

void RuleCard::applyParameters()
{
    const Variant current = m_workspace.game().variant();
    Arguments arguments = current.arguments();
    for (std::size_t index = 0; index < arguments.numbers.size(); ++index)
        arguments.numbers[index] = m_parameters[static_cast<qsizetype>(index)].second->value();
    arguments.misere = m_misere->isChecked();
    tryVariant([&] { return Variant(current.family(), arguments); });
}

void RuleCard::applyCompared()
{
    QString name = m_compared->currentText().trimmed();
    try {
        const bool misere = name.endsWith(misereSuffix);
        m_workspace.stage().edit([&](Staging& staging) {
            if (name.isEmpty())
                staging.compared.reset();
            else
                staging.compared = Variant::parse(name.remove(misereSuffix), misere);
        });
        showText(m_error, {});
    } catch (const InputError& error) {
        showText(m_error, error.message());
    }
}

void RuleCard::showVariant()
{
    const Variant& variant = m_shown.emplace(m_workspace.game().variant());
    const Family family = variant.family();
    m_diagram->setVariant(variant);
    m_summary->setText(family.summary + (variant.rules().misere
                                             ? u' ' + tr("Whoever makes the last move loses.")
                                             : QString()));
    m_source->setText(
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
    m_name->setText(variant.name());
    m_name->setVisible(family.hasDrawnMoves);
    m_misere->setChecked(variant.rules().misere);
    m_misere->setEnabled(variant.rules().hasPlainTurns());
    m_misere->setToolTip(m_misere->isEnabled()
                             ? tr("Whoever makes the last move loses.")
                             : tr("Misère play is only for rules without pawns or imitation counts."));
    showText(m_error, {});
}

void RuleCard::refresh()
{
    if (m_shown != m_workspace.game().variant())
        showVariant();
    const std::optional<Variant>& compared = m_workspace.stage().staging().compared;
    if (!m_compared->hasFocus())
        m_compared->setEditText(!compared                  ? QString()
                                : compared->rules().misere ? compared->name() + misereSuffix
                                                           : compared->name());
    if (compared && m_workspace.stage().tells(Layer::ColdSquares))
        compare();
    else
        clear();
}

void RuleCard::clear()
{
    m_comparing.discard();
    m_comparedSolutions = {};
    showText(m_difference, {});
}

void RuleCard::compare()
{
    const std::array solutions{m_workspace.game().solutions().solution(), m_workspace.compared()->solution()};
    if (std::exchange(m_comparedSolutions, solutions) == solutions)
        return;
    showText(m_difference, tr("Comparing…"));
    m_comparing.start(
        {},
        [solutions](Progress& progress) {
            return compareSolutions(*solutions[0], *solutions[1], 200'000, progress);
        },
        [this, other = m_workspace.compared()->variant().title()](const Comparison& comparison) {
            QString text = tr("◇ marks %1. The cold squares are the same for x, y < %2.")
                               .arg(other)
                               .arg(comparison.side);
            if (comparison.firstDifference)
                text = (comparison.coldInFirst
                            ? tr("◇ marks %1. They first differ at %2: cold here, hot there.")
                            : tr("◇ marks %1. They first differ at %2: hot here, cold there."))
                           .arg(other, shortText(*comparison.firstDifference));
            showText(m_difference, text);
        });
}

} // namespace wythoff
