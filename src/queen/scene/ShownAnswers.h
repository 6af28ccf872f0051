#pragma once

#include "queen/scene/DisplayState.h"
#include "queen/solver/Judge.h"
#include "queen/solver/grundy/GrundyRows.h"

namespace wythoff {

/// What the solvers have found.
struct SolverResults {
    SolutionPtr solution;
    GrundyPtr grundy = nullptr;
    /// Of the rule that is compared.
    SolutionPtr compared = nullptr;
    /// The Grundy values along both edges, beyond the table.
    GrundyRowsPtr edges = nullptr;
};

/// The results less whatever the display hides. Views and sentences are made from this, so they cannot give
/// away what they were never handed.
struct ShownAnswers {
    ShownAnswers(const Rules& rules, const SolverResults& results, const DisplayState& display);

    /// Never null. It knows no square while the cold squares are hidden, and no beam while the beams are.
    SolutionPtr solution;
    /// Null while hidden, and until computed.
    GrundyPtr grundy;
    GrundyRowsPtr edges;
    SolutionPtr compared;
    /// No value while verdicts are hidden.
    std::optional<Judge> judge;
    /// For the heat of one square, which follows from the cold squares and from the verdicts alike.
    /// Null while both are hidden.
    SolutionPtr heats;

    // These tell "hidden" from "not known".
    bool hasColdSquares;
    bool hasBeams;
    bool hasGrundyValues;
    /// Whether the cold squares on show need a long range to settle on their beams.
    bool beamsAreEstimated;
};

} // namespace wythoff
