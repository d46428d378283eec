// Generates until each shape that matters has come out of LLVM itself.
#include "harness/check/Check.h"
#include "tests/unit/harness/Generated.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Analysis/CFG.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Target/TargetMachine.h"
#include "gtest/gtest.h"

namespace locfuzz {
namespace {

constexpr StringLiteral Wanted[] = {"phi-swap",
                                    "critical-edge",
                                    "switch",
                                    "irreducible",
                                    "debug-only-phi",
                                    "dbg-phi-register",
                                    "dbg-phi-slot",
                                    "register-coalescer",
                                    "greedy",
                                    "loop-rotate",
                                    "loop-unroll-full",
                                    "peeled",
                                    "unswitched",
                                    "vectorised",
                                    "loop-reduce",
                                    "loop-deletion",
                                    "loop-idiom",
                                    "several-exits",
                                    "several-counters",
                                    "sibling-call",
                                    "musttail",
                                    "tailcallelim",
                                    "tail-call-with-stack-arguments",
                                    "library-tail-call",
                                    "salvaged",
                                    "repeated-operand",
                                    "fragment",
                                    "subregister",
                                    "boolean",
                                    "float",
                                    "vector",
                                    "pointer",
                                    "register-pair",
                                    "in-memory",
                                    "struct",
                                    "bit-field",
                                    "array",
                                    "entry-value",
                                    "deadargelim",
                                    "argpromotion",
                                    "byval",
                                    "nested-inlining",
                                    "lexical-scope"};

struct Shapes final : PassWatcher {
  void note(StringRef Name, bool Present = true) {
    if (Present)
      Seen.insert(Name);
  }

  void record(const DbgVariableRecord &R) {
    note("fragment", R.getExpression()->isFragment());
    note("salvaged", R.getExpression()->isImplicit());
    note("nested-inlining", R.getDebugLoc().getInlinedAt() &&
                                R.getDebugLoc().getInlinedAt()->getInlinedAt());
    note("lexical-scope", isa<DILexicalBlock>(R.getVariable()->getScope()));
    if (R.isKillLocation())
      return;
    unsigned Uses = count_if(R.getExpression()->expr_ops(), [](auto Op) {
      return Op.getOp() == dwarf::DW_OP_LLVM_arg;
    });
    note("repeated-operand",
         R.hasArgList() &&
             Uses >
                 SmallPtrSet<Value *, 4>(from_range, R.location_ops()).size());
    const Value *V = R.getVariableLocationOp(0);
    note("debug-only-phi", isa<PHINode>(V) && V->use_empty());
    note("boolean", V->getType()->isIntegerTy(1));
    note("float", V->getType()->isFloatingPointTy());
    note("vector", V->getType()->isVectorTy());
    note("pointer", R.isDbgValue() && V->getType()->isPointerTy());
  }

  void function(Function &F) {
    DominatorTree Tree(F);
    LoopInfo Loops(Tree);
    ReversePostOrderTraversal<const Function *> Order(&F);
    note("irreducible",
         containsIrreducibleCFG<const BasicBlock *>(Order, Loops));
    for (const Loop *L : Loops.getLoopsInPreorder()) {
      note("several-exits", !L->getExitingBlock() && !L->hasNoExitBlocks());
      note("several-counters", range_size(L->getHeader()->phis()) > 1);
    }
    for (const Instruction &I : instructions(F)) {
      StringRef Block = I.getParent()->getName();
      note("peeled", Block.contains(".peel"));
      note("unswitched", Block.ends_with(".us"));
      note("vectorised", Block.starts_with("vector.body"));
      note("switch", isa<SwitchInst>(I));
      note("critical-edge", I.isTerminator() && I.getNumSuccessors() &&
                                isCriticalEdge(&I, 0U) &&
                                isa<PHINode>(I.getSuccessor(0)->front()));
      if (auto *Phi = dyn_cast<PHINode>(&I))
        for (const Value *From : Phi->incoming_values())
          if (auto *Other = dyn_cast<PHINode>(From))
            note("phi-swap", Other != Phi &&
                                 Other->getParent() == Phi->getParent() &&
                                 is_contained(Other->incoming_values(), Phi));
      if (auto *Call = dyn_cast<CallInst>(&I)) {
        note("musttail", Call->isMustTailCall());
        note("byval", Call->hasByValArgument());
      }
      for (const DbgVariableRecord &R : filterDbgVars(I.getDbgRecordRange()))
        record(R);
    }
  }

  void changedIR(const PassRun &Pass, Module &,
                 ArrayRef<Function *> Changed) override {
    note(Pass.Name);
    for (Function *F : Changed)
      function(*F);
  }

  void changedMIR(const PassRun &Pass, MachineFunction &MF) override {
    note(Pass.Name);
    note("subregister", any_of(MF.DebugValueSubstitutions,
                               [](auto &Each) { return Each.Subreg; }));
    for (const MachineBasicBlock &Block : MF)
      for (const MachineInstr &MI : Block) {
        if (MI.isDebugPHI() && Pass.Name == "virtregrewriter")
          note(MI.getOperand(0).isFI() ? "dbg-phi-slot" : "dbg-phi-register");
        if (!MI.isCall() || !MI.isReturn())
          continue;
        note("library-tail-call",
             MI.getOperand(0).isSymbol() &&
                 StringRef(MI.getOperand(0).getSymbolName())
                     .starts_with("__aeabi"));
        if (auto *Callee =
                MI.getOperand(0).isGlobal()
                    ? dyn_cast<Function>(MI.getOperand(0).getGlobal())
                    : nullptr) {
          note("sibling-call");
          note("tail-call-with-stack-arguments",
               Callee->arg_size() > 6 &&
                   !MF.getTarget().getTargetTriple().isAArch64());
        }
      }
  }

  void locations(const oracles::Binary &Code) {
    Code.Info->forEachLocal([&](const oracles::DebugInfo::Local &Local) {
      for (const oracles::LocationEntry &Entry : Local.Entries) {
        const oracles::Leaf &Last = Local.Var->Leaves.back();
        note("struct", Last.Path.starts_with("."));
        note("array", Last.Path.starts_with("["));
        note("bit-field", Last.Size % 8);
        note("register-pair",
             Last.Path.empty() && Last.Size == 64 && Entry.Pieces.size() == 2);
        for (const oracles::Operation &Op : Entry.operationsAt(0)) {
          note("entry-value", Op.Code == dwarf::DW_OP_entry_value);
          note("in-memory", Op.Code == dwarf::DW_OP_fbreg && Last.Path.empty());
        }
      }
    });
  }

  StringSet<> Seen;
};

TEST(Shapes, EachIsReached) {
  Shapes Watcher;
  CheckOptions Options{
      .Oracles = cheapOracles(), .NameCrashes = false, .Watcher = &Watcher};
  auto IsSeen = [&](StringRef Name) { return Watcher.Seen.contains(Name); };
  for (uint64_t Seed = 0; Seed < 600 && !all_of(Wanted, IsSeen); ++Seed) {
    Recipe How{targetFor(Seed), OptLevel::O3, InputForm::Tracked};
    if (Seed % 3 == 0)
      How.Passes = "";
    Job Work = generatedJob(Seed, How);
    Check Checked(Work, Options);
    Checked.run();
    for (const Build &B : Checked.Builds)
      if (B.Code && B.Code->Info)
        Watcher.locations(*B.Code);
  }
  for (StringRef Name : Wanted)
    EXPECT_TRUE(IsSeen(Name)) << Name.str();
}

} // namespace
} // namespace locfuzz
