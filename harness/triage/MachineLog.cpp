#include "harness/triage/MachineLog.h"
#include "harness/triage/Witness.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/IR/InstIterator.h"

namespace locfuzz {

/// "bb.2: DBG_VALUE $ebx". MachineInstr::print is far too slow for this.
static void print(raw_ostream &OS, const MachineInstr &MI) {
  const TargetSubtargetInfo &Target = MI.getMF()->getSubtarget();
  OS << "bb." << MI.getParent()->getNumber() << ": "
     << Target.getInstrInfo()->getName(MI.getOpcode());
  for (const MachineOperand &Operand : MI.debug_operands()) {
    OS << ' ';
    if (Operand.isReg())
      OS << printReg(Operand.getReg(), Target.getRegisterInfo(),
                     Operand.getSubReg());
    else if (Operand.isImm())
      OS << Operand.getImm();
    else if (Operand.isDbgInstrRef())
      OS << "instr " << Operand.getInstrRefInstrIndex();
    else
      OS << (Operand.isFI() ? "stack slot" : "constant");
  }
  OS << '\n';
}

bool isConditionalMove(const MachineInstr &MI) {
  return MI.isMoveReg() &&
         MI.getMF()->getSubtarget().getInstrInfo()->isPredicated(MI);
}

void MachineLog::changedMIR(StringRef Pass, MachineFunction &MF) {
  bool First = Entries.empty() || Entries.back().Function != MF.getName();
  SmallPtrSet<const void *, 16> RealCalls;
  if (First)
    for (const Instruction &I : instructions(MF.getFunction()))
      if (const void *Call = placeOf(I))
        RealCalls.insert(Call);
  // One block of the IR may have become several.
  SmallDenseMap<const BasicBlock *, const void *> AfterCall;

  Entry &New = Entries.emplace_back(Pass.str(), MF.getName().str(), Position,
                                    Changes, Optional, FromPlugin);
  UsedInstrRef |= MF.useDebugInstrRef();
  SmallDenseMap<unsigned, const MachineInstr *> Phis;
  for (const MachineBasicBlock &Block : MF)
    for (const MachineInstr &MI : Block.instrs())
      if (MI.isDebugPHI())
        Phis[MI.getOperand(1).getImm()] = &MI;

  for (const MachineBasicBlock &Block : MF) {
    const MachineInstr *LastCall = nullptr;
    for (const MachineInstr &MI : Block.instrs()) {
      if (MI.isCall()) {
        LastCall = &MI;
        if (RealCalls.contains(MI.getDebugLoc().get()))
          AfterCall[Block.getBasicBlock()] = MI.getDebugLoc().get();
      }
      New.HasConditionalMove |= isConditionalMove(MI);
      if (!MI.isDebugValueLike())
        continue;
      auto [It, Unseen] = Resolved.try_emplace(MI.getDebugVariable());
      if (Unseen)
        It->second = Table.find(*MI.getDebugVariable());
      if (!is_contained(Variables, It->second))
        continue;
      Listing &Own = New.Listings[It->second];
      if (++Own.Count <= 8) {
        raw_string_ostream OS(Own.Text);
        print(OS, MI);
      }
      if (First)
        Own.Stretches.push_back(
            {Block.getBasicBlock(), AfterCall.lookup(Block.getBasicBlock()),
             MI.getDebugExpression()->getFragmentInfo().value_or(
                 DIExpression::FragmentInfo(~0U, 0))});
      Own.Undefined += MI.isUndefDebugValue();
      Own.Places += hash_combine(&MI, &Block, LastCall);
      Own.Operands += hash_value(MI.getDebugExpression());
      for (auto [I, Operand] : enumerate(MI.debug_operands())) {
        const MachineInstr *Phi =
            Operand.isDbgInstrRef()
                ? Phis.lookup(Operand.getInstrRefInstrIndex())
                : nullptr;
        Own.UsesPhi |= Phi != nullptr;
        Own.Operands += hash_combine(I, Phi ? Phi->getOperand(0) : Operand);
      }
    }
  }
}

SmallVector<const MachineLog::Entry *>
MachineLog::of(StringRef Function) const {
  SmallVector<const Entry *> Own;
  for (const Entry &Each : Entries)
    if (Each.Function == Function)
      Own.push_back(&Each);
  return Own;
}

} // namespace locfuzz
