// The faults that the test plugin can plant in LLVM, each a pass of its own.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/IR/PassManager.h"

namespace llvm {
class MachineFunction;
} // namespace llvm

namespace planted {

using namespace llvm;

struct IRFault {
  /// The value of PLANTED_FAULT, and the name of the pass.
  StringLiteral Name;
  /// Early is after the loop passes, and Late after the whole optimiser.
  enum { Early, Late } When;
  void (*Run)(Function &, FunctionAnalysisManager &);
  /// The class of LLVM's whose name the pass reports in place of its own.
  StringLiteral Disguise = "";
};

struct MachineFault {
  StringLiteral Name;
  /// The pass that this one follows.
  const void *After;
  void (*Run)(MachineFunction &);
};

ArrayRef<IRFault> irFaults();
ArrayRef<MachineFault> machineFaults();

} // namespace planted
