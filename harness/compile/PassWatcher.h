// A view between the passes of the linked LLVM.
#pragma once

#include "support/LLVM.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace llvm {
class Function;
class MachineFunction;
class MachineModuleInfo;
class Module;
} // namespace llvm

namespace locfuzz {

/// A pass that has just changed something.
struct PassRun {
  /// The name that opt or llc takes.
  StringRef Name;
  /// Counts the changes of one compilation from 1. The back end's count on from
  /// BackEndStart.
  unsigned Change = 0;
  static constexpr unsigned BackEndStart = 1'000'000;

  /// The rest is for the back end. This is the pass's place in the pipeline.
  unsigned Position = 0;
  /// It is finalize-isel, or comes before that.
  bool InSelection = false;
  /// The code does not need it, so it can be left out.
  bool Optional = false;
  bool FromPlugin = false;
  /// What printing MIR needs.
  const MachineModuleInfo *Machine = nullptr;
};

class PassWatcher {
public:
  virtual ~PassWatcher() = default;
  /// \p Changed lists the functions that differ and still exist.
  virtual void changedIR(const PassRun &Pass, Module &M,
                         ArrayRef<Function *> Changed) {}
  virtual void changedMIR(const PassRun &Pass, MachineFunction &MF) {}
  /// The code is laid out, and its debug instructions are about to be resolved.
  virtual void finishedMIR(MachineFunction &MF) {}
  /// Whether the optional machine pass at this place in the pipeline may run.
  virtual bool allows(unsigned Position) { return true; }

  /// How closely the back end is followed. Each costs more than the one before.
  enum DetailTy {
    /// Only finishedMIR is called.
    EndOnly,
    /// So is `allows`, and a crash can name its pass.
    EachPass,
    /// So are changedIR and changedMIR.
    EachChange
  };
  DetailTy BackEndDetail = EachChange;
  /// Set to skip what is left of the compilation, as far as that can be done.
  bool Done = false;
};

} // namespace locfuzz
