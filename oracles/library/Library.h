// What a program's undefined functions do, in the interpreter and the emulator
// alike. None of them reaches the host's files or network.
#pragma once

#include "support/LLVM.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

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
};

/// A C library function that really works.
struct LibraryFunction {
  StringRef Name;
  /// The result, then each parameter: v void, i int, w long or pointer,
  /// q long long, f float, d double, s an int of which only the sign is fixed.
  StringRef Signature;
  uint64_t (*Run)(GuestMemory &, ArrayRef<uint64_t> Arguments);
};

const LibraryFunction *findLibraryFunction(StringRef Name);

enum class ExternalKind {
  /// Does nothing and returns 0. The compiler may not move or remove a call.
  Opaque,
  /// Like Opaque, but one may become another, as printf becomes puts.
  Output,
  /// Does nothing and returns 0, and is declared free of side effects.
  Pure,
  Library,
  /// Ends the program.
  Exit,
  /// The compiler knows what it does, and locfuzz does not.
  Unsupported,
};

ExternalKind classifyExternal(const Function &Declaration);
/// For a function that the compiler called of its own accord.
ExternalKind classifyExternal(StringRef Name);

/// Whether a call to an Output function surely prints nothing, in which case
/// the compiler may remove it. \p Argument gives integer or pointer arguments.
bool printsNothing(StringRef Name, GuestMemory &Memory,
                   function_ref<uint64_t(unsigned)> Argument);

} // namespace locfuzz::oracles
