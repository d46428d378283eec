#include "harness/compile/Changes.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/Instructions.h"

namespace locfuzz {
namespace {

/// This runs after every pass, so it trades quality for speed.
struct Fingerprint {
  void add(uint64_t Word) {
    Value = (rotl(Value, 23) ^ Word) * 0x9e3779b97f4a7c15;
  }
  void add(const void *Pointer) { add(reinterpret_cast<uintptr_t>(Pointer)); }
  uint64_t Value = 1;
};

} // namespace

bool ChangeDetector::changed(const Function &F) {
  Fingerprint Print;
  for (const BasicBlock &Block : F) {
    for (const Instruction &I : Block) {
      Print.add(&I);
      Print.add(I.getOpcode() << 8 | I.getRawSubclassOptionalData());
      Print.add(I.getDebugLoc().get());
      if (auto *Compare = dyn_cast<CmpInst>(&I))
        Print.add(Compare->getPredicate());
      for (const Value *Operand : I.operand_values())
        Print.add(Operand);
      if (!I.DebugMarker)
        continue;
      for (const DbgVariableRecord &R : filterDbgVars(I.getDbgRecordRange())) {
        Print.add(R.getVariable());
        Print.add(R.getExpression());
        Print.add(R.getRawAddress());
        for (const Value *Operand : R.location_ops())
          Print.add(Operand);
      }
    }
  }
  return std::exchange(Fingerprints[&F], Print.Value) != Print.Value;
}

bool ChangeDetector::changed(const MachineFunction &MF) {
  Fingerprint Print;
  Print.add(&MF.getFunction());
  Print.add(MF.DebugValueSubstitutions.size());
  for (const MachineBasicBlock &Block : MF) {
    Print.add(&Block);
    for (const MachineInstr &MI : Block.instrs()) {
      Print.add(&MI);
      Print.add(MI.getOpcode() << 16 | MI.peekDebugInstrNum());
      for (const MachineOperand &Operand : MI.operands())
        Print.add(Operand.isReg()
                      ? uint64_t(Operand.getReg()) << 16 |
                            Operand.getSubReg() << 2 | Operand.isDebug() << 1 |
                            Operand.isKill()
                      : uint64_t(hash_value(Operand)));
    }
  }
  return std::exchange(Fingerprints[&MF], Print.Value) != Print.Value;
}

SmallVector<Function *, 1> ChangeDetector::changedIn(Module &M) {
  SmallVector<Function *, 1> Changed;
  for (Function &F : M)
    if (!F.isDeclaration() && changed(F))
      Changed.push_back(&F);
  return Changed;
}

} // namespace locfuzz
