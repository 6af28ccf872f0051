#pragma once

#include "queen/families/NamedFormulas.h"

namespace wythoff {

/// One rule: a family with its arguments. Cheap to copy. Refusals are InputErrors.
class Variant {
    Q_DECLARE_TR_FUNCTIONS(Variant)

public:
    /// Wythoff's game.
    Variant();
    Variant(const Family& family, Arguments arguments);
    /// From a name such as "gdwn:1,2", "formula:queen or knight" or "king".
    static Variant parse(const QString& name, bool misere = false);
    /// The same for a name that is typed now. It also refuses a formula whose moves would add counters.
    static Variant typed(const QString& name, bool misere);
    /// With the arguments that the rule picker offers first.
    static Variant initial(const Family& family);

    /// The name that parse() reads, in its one spelling. It leaves misère out.
    const QString& name() const { return m_data->name; }
    /// For people: the family's title, its arguments, and misère.
    QString title() const;
    /// "p = 1" and "q = 2"
    QStringList parameterTexts() const;
    /// For messages: a published formula goes by its own name.
    QString shortName() const;
    /// One plain sentence on how to move.
    QString summary() const;
    /// Where it is a published variant that the catalogue has as a formula.
    std::optional<NamedFormula> namedFormula() const;
    /// Whether its moves are a person's own, rather than picked from the list.
    bool isTyped() const { return family().group == Family::Group::YourOwn && !namedFormula(); }
    Family family() const;
    const Arguments& arguments() const { return m_data->arguments; }
    const Design& design() const { return m_data->design; }
    const Rules& rules() const { return design().rules; }
    const Method& method() const { return design().method; }

    /// The board of a formula that is not linear ends at its table.
    bool endsBefore(const Square& square) const;
    void requireOnBoard(const Square& square) const;
    /// Refuses a Reach::bound past the limits.
    void requireWithin(const BigInt& bound, const Limits& limits) const;
    /// Method::provedInsteadOf(). Where that is null, it refuses a bound past the limits.
    SolutionPtr provedOrWithin(const BigInt& bound, const Limits& limits, Progress& progress) const;
    /// By the proof, or else by the method.
    SolutionPtr solveWithin(const BigInt& bound, const Limits& limits, Progress& progress) const;
    void requireGrundyValues() const;

    bool operator==(const Variant& other) const
    {
        return name() == other.name() && rules().misere == other.rules().misere;
    }

private:
    struct Data {
        QString name;
        Arguments arguments;
        Design design;
        /// For a family that the catalogue lacks. The others are made anew, in the current language.
        Family family;
    };

    std::shared_ptr<const Data> m_data;
};

/// How a family's name is written, such as "gdwn:p,q".
QString namePattern(const Family& family);

} // namespace wythoff
