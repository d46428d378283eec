// Finds the pass at which two compilations of one program part ways.
#pragma once

#include "harness/check/Finding.h"
#include "harness/compile/Compile.h"

namespace locfuzz {

/// The state of one function after a pass that changed it.
struct TraceEntry {
  std::string Function, Pass;
  uint64_t Hash;
  unsigned Change;
};

json::Value toJSON(const TraceEntry &);
bool fromJSON(const json::Value &, TraceEntry &, json::Path);

class PassTrace final : public PassWatcher {
public:
  enum Subject { Code, Everything };
  explicit PassTrace(Subject Of) : Of(Of) {}

  std::vector<TraceEntry> Entries;

private:
  void changedIR(StringRef Pass, Module &M,
                 ArrayRef<Function *> Changed) override;
  void changedMIR(StringRef Pass, MachineFunction &MF) override;
  void add(StringRef Function, StringRef Pass, uint64_t Hash);

  Subject Of;
  StringMap<uint64_t> Latest, WithDebugInstrs;
};

/// Names in \p F the pass after which the traces differ and stay different.
void blameDifference(ArrayRef<TraceEntry> A, ArrayRef<TraceEntry> B,
                     Finding &F);

} // namespace locfuzz
