// Turns the judge's mismatches into observations.
#pragma once

#include "harness/compile/Source.h"
#include "harness/finding/Observation.h"
#include "oracles/step/Binary.h"

namespace locfuzz {

/// Fills in what is known of a wrong value, but for the next function's part.
void describeMismatch(Observation &Seen, const oracles::Reference &Ref,
                      const oracles::Image &Linked, const oracles::Mismatch &M);

/// Adds the source line and the DWARF expression, which take long to print.
void addSourceAndLocation(Observation &Seen, const Source &Program,
                          const oracles::Mismatch &M);

/// The location that gave \p M's value. Null if only a debugger showed one.
inline const oracles::LocationEntry *locationOf(const oracles::Mismatch &M) {
  return static_cast<const oracles::LocationEntry *>(M.Origin);
}

} // namespace locfuzz
