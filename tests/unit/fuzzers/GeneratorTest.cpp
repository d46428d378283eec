// Tests what makes and changes programs: generation and mutation.

#include "fuzzers/lower/PrintC.h"
#include "fuzzers/model/Serialise.h"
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

} // namespace
} // namespace locfuzz::fuzzers
