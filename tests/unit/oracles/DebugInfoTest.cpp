// Reading a binary's DWARF and stepping with it. A binary that tests nothing
// must never look like one that passes.
#include "oracles/dwarf/DebugInfo.h"
#include "oracles/step/Stepper.h"
#include "support/Undecided.h"
#include "tests/unit/oracles/SampleProgram.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Target/TargetMachine.h"
#include "gtest/gtest.h"

namespace locfuzz::oracles {
namespace {

/// x has a location list, and each block of main gets a section of its own.
const std::string Sample = "@in = global i32 3\n" + mainWith(R"(
  %a = load volatile i32, ptr @in, !dbg !11
  x := i32 %a
  sink
  %zero = icmp eq i32 %a, 0, !dbg !11
  br i1 %zero, label %done, label %more, !dbg !11
more:
  x := i32 2
  sink
  store volatile i32 %a, ptr @in, !dbg !11
  br label %done, !dbg !11
done:)");

class DebugInfoTest : public testing::Test {
protected:
  /// Compiles \p Text as if it were the reference's program after optimisation.
  void compile(StringRef Text, function_ref<void(Module &)> Edit = nullptr) {
    LLVMInitializeX86TargetInfo();
    LLVMInitializeX86Target();
    LLVMInitializeX86TargetMC();
    LLVMInitializeX86AsmPrinter();
    LLVMContext Context;
    std::unique_ptr<Module> M = parseSample(sampleIR(Text), Context);
    if (Edit)
      Edit(*M);
    TargetOptions Options;
    Options.BBSections = BasicBlockSection::All;
    std::string Problem;
    std::unique_ptr<TargetMachine> Machine(
        TargetRegistry::lookupTarget(M->getTargetTriple(), Problem)
            ->createTargetMachine(M->getTargetTriple(), "", "", Options, {}));
    M->setDataLayout(Machine->createDataLayout());
    SmallString<0> Object;
    raw_svector_ostream OS(Object);
    legacy::PassManager Passes;
    Machine->addPassesToEmitFile(Passes, OS, nullptr,
                                 CodeGenFileType::ObjectFile);
    Passes.run(*M);
    Program = cantFail(linkImage(Object, *findTarget("x86_64"), *Ref));
  }
  void load(StringRef Text) {
    Ref = referenceOf(Text);
    compile(Text);
  }

  /// The reason why the DWARF is refused, or "read".
  std::string read() {
    std::string Answer = "read";
    handleAllErrors(DebugInfo::read(Program, Ref->Variables).takeError(),
                    [&](const Undecided &Why) { Answer = nameOf(Why.Why); });
    return Answer;
  }
  Tally step() {
    std::unique_ptr<DebugInfo> Info =
        cantFail(DebugInfo::read(Program, Ref->Variables));
    Survey FirstRun = cantFail(survey(Program, *Ref));
    EXPECT_EQ(FirstRun.Divergence, "");
    Judge Verdicts(*Ref);
    cantFail(stepProgram(Program, *Info, FirstRun, Verdicts));
    Wrong = Verdicts.Mismatches.size();
    return Verdicts.Counts;
  }
  void edit(StringRef Section, function_ref<void(std::string &)> Change) {
    ASSERT_TRUE(Program.DebugSections.contains(Section)) << Section.str();
    std::string Bytes = Program.DebugSections[Section]->getBuffer().str();
    Change(Bytes);
    Program.DebugSections[Section] = MemoryBuffer::getMemBufferCopy(Bytes);
  }

  std::unique_ptr<Reference> Ref;
  Image Program;
  size_t Wrong = 0;
};

TEST_F(DebugInfoTest, JudgesAFunctionInSeveralSections) {
  load(Sample);
  ASSERT_GT(Program.Functions.size(), 1U);
  EXPECT_EQ(step().ShownAtCalls, 2U);
  EXPECT_EQ(Wrong, 0U);

  compile(Regex("x := i32 2").sub("x := i32 9", Sample));
  step();
  EXPECT_GT(Wrong, 0U);
}

TEST_F(DebugInfoTest, RefusesABinaryThatCannotDescribeVariables) {
  load(Sample);
  compile(Sample, [](Module &M) { StripDebugInfo(M); });
  EXPECT_EQ(read(), "no-debug-info");
  compile(Sample, [](Module &M) { stripNonLineTableDebugInfo(M); });
  EXPECT_EQ(read(), "no-debug-info");
}

TEST_F(DebugInfoTest, RefusesEachDamagedSection) {
  for (StringRef Section :
       {"debug_info", "debug_abbrev", "debug_rnglists", "debug_loclists",
        "debug_line", "debug_addr", "debug_str", "debug_str_offsets"}) {
    load(Sample);
    ASSERT_EQ(read(), "read");
    edit(Section, [](std::string &Bytes) { Bytes.resize(Bytes.size() / 4); });
    EXPECT_EQ(read(), "unreadable-dwarf") << "truncated " << Section.str();

    load(Sample);
    edit(Section, [](std::string &Bytes) { Bytes.assign(Bytes.size(), -1); });
    EXPECT_EQ(read(), "unreadable-dwarf") << "overwritten " << Section.str();

    load(Sample);
    Program.DebugSections.erase(Section);
    EXPECT_EQ(read(),
              Section == "debug_info" ? "no-debug-info" : "unreadable-dwarf")
        << "missing " << Section.str();
  }
}

TEST_F(DebugInfoTest, RefusesAddressesOutsideTheCode) {
  load(Sample);
  edit("debug_addr", [](std::string &Bytes) { Bytes.assign(Bytes.size(), 0); });
  EXPECT_EQ(read(), "unreadable-dwarf");
}

/// f has the only variable, and no opaque call is made.
const std::string Foldable = R"(
define internal void @f(i32 %n) !dbg !20 {
  n := i32 %n
  ret void, !dbg !21
})" + ("\n" + mainWith("call void @f(i32 1), !dbg !11"));

TEST_F(DebugInfoTest, AFunctionThatIsFoldedAwayStillGivesAVerdict) {
  load(Foldable);
  compile(mainWith(""));
  Tally Counts = step();
  EXPECT_EQ(Counts.Compared, 0U);
  EXPECT_GT(Counts.LookedUp, 0U);
}

TEST_F(DebugInfoTest, NothingIsLookedUpIfNoVariableEverExists) {
  load(Regex("call void @f.*!11\nret").sub("ret", Foldable));
  ASSERT_FALSE(Ref->Variables.variables().empty());
  EXPECT_EQ(step().LookedUp, 0U);
}

TEST_F(DebugInfoTest, NothingIsLookedUpIfTheDwarfIsOfOtherCode) {
  load(Sample);
  compile(Sample, [](Module &M) {
    M.getFunction("main")->getSubprogram()->replaceOperandWith(
        2, MDString::get(M.getContext(), "other"));
  });
  EXPECT_EQ(step().LookedUp, 0U);
}

TEST_F(DebugInfoTest, ProloguesAndEpiloguesAreNotJudged) {
  load(mainWith(R"(
    %slot = alloca i32
    x lives in %slot
    store volatile i32 6, ptr %slot, !dbg !11
    call void @escape(ptr %slot), !dbg !11
    sink)"));
  Tally Counts = step();
  EXPECT_GE(Counts.NotJudged[Tally::FrameEdge], 2U);
  EXPECT_EQ(Counts.ShownAtCalls, 2U);
  EXPECT_EQ(Wrong, 0U);
}

TEST_F(DebugInfoTest, AnExpressionWithoutAMeaningIsNotJudged) {
  load(Sample);
  auto DividedBy = [](StringRef Divisor) {
    return Regex("x := i32 %a")
        .sub(("#dbg_value(i32 %a, !12, !DIExpression(DW_OP_constu, " + Divisor +
              ", DW_OP_div, DW_OP_stack_value), !11)")
                 .str(),
             Sample);
  };
  compile(DividedBy("0"));
  EXPECT_GT(step().NotJudged[Tally::Expression], 0U);
  EXPECT_EQ(Wrong, 0U);
  compile(DividedBy("3"));
  EXPECT_EQ(step().NotJudged[Tally::Expression], 0U);
  EXPECT_GT(Wrong, 0U);
}

} // namespace
} // namespace locfuzz::oracles
