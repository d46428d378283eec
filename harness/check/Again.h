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

/// Whether \p Other, from another compiler and so with another signature, is
/// the finding \p F itself and not just some failure of the same program.
bool isSameFinding(const Finding &F, const Finding &Other);

/// \p Config for an external compiler, in that compiler's own pipeline if it is
/// from before the choice.
Configuration withCompiler(Configuration Config, StringRef Compiler);

} // namespace locfuzz
