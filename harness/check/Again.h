// Looks for one finding again, in the same program or in another.
#pragma once

#include "harness/check/Check.h"

namespace locfuzz {

/// Just the job and the oracles that can show \p F.
Job jobFor(const Finding &F, Source Program);
CheckOptions optionsFor(const Finding &F);

/// The finding with this signature that a person can best check: one at a call
/// if there is one.
std::optional<Finding> bestWith(ArrayRef<Finding> Findings,
                                StringRef Signature);

/// Checks \p Program in a child, in the configuration of \p F.
std::optional<Finding> findAgain(const Finding &F, Source Program);

} // namespace locfuzz
