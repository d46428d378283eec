#include "oracles/target/Target.h"

namespace locfuzz::oracles {

static constexpr StringRef X86Cpus[] = {"nehalem", "atom", "k8"},
                           AArch64Cpus[] = {"cortex-a53", "cortex-a57"},
                           ArmCpus[] = {"cortex-a9", "cortex-a15"};

// Under QEMU, LLDB cannot find the floats of a processor that has SVE.
static constexpr Target Targets[] = {
    {"x86_64", Arch::X86, false, 8, "x86_64-unknown-linux-gnu",
     "x86_64-linux-gnu", "x86_64-linux-gnu", "x86_64", "", "", "", X86Cpus},
    {"aarch64", Arch::AArch64, false, 8, "aarch64-unknown-linux-gnu",
     "aarch64-linux-gnu", "aarch64-linux-gnu", "aarch64", "", "qemu-aarch64",
     "cortex-a57", AArch64Cpus, true, true},
    {"arm", Arch::Arm, false, 4, "armv7-unknown-linux-gnueabihf",
     "armv7a-linux-gnueabihf", "arm-linux-gnueabihf", "arm", "-marm",
     "qemu-arm", "cortex-a15", ArmCpus},
    {"thumb", Arch::Arm, true, 4, "thumbv7-unknown-linux-gnueabihf",
     "armv7a-linux-gnueabihf", "arm-linux-gnueabihf", "arm", "-mthumb",
     "qemu-arm", "cortex-a15", ArmCpus},
};

ArrayRef<Target> allTargets() { return Targets; }

const Target *findTarget(StringRef Name) {
  for (const Target &T : Targets)
    if (T.Name == Name)
      return &T;
  return nullptr;
}

} // namespace locfuzz::oracles
