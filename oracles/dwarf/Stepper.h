// The DWARF oracle: steps a linked program in the emulator, and shows the judge
// what a debugger that follows DWARF 5 would show at every instruction.
#pragma once

#include "oracles/dwarf/DebugInfo.h"
#include "oracles/emulate/Survey.h"

namespace locfuzz::oracles {

/// \p Route is the survey of \p Program, and has no divergence. The origin of
/// each reading is a LocationEntry of \p Info. With \p TrueEntryValues, an
/// entry value is what the register really held, whatever the call site says.
Error stepProgram(const Image &Program, const DebugInfo &Info,
                  const Survey &Route, Judge &Verdicts,
                  bool TrueEntryValues = false);

} // namespace locfuzz::oracles
