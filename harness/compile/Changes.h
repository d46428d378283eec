// Tells whether a pass changed a function. What passes report cannot be used:
// a change to debug records alone counts for them as none.
#pragma once

#include "support/LLVM.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/IR/Module.h"

namespace llvm {
class MachineFunction;
} // namespace llvm

namespace locfuzz {

class ChangeDetector {
public:
  explicit ChangeDetector(Module &M) { changedIn(M); }

  /// Each says what differs since it was last asked.
  bool changed(const Function &F);
  bool changed(const MachineFunction &MF);
  SmallVector<Function *, 1> changedIn(Module &M);

private:
  DenseMap<const void *, uint64_t> Fingerprints;
};

} // namespace locfuzz
