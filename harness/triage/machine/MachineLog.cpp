#include "harness/triage/machine/MachineLog.h"
#include "harness/triage/ir/IRObserver.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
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

void MachineLog::noteSelection(const MachineFunction &MF, Entry &New) {
  // Calls that the back end adds must not be counted. They name their callee by
  // a symbol, or have a location at which the IR has no call.
  SmallPtrSet<const DILocation *, 16> RealCalls;
  for (const BasicBlock &Block : MF.getFunction()) {
    unsigned Calls = 0;
    for (const Instruction &I : Block) {
      for (const DbgVariableRecord &R : filterDbgVars(I.getDbgRecordRange()))
        if (const oracles::Variable *Var =
                R.isDbgValue() ? wanted(R.getVariable()) : nullptr)
          New.Listings[Var].Records.push_back(
              {Ids.of(&Block), Calls, bitsOf(*R.getExpression())});
      if (isRealCall(I)) {
        RealCalls.insert(I.getDebugLoc());
        ++Calls;
      }
    }
  }
  // One block of the IR may have become several.
  SmallDenseMap<const BasicBlock *, unsigned> Calls;
  for (const MachineBasicBlock &Block : MF)
    for (const MachineInstr &MI : Block) {
      unsigned &Before = Calls[Block.getBasicBlock()];
      Before += MI.isCall() && RealCalls.contains(MI.getDebugLoc()) &&
                none_of(MI.operands(), std::mem_fn(&MachineOperand::isSymbol));
      if (const oracles::Variable *Var =
              MI.isDebugValueLike() ? wanted(MI.getDebugVariable()) : nullptr)
        New.Listings[Var].Selected.push_back(
            {Ids.of(Block.getBasicBlock()), Before,
             bitsOf(*MI.getDebugExpression())});
    }
}

static uint64_t identityOf(const MachineInstr &MI) {
  return hash_combine(&MI, MI.getOpcode(), MI.getParent());
}

/// A fingerprint of what gives \p Reg its value at \p User: an earlier
/// instruction of the block, or else every definition of a virtual register.
static uint64_t definitionOf(Register Reg, const MachineInstr &User) {
  const MachineFunction &MF = *User.getMF();
  for (const MachineInstr *MI = User.getPrevNode(); MI; MI = MI->getPrevNode())
    if (!MI->isBundle() &&
        MI->modifiesRegister(Reg, MF.getSubtarget().getRegisterInfo()))
      return identityOf(*MI);
  uint64_t All = Reg.id();
  if (Reg.isVirtual())
    for (const MachineInstr &MI : MF.getRegInfo().def_instructions(Reg))
      All += identityOf(MI);
  return All;
}

/// The instructions that each number stands for. Only DBG_PHIs can be several.
static SmallDenseMap<unsigned, SmallVector<const MachineInstr *, 1>>
numberedIn(const MachineFunction &MF) {
  SmallDenseMap<unsigned, SmallVector<const MachineInstr *, 1>> Numbered;
  for (const MachineBasicBlock &Block : MF)
    for (const MachineInstr &MI : Block.instrs())
      if (unsigned Number = MI.isDebugPHI() ? MI.getOperand(1).getImm()
                                            : MI.peekDebugInstrNum())
        Numbered[Number].push_back(&MI);
  for (const MachineFunction::DebugSubstitution &Each :
       MF.DebugValueSubstitutions)
    if (auto Target = Numbered.lookup(Each.Dest.first); !Target.empty())
      Numbered.try_emplace(Each.Src.first, Target);
  return Numbered;
}

void MachineLog::changedMIR(const PassRun &Pass, MachineFunction &MF) {
  bool First = Entries.empty() || Entries.back().Function != MF.getName();
  Entry &New =
      Entries.emplace_back(Pass.Name.str(), MF.getName().str(), Pass.Position,
                           Pass.Change, Pass.Optional, Pass.FromPlugin);
  UsedInstrRef |= MF.useDebugInstrRef();
  if (First)
    noteSelection(MF, New);

  auto Numbered = numberedIn(MF);
  for (const MachineBasicBlock &Block : MF) {
    const MachineInstr *LastCall = nullptr;
    SmallDenseMap<const oracles::Variable *, unsigned> Rank;
    for (const MachineInstr &MI : Block.instrs()) {
      if (MI.isCall())
        LastCall = &MI;
      New.HasConditionalMove |= isConditionalMove(MI);
      const oracles::Variable *Var =
          MI.isDebugValueLike() ? wanted(MI.getDebugVariable()) : nullptr;
      if (!Var)
        continue;
      Listing &Own = New.Listings[Var];
      if (++Own.Count <= 8) {
        raw_string_ostream OS(Own.Text);
        print(OS, MI);
      }
      Own.Undefined += MI.isUndefDebugValue();
      Own.Places += hash_combine(&MI, &Block, LastCall, Rank[Var]++);
      Own.Operands += hash_value(MI.getDebugExpression());
      for (auto [I, Operand] : enumerate(MI.debug_operands())) {
        Own.Operands += hash_combine(I, Operand);
        Own.InMemory |= MI.isIndirectDebugValue() || Operand.isFI();
        if (Operand.isReg() && Operand.getReg())
          Own.Definitions += definitionOf(Operand.getReg(), MI);
        if (!Operand.isDbgInstrRef())
          continue;
        for (const MachineInstr *Source :
             Numbered.lookup(Operand.getInstrRefInstrIndex())) {
          Own.Definitions += identityOf(*Source);
          if (!Source->isDebugPHI())
            continue;
          ++Own.Phis;
          Own.Operands += hash_value(Source->getOperand(0));
          if (Source->getOperand(0).isReg() && Source->getOperand(0).getReg())
            Own.Definitions +=
                definitionOf(Source->getOperand(0).getReg(), *Source);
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
