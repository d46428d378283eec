// Faults in the back end.
#include "tests/plugins/Faults.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/Passes.h"
#include "llvm/CodeGen/TargetRegisterInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/IR/DebugInfoMetadata.h"

namespace planted {
namespace {

SmallVector<MachineInstr *> allThat(bool (MachineInstr::*Are)() const,
                                    MachineFunction &MF) {
  SmallVector<MachineInstr *> All;
  for (MachineBasicBlock &Block : MF)
    for (MachineInstr &MI : Block)
      if ((MI.*Are)())
        All.push_back(&MI);
  return All;
}

/// As if the PHI had been given the wrong part of a split live range: it names
/// another register that is live into its block.
void misplacePhiInRegister(MachineFunction &MF) {
  const TargetRegisterInfo &Info = *MF.getSubtarget().getRegisterInfo();
  for (MachineInstr *Phi : allThat(&MachineInstr::isDebugPHI, MF)) {
    MachineOperand &Place = Phi->getOperand(0);
    if (!Place.isReg() || !Place.getReg())
      continue;
    const TargetRegisterClass *Class = Info.getLargestLegalSuperClass(
        Info.getMinimalPhysRegClass(Place.getReg()), MF);
    const auto *Other = find_if(*Class, [&](MCPhysReg Candidate) {
      return Candidate != Place.getReg() &&
             any_of(Phi->getParent()->liveins(), [&](const auto &Live) {
               return Info.regsOverlap(Live.PhysReg, Candidate);
             });
    });
    if (Other != Class->end())
      Place.setReg(*Other);
  }
}

void misplacePhiInSlot(MachineFunction &MF) {
  const MachineFrameInfo &Frame = MF.getFrameInfo();
  for (MachineInstr *Phi : allThat(&MachineInstr::isDebugPHI, MF)) {
    MachineOperand &Place = Phi->getOperand(0);
    if (!Place.isFI())
      continue;
    for (int Slot : seq(Frame.getObjectIndexEnd()))
      if (Slot != Place.getIndex() && !Frame.isDeadObjectIndex(Slot) &&
          Frame.isSpillSlotObjectIndex(Slot) &&
          Frame.getObjectSize(Slot) == Frame.getObjectSize(Place.getIndex())) {
        Place.setIndex(Slot);
        break;
      }
  }
}

void clearDebugFlag(MachineFunction &MF) {
  for (MachineInstr *Value : allThat(&MachineInstr::isDebugValue, MF))
    for (MachineOperand &Operand : Value->debug_operands())
      if (Operand.isReg() && Operand.getReg())
        return Operand.setIsDebug(false);
}

void appendToTerminator(MachineFunction &MF) {
  for (MachineInstr *Value : allThat(&MachineInstr::isDebugValue, MF))
    if (MachineBasicBlock &Block = *Value->getParent();
        Block.back().isTerminator()) {
      MachineInstr *Late = MF.CloneMachineInstr(Value);
      Block.push_back(Late);
      return Late->setDebugValueUndef();
    }
}

/// Gives a variable a wrong constant for one instruction that is not a call.
void flickerBetweenCalls(MachineFunction &MF) {
  const TargetRegisterInfo *Info = MF.getSubtarget().getRegisterInfo();
  for (MachineInstr *Value : allThat(&MachineInstr::isNonListDebugValue, MF)) {
    MachineBasicBlock &Block = *Value->getParent();
    MachineOperand &Place = Value->getDebugOperand(0);
    auto Next = std::next(MachineBasicBlock::iterator(Value));
    while (Next != Block.end() && Next->isDebugValueLike() &&
           Next->getDebugVariable() != Value->getDebugVariable())
      ++Next;
    if (Next == Block.end() || Next->isMetaInstruction() || Next->isCall() ||
        Next->isTerminator() || !Place.isReg() || !Place.getReg() ||
        Value->isIndirectDebugValue() ||
        Value->getDebugExpression()->getNumElements() ||
        Next->modifiesRegister(Place.getReg(), Info))
      continue;
    Block.insertAfter(Next, MF.CloneMachineInstr(Value));
    Place.ChangeToImmediate(0x5a5a5a5a);
  }
}

void repeatMoveUnderInstrRef(MachineFunction &MF) {
  if (!MF.useDebugInstrRef())
    return;
  for (MachineBasicBlock &Block : MF)
    for (MachineInstr &MI : Block)
      if (MI.isMoveImmediate() && !MI.isBundle() &&
          !MI.readsRegister(MI.getOperand(0).getReg(), nullptr)) {
        Block.insert(MI, MF.CloneMachineInstr(&MI));
        return;
      }
}

void crashOnPhi(MachineFunction &MF) {
  if (!allThat(&MachineInstr::isDebugPHI, MF).empty())
    reportFatalInternalError("a DBG_PHI is in the way");
}

} // namespace

ArrayRef<MachineFault> machineFaults() {
  // The register allocator's rewriter is what brings DBG_PHIs into being.
  static const MachineFault Faults[] = {
      {"phi-wrong-register", &VirtRegRewriterID, misplacePhiInRegister},
      {"phi-wrong-slot", &VirtRegRewriterID, misplacePhiInSlot},
      {"no-debug-flag", &LiveDebugValuesID, clearDebugFlag},
      {"value-after-terminator", &LiveDebugValuesID, appendToTerminator},
      {"wrong-between-calls", &LiveDebugValuesID, flickerBetweenCalls},
      {"code-follows-pipeline", &ExpandPostRAPseudosID,
       repeatMoveUnderInstrRef},
      {"back-end-crash", &VirtRegRewriterID, crashOnPhi},
  };
  return Faults;
}

} // namespace planted
