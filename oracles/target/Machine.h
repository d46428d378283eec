// What the linker and the emulator must know about a target. Registers are
// named by their DWARF numbers, and a function pointer that may be null says
// so.
#pragma once

#include "oracles/target/Target.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include <cstdint>
#include <optional>
#include <vector>

namespace llvm::jitlink {
class LinkGraph;
} // namespace llvm::jitlink
namespace llvm::object {
class ObjectFile;
} // namespace llvm::object

namespace locfuzz::oracles {

/// The target's default C calling convention.
struct Abi {
  unsigned StackPointer, FramePointer;
  /// Where a call leaves the return address, if not on the stack.
  std::optional<unsigned> LinkRegister;
  /// The bits of a code pointer that select an instruction set, and so are not
  /// part of the address.
  uint64_t ModeBits = 0;
  /// Of a vector register in this list, only the low 64 bits are preserved.
  ArrayRef<unsigned> CalleeSaved;

  /// An argument that is two words wide takes an even-numbered register and the
  /// next one. Arguments that do not fit go on the stack, aligned to their
  /// size.
  ArrayRef<unsigned> IntegerArguments;
  unsigned FirstFloatArgument, FloatArgumentCount;
  /// A variadic function takes all its floats as if they were integers.
  bool VariadicFloatsAreIntegers = false;

  ArrayRef<unsigned> IntegerResults, FloatResults;
  /// The register that holds an sret pointer on entry.
  unsigned StructResultPointer;
  /// The callee must also return the sret pointer as its integer result.
  bool ReturnsStructResultPointer = false;

  ArrayRef<uint8_t> ReturnInstruction;
  /// Returns the register that an instruction loads from the stack, if it does.
  /// It is null unless the target's epilogues reload the caller's registers
  /// before they move the stack pointer.
  std::optional<unsigned> (*RegisterReloadedBy)(ArrayRef<uint8_t> Instruction) =
      nullptr;
};

/// How to set up Unicorn for the target, and what its events mean.
struct Emulation {
  struct Register {
    /// Unicorn's number for it, or 0 if the emulator cannot read it.
    int Id = 0;
    unsigned Bits = 0;
  };
  struct InitialValue {
    /// Unicorn's number for the register.
    int Id;
    uint64_t Value;
  };

  /// Unicorn's uc_arch, uc_mode and processor model.
  int Architecture, Mode, Model;
  Register (*Describe)(unsigned DwarfNumber);
  /// The control registers as Linux sets them when it starts a program.
  ArrayRef<InitialValue> InitialValues;
  /// Unicorn's numbers for the registers that point to thread-local storage,
  /// from which the stack protector reads its canary.
  ArrayRef<int> ThreadPointers;

  unsigned SystemCallInterrupt;
  /// Instructions that make a system call without raising an interrupt.
  ArrayRef<int> SystemCallInstructions;
  /// The interrupt that a division by zero raises, if it raises one.
  std::optional<unsigned> DivideErrorInterrupt;

  /// Names the extension of an instruction that Unicorn would run wrongly
  /// rather than reject, and otherwise returns an empty string. May be null.
  StringRef (*UnsupportedExtension)(ArrayRef<uint8_t> Instruction) = nullptr;
};

/// Workarounds for what JITLink gets wrong on the target.
struct Linking {
  /// Some bits of one byte in an object file.
  struct Bits {
    const char *Byte;
    uint8_t Mask;
  };

  /// Finds bits of the code that JITLink must not see. They are cleared before
  /// the link and set again after it. May be null.
  Expected<std::vector<Bits>> (*FindBitsToHide)(const object::ObjectFile &) =
      nullptr;
  /// Runs once the GOT and the stubs exist, before the layout. May be null.
  void (*AdjustGraph)(jitlink::LinkGraph &) = nullptr;
  /// The JITLink target flag of the symbols whose address has Abi::ModeBits
  /// set.
  uint8_t ModeFlag = 0;
};

inline const Abi &abiOf(const Target &T) { return *T.Convention; }

} // namespace locfuzz::oracles
