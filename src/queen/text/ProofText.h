#pragma once

#include "queen/solver/proof/Claim.h"
#include "queen/solver/proof/Prover.h"

#include <QString>

namespace wythoff {

/// What was proved, or why nothing was, in one sentence.
QString proofText(const ProofAttempt& attempt);
/// The same in a few words.
QString proofStatus(const ProofAttempt& attempt);
/// Which digits the automaton reads, such as "Fibonacci digits".
QString digitsText(const PlaceValues& places);

QString claimText(const ClaimVerdict& verdict);

} // namespace wythoff
