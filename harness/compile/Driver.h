// A main function for IR that has none, as in LLVM's own tests.
#pragma once

#include "harness/compile/Unit.h"

namespace locfuzz {

bool needsDriver(const Module &M, const Configuration &Config);

/// Adds a main that calls each function with scalar parameters on several
/// argument vectors, which the optimiser cannot see. Calls that have undefined
/// behaviour or do not end are left out, unless the user chose their arguments.
Error addDriver(Module &M, const Configuration &Config, const Source &Program);

} // namespace locfuzz
