// The processors that programs are compiled for and run on.
#pragma once

#include "support/LLVM.h"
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
  /// The same for targets that one LLVM back end serves, as arm and thumb.
  StringRef BackEnd;
  /// What clang needs beside the triple, or nothing.
  StringRef DriverFlag;
  /// The program that runs its executables, or nothing if the host does, and
  /// the processor that this is to emulate.
  StringRef Qemu, QemuCpu;
  /// Values of -mcpu whose instructions the emulator has.
  ArrayRef<StringRef> Cpus;
  /// GlobalISel is mature enough to be fuzzed.
  bool HasGlobalISel = false;
  /// The zero register has the DWARF number of the stack pointer.
  bool ZeroRegisterIsStackPointer = false;
};

ArrayRef<Target> allTargets();
const Target *findTarget(StringRef Name);

} // namespace locfuzz::oracles
