// What a program's undefined functions do, in the interpreter and the emulator
// alike. None of them reaches the host's files or network.
#pragma once

#include "support/LLVM.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/ADT/Twine.h"
#include <cstdint>

namespace llvm {
class Function;
} // namespace llvm

namespace locfuzz::oracles {

/// The memory of a running program. A bad access ends the run once the library
/// function returns; until then loads give zero.
class GuestMemory {
public:
  virtual ~GuestMemory() = default;
  virtual uint8_t loadByte(uint64_t Address) = 0;
  virtual void fill(uint64_t Address, uint8_t Byte, uint64_t Size) = 0;
  virtual void copy(uint64_t To, uint64_t From, uint64_t Size) = 0;
  virtual uint64_t allocateHeap(uint64_t Size) = 0;
  /// Returns the size that the block had.
  virtual uint64_t heapSize(uint64_t Address) = 0;
  virtual void releaseHeap(uint64_t Address) = 0;
  virtual bool failed() const = 0;
  /// Reports a call that has undefined behaviour. Only the reference run acts
  /// on this, as a program that has any is never run as machine code.
  virtual void undefined(const Twine &What) {}
  /// Reports undefined behaviour unless all of these bytes may be read.
  virtual void requireReadable(uint64_t Address, uint64_t Size) {}
};

/// How much of a library function's result the C standard fixes.
enum class Precision : uint8_t {
  Exact,
  /// Only the sign, as for strcmp.
  Sign,
  /// Only whether it is zero, as for bcmp.
  ZeroOrNot,
  /// All of it, unless the operands are opposite zeros or a signalling NaN.
  MinOrMax,
  /// Rounding may differ between libraries, and LLVM may rewrite the call.
  Approximate,
};

/// A C library function that locfuzz implements.
struct LibraryFunction {
  StringRef Name;
  /// The result, then each parameter: v void, i int, w long or pointer,
  /// q long long, f float, d double.
  StringRef Signature;
  uint64_t (*Run)(GuestMemory &, ArrayRef<uint64_t> Arguments);
  Precision Result = Precision::Exact;
};

const LibraryFunction *findLibraryFunction(StringRef Name);

enum class ExternalKind {
  /// Does nothing and returns 0. The compiler may not move or remove a call.
  Opaque,
  /// Like Opaque, but the compiler may replace a call with one of another
  /// output function, as when printf becomes puts.
  Output,
  /// Does nothing and returns 0, and is declared free of side effects.
  Pure,
  Library,
  /// Ends the program.
  Exit,
  /// It cannot have a stand-in, usually because the compiler knows what it
  /// does.
  /// If it is a support routine such as __divdc3, compiled code calls the real
  /// one.
  Unsupported,
};

/// Whether LLVM knows \p F by its name and type as a C library function.
bool isBuiltin(const Function &F);
/// Whether the back end may call a function of this name to copy, fill or
/// compare memory, even if the program is compiled with -fno-builtin.
bool isMemoryRoutine(StringRef Name);

/// Classifies a function that the object file does not define. That includes
/// an available_externally function, for the calls that are not inlined.
ExternalKind classifyExternal(const Function &Declaration);
/// Classifies a function that the compiler called although the program does not
/// declare it.
ExternalKind classifyExternal(StringRef Name);

/// Whether a call to an Output function surely prints nothing, in which case
/// the compiler may remove it. \p Argument gives integer or pointer arguments.
bool printsNothing(StringRef Name, GuestMemory &Memory,
                   function_ref<uint64_t(unsigned)> Argument);

} // namespace locfuzz::oracles
