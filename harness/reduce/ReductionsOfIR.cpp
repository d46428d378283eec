// Reductions of IR. Unlike llvm-reduce's, they keep debug info whole.
#include "fuzzers/reduce/Reductions.h"
#include "harness/compile/OwnedModule.h"
#include "harness/reduce/Reductions.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"

namespace locfuzz {
using fuzzers::Chooser;

namespace {

std::vector<Instruction *> instructionsOf(Module &M) {
  std::vector<Instruction *> All;
  for (Function &F : M)
    append_range(All, make_pointer_range(instructions(F)));
  return All;
}

/// A function without a body is an opaque one.
void dropBodies(Module &M, Chooser &Here) {
  for (Function &F : M)
    if (!F.isDeclaration() && F.getName() != "main" && Here.take()) {
      F.deleteBody();
      F.setComdat(nullptr);
      F.setAttributes(F.getAttributes().removeFnAttributes(M.getContext()));
    }
}

void dropUnusedGlobals(Module &M, Chooser &Here) {
  for (GlobalValue *G : to_vector(make_pointer_range(M.global_values()))) {
    G->removeDeadConstantUsers();
    if (G->use_empty() && G->getName() != "main" && Here.take())
      G->eraseFromParent();
  }
}

template <bool Taken> void foldBranches(Module &M, Chooser &Here) {
  for (Function &F : M) {
    for (BasicBlock &Block : F)
      if (Instruction *End = Block.getTerminator();
          isa<BranchInst, SwitchInst>(End) && End->getNumSuccessors() > 1 &&
          Here.take()) {
        End->setOperand(0,
                        ConstantInt::get(End->getOperand(0)->getType(), Taken));
        ConstantFoldTerminator(&Block);
      }
    if (!F.isDeclaration())
      EliminateUnreachableBlocks(F);
  }
}

void dropInstructions(Module &M, Chooser &Here) {
  std::vector<Instruction *> All = instructionsOf(M);
  for (Instruction *I : reverse(All))
    if (!I->isTerminator() && !I->getType()->isTokenTy() && Here.take()) {
      if (!I->getType()->isVoidTy())
        I->replaceAllUsesWith(Constant::getNullValue(I->getType()));
      I->eraseFromParent();
    }
}

void hoistOperands(Module &M, Chooser &Here) {
  for (Instruction *I : instructionsOf(M))
    for (Value *Operand : I->operand_values())
      if (Operand != I && Operand->getType() == I->getType() &&
          !I->isTerminator() && Here.take()) {
        I->replaceAllUsesWith(Operand);
        I->eraseFromParent();
        break;
      }
}

void dropRecords(Module &M, Chooser &Here) {
  for (Instruction *I : instructionsOf(M))
    for (DbgRecord &R : make_early_inc_range(I->getDbgRecordRange()))
      if (Here.take())
        R.eraseFromParent();
}

void mergeBlocks(Module &M, Chooser &Here) {
  for (Function &F : M)
    for (BasicBlock &Block : make_early_inc_range(F))
      if (Block.getSinglePredecessor() && Here.take())
        MergeBlockIntoPredecessor(&Block);
}

void dropDecoration(Module &M, Chooser &Here) {
  for (DICompileUnit *Unit : M.debug_compile_units()) {
    if (!Here.take())
      continue;
    Unit->replaceGlobalVariables(nullptr);
    Unit->replaceRetainedTypes(nullptr);
    Unit->replaceEnumTypes(nullptr);
    Unit->replaceImportedEntities(nullptr);
    for (GlobalVariable &G : M.globals())
      G.clearMetadata();
  }
  for (Function &F : M) {
    if (F.getSubprogram() && F.getSubprogram()->isDistinct() && Here.take())
      F.getSubprogram()->replaceRetainedNodes(nullptr);
    if (F.getAttributes().hasFnAttrs() && !F.isIntrinsic() && Here.take())
      F.setAttributes(F.getAttributes().removeFnAttributes(M.getContext()));
    if (!F.isDeclaration() && Here.take())
      for (Instruction &I : instructions(F))
        I.dropUnknownNonDebugMetadata();
  }
}

Reduction reductionBy(void (*Apply)(Module &, Chooser &), StringRef Target) {
  return [Apply, Target](const std::string &Text) -> Places {
    Chooser None(0, 0);
    Apply(*loadIR(Text, Target), None);
    return {None.seen(), [=](size_t First, size_t Size) {
              OwnedModule M = loadIR(Text, Target);
              Chooser Here(First, Size);
              Apply(*M, Here);
              return ifShorter(printIR(*M), Text);
            }};
  };
}

} // namespace

std::vector<Reduction> reductionsOfIR(const Configuration &Config) {
  std::vector<Reduction> All;
  for (auto Apply :
       {dropUnusedGlobals, dropBodies, dropUnusedGlobals, dropRecords,
        dropDecoration, foldBranches<false>, foldBranches<true>,
        dropInstructions, mergeBlocks, hoistOperands})
    All.push_back(reductionBy(Apply, Config.Target->Triple));
  return All;
}

} // namespace locfuzz
