#include "oracles/emulate/Abi.h"
#include <unicorn/unicorn.h>

namespace locfuzz::oracles {
namespace {

namespace x86 {
Abi::Register describe(unsigned Number) {
  constexpr int Legacy[] = {UC_X86_REG_RAX, UC_X86_REG_RDX, UC_X86_REG_RCX,
                            UC_X86_REG_RBX, UC_X86_REG_RSI, UC_X86_REG_RDI,
                            UC_X86_REG_RBP, UC_X86_REG_RSP};
  int N = Number;
  if (Number < 16)
    return {N < 8 ? Legacy[N] : UC_X86_REG_R8 + N - 8, 64};
  if (Number - 17 < 16)
    return {UC_X86_REG_XMM0 + N - 17, 128};
  return {};
}
constexpr unsigned Saved[] = {3, 6, 7, 12, 13, 14, 15};
constexpr unsigned Arguments[] = {5, 4, 1, 2, 8, 9};
constexpr unsigned Floats[] = {17, 18};
constexpr uint8_t Return[] = {0xc3};
} // namespace x86

namespace aarch64 {
Abi::Register describe(unsigned Number) {
  constexpr int Last[] = {UC_ARM64_REG_X29, UC_ARM64_REG_X30, UC_ARM64_REG_SP};
  int N = Number;
  if (Number < 32)
    return {N < 29 ? UC_ARM64_REG_X0 + N : Last[N - 29], 64};
  if (Number - 64 < 32)
    return {UC_ARM64_REG_Q0 + N - 64, 128};
  return {};
}
constexpr unsigned Saved[] = {19, 20, 21, 22, 23, 24, 25, 26, 27, 28,
                              29, 31, 72, 73, 74, 75, 76, 77, 78, 79};
constexpr unsigned Arguments[] = {0, 1, 2, 3, 4, 5, 6, 7};
constexpr unsigned Floats[] = {64, 65, 66, 67};
constexpr uint8_t Return[] = {0xc0, 0x03, 0x5f, 0xd6};
} // namespace aarch64

namespace arm {
Abi::Register describe(unsigned Number) {
  int N = Number;
  if (Number < 15)
    return {N < 13    ? UC_ARM_REG_R0 + N
            : N == 13 ? UC_ARM_REG_SP
                      : UC_ARM_REG_LR,
            32};
  if (Number - 64 < 32)
    return {UC_ARM_REG_S0 + N - 64, 32};
  if (Number - 256 < 32)
    return {UC_ARM_REG_D0 + N - 256, 64};
  return {};
}
constexpr unsigned Saved[] = {4,   5,   6,   7,   8,   9,   10,  11, 13,
                              264, 265, 266, 267, 268, 269, 270, 271};
constexpr unsigned Arguments[] = {0, 1, 2, 3};
constexpr unsigned Floats[] = {256, 257, 258, 259};
constexpr uint8_t Return[] = {0x1e, 0xff, 0x2f, 0xe1};
} // namespace arm

constexpr unsigned Results[] = {0, 1};

} // namespace

const Abi &abiOf(const Target &T) {
  // clang-format off
  static const Abi Table[] = {
      {x86::describe, 7, 6, {}, x86::Saved, x86::Arguments, Results,
       x86::Floats, 17, x86::Return},
      {aarch64::describe, 31, 29, 30, aarch64::Saved, aarch64::Arguments,
       Results, aarch64::Floats, 64, aarch64::Return},
      {arm::describe, 13, 11, 14, arm::Saved, arm::Arguments, Results,
       arm::Floats, 64, arm::Return},
      {arm::describe, 13, 7, 14, arm::Saved, arm::Arguments, Results,
       arm::Floats, 64, arm::Return},
  };
  // clang-format on
  return Table[unsigned(T.Processor) + T.Thumb];
}

} // namespace locfuzz::oracles
