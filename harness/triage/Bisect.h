// Blame for an external compiler, which shows nothing between its passes.
#pragma once

#include "harness/check/Finding.h"
#include "harness/compile/Unit.h"

namespace locfuzz {

/// Searches with -opt-bisect-limit for the first pass with which the fault
/// shows. \p Fails is given more flags for the compiler. Returns nothing if
/// the fault needs no optional pass.
std::string bisectExternally(const Unit &U, const Configuration &Config,
                             function_ref<bool(const Command &)> Fails);

/// The name that opt or llc takes for a pass that a compiler names by its class
/// or its description.
std::string passArgument(StringRef Name);

/// Reads the pass and the cause from what a crashing compiler printed.
void describeExternalCrash(StringRef Errors, bool TimedOut, Finding &F);

} // namespace locfuzz
