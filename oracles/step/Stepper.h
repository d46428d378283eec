// The DWARF oracle: steps a linked program in the emulator, and shows the judge
// what a debugger that follows DWARF 5 would show at every instruction.
#pragma once

#include "oracles/dwarf/DebugInfo.h"
#include "oracles/emulate/Survey.h"

namespace locfuzz::oracles {

struct StepOptions {
  /// An entry value is what the register really held, whatever the call site
  /// says.
  bool TrueEntryValues = false;
  /// Called for each frame that is shown, with the instruction that it is at.
  function_ref<void(const Stop &, uint64_t Address, FrameContext &)> OnFrame;
};

/// \p Route is the survey of \p Program, and has no divergence. The origin of
/// each reading is a LocationEntry of \p Info.
Error stepProgram(const Image &Program, const DebugInfo &Info,
                  const Survey &Route, Judge &Verdicts,
                  StepOptions Options = {});

} // namespace locfuzz::oracles
