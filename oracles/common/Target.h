// The processors that programs are compiled for and run on.
#pragma once

#include "oracles/common/LLVM.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace locfuzz::oracles {

enum class Arch { X86, AArch64, Arm };

struct Target {
  StringRef Name;
  Arch Processor;
  bool Thumb;
  unsigned PointerSize;
  /// The triple as opt and llc take it, and as clang's driver does.
  StringRef Triple, DriverTriple;
  /// The GNU name under which Debian installs the target's libraries.
  StringRef Multiarch;
};

ArrayRef<Target> allTargets();
const Target *findTarget(StringRef Name);

} // namespace locfuzz::oracles
