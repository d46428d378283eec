// Blame within the back end, for values that are right in the optimised IR.
#pragma once

#include "harness/triage/Blame.h"
#include "harness/triage/Witness.h"

namespace locfuzz {

/// All the suspects are of one binary.
void blameBackEnd(const Subject &S, Witness &Observer,
                  ArrayRef<Suspect *> Suspects);

/// Signs \p F with the machine pass with which \p B starts to diverge.
void blameBackEndMiscompile(const Subject &S, const Built &B, Finding &F);

} // namespace locfuzz
