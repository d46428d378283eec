#include "harness/campaign/Feedback.h"
#include "llvm/BinaryFormat/Dwarf.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Support/xxhash.h"

namespace locfuzz {

namespace {
enum Family {
  PassEffect,
  PassShape,
  Definition,
  Clobber,
  Phi,
  Operators,
  Signature
};
} // namespace

static uint64_t featureOf(std::initializer_list<uint64_t> Words) {
  return xxh3_64bits(ArrayRef(reinterpret_cast<const uint8_t *>(Words.begin()),
                              Words.size() * sizeof(uint64_t))) %
         Feedback::Limit;
}

void Feedback::add(std::initializer_list<uint64_t> Words) {
  Features.insert(featureOf(Words));
}

uint64_t Feedback::ofSignature(StringRef Title, unsigned Variant) {
  return featureOf({Signature, xxh3_64bits(Title), Variant});
}

/// What a record's value is, and how much of an expression it needs.
static uint64_t shapeOf(const DbgVariableRecord &R) {
  if (R.isKillLocation())
    return 0;
  const Value *V = R.getVariableLocationOp(0);
  const DIExpression *Expression = R.getExpression();
  auto *I = dyn_cast<Instruction>(V);
  unsigned Needs = R.hasArgList()             ? 3
                   : Expression->isComplex()  ? 2
                   : Expression->isFragment() ? 1
                                              : 0;
  return (I ? I->getOpcode() + 2 : isa<Argument>(V) + 1) << 2 | Needs;
}

void Feedback::changedIR(const PassRun &Run, Module &,
                         ArrayRef<Function *> Changed) {
  uint64_t Pass = xxh3_64bits(Run.Name);
  for (const Function *F : Changed) {
    Summary Now;
    for (const BasicBlock &Block : *F) {
      ++Now.Blocks;
      for (const Instruction &I : Block) {
        Now.Stores += isa<StoreInst, MemIntrinsic>(I);
        for (const DbgVariableRecord &R :
             filterDbgVars(I.getDbgRecordRange())) {
          ++Now.Records;
          Now.Shapes.insert(shapeOf(R));
        }
      }
    }
    Summary &Was = Latest[F->getName()];
    auto Trend = [&](unsigned Summary::*Count) -> uint64_t {
      return (Now.*Count >= Was.*Count) + (Now.*Count > Was.*Count);
    };
    add({PassEffect, Pass, Trend(&Summary::Blocks), Trend(&Summary::Records),
         Trend(&Summary::Stores)});
    for (uint64_t Shape : Was.Shapes)
      if (!Now.Shapes.contains(Shape))
        add({PassShape, Pass, Shape});
    Was = std::move(Now);
  }
}

void Feedback::finishedMIR(MachineFunction &MF) {
  const TargetRegisterInfo *Registers = MF.getSubtarget().getRegisterInfo();
  for (const MachineBasicBlock &Block : MF) {
    SmallVector<Register, 4> Tracked;
    for (const MachineInstr &MI : Block) {
      if (MI.isDebugPHI())
        add({Phi, Processor, MI.getOperand(0).isFI(),
             std::min(Block.pred_size(), 3U), Block.isSuccessor(&Block)});
      else if (MI.isNonListDebugValue() && MI.getDebugOperand(0).isReg())
        Tracked.push_back(MI.getDebugOperand(0).getReg());
      else if (MI.peekDebugInstrNum() &&
               (MI.mayLoadOrStore() || MI.isMoveReg()))
        add({Definition, Processor, MI.getOpcode()});
      if (MI.isDebugInstr())
        continue;
      // LLVM most often overlooks a write to part of a register, or one that is
      // not the instruction's result.
      erase_if(Tracked, [&](Register Reg) {
        if (!Reg || !MI.modifiesRegister(Reg, Registers))
          return false;
        if (!MI.getOperand(0).isReg() || MI.getOperand(0).getReg() != Reg)
          add({Clobber, Processor, MI.getOpcode()});
        return true;
      });
    }
  }
}

void Feedback::addLocations(const oracles::Binary &Code) {
  if (!Code.Info)
    return;
  using namespace dwarf;
  Code.Info->forEachLocal([&](const oracles::DebugInfo::Local &Local) {
    for (const oracles::LocationEntry &Entry : Local.Entries)
      for (const oracles::LocationEntry::Piece &Piece : Entry.Pieces) {
        uint64_t Previous = 0;
        for (const oracles::Operation &Op : Piece.Operations) {
          // Which register or literal it is does not matter.
          uint64_t Kind = Op.Code >= DW_OP_lit0 && Op.Code <= DW_OP_breg31
                              ? (Op.Code - DW_OP_lit0) / 32
                              : Op.Code;
          add({Operators, std::exchange(Previous, Kind), Kind});
        }
      }
  });
}

} // namespace locfuzz
