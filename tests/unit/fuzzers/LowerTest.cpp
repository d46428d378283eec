// Tests that the IR is valid, does what the model does and describes the C
// file.

#include "fuzzers/lower/LowerIR.h"
#include "fuzzers/lower/PrintC.h"
#include "tests/unit/fuzzers/Samples.h"
#include "llvm/ExecutionEngine/Orc/AbsoluteSymbols.h"
#include "llvm/ExecutionEngine/Orc/LLJIT.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/TargetSelect.h"
#include <bit>
#include <gtest/gtest.h>
#include <map>

using namespace llvm;

namespace locfuzz::fuzzers {
namespace {

/// What one run of the IR did.
struct Trace {
  std::vector<OpaqueCall> Calls;
  /// The value that the latest debug record gave to each integer variable.
  std::map<uint64_t, uint64_t> Values;
  /// A hash of those at each opaque call.
  std::vector<hash_code> States;
} Recorded;

void record(Opaque Callee, uint64_t Argument = 0) {
  Recorded.Calls.push_back({Callee, Argument});
  Recorded.States.push_back(hash_combine_range(Recorded.Values));
}

Trace run(function_ref<std::unique_ptr<Module>(LLVMContext &)> Make) {
  InitializeNativeTarget();
  InitializeNativeTargetAsmPrinter();
  auto Machine = cantFail(orc::JITTargetMachineBuilder::detectHost());
  Machine.setCodeGenOptLevel(CodeGenOptLevel::None);
  auto JIT = cantFail(orc::LLJITBuilder()
                          .setJITTargetMachineBuilder(std::move(Machine))
                          .create());
  orc::SymbolMap Symbols;
  auto Define = [&](StringRef Name, auto *Callee) {
    Symbols[JIT->mangleAndIntern(Name)] =
        orc::ExecutorSymbolDef::fromPtr(Callee, JITSymbolFlags::Exported);
  };
  Define("stop", +[] { record(Opaque::Stop); });
  Define("sink", +[](int V) { record(Opaque::Sink, V); });
  Define("sinkl", +[](long long V) { record(Opaque::SinkLong, V); });
  Define(
      "sinkd", +[](double V) {
        record(Opaque::SinkDouble, std::bit_cast<uint64_t>(V));
      });
  Define("sinkp", +[](const void *) { record(Opaque::SinkPointer); });
  Define("get", +[] { return record(Opaque::Get), 0; });
  Define(
      "note",
      +[](uint64_t Variable, uint64_t V) { Recorded.Values[Variable] = V; });
  cantFail(
      JIT->getMainJITDylib().define(orc::absoluteSymbols(std::move(Symbols))));

  auto Context = std::make_unique<LLVMContext>();
  std::unique_ptr<Module> M = Make(*Context);
  cantFail(JIT->addIRModule({std::move(M), std::move(Context)}));
  EXPECT_EQ(cantFail(JIT->lookup("main")).toPtr<int()>()(), 0);
  return std::exchange(Recorded, {});
}

template <typename Fn> void forEachRecord(Module &M, Fn Visit) {
  for (Function &F : M)
    for (Instruction &I : instructions(F))
      for (DbgVariableRecord &Record : filterDbgVars(I.getDbgRecordRange()))
        Visit(Record);
}

TEST(Lower, BothFormsAreValidAndTargetNeutral) {
  for (uint64_t Seed = 0; Seed != 600; ++Seed) {
    Program P = sample(Seed);
    for (Form Shape : {Form::FrontEnd, Form::SSA}) {
      LLVMContext Context;
      auto M = lower(P, Context,
                     {.Shape = Shape,
                      .Optimised = Seed % 5 != 0,
                      .MinSize = Seed % 3 == 0});
      ASSERT_FALSE(verifyModule(*M, &errs())) << Seed;
      ASSERT_TRUE(M->getTargetTriple().empty() &&
                  M->getDataLayoutStr().empty());
    }
  }
}

TEST(Lower, MakesTheSameOpaqueCallsAsTheModel) {
  for (uint64_t Seed = 0; Seed != 150; ++Seed) {
    Program P = sample(Seed);
    for (Form Shape : {Form::FrontEnd, Form::SSA})
      ASSERT_TRUE(run([&](LLVMContext &Context) {
                    return lower(P, Context, {Shape});
                  }).Calls == callsOf(P))
          << Seed;
  }
}

TEST(Lower, DeclaresEachVariableOnItsLineOfTheCFile) {
  for (uint64_t Seed = 0; Seed != 100; ++Seed) {
    Program P = sample(Seed);
    std::string Text = printC(P);
    SmallVector<StringRef> Lines;
    StringRef(Text).split(Lines, '\n');
    LLVMContext Context;
    forEachRecord(*lower(P, Context), [&](DbgVariableRecord &Record) {
      DILocalVariable *V = Record.getVariable();
      StringRef Line = Lines[V->getLine() - 1];
      EXPECT_TRUE(Regex("[a-z0-9] \\*?" + V->getName().str() + "([,)[]| = )")
                      .match(Line))
          << V->getName().str() << " in " << Line.str();
    });
  }
}

// An assignment's record notes its value. A PHI's record must then repeat the
// latest note, so noting those too must change nothing.
TEST(Lower, SSARecordsOfPhisAgreeWithThoseOfAssignments) {
  unsigned Phis = 0;
  auto Note = [&](DbgVariableRecord &Record, Instruction *Next, bool WithPhis) {
    bool IsPhi = Record.getDebugLoc().getLine() == 0;
    Value *V = Record.getVariableLocationOp(0);
    if (!V->getType()->isIntegerTy() || (IsPhi && !WithPhis))
      return;
    Phis += IsPhi;
    IRBuilder<> B(Next);
    DILocalVariable *Variable = Record.getVariable();
    FunctionCallee Callee = Record.getModule()->getOrInsertFunction(
        "note", B.getVoidTy(), B.getInt64Ty(), B.getInt64Ty());
    B.CreateCall(Callee,
                 {B.getInt64(Variable->getLine() * 100 + Variable->getArg()),
                  B.CreateZExt(V, B.getInt64Ty())});
  };
  for (uint64_t Seed = 0; Seed != 60; ++Seed) {
    Program P = sample(Seed);
    // Frames of one routine would share their notes.
    if (is_contained(featuresOf(P), "recursion"))
      continue;
    auto States = [&](bool WithPhis) {
      return run([&](LLVMContext &Context) {
               auto M = lower(P, Context, {Form::SSA});
               // Inserting a call moves the records, so find their places
               // first.
               SmallVector<std::pair<DbgVariableRecord *, Instruction *>>
                   Records;
               forEachRecord(*M, [&](DbgVariableRecord &Record) {
                 Records.emplace_back(&Record, Record.getMarker()->MarkedInstr);
               });
               for (auto [Record, Next] : Records)
                 Note(*Record, Next, WithPhis);
               return M;
             })
          .States;
    };
    EXPECT_TRUE(States(true) == States(false)) << Seed;
  }
  EXPECT_GT(Phis, 100u);
}

TEST(Lower, SSAFormHasPhisThatOnlyRecordsUse) {
  unsigned Unused = 0;
  for (uint64_t Seed = 0; Seed != 50; ++Seed) {
    LLVMContext Context;
    forEachRecord(*lower(generate(Seed), Context, {Form::SSA}),
                  [&](DbgVariableRecord &Record) {
                    auto *Phi =
                        dyn_cast<PHINode>(Record.getVariableLocationOp(0));
                    Unused += Phi && Phi->use_empty();
                  });
  }
  EXPECT_GT(Unused, 10u);
}

TEST(Lower, AddsOnlyTheFlagsThatTheRunProves) {
  auto Flags = [](uint64_t Start, bool Proven) {
    Stmt Sum =
        declaration({1, Scalar::U32}, {Op::Add, {local(0), constant(1)}});
    Block Body = {declaration({0, Scalar::U32}, constant(Scalar::U32, Start)),
                  Sum};
    Program P{.Routines = {{.Result = Scalar::I32, .Body = Body}},
              .ProvenFlags = Proven};
    EXPECT_TRUE(legalise(P));
    LLVMContext Context;
    std::string Text;
    raw_string_ostream(Text) << *lower(P, Context);
    return StringRef(Text).split("= add ").second.split("i32").first.str();
  };
  EXPECT_EQ(Flags(1, false), "");
  EXPECT_EQ(Flags(1, true), "nuw nsw ");
  EXPECT_EQ(Flags(INT32_MAX, true), "nuw ");
  EXPECT_EQ(Flags(UINT32_MAX, true), "nsw ");
}

} // namespace
} // namespace locfuzz::fuzzers
