// The table of targets.
#include "oracles/target/Target.h"

namespace locfuzz::oracles {

extern const Target X86Target, AArch64Target, ArmTarget, ThumbTarget;

ArrayRef<Target> allTargets() {
  static const Target Targets[] = {X86Target, AArch64Target, ArmTarget,
                                   ThumbTarget};
  return Targets;
}

const Target *findTarget(StringRef Name) {
  for (const Target &T : allTargets())
    if (T.Name == Name)
      return &T;
  return nullptr;
}

} // namespace locfuzz::oracles
