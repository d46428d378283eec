// The address space in which programs are emulated.
#pragma once

#include <cstdint>

namespace locfuzz::oracles::layout {

struct Region {
  uint64_t Start, Size;
  constexpr uint64_t end() const { return Start + Size; }
  constexpr bool contains(uint64_t Address) const {
    return Address - Start < Size;
  }
};

/// The compiler's support routines. support.ld links them at this address.
inline constexpr Region Support{0x100000, 0x200000};
/// An unused page, where the stack protector finds a canary of zero.
inline constexpr uint64_t ThreadLocalStorage = Support.end() - 0x1000;
/// A slot for each undefined function. Slot 0 is where the program returns to.
inline constexpr Region Stubs{0x400000, 0x10000};
inline constexpr uint64_t StubSize = 16;
inline constexpr Region Code{Stubs.end(), 0xff0000};
/// Constants, then variables, then the heap.
inline constexpr Region Data{0x2000000, 0x10000000};
inline constexpr Region Stack{0x78000000, 0x6000000};

} // namespace locfuzz::oracles::layout
