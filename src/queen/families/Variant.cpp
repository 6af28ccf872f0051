#include "queen/families/Variant.h"

#include "common/text/InputError.h"
#include "common/text/NumberReader.h"
#include "queen/families/Catalogue.h"
#include "queen/text/FormulaText.h"
#include "queen/text/SquareText.h"

#include <QRegularExpression>
#include <algorithm>

namespace wythoff {
namespace {

constexpr int mostDrawnMoves = 32;

void normalise(std::vector<Step>& steps)
{
    for (Step& step : steps) {
        if (step.dx > step.dy)
            step = step.mirrored();
    }
    std::sort(steps.begin(), steps.end());
    steps.erase(std::unique(steps.begin(), steps.end()), steps.end());
}

QString afterColon(const QString& name)
{
    static const QRegularExpression colon(QStringLiteral("[:：]"));
    return name.section(colon, 1);
}

QString stepsText(const char* kind, const std::vector<Step>& steps)
{
    QStringList items;
    for (const Step step : steps)
        items << QStringLiteral("%1/%2").arg(step.dx).arg(step.dy);
    return items.isEmpty() ? QString() : u':' + QLatin1String(kind) + u'=' + items.join(u',');
}

QString argumentsText(const Arguments& arguments)
{
    QStringList numbers;
    for (const int number : arguments.numbers)
        numbers << QString::number(number);
    return (numbers.isEmpty() ? QString() : u':' + numbers.join(u',')) +
           stepsText("slide", arguments.slides) + stepsText("leap", arguments.leaps) +
           (arguments.hasRook ? "" : ":no-rook") +
           (arguments.formula.isEmpty() ? QString() : u':' + arguments.formula);
}

int readParameter(const QString& text, const Parameter& parameter)
{
    bool isNumber = false;
    const int value = text.toInt(&isNumber);
    if (!isNumber || value < parameter.least || value > parameter.most)
        throw InputError(
            Variant::tr("%1 is out of range: the parameter %2 must be a whole number from %3 to %4.")
                .arg(quoted(text), QLatin1String(parameter.name), QString::number(parameter.least),
                     QString::number(parameter.most)));
    return value;
}

std::vector<int> readNumbers(const Family& family, const QStringList& parts)
{
    const QStringList items = parts.isEmpty() ? QStringList() : parts.first().split(u',');
    if (parts.size() > 1 || items.size() != std::ssize(family.parameters))
        throw InputError(
            Variant::tr("Wrong number of parameters: this rule is written %1.").arg(namePattern(family)));
    std::vector<int> numbers;
    for (qsizetype i = 0; i < items.size(); ++i)
        numbers.push_back(readParameter(items[i], family.parameters[i]));
    return numbers;
}

void readDrawnMoves(const QString& part, Arguments& arguments)
{
    const QString kind = part.section(u'=', 0, 0).toLower();
    if (part.toLower() == u"no-rook") {
        arguments.hasRook = false;
        return;
    }
    const auto refusal = [](const QString& text) {
        return InputError(
            Variant::tr("%1 is no slide or leap: write moves as in custom:slide=1/1,1/3:leap=2/3.")
                .arg(quoted(text)));
    };
    if ((kind != u"slide" && kind != u"leap") || !part.contains(u'='))
        throw refusal(part);
    for (const QString& item : part.section(u'=', 1).split(u',')) {
        const QStringList amounts = item.split(u'/');
        if (amounts.size() != 2)
            throw refusal(item);
        const Step step{readParameter(amounts[0], {"i", 0, 0}), readParameter(amounts[1], {"j", 0, 0})};
        if (step.isZero())
            throw refusal(item);
        (kind == u"slide" ? arguments.slides : arguments.leaps).push_back(step);
    }
}

InputError pastDigits(const Variant& variant, int digits)
{
    return InputError(Variant::tr("That is past the limit: %1 is solved for piles of up to %2 digits.")
                          .arg(variant.shortName(), QString::number(digits)));
}

} // namespace

QString namePattern(const Family& family)
{
    QStringList names;
    for (const Parameter& parameter : family.parameters)
        names << QLatin1String(parameter.name);
    if (family.hasDrawnMoves)
        names << QStringLiteral("slide=i/j,...:leap=i/j,...");
    if (family.hasFormula)
        names << QStringLiteral("CONDITION");
    return QLatin1String(family.name) + (names.isEmpty() ? QString() : u':' + names.join(u','));
}

Variant::Variant() : Variant(findFamily(QStringLiteral("wythoff")).value(), {}) {}

Variant::Variant(const Family& family, Arguments arguments)
{
    normalise(arguments.slides);
    normalise(arguments.leaps);
    if (arguments.slides.size() + arguments.leaps.size() > mostDrawnMoves)
        throw InputError(tr("Too many slides and leaps: a rule may have at most %1.").arg(mostDrawnMoves));
    if (family.hasFormula)
        arguments.formula = QString::fromStdString(
            readFormula(arguments.formula.isNull() ? QStringLiteral("queen or knight") : arguments.formula)
                .text());
    Design design = family.design(arguments);
    if (arguments.misere && !design.rules.hasPlainTurns())
        throw InputError(
            tr("Misère play is only for rules without pawns or imitation counts, and %1 has them.")
                .arg(QLatin1String(family.name)));
    design.method = design.method.withProof(design.rules);
    const QString name = QLatin1String(family.name) + argumentsText(arguments);
    m_data = std::make_shared<const Data>(Data{name, std::move(arguments), std::move(design), family});
}

Variant Variant::parse(const QString& name, bool misere)
{
    QStringList parts = plainCharacters(name).split(u':');
    const QString familyName = parts.takeFirst().trimmed();
    const std::optional<Family> family = findFamily(familyName);
    if (!family) {
        QStringList names;
        for (const Family& each : catalogue())
            names << QLatin1String(each.name);
        for (const NamedFormula& each : namedFormulas()) {
            if (parts.isEmpty() && familyName.toLower() == QLatin1String(each.name))
                return parse(QStringLiteral("formula:") + each.formula, misere);
            names << QLatin1String(each.name);
        }
        throw InputError(tr("Unknown rule %1. The rules are: %2.")
                             .arg(quoted(familyName), names.join(QStringLiteral(", "))));
    }
    Arguments arguments{.misere = misere};
    if (family->hasFormula) {
        if (!parts.isEmpty()) // With a space, an empty formula is a mistake and not the usual one.
            arguments.formula = afterColon(name) + u' ';
    } else if (family->hasDrawnMoves) {
        for (const QString& part : parts)
            readDrawnMoves(part.trimmed(), arguments);
    } else {
        arguments.numbers = readNumbers(*family, parts);
    }
    return {*family, arguments};
}

Variant Variant::typed(const QString& name, bool misere)
{
    Variant variant = parse(name, misere);
    if (!variant.arguments().formula.isEmpty() && !afterColon(name).isEmpty())
        refuseSlipsIn(afterColon(name));
    return variant;
}

Variant Variant::initial(const Family& family)
{
    Arguments arguments;
    for (const Parameter& parameter : family.parameters)
        arguments.numbers.push_back(parameter.initial);
    if (family.hasDrawnMoves)
        arguments.slides = {{1, 1}};
    return {family, arguments};
}

Family Variant::family() const
{
    return findFamily(name().section(u':', 0, 0)).value_or(m_data->family);
}

std::optional<NamedFormula> Variant::namedFormula() const
{
    for (const NamedFormula& each :
         arguments().formula.isEmpty() ? std::vector<NamedFormula>() : namedFormulas()) {
        if (arguments().formula == QLatin1String(each.formula))
            return each;
    }
    return std::nullopt;
}

QString Variant::summary() const
{
    if (const std::optional<NamedFormula> named = namedFormula())
        return named->summary;
    if (!arguments().formula.isEmpty())
        return tr("Take i from pile x and j from pile y, where this holds: %1.")
            .arg(leftToRight(arguments().formula));
    return arguments().hasRook
               ? family().summary
               : tr("Move by any multiple of a slide, or once by a leap; each may be mirrored.");
}

QStringList Variant::parameterTexts() const
{
    QStringList texts;
    for (const Parameter& parameter : family().parameters)
        texts << QStringLiteral("%1\u00a0=\u00a0%2")
                     .arg(QLatin1String(parameter.name))
                     .arg(arguments()[texts.size()]);
    return texts;
}

QString Variant::title() const
{
    const Family own = family();
    QStringList settings = parameterTexts();
    if (own.hasDrawnMoves && name().contains(u':'))
        settings << name().section(u':', 1);
    const std::optional<NamedFormula> named = namedFormula();
    constexpr int longestShown = 60;
    if (const QString& formula = arguments().formula; own.hasFormula && !named)
        settings << (formula.size() > longestShown ? formula.left(longestShown) + u'…' : formula);
    QString text = named ? named->title : own.title;
    if (!settings.isEmpty())
        text += ", " + leftToRight(settings.join(QStringLiteral(", ")));
    return rules().misere ? tr("%1, misère").arg(text) : text;
}

QString Variant::shortName() const
{
    const std::optional<NamedFormula> named = namedFormula();
    return named ? QLatin1String(named->name) : name();
}

bool Variant::endsBefore(const Square& square) const
{
    const FormulaMoves* formula = rules().movement.formula();
    return formula != nullptr && square.larger() >= FormulaMoves::side &&
           (!formula->isEndless() || square.larger() > largestWindowPile());
}

void Variant::requireOnBoard(const Square& square) const
{
    if (square.larger() > largestWindowPile() && endsBefore(square))
        throw pastDigits(*this, windowLimits.formulaDigits);
    if (endsBefore(square))
        requireWithin(square.larger(), windowLimits);
    const Step corner = rules().movement.missingCorner();
    if (!rules().movement.onBoard(square))
        throw InputError(
            tr("%1 is off the board: %2 needs x ≥ %3 or y ≥ %4.")
                .arg(shortText(square), name(), QString::number(corner.dx), QString::number(corner.dy)));
}

void Variant::requireWithin(const BigInt& bound, const Limits& limits) const
{
    const BigInt limit = method().limit(limits);
    if (bound <= limit)
        return;
    if (method().kind == Method::Kind::Descent)
        throw pastDigits(*this, limits.descentDigits);
    throw InputError(
        (method().kind == Method::Kind::Scan
             ? tr("That is past the limit: %1 is solved while the smaller pile is at most %2.")
             : tr("That is past the limit: %1 needs a full table, so each pile may be at most %2."))
            .arg(shortName(), fullText(limit)));
}

SolutionPtr Variant::provedOrWithin(const BigInt& bound, const Limits& limits, Progress& progress) const
{
    SolutionPtr proved = method().provedInsteadOf(bound, limits, progress);
    if (!proved)
        requireWithin(bound, limits);
    else if (bound > largestWindowPile())
        throw pastDigits(*this, windowLimits.formulaDigits);
    return proved;
}

SolutionPtr Variant::solveWithin(const BigInt& bound, const Limits& limits, Progress& progress) const
{
    const SolutionPtr proved = provedOrWithin(bound, limits, progress);
    return proved ? proved : method().solve(bound, progress);
}

void Variant::requireGrundyValues() const
{
    if (rules().misere)
        throw InputError(tr("Misère play has no Grundy values that add by XOR: they need normal play."));
    if (!rules().hasPlainTurns())
        throw InputError(
            tr("This rule has no Grundy values that add by XOR: with pawns or imitation counts, the "
               "square alone does not fix the moves."));
}

} // namespace wythoff
