#include "queen/ui/cards/RuleNameBox.h"

#include "queen/families/Catalogue.h"

#include <QLineEdit>

namespace wythoff {

namespace {

const QString misereSuffix = QStringLiteral(" --misere");

} // namespace

RuleNameBox::RuleNameBox()
{
    setEditable(true);
    setInsertPolicy(NoInsert);
    setCompleter(nullptr);
    setMinimumWidth(70);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(18);
    setAccessibleName(tr("Compare with"));
    setToolTip(tr("Pick a rule, or type its name with any parameters."));
    lineEdit()->setPlaceholderText(tr("no other rule"));
    addItem(QString());
    for (const Family& family : catalogue())
        addItem(Variant::initial(family).name());
    for (const NamedFormula& named : namedFormulas())
        addItem(QLatin1String(named.name));
    addItem(Variant().name() + misereSuffix);
}

std::optional<Variant> RuleNameBox::rule() const
{
    QString name = currentText().trimmed();
    const bool misere = name.endsWith(misereSuffix);
    return name.isEmpty() ? std::nullopt : std::optional(Variant::parse(name.remove(misereSuffix), misere));
}

void RuleNameBox::setRule(const std::optional<Variant>& rule)
{
    const std::optional<NamedFormula> named = rule ? rule->namedFormula() : std::nullopt;
    const QString name = named ? QLatin1String(named->name) : rule ? rule->name() : QString();
    setEditText(rule && rule->rules().misere ? name + misereSuffix : name);
    lineEdit()->setCursorPosition(0);
}

} // namespace wythoff
