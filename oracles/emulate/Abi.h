// Follows a target's calling convention on a processor that has just entered a
// function.
#pragma once

#include "oracles/target/Machine.h"
#include <cstdint>

namespace locfuzz::oracles {

class Cpu;

/// Where the function will return to.
uint64_t returnAddress(Cpu &Processor, const Target &T);

/// The stack pointer as it was just before the call.
uint64_t callerStackPointer(const Cpu &Processor, const Target &T);

/// Reads the function's scalar arguments in turn.
class ArgumentReader {
public:
  ArgumentReader(Cpu &Processor, const Target &T, bool Variadic = false);
  /// Ignores whatever lies above the argument's \p Bits, so it does not matter
  /// how the caller extends a narrow one.
  uint64_t next(unsigned Bits, bool IsFloat = false);

private:
  Cpu &Processor;
  const Target &T;
  bool Variadic;
  /// How many integer registers are taken.
  unsigned Integers = 0;
  /// A bit for each float register that is taken.
  uint32_t Floats = 0;
  /// The address of the next argument on the stack.
  uint64_t Stack;
};

/// Returns \p Value from the function, in the integer and the float registers
/// alike. The rest of a result that is \p Bits wide is zero.
void writeResult(Cpu &Processor, const Target &T, uint64_t Value,
                 unsigned Bits);

} // namespace locfuzz::oracles
