// DWARF 5's arithmetic, on which every verdict about a computed value rests.
#include "oracles/expression/Expression.h"
#include "llvm/BinaryFormat/Dwarf.h"
#include "gtest/gtest.h"
#include <random>

namespace locfuzz::oracles {
namespace {
using namespace dwarf;

/// Register 1 holds -2 in 32 bits, and no other register or memory can be read.
struct Machine final : ExpressionContext {
  std::optional<APInt> readMemory(uint64_t, unsigned) override { return {}; }
  std::optional<APInt> readRegister(unsigned Number) override {
    return Number == 1 ? std::optional(APInt(AddressBits, 0xfffffffe))
                       : std::nullopt;
  }
};

Location run(std::vector<Operation> Operations, unsigned AddressBits = 64) {
  Machine State;
  State.AddressBits = AddressBits;
  Operations.push_back({DW_OP_stack_value});
  return evaluate(Operations, State);
}

Operation convert(unsigned Bits, unsigned Encoding) {
  return {.Code = DW_OP_convert, .TypeBits = Bits, .Encoding = Encoding};
}

TEST(Expression, TheGenericTypeIsAddressSized) {
  std::vector<Operation> Half{{DW_OP_bregx, 1}, {DW_OP_constu, 2}, {DW_OP_div}};
  EXPECT_EQ(run(Half, 64).Bits.getSExtValue(), 0x7fffffff);
  EXPECT_EQ(run(Half, 32).Bits.getSExtValue(), -1);
  EXPECT_EQ(run({{DW_OP_constu, 0x500000007}}, 32).Bits.getZExtValue(), 7U);
}

TEST(Expression, TypedOperationsKeepTheirTypes) {
  EXPECT_EQ(run({{DW_OP_bregx, 1},
                 convert(32, DW_ATE_signed),
                 convert(64, DW_ATE_signed)})
                .Bits.getSExtValue(),
            -2);
  EXPECT_EQ(run({{DW_OP_bregx, 1},
                 convert(8, DW_ATE_unsigned),
                 convert(64, DW_ATE_unsigned)},
                32)
                .Bits,
            APInt(64, 254));
}

TEST(Expression, WhatCannotBeReadIsUnavailable) {
  EXPECT_EQ(run({{DW_OP_bregx, 2}}).Kind, Location::Unavailable);
  EXPECT_EQ(run({{DW_OP_bregx, 1}, {DW_OP_deref}}).Kind, Location::Unavailable);
  EXPECT_EQ(run({{DW_OP_entry_value, 1}}).Kind, Location::Unavailable);
}

TEST(Expression, NonsenseGivesNoValue) {
  EXPECT_LE(run({{DW_OP_constu, 1}, {DW_OP_plus}}).Kind, Location::Meaningless);
  EXPECT_LE(run({{DW_OP_constu, 1}, {DW_OP_constu, 0}, {DW_OP_div}}).Kind,
            Location::Meaningless);
  EXPECT_LE(run({{DW_OP_skip, 0}}).Kind, Location::Meaningless);
}

TEST(Expression, AgreesWithTheHostOnRandomOperands) {
  std::mt19937_64 Random(1);
  for (int Round = 0; Round < 2000; ++Round) {
    uint64_t A = Random(), B = Random();
    B = (int64_t(B) >> Round % 62) | 2;
    uint64_t Count = B % 64;
    const std::tuple<unsigned, uint64_t, uint64_t> Cases[] = {
        {DW_OP_plus, B, A + B},
        {DW_OP_minus, B, A - B},
        {DW_OP_mul, B, A * B},
        {DW_OP_xor, B, A ^ B},
        {DW_OP_div, B, int64_t(A) / int64_t(B)},
        {DW_OP_mod, B, A % B},
        {DW_OP_lt, B, int64_t(A) < int64_t(B)},
        {DW_OP_shl, Count, A << Count},
        {DW_OP_shr, Count, A >> Count},
        {DW_OP_shra, Count, int64_t(A) >> Count}};
    for (auto [Code, Right, Result] : Cases)
      ASSERT_EQ(run({{DW_OP_constu, A}, {DW_OP_constu, Right}, {Code}})
                    .Bits.getZExtValue(),
                Result)
          << OperationEncodingString(Code).str() << ' ' << A << ' ' << Right;
  }
}

} // namespace
} // namespace locfuzz::oracles
