// x86-64, with the System V ABI.
#include "oracles/target/Machine.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ExecutionEngine/JITLink/x86_64.h"
#include <unicorn/unicorn.h>

namespace locfuzz::oracles {
namespace {

// DWARF register numbers.
// clang-format off
enum : unsigned {
  RAX, RDX, RCX, RBX, RSI, RDI, RBP, RSP, R8, R9, R10, R11, R12, R13, R14, R15,
  XMM0 = 17, XMM1
};
// clang-format on

constexpr unsigned CalleeSaved[] = {RBX, RBP, RSP, R12, R13, R14, R15};
constexpr unsigned IntegerArguments[] = {RDI, RSI, RDX, RCX, R8, R9};
constexpr unsigned IntegerResults[] = {RAX, RDX};
constexpr unsigned FloatResults[] = {XMM0, XMM1};
constexpr uint8_t Ret[] = {0xc3};

constexpr Abi Convention{.StackPointer = RSP,
                         .FramePointer = RBP,
                         .CalleeSaved = CalleeSaved,
                         .IntegerArguments = IntegerArguments,
                         .FirstFloatArgument = XMM0,
                         .FloatArgumentCount = 8,
                         .IntegerResults = IntegerResults,
                         .FloatResults = FloatResults,
                         .StructResultPointer = RDI,
                         .ReturnsStructResultPointer = true,
                         .ReturnInstruction = Ret};

Emulation::Register describe(unsigned Number) {
  constexpr int Legacy[] = {UC_X86_REG_RAX, UC_X86_REG_RDX, UC_X86_REG_RCX,
                            UC_X86_REG_RBX, UC_X86_REG_RSI, UC_X86_REG_RDI,
                            UC_X86_REG_RBP, UC_X86_REG_RSP};
  if (Number < R8)
    return {Legacy[Number], 64};
  if (Number <= R15)
    return {UC_X86_REG_R8 + int(Number - R8), 64};
  if (Number - XMM0 < 16)
    return {UC_X86_REG_XMM0 + int(Number - XMM0), 128};
  return {};
}

/// Unicorn runs many instructions with a VEX, EVEX or XOP prefix as if they
/// were the older instruction with the same opcode.
StringRef unsupportedExtension(ArrayRef<uint8_t> Instruction) {
  // Segment and address-size prefixes may come first.
  Instruction = Instruction.drop_while([](uint8_t Byte) {
    return is_contained({0x26, 0x2e, 0x36, 0x3e, 0x64, 0x65, 0x67}, int(Byte));
  });
  if (Instruction.size() < 2)
    return "";
  if (is_contained({0xc4, 0xc5, 0x62}, int(Instruction[0])))
    return "AVX or BMI";
  // POP has the same first byte, but these three bits are zero.
  if (Instruction[0] == 0x8f && Instruction[1] & 0x38)
    return "XOP or TBM";
  return "";
}

constexpr Emulation::InitialValue InitialValues[] = {
    {UC_X86_REG_FPCW, 0x37f},
    {UC_X86_REG_FPTAG, 0xffff},
    {UC_X86_REG_MXCSR, 0x1f80}};
// The kernel code model uses GS where the others use FS.
constexpr int ThreadPointers[] = {UC_X86_REG_FS_BASE, UC_X86_REG_GS_BASE};
constexpr int SystemCalls[] = {UC_X86_INS_SYSCALL, UC_X86_INS_SYSENTER};

constexpr Emulation Emulator{.Architecture = UC_ARCH_X86,
                             .Mode = UC_MODE_64,
                             .Model = UC_CPU_X86_HASWELL,
                             .Describe = describe,
                             .InitialValues = InitialValues,
                             .ThreadPointers = ThreadPointers,
                             .SystemCallInterrupt = 0x80,
                             .SystemCallInstructions = SystemCalls,
                             .DivideErrorInterrupt = 0,
                             .UnsupportedExtension = unsupportedExtension};

/// JITLink rewrites a call or jump through the GOT into a direct one, and gets
/// the destination wrong when that lies in the low 4 GiB, as it does here. This
/// marks every use of the GOT as one that may not be rewritten.
void keepGotAccesses(jitlink::LinkGraph &G) {
  using namespace jitlink::x86_64;
  for (jitlink::Block *B : G.blocks())
    for (jitlink::Edge &E : B->edges())
      if (E.getKind() == PCRel32GOTLoadRelaxable ||
          E.getKind() == PCRel32GOTLoadREXRelaxable)
        E.setKind(PCRel32);
}

constexpr Linking Linker{.AdjustGraph = keepGotAccesses};

constexpr StringRef Cpus[] = {"nehalem", "atom", "k8"};

} // namespace

extern constexpr Target X86Target{.Name = "x86_64",
                                  .PointerSize = 8,
                                  .Triple = "x86_64-unknown-linux-gnu",
                                  .DriverTriple = "x86_64-linux-gnu",
                                  .Multiarch = "x86_64-linux-gnu",
                                  .BackEnd = "x86_64",
                                  .Cpus = Cpus,
                                  .FloatFeature = "+sse2",
                                  .Convention = &Convention,
                                  .Emulator = &Emulator,
                                  .Linker = &Linker};

} // namespace locfuzz::oracles
