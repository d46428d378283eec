// Target machines, made once for each set of options.
#pragma once

#include "harness/compile/Unit.h"

namespace locfuzz {

struct MachineSettings {
  std::string Triple, Cpu, Features;
  TargetOptions Options;
  std::optional<Reloc::Model> Relocations;
  CodeGenOptLevel Level;
};

/// \p Key names everything that \p Settings depends on.
TargetMachine *cachedMachine(const std::string &Key,
                             const MachineSettings &Settings);

/// The machine that llc makes from the flags of llcCommand.
Expected<TargetMachine *> machineForIR(const Unit &U);

/// The -O level of llc for that of clang or opt.
char backEndLevel(StringRef Level);

} // namespace locfuzz
