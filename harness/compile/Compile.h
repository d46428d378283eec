// The linked LLVM's optimiser and back end, with a view between their passes.
#pragma once

#include "harness/compile/Unit.h"

namespace llvm {
class MachineFunction;
class MachineModuleInfo;
} // namespace llvm

namespace locfuzz {

/// Told of each pass that changes something, by the name that opt or llc takes.
class PassWatcher {
public:
  virtual ~PassWatcher() = default;
  /// \p Changed lists the functions that differ and still exist.
  virtual void changedIR(StringRef Pass, Module &M,
                         ArrayRef<Function *> Changed) {}
  virtual void changedMIR(StringRef Pass, MachineFunction &MF) {}
  /// The code is laid out, and its debug instructions are about to be resolved.
  virtual void finishedMIR(MachineFunction &MF) {}

  /// Asked as the back end is put together, for each machine pass that the code
  /// does not need. \p Position is its place in the pipeline.
  virtual bool allows(unsigned Position) { return true; }

  /// How many changes have been reported, the current one included.
  /// The back end counts on from BackEndStart.
  unsigned Changes = 0;
  static constexpr unsigned BackEndStart = 1'000'000;
  /// The place in the back end of the pass that is being reported, and whether
  /// it could be left out.
  unsigned Position = 0;
  bool Optional = false, FromPlugin = false;
  /// What printing MIR needs.
  const MachineModuleInfo *Machine = nullptr;
  /// If false, only `allows` is called.
  bool WantsChanges = true;
  /// If false, the back end runs at full speed and calls only `finishedMIR`.
  bool FollowsBackEnd = true;
  /// It leaves out passes as no user can, so a crash is not a finding.
  bool Experiments = false;
  /// Set to skip what is left of the compilation, as far as that can be done.
  bool Done = false;
};

/// Loads pass plugins for the rest of the process.
Error loadPlugins(const Command &Paths);
/// Fails if opt would reject the pipeline.
Error checkPipeline(StringRef Passes);

void optimise(const Unit &U, Module &M, PassWatcher *Watcher = nullptr);

/// Returns the object file, and spoils \p M. Fails if the pipeline that ran was
/// not the one asked for.
Expected<std::string> generateCode(const Unit &U, StringRef Pipeline, Module &M,
                                   PassWatcher *Watcher = nullptr);

} // namespace locfuzz
