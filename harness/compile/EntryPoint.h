// A main function for IR that has none, as in LLVM's own tests.
#pragma once

#include "harness/finding/Configuration.h"
#include "llvm/IR/Module.h"

namespace locfuzz {

bool needsEntryPoint(const Module &M, const Configuration &Config);

/// Adds a main that calls each function with scalar parameters on several
/// argument vectors, which the optimiser cannot see. Calls that have undefined
/// behaviour or do not end are left out, unless the user chose their arguments.
Error addEntryPoint(Module &M, const Configuration &Config, StringRef File);

} // namespace locfuzz
