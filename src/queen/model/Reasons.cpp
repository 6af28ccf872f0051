#include "queen/model/Reasons.h"

#include "queen/model/Narration.h"
#include "queen/text/MoveText.h"
#include "queen/text/ProofText.h"
#include "queen/text/SquareText.h"

namespace wythoff {
namespace {

struct Reasons {
    Q_DECLARE_TR_FUNCTIONS(Reasons)
};

QString winningMoveText(const Square& from, const Square& to)
{
    const BigInt dx = from.x - to.x;
    const BigInt dy = from.y - to.y;
    if (dx == dy)
        return Reasons::tr("Take %1 from both piles, to reach %2.").arg(shortText(dx), shortText(to));
    if (dx == 0 || dy == 0)
        return Reasons::tr("Take %1 from pile %2, to reach %3.")
            .arg(shortText(BigInt(dx + dy)), dx == 0 ? QStringLiteral("y") : QStringLiteral("x"),
                 shortText(to));
    return Reasons::tr("Take %1 from x and %2 from y, to reach %3.")
        .arg(shortText(dx), shortText(dy), shortText(to));
}

QString coldReason(const Judge& judge, const Position& position)
{
    const Rules& rules = judge.rules();
    if (rules.isOver(position))
        return Reasons::tr("There is no move from here, so the player to move has lost.");
    const std::vector<Square> coldOptions =
        rules.blocking ? judge.solution().coldOptions(rules.movement, position.queen())
                       : std::vector<Square>();
    if (!coldOptions.empty())
        return Reasons::tr("The opponent’s pawns can block all its cold options: %1.")
            .arg(squaresText(coldOptions));
    const QString count = shortText(rules.options(position).count());
    return (rules.imitation
                ? Reasons::tr("No move from here wins (there are %1): the opponent can answer each, if "
                              "need be by imitating.")
                : Reasons::tr("None of its options is cold (there are %1), so every move hands the "
                              "opponent a win."))
        .arg(count);
}

QString hotReason(const Judge& judge, const Position& position)
{
    constexpr std::size_t mostListed = 6;
    const Wins wins = judge.wins(position);
    if (wins.empty())
        return Reasons::tr("There is no move from here, so in misère play the player to move has won.");
    QStringList lines{position.pawnsDue
                          ? Reasons::tr("The pawns cannot block all its cold options:")
                          : Reasons::tr("The player to move can leave the opponent in a cold position:")};
    for (const Move& win : wins.first(mostListed))
        lines << "• " + winningMoveText(position.queen(), win.to);
    if (wins.count() > big(mostListed))
        lines << Reasons::tr("There are %1 such moves in all.").arg(shortText(wins.count()));
    return lines.join(u'\n');
}

Explanation explainProof(const Proof& proof, const Square& square)
{
    constexpr int mostShownStates = 100;
    const PlaceValues& places = *proof.places;
    Explanation explanation{Reasons::tr("The proof"), proofText({std::make_shared<Proof>(proof)})};
    if (proof.squares.size() > mostShownStates)
        return explanation;
    explanation.digitRows = {{square.x, {}}, {square.y, {}}};
    int state = proof.squares.start;
    const std::vector<int> word = square.larger() == 0 ? std::vector{0} : places.wordOf(square);
    // Of long numbers only the end is in view, so it must be the digits that decide.
    for (auto letter = word.begin();
         letter != word.end() && (state != Automaton::dead || square.larger() < 100'000); ++letter) {
        explanation.digitRows[0].digits += static_cast<char>('0' + *letter / places.radix());
        explanation.digitRows[1].digits += static_cast<char>('0' + *letter % places.radix());
        explanation.states.push_back(state = proof.squares.next(state, *letter));
    }
    for (std::size_t place = word.size() - explanation.states.size(); place < word.size(); ++place)
        explanation.places.push_back(places.place(static_cast<int>(place)));
    explanation.text += u' ' + (proof.squares.accepting[state] != 0
                                    ? Reasons::tr("Each pair of digits leads it to the state written below. "
                                                  "It ends in state %1, which means cold.")
                                    : Reasons::tr("Each pair of digits leads it to the state written below. "
                                                  "It ends in state %1, which means hot."))
                                   .arg(state);
    if (explanation.states.size() < word.size())
        explanation.text += u' ' + Reasons::tr("The later digits cannot change that, and are left out.");
    return explanation;
}

} // namespace

Explanations explainSquare(const Variant& variant, const ShownAnswers& answers, const Square& square)
{
    if (!answers.judge)
        return {};
    const Judge& judge = *answers.judge;
    const Rules& rules = variant.rules();
    const QString name = shortText(square);
    if (!rules.movement.onBoard(square))
        return {{Reasons::tr("%1 is off the board").arg(name),
                 Reasons::tr("This rule’s board lacks its corner.")}};
    const Heat heat = judge.solution().heat(square);
    if (heat == Heat::Unknown)
        return {
            {Reasons::tr("%1 is not known").arg(name), Reasons::tr("It lies beyond what has been solved.")}};

    const Position position = rules.start({square});
    Explanations explanations{heat == Heat::Cold
                                  ? Explanation{Reasons::tr("%1 is cold: the player to move loses").arg(name),
                                                coldReason(judge, position)}
                                  : Explanation{Reasons::tr("%1 is hot: the player to move wins").arg(name),
                                                hotReason(judge, position)}};
    if (!rules.misere && answers.hasBeams) {
        for (Explanation& own : variant.family().explain(variant.arguments(), judge.solution(), square))
            explanations.push_back(std::move(own));
    }
    if (const Proof* proof = judge.solution().proof(); proof != nullptr && answers.hasBeams)
        explanations.push_back(explainProof(*proof, square));
    if (answers.hasGrundyValues && rules.hasGrundyValues()) {
        const GrundyPtr& grundy = answers.grundy;
        const QString value = grundy && grundy->covers(square) ? mexText(rules.movement, *grundy, square)
                              : answers.edges && answers.edges->covers(square)
                                  ? edgeValueText(*answers.edges, square)
                                  : Reasons::tr("Its value lies beyond the table computed so far.");
        explanations.push_back(
            {Reasons::tr("The mex"),
             Reasons::tr("A square’s Grundy value is the least that none of its options has, and "
                         "cold means 0.") +
                 u' ' + value});
    }
    return explanations;
}

} // namespace wythoff
