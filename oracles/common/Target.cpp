#include "oracles/common/Target.h"

namespace locfuzz::oracles {

static constexpr Target Targets[] = {
    {"x86_64", Arch::X86, false, 8, "x86_64-unknown-linux-gnu",
     "x86_64-linux-gnu", "x86_64-linux-gnu"},
    {"aarch64", Arch::AArch64, false, 8, "aarch64-unknown-linux-gnu",
     "aarch64-linux-gnu", "aarch64-linux-gnu"},
    {"arm", Arch::Arm, false, 4, "armv7-unknown-linux-gnueabihf",
     "armv7a-linux-gnueabihf", "arm-linux-gnueabihf"},
    {"thumb", Arch::Arm, true, 4, "thumbv7-unknown-linux-gnueabihf",
     "armv7a-linux-gnueabihf", "arm-linux-gnueabihf"},
};

ArrayRef<Target> allTargets() { return Targets; }

const Target *findTarget(StringRef Name) {
  for (const Target &T : Targets)
    if (T.Name == Name)
      return &T;
  return nullptr;
}

} // namespace locfuzz::oracles
