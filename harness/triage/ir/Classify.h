// Says what an IR pass did to make a variable wrong. The rules know no pass by
// name, so a pass that nobody has seen gets as good a title as any.
#pragma once

#include "harness/triage/ir/IRObserver.h"

namespace locfuzz {

/// A variable on either side of the guilty pass.
struct Transition {
  StringRef Pass;
  const oracles::Mismatch &Probe;
  const IRReading &Before, &After;
  const RecordIndex &RecordsBefore, &RecordsAfter;
  /// As they are just after the pass.
  const Identities &Ids;
};

Diagnosis diagnose(const Transition &T);

} // namespace locfuzz
