#pragma once

#include "queen/solver/proof/Prover.h"

#include <string>

namespace wythoff {

// Both leave the dead state out. A letter is a digit of x and one of y, largest place first.

/// Graphviz DOT. The states that mean "in the set" are filled.
std::string toDot(const Proof& proof);
/// For the prover Walnut's "Automata Library" folder. Its states count from 0, the start.
std::string toWalnut(const Proof& proof);

} // namespace wythoff
