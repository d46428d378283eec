// Turns the judge's mismatches into findings.
#pragma once

#include "harness/check/Binary.h"
#include "harness/check/Finding.h"

namespace locfuzz {

/// A finding about the subject with nothing but its kind and configuration.
Finding newFinding(StringRef Kind, const Unit &U, StringRef Pipeline);

/// Everything about \p M but its triage and its DWARF expression.
Finding describeMismatch(const Subject &S, StringRef Pipeline,
                         const oracles::Image &Linked,
                         const oracles::Mismatch &M);

} // namespace locfuzz
