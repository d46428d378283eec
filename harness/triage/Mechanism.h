// Says what an IR pass did to make a variable wrong. The rules know no pass by
// name, so a pass that nobody has seen gets as good a title as any.
#pragma once

#include "harness/triage/Blame.h"
#include "harness/triage/Witness.h"

namespace locfuzz {

/// A variable on either side of the guilty pass.
struct Transition {
  StringRef Pass;
  const oracles::Mismatch &Probe;
  const Sighting &Before, &After;
  const RecordCensus &RecordsBefore, &RecordsAfter;
  /// The IR after the pass.
  const Module &M;
};

Diagnosis diagnose(const Transition &T);

} // namespace locfuzz
