#include "queen/text/ProofText.h"

#include "queen/text/SquareText.h"

#include <QCoreApplication>

namespace wythoff {

namespace {

struct ProofWords {
    Q_DECLARE_TR_FUNCTIONS(ProofWords)
};

} // namespace

QString proofText(const ProofAttempt& attempt)
{
    using enum ProofAttempt::Obstacle;
    switch (attempt.obstacle) {
    case HasTurns:
        return ProofWords::tr(
            "Not settled: with pawns or imitation counts, the square alone does not fix the moves.");
    case NotLinear:
        return ProofWords::tr("Not settled: a proof needs a linear formula, without too many cases.");
    case NoAutomaton:
        return ProofWords::tr("Not settled: no automaton was found that fits the squares below %1.")
            .arg(attempt.side);
    case TooIntricate:
        return ProofWords::tr("Not settled: checking a guess would take too long.");
    case None:
        break;
    }
    return ProofWords::tr(
               "Proved for every square: an automaton of %1 states, which reads %2, tells cold from hot.")
        .arg(QString::number(attempt.proof->squares.size()), digitsText(*attempt.proof->places));
}

QString proofStatus(const ProofAttempt& attempt)
{
    if (attempt.obstacle == ProofAttempt::Obstacle::NotLinear)
        return ProofWords::tr("Not settled: it is not linear");
    return attempt.proof ? ProofWords::tr("Proved for every square")
                         : ProofWords::tr("Not settled: no proof was found");
}

QString digitsText(const PlaceValues& places)
{
    if (places.b() == 0)
        return ProofWords::tr("binary digits");
    if (places.a() == 1)
        return ProofWords::tr("Fibonacci digits");
    return ProofWords::tr("digits worth %1")
        .arg(leftToRight(
            QStringLiteral("1, %1, %2, %3, …")
                .arg(fullText(places.place(1)), fullText(places.place(2)), fullText(places.place(3)))));
}

QString claimText(const ClaimVerdict& verdict)
{
    using enum ClaimVerdict::Kind;
    if (verdict.kind == Proved)
        return ProofWords::tr("Proved: the cold squares are just those where your claim holds.");
    if (verdict.kind == SameInBox)
        return ProofWords::tr("Your claim is right for x, y < %1. It is not proved.").arg(verdict.side);
    return (verdict.kind == Faulty
                ? ProofWords::tr("Your claim cannot be worked out at %1. Look for a division by zero, the "
                                 "root of a negative number, or a huge power.")
            : verdict.isCold
                ? ProofWords::tr("Your claim is wrong at %1: it leaves out that cold square.")
                : ProofWords::tr("Your claim is wrong at %1: it holds there, but the square is hot."))
        .arg(shortText(verdict.square));
}

} // namespace wythoff
