// The DWARF oracle: steps a linked program in the emulator, and shows the judge
// what a debugger that follows DWARF 5 would show at every instruction.
#pragma once

#include "oracles/dwarf/DebugInfo.h"
#include "oracles/emulate/Survey.h"
#include "oracles/judge/Judge.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace locfuzz::oracles {

struct StepOptions {
  /// Evaluate DW_OP_entry_value as what the register really held on entry,
  /// rather than as what the call site says that it held.
  bool TrueEntryValues = false;
  /// Called for each frame that is shown, with the instruction that it is at.
  function_ref<void(const Stop &, uint64_t Address, FrameContext &)> OnFrame;
};

/// \p FirstRun must be the survey of \p Program, and must not diverge from the
/// reference. The Origin of each reading points to a LocationEntry of \p Info.
Error stepProgram(const Image &Program, const DebugInfo &Info,
                  const Survey &FirstRun, Judge &Verdicts,
                  StepOptions Options = {});

} // namespace locfuzz::oracles
