// Tests what makes and changes programs: generation, mutation and shrinking.

#include "fuzzers/lower/PrintC.h"
#include "fuzzers/model/Serialise.h"
#include "fuzzers/reduce/Shrink.h"
#include "tests/unit/fuzzers/Samples.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/xxhash.h"
#include <gtest/gtest.h>

using namespace llvm;

namespace locfuzz::fuzzers {
namespace {

// Any change to the generator or a mutator changes this hash. It is there to
// catch a difference between hosts or compilers.
TEST(Generator, GivesTheSameProgramsEverywhere) {
  std::string All;
  for (uint64_t Seed = 0; Seed != 400; ++Seed)
    All += printC(sample(Seed));
  EXPECT_EQ(xxh3_64bits(All), 7918830499147506984u);
}

TEST(Generator, MakesLegalProgramsOfAboutSixtyLines) {
  constexpr unsigned Count = 500;
  unsigned Lines = 0;
  for (uint64_t Seed = 0; Seed != Count; ++Seed) {
    Program P = generate(Seed);
    ASSERT_TRUE(needsNoRepair(P)) << Seed;
    EXPECT_FALSE(callsOf(P).empty()) << Seed;
    Lines += layOut(P).Lines;
  }
  EXPECT_NEAR(Lines, 60 * Count, 8 * Count);
}

TEST(Generator, ReachesEveryFeatureButNeverAllAtOnce) {
  StringMap<unsigned> Programs;
  for (uint64_t Seed = 0; Seed != 1000; ++Seed) {
    std::vector<StringRef> Features = featuresOf(generate(Seed));
    EXPECT_LT(Features.size(), allFeatures().size() / 2);
    for (StringRef Name : Features)
      ++Programs[Name];
  }
  for (StringRef Name : allFeatures())
    EXPECT_GE(Programs[Name], 5u) << Name.str();
}

TEST(Mutator, KeepsProgramsLegalAndBoundedOverGenerations) {
  StringSet<> Applied;
  Program P = generate(1);
  for (uint64_t Step = 0; Step != 3000; ++Step) {
    std::string Before = serialise(P);
    if (Step % 10 == 9) {
      crossOver(P, generate(Step), Step);
    } else {
      Applied.insert(mutate(P, Step));
      ASSERT_NE(serialise(P), Before) << Step;
    }
    ASSERT_TRUE(needsNoRepair(P)) << Step;
    ASSERT_FALSE(callsOf(P).empty()) << Step;
    unsigned Lines = layOut(P).Lines;
    ASSERT_TRUE(Lines >= MinMutantLines && Lines <= MaxMutantLines) << Step;
  }
  for (StringRef Name : allMutators())
    EXPECT_EQ(Applied.contains(Name), Name != "regenerate") << Name.str();
}

TEST(Mutator, CrossOverBringsInFeatures) {
  unsigned Gains = 0;
  for (uint64_t Seed = 0; Seed != 100; ++Seed) {
    Program P = generate(Seed);
    std::vector<StringRef> Before = featuresOf(P);
    crossOver(P, generate(Seed + 100), Seed);
    Gains += any_of(featuresOf(P), [&](StringRef Name) {
      return !is_contained(Before, Name);
    });
  }
  EXPECT_GT(Gains, 40u);
}

TEST(Shrink, EndsAtAnEmptyMainIfAnythingGoes) {
  Program P = shrink(generate(3), [](const Program &) { return true; });
  EXPECT_EQ(printC(P), "int main(void) {}\n");
}

TEST(Shrink, OffersEachLegalCandidateOnceAndKeepsTheProgramIfNoneFails) {
  for (uint64_t Seed = 0; Seed != 12; ++Seed) {
    Program P = sample(Seed);
    StringSet<> Offered;
    Program Result = shrink(P, [&](const Program &Candidate) {
      EXPECT_TRUE(needsNoRepair(Candidate));
      EXPECT_TRUE(Offered.insert(serialise(Candidate)).second);
      return false;
    });
    EXPECT_GT(Offered.size(), 50u);
    EXPECT_EQ(serialise(Result), serialise(P));
  }
}

/// Stands in for a finding: a loop runs, and an opaque call gets a negative
/// value that is not a literal.
bool showsNegativeValue(Program P) {
  auto IsRunningLoop = [](const Stmt *S) {
    return isLoop(S->Kind) && S->Exprs[0].Run.FirstValue;
  };
  auto IsNegativeSink = [](const Expr *E) {
    return E->Kind == Op::Opaque && !E->Operands.empty() &&
           E->Operands[0].Kind != Op::Constant &&
           int64_t(E->Operands[0].Run.FirstValue) < 0;
  };
  return any_of(statementsOf(P), IsRunningLoop) &&
         any_of(expressionsOf(P), IsNegativeSink);
}

TEST(Shrink, ReachesAFewLinesInFewCalls) {
  std::vector<unsigned> Lines, Calls;
  for (uint64_t Seed = 0; Lines.size() != 31; ++Seed) {
    Program P = sample(Seed);
    if (!showsNegativeValue(P))
      continue;
    Calls.push_back(0);
    P = shrink(P, [&](const Program &Candidate) {
      ++Calls.back();
      return showsNegativeValue(Candidate);
    });
    EXPECT_TRUE(showsNegativeValue(P));
    Lines.push_back(layOut(P).Lines);
  }
  sort(Lines);
  sort(Calls);
  EXPECT_LE(Lines[15], 10u);
  EXPECT_LT(Calls[15], 100u);
}

} // namespace
} // namespace locfuzz::fuzzers
