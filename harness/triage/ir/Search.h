// Blame by execution: runs the IR between passes to find the one after which a
// variable reads wrong and stays wrong.
#pragma once

#include "harness/triage/common/Suspect.h"
#include "harness/triage/ir/IRObserver.h"

namespace locfuzz {

/// Diagnoses the suspects that the optimiser makes wrong.
void searchOptimiser(const Check &C, IRObserver &Observer,
                     ArrayRef<Suspect *> Suspects);

/// The same for the IR passes of the back end, and suspects of one binary.
/// Returns how each reads in the IR that instructions are selected from.
/// \p Machine is told what the machine passes do.
std::vector<IRReading> searchBackEnd(const Check &C, IRObserver &Observer,
                                     ArrayRef<Suspect *> Suspects,
                                     PassWatcher &Machine);

/// The first IR pass after which the program no longer behaves as the reference
/// does. The diagnosis has no pass if there is none.
Diagnosis findDivergingPass(const Check &C, Pipeline Locations);

} // namespace locfuzz
