// Tests the reduction engine, on plain text and on generated programs.
#include "fuzzers/generate/Generator.h"
#include "fuzzers/lower/PrintC.h"
#include "fuzzers/model/Serialise.h"
#include "harness/reduce/Reductions.h"
#include "tests/unit/fuzzers/Samples.h"
#include "llvm/ADT/StringSet.h"
#include "gtest/gtest.h"

namespace locfuzz::fuzzers {
namespace {

Places dropCharacters(const std::string &Text) {
  return {Text.size(), [Text](size_t First, size_t Size) {
            return std::string(Text).erase(First, Size);
          }};
}

TEST(Engine, GoesOnFromItsBestWhenACandidateKillsIt) {
  auto Holds = [](const std::string &Text, bool Isolate) {
    if (!Isolate && Text.size() < 6)
      abort();
    return StringRef(Text).contains('x') && StringRef(Text).contains('\xff');
  };
  EXPECT_EQ(shrinkInChild("abcdefgxhijklmn\xffopqrstuvw",
                          locfuzz::Reduction(dropCharacters),
                          /*Isolate=*/false, Holds),
            "x\xff");
}

/// Reading a candidate back fails unless it is legal as it stands.
Program shrinkModel(const Program &P,
                    function_ref<bool(const Program &)> Holds) {
  return cantFail(deserialise(
      shrink(serialise(P), reductionsOfModel(), [&](const std::string &Text) {
        Expected<Program> Candidate = deserialise(Text);
        EXPECT_EQ(toString(Candidate.takeError()), "");
        return Holds(*Candidate);
      })));
}

TEST(Shrink, EndsAtAnEmptyMainIfAnythingGoes) {
  Program P = shrinkModel(generate(3), [](const Program &) { return true; });
  EXPECT_EQ(printC(P), "int main(void) {}\n");
}

TEST(Shrink, OffersEachLegalCandidateOnceAndKeepsTheProgramIfNoneFails) {
  for (uint64_t Seed = 0; Seed != 12; ++Seed) {
    Program P = sample(Seed);
    StringSet<> Offered;
    Program Result = shrinkModel(P, [&](const Program &Candidate) {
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
    P = shrinkModel(P, [&](const Program &Candidate) {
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
