// Finds the pass at which two compilations of one program part ways.
#pragma once

#include "harness/compile/PassWatcher.h"
#include "harness/finding/Finding.h"
#include "llvm/ADT/StringMap.h"

namespace locfuzz {

/// The state of one function after a pass that changed it.
struct TraceEntry {
  std::string Function, Pass;
  uint64_t Hash;
  unsigned Change;
};
LOCFUZZ_DECLARE_JSON(TraceEntry)

class PassTrace final : public PassWatcher {
public:
  /// Whether debug info counts as part of a function's state.
  enum ScopeTy { Code, Everything };
  explicit PassTrace(ScopeTy Scope) : Scope(Scope) {}

  std::vector<TraceEntry> Entries;

private:
  void changedIR(const PassRun &Pass, Module &M,
                 ArrayRef<Function *> Changed) override;
  void changedMIR(const PassRun &Pass, MachineFunction &MF) override;
  void add(StringRef Function, const PassRun &Pass, uint64_t Hash);

  ScopeTy Scope;
  StringMap<uint64_t> Latest, WithDebugInstrs;
};

/// Names in \p F the pass after which the traces differ and stay different.
void blameDifference(ArrayRef<TraceEntry> A, ArrayRef<TraceEntry> B,
                     Finding &F);

} // namespace locfuzz
