// What triage works on.
#pragma once

#include "harness/check/Check.h"
#include "harness/check/Describe.h"

namespace locfuzz {

/// A wrong value, and what is known of its cause so far.
struct Suspect {
  const Build *Where;
  const oracles::Mismatch *What;
  /// Has no pass while the value is unexplained.
  Diagnosis Cause;
  /// The other location pipeline cannot have the same cause.
  bool PerPipeline = false;

  const oracles::Binary &binary() const { return *Where->Code; }
  const oracles::LocationEntry &location() const { return *locationOf(*What); }
};

/// A fresh copy of what the optimiser made.
inline OwnedModule optimisedModule(const Check &C) {
  return C.U->reload(C.Compiled->optimisedIR());
}

} // namespace locfuzz
