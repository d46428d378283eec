// The processors that programs are compiled for and run on. Each is described
// by one file in this folder and listed in Target.cpp.
#pragma once

#include "support/LLVM.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace locfuzz::oracles {

struct Abi;
struct Emulation;
struct Linking;

struct Target {
  StringRef Name;
  /// In bytes.
  unsigned PointerSize;
  /// The triple as opt and llc take it, and as clang's driver does.
  StringRef Triple, DriverTriple;
  /// The GNU name under which Debian installs the target's libraries.
  StringRef Multiarch;
  /// The name of the LLVM back end, which arm and thumb share.
  StringRef BackEnd;
  /// A flag that clang needs in addition to the triple, or an empty string.
  StringRef DriverFlag;
  /// The QEMU program that runs the target's executables, and the processor
  /// that it should emulate. Both are empty if the host runs them itself.
  StringRef Qemu, QemuCpu;
  /// Values of -mcpu whose instructions the emulator has.
  ArrayRef<StringRef> Cpus;
  /// The feature without which floats are not passed as the ABI says.
  StringRef FloatFeature;
  /// GlobalISel is mature enough to be fuzzed.
  bool HasGlobalISel = false;
  /// The zero register has the DWARF number of the stack pointer.
  bool ZeroRegisterIsStackPointer = false;

  /// What the linker and the emulator need. Machine.h defines these.
  const Abi *Convention;
  const Emulation *Emulator;
  const Linking *Linker;
};

ArrayRef<Target> allTargets();
/// Returns null if no target has this name.
const Target *findTarget(StringRef Name);

} // namespace locfuzz::oracles
