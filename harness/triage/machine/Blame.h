// Blame within the back end, for what is right in the optimised IR.
#pragma once

#include "harness/triage/common/Suspect.h"
#include "harness/triage/ir/IRObserver.h"

namespace locfuzz {

/// All the suspects are of one binary.
void blameBackEnd(const Check &C, IRObserver &Observer,
                  ArrayRef<Suspect *> Suspects);

/// Signs \p F with the machine pass with which the binary starts to diverge.
void blameBackEndMiscompile(const Check &C, Finding &F);

} // namespace locfuzz
