// The judge's two rules. Each test shows it right readings, which must pass,
// and planted wrong ones, which must be caught.
#include "oracles/judge/Judge.h"
#include "tests/unit/oracles/SampleProgram.h"
#include "llvm/ADT/STLExtras.h"
#include "gtest/gtest.h"

namespace locfuzz::oracles {
namespace {

/// What the judge makes of one stop.
enum Answer { Right, Unavailable, Stale, Early, NeverHeld, NotJudged };

class JudgeTest : public testing::Test {
protected:
  void load(StringRef Program) {
    Ref = referenceOf(Program);
    Verdicts = std::make_unique<Judge>(*Ref);
  }

  /// A frame that shows \p Name as \p Value, or as unavailable.
  ShownFrame shows(StringRef Name, std::optional<uint64_t> Value) {
    const Variable &Var =
        *find_if(Ref->Variables.variables(),
                 [&](const Variable &Each) { return Each.Name == Name; });
    ShownVariable Shown{&Var};
    Shown.Value.reset(Var.Size);
    if (Value)
      Shown.Value.set(0, APInt(64, *Value));
    return {Verdicts->site(Judge::NoSite, Var.Function, 0), 0, {Shown}};
  }
  ShownFrame emptyFrame(StringRef Function) {
    return {
        Verdicts->site(Judge::NoSite, Ref->Variables.function(Function), 0)};
  }
  static ShownFrame inMemory(ShownFrame Frame) {
    Frame.Variables[0].InMemory = true;
    return Frame;
  }
  static ShownFrame inPieces(ShownFrame Frame) {
    Frame.Variables[0].InPieces = true;
    return Frame;
  }

  /// Stops at the call that ends \p Interval.
  Answer atCall(unsigned Interval, ArrayRef<ShownFrame> Stack) {
    Verdicts->forget();
    Verdicts->atCall({Interval, true}, Stack);
    return answer();
  }
  Answer between(unsigned Interval, const ShownFrame &Frame) {
    Verdicts->forget();
    Verdicts->betweenCalls({Interval, false}, Frame);
    return answer();
  }
  uint64_t skipped(Tally::Skip Why) { return Verdicts->Counts.NotJudged[Why]; }

  std::unique_ptr<Reference> Ref;
  std::unique_ptr<Judge> Verdicts;

private:
  Answer answer() {
    if (!Verdicts->Mismatches.empty()) {
      Verdict Result = Verdicts->Mismatches[0].Result;
      return Result == Verdict::Stale   ? Stale
             : Result == Verdict::Early ? Early
                                        : NeverHeld;
    }
    if (any_of(Verdicts->Counts.NotJudged, [](uint64_t N) { return N; }))
      return NotJudged;
    return Verdicts->Counts.Compared ? Right : Unavailable;
  }
};

/// In intervals 0 to 4, x holds {1}, {1, 2}, {2, 3, 4}, {4, 5} and {5}.
const std::string Counting = mainWith(R"(
  x := i32 1
  sink
  x := i32 2
  sink
  x := i32 3
  %a = add i32 0, 0, !dbg !11
  x := i32 4
  sink
  x := i32 5
  sink)");

TEST_F(JudgeTest, AtACallOnlyTheExactValueIsRight) {
  load(Counting);
  EXPECT_EQ(atCall(2, shows("x", 4)), Right);
  EXPECT_EQ(atCall(2, shows("x", {})), Unavailable);
  EXPECT_EQ(Verdicts->Counts.Unavailable, 1U);
  EXPECT_EQ(atCall(2, shows("x", 3)), Stale);
  EXPECT_EQ(atCall(2, shows("x", 5)), Early);
  EXPECT_EQ(atCall(2, shows("x", 99)), NeverHeld);
  EXPECT_EQ(Verdicts->Mismatches[0].ExpectedText, "4");
  EXPECT_EQ(Verdicts->Mismatches[0].ShownText, "99");
}

TEST_F(JudgeTest, AtACallTheAvailableBitsAreCompared) {
  load(Counting);
  auto LowByte = [&](uint64_t Value) {
    ShownFrame Frame = shows("x", {});
    Frame.Variables[0].Value.set(0, APInt(8, Value));
    return Frame;
  };
  EXPECT_EQ(atCall(2, LowByte(4)), Right);
  ASSERT_EQ(atCall(2, LowByte(3)), NeverHeld);
  EXPECT_EQ(Verdicts->Mismatches[0].ShownText, "0x??????03");
}

TEST_F(JudgeTest, BetweenCallsAnyValueOfTheIntervalIsRight) {
  load(Counting);
  for (uint64_t Value : {2, 3, 4})
    EXPECT_EQ(between(2, shows("x", Value)), Right) << Value;
  EXPECT_EQ(between(2, shows("x", {})), Unavailable);
  EXPECT_EQ(Verdicts->Counts.Unavailable, 1U);
  EXPECT_EQ(between(2, shows("x", 1)), Stale);
  EXPECT_EQ(between(2, shows("x", 5)), Early);
  ASSERT_EQ(between(2, shows("x", 99)), NeverHeld);
  EXPECT_EQ(Verdicts->Mismatches[0].ExpectedText, "2 or 3 or 4");
}

TEST_F(JudgeTest, AWrongLocationIsReportedOnce) {
  load(Counting);
  ShownFrame Frame = shows("x", 1);
  Verdicts->atCall({1, true}, Frame);
  Verdicts->atCall({2, true}, Frame);
  ASSERT_EQ(Verdicts->Mismatches.size(), 1U);
  EXPECT_EQ(ArrayRef(Verdicts->Mismatches[0].Repeats), ArrayRef(2U));
  Frame.Variables[0].Origin = this;
  Verdicts->atCall({3, true}, Frame);
  EXPECT_EQ(Verdicts->Mismatches.size(), 2U);
}

TEST_F(JudgeTest, OnlyMemoryAndPiecesMayBeTornAndOnlyBetweenCalls) {
  load(mainWith(R"(
    wide := i64 u0x1111111122222222
    sink
    wide := i64 u0x3333333344444444
    sink
    sink)"));
  ShownFrame Torn = shows("wide", 0x1111111144444444);
  EXPECT_EQ(between(1, inPieces(Torn)), Right);
  EXPECT_EQ(between(1, inMemory(Torn)), Right);
  EXPECT_EQ(between(1, Torn), NeverHeld);
  EXPECT_EQ(between(1, inPieces(shows("wide", 0x1111111155555555))), NeverHeld);
  EXPECT_EQ(between(2, inPieces(Torn)), NeverHeld);
  EXPECT_EQ(atCall(1, inPieces(Torn)), NeverHeld);
}

/// The second and third calls are made by f(1), which f(2) called from f(3).
constexpr StringLiteral Recursing = R"(
define void @f(i32 %n) !dbg !20 {
  n := i32 %n
  %more = icmp ugt i32 %n, 1, !dbg !21
  br i1 %more, label %again, label %last, !dbg !21
again:
  %less = sub i32 %n, 1, !dbg !21
  call void @f(i32 %less), !dbg !21
  ret void, !dbg !21
last:
  call void @sink(), !dbg !21
  call void @sink(), !dbg !21
  ret void, !dbg !21
}
define i32 @main() !dbg !10 {
  sink
  call void @f(i32 3), !dbg !11
  ret i32 0, !dbg !11
})";

TEST_F(JudgeTest, EachFrameOfARecursionHasItsOwnValue) {
  load(Recursing);
  ShownFrame Main = emptyFrame("main");
  EXPECT_EQ(atCall(1, {Main, shows("n", 3), shows("n", 2), shows("n", 1)}),
            Right);
  ASSERT_EQ(atCall(1, {Main, shows("n", 3), shows("n", 1), shows("n", 1)}),
            Stale);
  EXPECT_EQ(Verdicts->Mismatches[0].Frame, 1U);
  EXPECT_EQ(between(2, shows("n", 1)), Right);
  EXPECT_EQ(between(2, shows("n", 4)), NeverHeld);
}

TEST_F(JudgeTest, WithAFrameLostEveryPossibleFrameIsAccepted) {
  load(Recursing);
  ShownFrame Main = emptyFrame("main");
  EXPECT_EQ(atCall(1, {Main, shows("n", 3), shows("n", 1)}), Right);
  EXPECT_EQ(atCall(1, {Main, shows("n", 2), shows("n", 1)}), Right);
  EXPECT_EQ(atCall(1, {Main, shows("n", 1), shows("n", 1)}), Stale);
}

TEST_F(JudgeTest, AFrameThatTheReferenceLacksIsNotJudged) {
  load(Recursing);
  EXPECT_EQ(atCall(0, {emptyFrame("main"), shows("n", 99)}), NotJudged);
  EXPECT_EQ(skipped(Tally::UnpairedFrame), 1U);
  EXPECT_EQ(atCall(1, {emptyFrame("main"), shows("n", 99)}), NeverHeld);
}

TEST_F(JudgeTest, AroundBirthAndDeathAnyLifetimeIsAccepted) {
  // x is 7 in intervals 0 to 2, and 8 in intervals 4 to 6.
  load(mainWith(R"(
    %slot = alloca i32
    call void @llvm.lifetime.start.p0(ptr %slot), !dbg !11
    x lives in %slot
    store i32 7, ptr %slot, !dbg !11
    sink
    sink
    call void @llvm.lifetime.end.p0(ptr %slot), !dbg !11
    sink
    sink
    call void @llvm.lifetime.start.p0(ptr %slot), !dbg !11
    store i32 8, ptr %slot, !dbg !11
    sink
    sink)"));
  for (unsigned Interval : {0, 2}) {
    EXPECT_EQ(between(Interval, shows("x", 8)), Right);
    EXPECT_EQ(between(Interval, shows("x", 99)), NeverHeld);
    EXPECT_EQ(between(Interval, inMemory(shows("x", 99))), NotJudged);
  }
  EXPECT_EQ(between(1, shows("x", 7)), Right);
  EXPECT_EQ(between(1, shows("x", 8)), Early);
  EXPECT_EQ(between(1, inMemory(shows("x", 99))), NeverHeld);
  EXPECT_EQ(between(3, shows("x", 99)), NotJudged);
  EXPECT_EQ(between(5, shows("x", 7)), Stale);
}

TEST_F(JudgeTest, APointerIsComparedAsObjectAndOffset) {
  load("@table = global [4 x i32] zeroinitializer\n" + mainWith(R"(
    p := ptr null
    sink
    %second = getelementptr i32, ptr @table, i64 1, !dbg !11
    p := ptr %second
    sink
    sink)"));
  constexpr uint64_t Table = 0x70000000;
  EXPECT_EQ(atCall(0, shows("p", 0)), Right);
  EXPECT_EQ(atCall(0, shows("p", Table)), NeverHeld);

  // The judge does not know yet where the table is in the observed run.
  EXPECT_EQ(atCall(2, shows("p", Table + 8)), NotJudged);
  EXPECT_EQ(skipped(Tally::Pointer), 1U);
  EXPECT_EQ(between(2, shows("p", Table + 8)), NotJudged);
  EXPECT_EQ(skipped(Tally::Pointer), 1U);

  const ObjectRange &Object = *find_if(
      Ref->Globals, [](const ObjectRange &G) { return G.Name == "table"; });
  Verdicts->Addresses.add(Object.Start, Object.Size, Table);
  EXPECT_EQ(atCall(2, shows("p", Table + 4)), Right);
  EXPECT_EQ(between(2, shows("p", Table + 4)), Right);
  EXPECT_EQ(between(2, shows("p", 0)), Stale);
  ASSERT_EQ(atCall(2, shows("p", Table + 8)), NeverHeld);
  EXPECT_EQ(Verdicts->Mismatches[0].ExpectedText, "&table+4");
  EXPECT_EQ(Verdicts->Mismatches[0].ShownText, "&table+8");
}

TEST_F(JudgeTest, AnUnassignedOrPoisonVariableIsNotJudged) {
  load(mainWith(R"(
    %slot = alloca i32
    x lives in %slot
    sink
    sink
    store i32 6, ptr %slot, !dbg !11
    sink
    sink
    store i32 poison, ptr %slot, !dbg !11
    sink
    sink)"));
  for (unsigned Interval : {1, 5}) {
    EXPECT_EQ(atCall(Interval, shows("x", 99)), NotJudged);
    EXPECT_EQ(skipped(Tally::Unassigned), 1U);
    EXPECT_EQ(between(Interval, shows("x", 99)), NotJudged);
    EXPECT_EQ(skipped(Tally::Unassigned), 1U);
  }
  EXPECT_EQ(between(3, shows("x", 6)), Right);
  EXPECT_EQ(between(3, shows("x", 99)), NeverHeld);
}

TEST_F(JudgeTest, AVeryLongHistoryIsNotSearchedForTornValues) {
  load(mainWith(R"(
    x := i32 0
    sink
    br label %loop, !dbg !11
  loop:
    %i = phi i32 [0, %0], [%next, %loop]
    x := i32 %i
    %next = add i32 %i, 1, !dbg !11
    %more = icmp ult i32 %next, 5000, !dbg !11
    br i1 %more, label %loop, label %done, !dbg !11
  done:
    sink)"));
  EXPECT_EQ(between(1, inMemory(shows("x", 4321))), Right);
  EXPECT_EQ(between(1, inMemory(shows("x", 1 << 30))), NotJudged);
  EXPECT_EQ(skipped(Tally::Budget), 1U);
  EXPECT_EQ(between(1, shows("x", 1 << 30)), NeverHeld);
}

TEST_F(JudgeTest, CountsAStopWhereEitherSideHasAVariable) {
  load(Counting);
  between(1, emptyFrame("main"));
  EXPECT_EQ(Verdicts->Counts.LookedUp, 0U);
  between(1, shows("x", {}));
  EXPECT_EQ(Verdicts->Counts.LookedUp, 1U);
  atCall(1, emptyFrame("main"));
  EXPECT_EQ(Verdicts->Counts.LookedUp, 1U);

  load(mainWith("sink"));
  atCall(0, emptyFrame("main"));
  Verdicts->atEnd();
  EXPECT_EQ(Verdicts->Counts.LookedUp, 0U);
}

} // namespace
} // namespace locfuzz::oracles
