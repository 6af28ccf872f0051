#pragma once

#include "queen/solver/Method.h"

#include <QCoreApplication>

namespace wythoff {

struct Parameter {
    const char* name;
    int initial;
    int least = 1;
    int most = largestParameter;
};

struct Arguments {
    /// One for each declared parameter.
    std::vector<int> numbers = {};
    /// For a family whose moves the user draws. Each has dx ≤ dy.
    std::vector<Step> slides = {};
    std::vector<Step> leaps = {};
    bool misere = false;
    /// For drawn moves: whether the rook's are among them.
    bool hasRook = true;
    /// For a family whose moves the user writes.
    QString formula = {};

    int operator[](std::size_t index) const { return numbers.at(index); }
};

/// What a family makes of its arguments.
struct Design {
    Rules rules;
    Method method;
    /// Moves left from a cold square under best play, where a theorem gives that.
    std::function<BigInt(const Square&)> lengthFromCold = {};
    /// Whether the cold squares are those that FourDescriptions checks.
    bool hasFourDescriptions = false;
    /// Whether it adds moves to Wythoff's symmetrically and has a cold square in every column. In normal play
    /// Larsson then bounds the density of its pairs.
    bool hasDensityBound = false;
};

/// One account of why a square is cold or hot.
struct Explanation {
    /// A stretch of integers, each the smaller or the larger number of some pair.
    struct Tile {
        BigInt value;
        BigInt pair;
        bool isLarger;
        bool stressed;
    };
    struct DigitRow {
        BigInt value;
        std::string digits;
    };

    QString title;
    QString text;
    std::vector<Tile> tiles = {};
    std::vector<DigitRow> digitRows = {};
    /// The worth of each place of the digit rows, lowest first.
    std::vector<BigInt> places = {};
    /// Of an automaton, after each column of digits.
    std::vector<int> states = {};
};

using Explanations = std::vector<Explanation>;

/// A kind of rule. Its parameters drive the rule picker, the command line and the contract test.
struct Family {
    Q_DECLARE_TR_FUNCTIONS(Family)

public:
    /// The shelves of the rule picker.
    enum class Group { StartHere, YourOwn, MoreMoves, FewerMoves, Pawns, Research };

    const char* name;
    QString title;
    /// One plain sentence that gives no answer away.
    QString summary;
    QString source;
    /// The printed wording was not available, and the rule is rebuilt from the structure it must yield.
    bool reconstructed = false;
    std::vector<Parameter> parameters = {};
    bool hasDrawnMoves = false;
    /// Throws InputError for arguments that do not go together.
    std::function<Design(const Arguments&)> design;
    /// For normal play, and squares that the solution covers.
    std::function<Explanations(const Arguments&, const Solution&, const Square&)> explain = {};
    Group group = Group::Research;
    bool hasFormula = false;
};

} // namespace wythoff
