// The two ways to find a pass: by looking between the passes of a compiler that
// shows them, and by bisection for one that does not.
#pragma once

#include "harness/triage/common/Suspect.h"

namespace locfuzz {

class TriageMethod {
public:
  virtual ~TriageMethod() = default;

  /// Diagnoses what is already wrong before the back end, which is the same for
  /// every pipeline, and takes it out of \p Suspects.
  virtual void blameOptimiser(SmallVectorImpl<Suspect *> &Suspects) {}
  /// Diagnoses suspects that are all of one binary.
  virtual void blameValues(ArrayRef<Suspect *> Suspects) = 0;
  /// Names the pass of a finding that is not about a value, and signs it.
  virtual void blameOther(Detected &Found) = 0;

  static std::unique_ptr<TriageMethod> betweenPasses(Check &C);
  static std::unique_ptr<TriageMethod> byBisection(Check &C);
};

} // namespace locfuzz
