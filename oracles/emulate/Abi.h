// What the emulator must know of a processor and its calling convention.
// Registers are named by their DWARF numbers.
#pragma once

#include "oracles/target/Target.h"

namespace locfuzz::oracles {

struct Abi {
  struct Register {
    /// Unicorn's name for it, or 0.
    int Id = 0;
    unsigned Bits = 0;
  };

  Register (*Describe)(unsigned Number);
  unsigned StackPointer, FramePointer;
  /// Where a call leaves the return address, if not on the stack.
  std::optional<unsigned> LinkRegister;
  /// Of vector registers, only the low 64 bits are kept.
  ArrayRef<unsigned> CalleeSaved;
  ArrayRef<unsigned> IntegerArguments, IntegerResults, FloatResults;
  unsigned FirstFloatArgument;
  ArrayRef<uint8_t> ReturnInstruction;
};

const Abi &abiOf(const Target &T);

} // namespace locfuzz::oracles
