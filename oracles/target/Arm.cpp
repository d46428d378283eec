// 32-bit ARM and Thumb, with the hard-float AAPCS.
#include "oracles/target/Machine.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/BinaryFormat/ELF.h"
#include "llvm/ExecutionEngine/JITLink/aarch32.h"
#include "llvm/Object/ObjectFile.h"
#include <unicorn/unicorn.h>

namespace locfuzz::oracles {
namespace {

// DWARF register numbers. Rn is n, Sn is S0 + n, and Dn is D0 + n.
enum : unsigned { SP = 13, LR, S0 = 64, D0 = 256 };

constexpr unsigned CalleeSaved[] = {4,   5,   6,   7,   8,   9,   10,  11, SP,
                                    264, 265, 266, 267, 268, 269, 270, 271};
constexpr unsigned ArgumentsAndResults[] = {0, 1, 2, 3};
constexpr unsigned FloatResults[] = {D0, D0 + 1, D0 + 2, D0 + 3};
constexpr uint8_t BxLr[] = {0x1e, 0xff, 0x2f, 0xe1};

constexpr Abi conventionWith(unsigned FramePointer) {
  return {.StackPointer = SP,
          .FramePointer = FramePointer,
          .LinkRegister = LR,
          .ModeBits = 1,
          .CalleeSaved = CalleeSaved,
          .IntegerArguments = ArgumentsAndResults,
          .FirstFloatArgument = S0,
          .FloatArgumentCount = 16,
          .VariadicFloatsAreIntegers = true,
          .IntegerResults = ArgumentsAndResults,
          .FloatResults = FloatResults,
          .StructResultPointer = 0,
          .ReturnInstruction = BxLr};
}

constexpr Abi ArmConvention = conventionWith(/*FramePointer=*/11),
              ThumbConvention = conventionWith(/*FramePointer=*/7);

Emulation::Register describe(unsigned Number) {
  if (Number < SP)
    return {UC_ARM_REG_R0 + int(Number), 32};
  if (Number <= LR)
    return {Number == SP ? UC_ARM_REG_SP : UC_ARM_REG_LR, 32};
  if (Number - S0 < 32)
    return {UC_ARM_REG_S0 + int(Number - S0), 32};
  if (Number - D0 < 32)
    return {UC_ARM_REG_D0 + int(Number - D0), 64};
  return {};
}

// These turn the floating-point unit on.
constexpr Emulation::InitialValue InitialValues[] = {
    {UC_ARM_REG_C1_C0_2, 0xf << 20}, {UC_ARM_REG_FPEXC, 1 << 30}};

constexpr Emulation Emulator{.Architecture = UC_ARCH_ARM,
                             .Mode = UC_MODE_ARM,
                             .Model = UC_CPU_ARM_CORTEX_A15,
                             .Describe = describe,
                             .InitialValues = InitialValues,
                             .SystemCallInterrupt = 2};

/// A conditional call has the relocation of a branch, and JITLink rejects it
/// unless the instruction is a branch too. The two differ only in the link bit.
Expected<std::vector<Linking::Bits>>
findLinkBitsOfConditionalCalls(const object::ObjectFile &File) {
  std::vector<Linking::Bits> Found;
  for (const object::SectionRef &Relocations : File.sections()) {
    for (const object::RelocationRef &Each : Relocations.relocations()) {
      if (Each.getType() != ELF::R_ARM_JUMP24)
        continue;
      Expected<object::section_iterator> Section =
          Relocations.getRelocatedSection();
      Expected<StringRef> Code =
          Section ? (*Section)->getContents() : Section.takeError();
      if (!Code)
        return Code.takeError();
      StringRef TopByte = Code->substr(Each.getOffset() + 3, 1);
      if (!TopByte.empty() && TopByte[0] & 1)
        Found.push_back({TopByte.data(), 1});
    }
  }
  return Found;
}

/// JITLink leaves the Thumb bit out when it takes a function's address.
void markThumbAddresses(jitlink::LinkGraph &G) {
  using namespace jitlink::aarch32;
  for (jitlink::Block *B : G.blocks())
    for (jitlink::Edge &E : B->edges())
      if (E.getTarget().getTargetFlags() & ThumbSymbol &&
          !B->getSection().getName().starts_with(".debug_") &&
          is_contained<jitlink::Edge::Kind>({Data_Pointer32, Data_Delta32,
                                             Arm_MovwAbsNC, Thumb_MovwAbsNC,
                                             Thumb_MovwPrelNC},
                                            E.getKind()))
        E.setAddend(E.getAddend() + 1);
}

constexpr Linking Linker{.FindBitsToHide = findLinkBitsOfConditionalCalls,
                         .AdjustGraph = markThumbAddresses,
                         .ModeFlag = jitlink::aarch32::ThumbSymbol};

constexpr StringRef Cpus[] = {"cortex-a9", "cortex-a15"};

constexpr Target targetWith(StringRef Name, StringRef Triple,
                            StringRef DriverFlag, const Abi &Convention) {
  return {.Name = Name,
          .PointerSize = 4,
          .Triple = Triple,
          .DriverTriple = "armv7a-linux-gnueabihf",
          .Multiarch = "arm-linux-gnueabihf",
          .BackEnd = "arm",
          .DriverFlag = DriverFlag,
          .Qemu = "qemu-arm",
          .QemuCpu = "cortex-a15",
          .Cpus = Cpus,
          .FloatFeature = "+fp64",
          .Convention = &Convention,
          .Emulator = &Emulator,
          .Linker = &Linker};
}

} // namespace

extern constexpr Target ArmTarget =
    targetWith("arm", "armv7-unknown-linux-gnueabihf", "-marm", ArmConvention);
extern constexpr Target ThumbTarget = targetWith(
    "thumb", "thumbv7-unknown-linux-gnueabihf", "-mthumb", ThumbConvention);

} // namespace locfuzz::oracles
