// Finds the pass to blame for each finding, and its mechanism.
#pragma once

#include "harness/check/Job.h"

namespace locfuzz {

/// For CheckOptions::Triage. Each wrong value is blamed on its own, so that one
/// cause cannot hide another.
void triage(Check &C);

/// Checks \p Program in a child, in the configuration of \p F, and returns the
/// best finding with the same signature.
std::optional<Finding> findAgain(const Finding &F, Source Program);

} // namespace locfuzz
