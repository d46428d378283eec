// AArch64, with the AAPCS64.
#include "oracles/target/Machine.h"
#include "llvm/Support/Endian.h"
#include <unicorn/unicorn.h>

namespace locfuzz::oracles {
namespace {

// DWARF register numbers. Xn is n, and Vn is V0 + n.
enum : unsigned { FP = 29, LR, SP, V0 = 64 };

/// Recognises LDR and LDP with SP as the base, and gives their first register.
std::optional<unsigned> registerReloadedBy(ArrayRef<uint8_t> Instruction) {
  constexpr uint32_t LoadFromStack = 0x084003e0,
                     Mask = LoadFromStack | 0x02000000, IsVector = 1 << 26;
  uint32_t Word = support::endian::read32le(Instruction.data());
  if ((Word & Mask) != LoadFromStack)
    return std::nullopt;
  return (Word & 31) + (Word & IsVector ? V0 : 0);
}

constexpr unsigned CalleeSaved[] = {19, 20, 21, 22, 23, 24, 25, 26, 27, 28,
                                    FP, SP, 72, 73, 74, 75, 76, 77, 78, 79};
constexpr unsigned IntegerArguments[] = {0, 1, 2, 3, 4, 5, 6, 7};
constexpr unsigned IntegerResults[] = {0, 1};
constexpr unsigned FloatResults[] = {V0, V0 + 1, V0 + 2, V0 + 3};
constexpr uint8_t Ret[] = {0xc0, 0x03, 0x5f, 0xd6};

constexpr Abi Convention{.StackPointer = SP,
                         .FramePointer = FP,
                         .LinkRegister = LR,
                         .CalleeSaved = CalleeSaved,
                         .IntegerArguments = IntegerArguments,
                         .FirstFloatArgument = V0,
                         .FloatArgumentCount = 8,
                         .IntegerResults = IntegerResults,
                         .FloatResults = FloatResults,
                         .StructResultPointer = 8,
                         .ReturnInstruction = Ret,
                         .RegisterReloadedBy = registerReloadedBy};

Emulation::Register describe(unsigned Number) {
  constexpr int Last[] = {UC_ARM64_REG_X29, UC_ARM64_REG_X30, UC_ARM64_REG_SP};
  if (Number < FP)
    return {UC_ARM64_REG_X0 + int(Number), 64};
  if (Number <= SP)
    return {Last[Number - FP], 64};
  if (Number - V0 < 32)
    return {UC_ARM64_REG_Q0 + int(Number - V0), 128};
  return {};
}

// This turns the floating-point unit on.
constexpr Emulation::InitialValue InitialValues[] = {
    {UC_ARM64_REG_CPACR_EL1, 3 << 20}};

constexpr Emulation Emulator{.Architecture = UC_ARCH_ARM64,
                             .Mode = UC_MODE_ARM,
                             .Model = UC_CPU_ARM64_MAX,
                             .Describe = describe,
                             .InitialValues = InitialValues,
                             .SystemCallInterrupt = 2};

constexpr Linking Linker;

constexpr StringRef Cpus[] = {"cortex-a53", "cortex-a57"};

} // namespace

extern constexpr Target AArch64Target{
    .Name = "aarch64",
    .PointerSize = 8,
    .Triple = "aarch64-unknown-linux-gnu",
    .DriverTriple = "aarch64-linux-gnu",
    .Multiarch = "aarch64-linux-gnu",
    .BackEnd = "aarch64",
    .Qemu = "qemu-aarch64",
    // Under QEMU, LLDB cannot find the floats of a processor that has SVE.
    .QemuCpu = "cortex-a57",
    .Cpus = Cpus,
    .FloatFeature = "+fp-armv8",
    .HasGlobalISel = true,
    .ZeroRegisterIsStackPointer = true,
    .Convention = &Convention,
    .Emulator = &Emulator,
    .Linker = &Linker};

} // namespace locfuzz::oracles
