// Tests the rules of the model, its repairs and its stored format.

#include "fuzzers/generate/Random.h"
#include "fuzzers/lower/PrintC.h"
#include "fuzzers/model/Arithmetic.h"
#include "fuzzers/model/Serialise.h"
#include "tests/unit/fuzzers/Samples.h"
#include <gmock/gmock.h>

using namespace llvm;
using testing::HasSubstr;
using testing::Not;

namespace locfuzz::fuzzers {
namespace {

Program withMain(Block Body) {
  return {.Routines = {{.Result = Scalar::I32, .Body = std::move(Body)}}};
}

Stmt sink(Expr E) {
  return {Action::Evaluate, {callOpaque(Opaque::Sink, {std::move(E)})}};
}
Stmt integer(unsigned Name, int Value) {
  return declaration({Name, Scalar::I32}, constant(Value));
}

/// The C for \p Body, which must need a repair and get one.
std::string repaired(Block Body) {
  Program P = withMain(std::move(Body));
  EXPECT_FALSE(needsNoRepair(P));
  if (!legalise(P))
    return "beyond repair";
  EXPECT_TRUE(needsNoRepair(P));
  return printC(P);
}

std::string rejection(StringRef Text) {
  Expected<Program> P = deserialise(Text);
  return P ? "accepted" : toString(P.takeError());
}

TEST(DataType, LaysOutStructsAsTheABIsDo) {
  DataType Ty = DataType::structOf({{Scalar::I8},
                                    {Scalar::U32, 20},
                                    {Scalar::I32, 5},
                                    {Scalar::I16},
                                    {Scalar::I64},
                                    {Scalar::Bool}});
  std::vector<unsigned> Offsets;
  for (unsigned I = 0; I != Ty.Count; ++I)
    Offsets.push_back(Ty.bitOffset(I));
  EXPECT_THAT(Offsets, testing::ElementsAre(0, 8, 32, 48, 64, 128));
  EXPECT_EQ(Ty.size(), 24u);
}

TEST(Arithmetic, KnowsWhatIsUndefined) {
  Facts Run;
  EXPECT_FALSE(compute(Op::Mul, Scalar::I32, 1 << 16, 1 << 15, Run));
  EXPECT_FALSE(compute(Op::Rem, Scalar::I64, INT64_MIN, -1, Run));
  EXPECT_FALSE(compute(Op::Shl, Scalar::I32, -1, 1, Run));
  EXPECT_FALSE(compute(Op::Shr, Scalar::U32, 1, 32, Run));
  EXPECT_FALSE(compute(Op::Div, Scalar::F64, fromDouble(1), 0, Run));
  EXPECT_FALSE(convert(fromDouble(-1), Scalar::F64, Scalar::U32));
  EXPECT_FALSE(convert(fromDouble(1e-40), Scalar::F64, Scalar::F32));
}

TEST(Arithmetic, NotesWrapping) {
  Facts Run;
  EXPECT_EQ(compute(Op::Sub, Scalar::U32, 0, 1, Run), UINT32_MAX);
  EXPECT_TRUE(Run.UnsignedWrap);
  EXPECT_FALSE(Run.SignedWrap);
}

TEST(Legalise, RepairsOperators) {
  EXPECT_THAT(repaired({integer(0, INT32_MAX),
                        sink({Op::Add, {local(0), constant(1)}})}),
              HasSubstr("sink((unsigned)a + 1);"));
  EXPECT_THAT(
      repaired({integer(0, 0), sink({Op::Div, {constant(9), local(0)}})}),
      HasSubstr("sink(9 / 7);"));
}

TEST(Legalise, KeepsIndicesInBounds) {
  Stmt Array = declaration({1, DataType::arrayOf(Scalar::I32, 4)}, {Op::List});
  EXPECT_THAT(
      repaired({integer(0, 4), Array, sink({Op::Index, {local(1), local(0)}})}),
      HasSubstr("b[a & 3]"));
}

TEST(Legalise, EndsEndlessLoops) {
  EXPECT_THAT(repaired({{Action::While, {constant(1)}, {sink(constant(2))}}}),
              HasSubstr("{ sink(2); }"));
}

TEST(Legalise, ForbidsUnorderedCalls) {
  Expr Get = callOpaque(Opaque::Get);
  EXPECT_THAT(repaired({sink({Op::Sub, {Get, Get}})}),
              HasSubstr("sink(get());"));
}

TEST(Legalise, ForbidsContraction) {
  Expr Sum{Op::Add, {{Op::Mul, {local(0), local(0)}}, local(0)}};
  EXPECT_THAT(repaired({declaration({0, Scalar::F64}, constant(Scalar::F64, 0)),
                        sink(Sum)}),
              Not(HasSubstr("*")));
}

TEST(Legalise, ForbidsDanglingPointers) {
  Stmt Pointer = declaration({1, DataType::pointerTo(Scalar::I32)},
                             {Op::AddressOf, {local(0)}});
  Stmt Escape{Action::Assign, {local(1), {Op::AddressOf, {local(2)}}}};
  EXPECT_THAT(repaired({integer(0, 1),
                        Pointer,
                        {Action::Scope, {}, {integer(2, 1), Escape}}}),
              Not(HasSubstr("&c")));
}

TEST(Legalise, ForbidsJumpsPastInitialisers) {
  EXPECT_THAT(repaired({{Action::If, {constant(1)}, {{Action::Goto}}},
                        integer(1, 1),
                        {Action::Label},
                        sink(local(1))}),
              Not(HasSubstr("goto")));
}

TEST(Serialise, RoundTrips) {
  for (uint64_t Seed = 0; Seed != 300; ++Seed) {
    Program P = sample(Seed);
    Expected<Program> Back = deserialise(serialise(P));
    ASSERT_TRUE(bool(Back)) << Seed << ": " << toString(Back.takeError());
    EXPECT_EQ(printC(*Back), printC(P));
    EXPECT_EQ(featuresOf(*Back), featuresOf(P));
  }
}

TEST(Serialise, ReadsFormatOne) {
  Expected<Program> P = deserialise(R"({"format": 1, "program": [0, [],
    [[0, "default", 0, "scalar", "i32", [],
      [["evaluate", "opaque-call", [["opaque", 0, []]]]]]]]})");
  ASSERT_TRUE(bool(P)) << toString(P.takeError());
  EXPECT_EQ(printC(*P), "void stop(void);\nint main(void) { stop(); }\n");
}

TEST(Serialise, RejectsJunk) {
  EXPECT_THAT(rejection(""), HasSubstr("not a stored program"));
  EXPECT_THAT(rejection("\xff\xfe"), HasSubstr("not a stored program"));
  EXPECT_THAT(rejection(std::string(100000, '[')), HasSubstr("deeply nested"));
  EXPECT_THAT(rejection(R"({"format": 2, "program": []})"),
              HasSubstr("format 1"));
  EXPECT_THAT(rejection(R"({"format": 1, "program": [0, [], []]})"),
              HasSubstr("malformed"));
  EXPECT_THAT(rejection(serialise(withMain(
                  {integer(0, 0), sink({Op::Div, {local(0), local(0)}})}))),
              HasSubstr("undefined behaviour"));
  EXPECT_THAT(rejection(serialise(withMain(Block(MaxNodes, integer(0, 0))))),
              HasSubstr("too big"));
}

TEST(Serialise, AcceptsDamagedTextOnlyIfItIsLegal) {
  Random Rng(1);
  unsigned Accepted = 0, Rejected = 0;
  for (uint64_t Seed = 0; Seed != 3000; ++Seed) {
    std::string Text = serialise(generate(Seed / 30));
    size_t At = Text.find_first_of(Seed % 2 ? "0123456789" : "[],\"",
                                   Rng.below(Text.size() / 2));
    Text[At] = Rng.pick(StringRef("0123456789[],"));
    Expected<Program> P = deserialise(Text);
    ++(P ? Accepted : Rejected);
    if (P)
      EXPECT_TRUE(needsNoRepair(*P));
    else
      consumeError(P.takeError());
  }
  EXPECT_GT(Accepted, 100u);
  EXPECT_GT(Rejected, 100u);
}

} // namespace
} // namespace locfuzz::fuzzers
