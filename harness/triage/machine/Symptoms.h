// Faults that show in a location itself, or in how it fares as the program
// runs. They are the same whichever passes led up to them, so they are told
// first.
#pragma once

#include "harness/triage/common/Suspect.h"
#include "harness/triage/ir/IRObserver.h"

namespace locfuzz {

/// The first bit of the variable that is wrong.
uint64_t firstWrongBit(const oracles::Mismatch &M);

/// Whether the operator is in the piece of the location that is wrong.
bool uses(const Suspect &Wrong, unsigned Code);

/// The leaf is right in its low bits, as if it were narrower than it is.
bool isRightWhenNarrowed(const oracles::Mismatch &M);

struct Symptom {
  StringRef Pass;
  Mechanism How;
  /// Each location pipeline has code of its own for this.
  bool PerPipeline = false;
};

/// \p InIR is how the variable reads in the IR that the back end selects from.
std::optional<Symptom> findSymptom(const Check &C, const Suspect &Wrong,
                                   const IRReading &InIR);

} // namespace locfuzz
