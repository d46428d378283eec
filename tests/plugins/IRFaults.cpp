// Faults in the optimiser.
#include "tests/plugins/Faults.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/BinaryFormat/Dwarf.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

namespace planted {
namespace {

using Records = SmallVector<DbgVariableRecord *>;

/// The records in \p Instructions that give a variable a value.
Records valuesIn(auto &&Instructions) {
  Records All;
  for (Instruction &I : Instructions)
    for (DbgVariableRecord &R : filterDbgVars(I.getDbgRecordRange()))
      if (R.isDbgValue() && !R.isKillLocation())
        All.push_back(&R);
  return All;
}

Records argListsIn(Function &F) {
  Records All = valuesIn(instructions(F));
  erase_if(All, [](const DbgVariableRecord *R) {
    return R->getNumVariableLocationOps() < 2;
  });
  return All;
}

/// "i is always 1". The record of the PHI's next value goes too. If it stayed,
/// today's back end would see two values meet and call the variable
/// unavailable.
void dropHeaderRecords(Function &F, FunctionAnalysisManager &) {
  DominatorTree Tree(F);
  LoopInfo Loops(Tree);
  for (Loop *L : Loops.getLoopsInPreorder()) {
    if (!L->isRotatedForm())
      continue;
    SmallPtrSet<const DILocalVariable *, 4> Counters;
    for (DbgVariableRecord *R : valuesIn(*L->getHeader()))
      if (auto *Phi = dyn_cast<PHINode>(R->getVariableLocationOp(0)))
        if (Phi->getParent() == L->getHeader())
          Counters.insert(R->getVariable());
    for (BasicBlock *Block : L->blocks())
      for (DbgVariableRecord *R : valuesIn(*Block))
        if (Counters.contains(R->getVariable()))
          R->eraseFromParent();
  }
}

/// As if only the first operand had followed a rewrite: the second names the
/// value of its type that was computed before it.
void leaveOperandBehind(Function &F, FunctionAnalysisManager &) {
  DominatorTree Tree(F);
  for (DbgVariableRecord *R : argListsIn(F)) {
    Value *New = R->getVariableLocationOp(1), *Old = New;
    for (Argument &A : F.args())
      if (&A != New && A.getType() == New->getType())
        Old = &A;
    if (auto *Defined = dyn_cast<Instruction>(New))
      for (Instruction &I : instructions(F))
        if (I.getType() == New->getType() && Tree.dominates(&I, Defined))
          Old = &I;
    R->replaceVariableLocationOp(1U, Old);
  }
}

void swapOperands(Function &F, FunctionAnalysisManager &) {
  for (DbgVariableRecord *R : argListsIn(F)) {
    Value *First = R->getVariableLocationOp(0);
    R->replaceVariableLocationOp(0U, R->getVariableLocationOp(1));
    R->replaceVariableLocationOp(1U, First);
  }
}

/// The records of one variable keep their order, so no value changes.
void sortByAddress(Function &F, FunctionAnalysisManager &) {
  for (Instruction &I : instructions(F)) {
    Records Here;
    for (DbgVariableRecord &R : filterDbgVars(I.getDbgRecordRange()))
      Here.push_back(&R);
    stable_sort(Here, [](DbgVariableRecord *A, DbgVariableRecord *B) {
      return std::less()(A->getVariable(), B->getVariable());
    });
    for (DbgVariableRecord *R : Here) {
      R->removeFromParent();
      I.getParent()->insertDbgRecordBefore(R, I.getIterator());
    }
  }
}

void turnXorIntoOr(Function &F, FunctionAnalysisManager &) {
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    if (I.getOpcode() != Instruction::Xor || I.getType()->isIntOrIntVectorTy(1))
      continue;
    Instruction *Or = BinaryOperator::CreateOr(I.getOperand(0), I.getOperand(1),
                                               "", I.getIterator());
    Or->setDebugLoc(I.getDebugLoc());
    I.replaceAllUsesWith(Or);
    I.eraseFromParent();
  }
}

void makeWholeAFragment(Function &F, FunctionAnalysisManager &) {
  for (DbgVariableRecord *R : valuesIn(instructions(F)))
    if (std::optional<uint64_t> Bits = R->getVariable()->getSizeInBits())
      if (!R->getExpression()->getNumElements())
        return R->setExpression(DIExpression::get(
            F.getContext(), {dwarf::DW_OP_LLVM_fragment, 0, *Bits}));
}

/// Emits an abbreviation that has DW_AT_name twice. No entry uses it.
void emitBadAbbreviation(Function &F, FunctionAnalysisManager &) {
  if (F.getSubprogram())
    F.getParent()->setModuleInlineAsm(
        ".pushsection .debug_abbrev\n"
        ".byte 1, 0x34, 0, 3, 8, 3, 8, 0, 0, 0\n.popsection");
}

bool takesRemainder(Function &F) {
  return any_of(instructions(F), [](const Instruction &I) {
    return I.getOpcode() == Instruction::SRem;
  });
}

void crashOnRemainder(Function &F, FunctionAnalysisManager &) {
  if (takesRemainder(F))
    abort();
}

void crashWithoutRecords(Function &F, FunctionAnalysisManager &) {
  if (!F.getSubprogram())
    abort();
}

void hangOnRemainder(Function &F, FunctionAnalysisManager &) {
  for (volatile bool Again = takesRemainder(F); Again;) {
  }
}

void fenceAfterRecord(Function &F, FunctionAnalysisManager &) {
  for (Instruction &I : instructions(F))
    if (isa<CallInst>(I) && I.hasDbgRecords()) {
      new FenceInst(F.getContext(), AtomicOrdering::SequentiallyConsistent,
                    SyncScope::System, I.getIterator());
      return;
    }
}

void raiseConstants(Function &F, FunctionAnalysisManager &) {
  for (DbgVariableRecord *R : valuesIn(instructions(F)))
    if (auto *Old = dyn_cast<ConstantInt>(R->getVariableLocationOp(0)))
      R->replaceVariableLocationOp(
          0U, ConstantInt::get(Old->getType(), Old->getValue() + 1));
}

void negateSalvaged(Function &F, FunctionAnalysisManager &) {
  for (DbgVariableRecord *R : valuesIn(instructions(F)))
    if (R->getExpression()->isImplicit())
      R->setExpression(DIExpression::appendToStack(
          R->getExpression(), {dwarf::DW_OP_consts, ~0ULL, dwarf::DW_OP_mul}));
}

constexpr IRFault Faults[] = {
    {"stuck-counter", IRFault::Early, dropHeaderRecords},
    {"arglist-stale", IRFault::Late, leaveOperandBehind},
    {"arglist-swapped", IRFault::Late, swapOperands},
    {"pointer-order", IRFault::Late, sortByAddress},
    {"wrong-instruction", IRFault::Late, turnXorIntoOr},
    {"broken-record", IRFault::Late, makeWholeAFragment},
    {"broken-dwarf", IRFault::Late, emitBadAbbreviation},
    {"optimiser-crash", IRFault::Late, crashOnRemainder},
    {"crash-without-records", IRFault::Late, crashWithoutRecords},
    {"optimiser-hang", IRFault::Late, hangOnRemainder},
    {"code-follows-records", IRFault::Late, fenceAfterRecord},
    {"inside-simplifycfg", IRFault::Early, raiseConstants, "SimplifyCFGPass"},
    {"inside-instcombine", IRFault::Late, negateSalvaged, "InstCombinePass"},
};

} // namespace

ArrayRef<IRFault> irFaults() { return Faults; }

} // namespace planted
