// What triage must get right whatever its rules are.
#include "harness/triage/Triage.h"
#include "fuzzers/generate/Random.h"
#include "harness/check/Check.h"
#include "harness/check/Isolate.h"
#include "harness/finding/Signature.h"
#include "harness/triage/common/Trial.h"
#include "harness/triage/ir/Identities.h"
#include "tests/unit/harness/Generated.h"
#include "llvm/IR/InstIterator.h"
#include "gtest/gtest.h"

namespace locfuzz {
namespace {

const Job Division{{"division.c", Language::C, R"(
void stop(void), sink(int);
volatile int input = -91;
__attribute__((noinline)) void split(int total) {
  int weeks = total / 7;
  stop();
  sink(total);
  stop();
}
int main(void) { split(input); }
)"},
                   {oracles::findTarget("x86_64")},
                   {Pipeline::InstrRef}};

TEST(Triage, CannotLoseWhatTheOraclesSaw) {
  Outcome Whole = checkInChild(Division, {.Triage = triage});
  ASSERT_EQ(Whole.Findings.size(), 1U);
  EXPECT_NE(Whole.Findings[0].signature(), Untriaged);

  Outcome Left = checkInChild(Division, {.Triage = [](Check &) { abort(); }});
  ASSERT_EQ(Left.Findings.size(), 1U);
  EXPECT_EQ(Left.Findings[0].signature(), Untriaged);
  EXPECT_EQ(Left.Findings[0].Seen.Shown, Whole.Findings[0].Seen.Shown);
  EXPECT_EQ(toJSON(Left.Counts), toJSON(Whole.Counts));
  EXPECT_TRUE(
      StringRef(Left.reasons()).contains("triage did not finish: Aborted"));
}

TEST(Oracles, EachAnswersOnceForEachBinary) {
  Job Both = Division;
  Both.Pipelines.push_back(Pipeline::DbgValue);
  Stats Counts = checkInChild(Both, {}).Counts;
  for (Oracle Asked : usualOracles()) {
    Answers Said = Counts.answersOf(Asked);
    EXPECT_EQ(Said.Fail, Asked == Oracle::Values ? 2U : 0U)
        << nameOf(Asked).str();
    EXPECT_EQ(Said.Pass + Said.Fail, Asked == Oracle::Pipelines ? 1U : 2U);
    EXPECT_EQ(Said.Undecided, 0U);
  }
}

TEST(Bisection, NeverTakesAnUndecidedTrialForAnAnswer) {
  fuzzers::Random Rng(1);
  for (int Round = 0; Round < 2000; ++Round) {
    size_t Last = 1 + Rng.below(14), First = Rng.below(Last + 1);
    std::vector<bool> Lost;
    for (size_t I = 0; I < Last; ++I)
      Lost.push_back(Rng.percent(25));
    Lost.push_back(false);
    bool Hidden = Lost[First] || (First && Lost[First - 1]);
    EXPECT_EQ(firstShowing(Last,
                           [&](size_t I) {
                             return Lost[I]     ? TrialResult::Undecided
                                    : I < First ? TrialResult::Gone
                                                : TrialResult::Shows;
                           }),
              Hidden ? std::nullopt : std::optional(First));
  }
}

TEST(Identities, AreNotReusedWithAddresses) {
  Job Work = generatedJob(1, {.Form = InputForm::SSA});
  OwnedModule M;
  cantFail(prepare(Work.Program, Work.Config, M));
  std::vector<Instruction *> WithRecords;
  for (Function &F : *M)
    copy_if(make_pointer_range(instructions(F)),
            std::back_inserter(WithRecords),
            std::mem_fn(&Instruction::hasDbgRecords));
  Instruction &Host = *WithRecords.at(0);
  auto &Record = cast<DbgVariableRecord>(*Host.getDbgRecordRange().begin());

  Identities Ids;
  std::set<ObjectId> Seen{Ids.of(&Record), Ids.of(&Host)};
  for (int Round = 0; Round < 1000; ++Round) {
    DbgVariableRecord *Copy = Record.clone();
    Instruction *Twin = Host.clone();
    ObjectId Id = Ids.of(Twin);
    ASSERT_TRUE(Seen.insert(Ids.of(Copy)).second && Seen.insert(Id).second);
    ASSERT_TRUE(Ids.survives(Id));
    Copy->deleteRecord();
    Twin->deleteValue();
    ASSERT_FALSE(Ids.survives(Id));
  }
  EXPECT_EQ(Ids.of(&Record), *Seen.begin());
}

} // namespace
} // namespace locfuzz
