// Target machines, made once for each set of options.
#pragma once

#include "harness/finding/Configuration.h"
#include "llvm/Target/TargetMachine.h"

namespace locfuzz {

void initialiseTargets();

/// Making a machine costs as much as compiling a program. \p Key names all that
/// it depends on.
Expected<TargetMachine *>
cachedMachine(const Command &Key,
              function_ref<Expected<std::unique_ptr<TargetMachine>>()> Make);

std::unique_ptr<TargetMachine> copyOf(const TargetMachine &Machine);

/// The machine that llc makes for \p M from the flags of llcFlags.
Expected<std::unique_ptr<TargetMachine>>
createLlcMachine(const Configuration &Config, const Module &M);

/// Fails with Undecided if a function that uses floats or vectors is built for
/// a processor without their registers. It would pass them in some other way
/// than the functions that it calls expect.
Error checkFloatRegisters(const Configuration &Config, const Module &M);

/// Fails unless each is one of the flags that --llc-flags takes.
Error checkLlcFlags(const Command &Flags);
/// Those of \p Flags that are process-wide options of LLVM, and not llc's own.
Command selectorOptions(const Command &Flags);

/// The level of llc for that of clang or opt.
CodeGenOptLevel backEndLevel(OptLevel Level);

} // namespace locfuzz
