#include "queen/ui/cards/RuleNameBox.h"

#include "queen/families/Catalogue.h"

#include <QAbstractItemView>
#include <QLineEdit>
#include <QStyledItemDelegate>

namespace wythoff {

namespace {

const QString misereSuffix = QStringLiteral(" --misere");

/// The list shows each rule's title, and the field its name, whose parameters can be edited.
class RuleTitles : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->text = index.data(Qt::AccessibleTextRole).toString();
    }
};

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
    const auto add = [this](const QString& name, const QString& title) {
        addItem(name);
        setItemData(count() - 1, title, Qt::AccessibleTextRole);
    };
    add({}, lineEdit()->placeholderText());
    for (const Family& family : catalogue())
        add(Variant::initial(family).name(), family.title);
    for (const NamedFormula& named : namedFormulas())
        add(QLatin1String(named.name), named.title);
    add(Variant().name() + misereSuffix, Variant::parse(Variant().name(), true).title());
    setItemDelegate(new RuleTitles(this));
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + 2 * fontMetrics().height());
}

std::optional<Variant> RuleNameBox::rule() const
{
    QString name = currentText().trimmed();
    const bool misere = name.endsWith(misereSuffix);
    return name.isEmpty() ? std::nullopt : std::optional(Variant::typed(name.remove(misereSuffix), misere));
}

void RuleNameBox::setRule(const std::optional<Variant>& rule)
{
    const std::optional<NamedFormula> named = rule ? rule->namedFormula() : std::nullopt;
    const QString name = named ? QLatin1String(named->name) : rule ? rule->name() : QString();
    setEditText(rule && rule->rules().misere ? name + misereSuffix : name);
    lineEdit()->setCursorPosition(0);
}

} // namespace wythoff
