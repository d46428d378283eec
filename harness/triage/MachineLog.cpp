#include "harness/triage/MachineLog.h"
#include "harness/triage/Witness.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"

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

static DIExpression::FragmentInfo bitsOf(const DIExpression &Expression) {
  return Expression.getFragmentInfo().value_or(
      DIExpression::FragmentInfo(~0U, 0));
}

const oracles::Variable *MachineLog::wanted(const DILocalVariable *Node) {
  auto [It, Unseen] = Resolved.try_emplace(Node);
  if (const oracles::Variable *Var = Unseen ? Table.find(*Node) : nullptr;
      is_contained(Variables, Var))
    It->second = Var;
  return It->second;
}

void MachineLog::changedMIR(StringRef Pass, MachineFunction &MF) {
  bool First = Entries.empty() || Entries.back().Function != MF.getName();
  SmallPtrSet<const void *, 16> RealCalls;

  // One block of the IR may have become several.
  SmallDenseMap<const BasicBlock *, const void *> AfterCall;

  Entry &New = Entries.emplace_back(Pass.str(), MF.getName().str(), Position,
                                    Changes, Optional, FromPlugin);
  UsedInstrRef |= MF.useDebugInstrRef();
  if (First)
    for (const BasicBlock &Block : MF.getFunction()) {
      const void *Last = nullptr;
      for (const Instruction &I : Block) {
        for (const DbgVariableRecord &R : filterDbgVars(I.getDbgRecordRange()))
          if (const oracles::Variable *Var = wanted(R.getVariable()))
            New.Listings[Var].Records.push_back(
                {&Block, Last, bitsOf(*R.getExpression())});
        if (const void *Call = placeOf(I))
          RealCalls.insert(Last = Call);
      }
    }

  SmallDenseMap<unsigned, SmallVector<const MachineInstr *, 1>> Phis;
  for (const MachineBasicBlock &Block : MF)
    for (const MachineInstr &MI : Block.instrs())
      if (MI.isDebugPHI())
        Phis[MI.getOperand(1).getImm()].push_back(&MI);

  for (const MachineBasicBlock &Block : MF) {
    const MachineInstr *LastCall = nullptr;
    SmallDenseMap<const oracles::Variable *, unsigned> Rank;
    for (const MachineInstr &MI : Block.instrs()) {
      if (MI.isCall()) {
        LastCall = &MI;
        if (RealCalls.contains(MI.getDebugLoc().get()))
          AfterCall[Block.getBasicBlock()] = MI.getDebugLoc().get();
      }
      New.HasConditionalMove |= isConditionalMove(MI);
      if (!MI.isDebugValueLike())
        continue;
      const oracles::Variable *Var = wanted(MI.getDebugVariable());
      if (!Var)
        continue;
      Listing &Own = New.Listings[Var];
      if (++Own.Count <= 8) {
        raw_string_ostream OS(Own.Text);
        print(OS, MI);
      }
      if (First)
        Own.Stretches.push_back({Block.getBasicBlock(),
                                 AfterCall.lookup(Block.getBasicBlock()),
                                 bitsOf(*MI.getDebugExpression())});
      Own.Undefined += MI.isUndefDebugValue();
      Own.Places += hash_combine(&MI, &Block, LastCall, Rank[Var]++);
      Own.Operands += hash_value(MI.getDebugExpression());
      for (auto [I, Operand] : enumerate(MI.debug_operands())) {
        Own.Operands += hash_combine(I, Operand);
        if (Operand.isDbgInstrRef())
          for (const MachineInstr *Phi :
               Phis.lookup(Operand.getInstrRefInstrIndex())) {
            ++Own.Phis;
            Own.Operands += hash_value(Phi->getOperand(0));
          }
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
