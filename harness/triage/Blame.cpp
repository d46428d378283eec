#include "harness/triage/Blame.h"
namespace locfuzz {
void blameValues(const Subject &S, MutableArrayRef<Suspect> Suspects) {}
void blameMiscompile(const Subject &S, const Built &B, Finding &F) {}
} // namespace locfuzz
