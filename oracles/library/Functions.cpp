// The C library functions that a program under test may rely on.
#include "oracles/library/Library.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/bit.h"
#include "llvm/Support/MathExtras.h"
#include <cmath>
#include <limits>
#include <type_traits>

namespace locfuzz::oracles {
namespace {

using Arguments = ArrayRef<uint64_t>;
constexpr uint64_t Unbounded = ~uint64_t(0);

uint64_t length(GuestMemory &M, uint64_t String, uint64_t Limit = Unbounded) {
  uint64_t N = 0;
  while (N < Limit && M.loadByte(String + N))
    ++N;
  return N;
}

uint64_t compare(GuestMemory &M, uint64_t A, uint64_t B, uint64_t Limit,
                 bool StopAtNull) {
  for (uint64_t I = 0; I < Limit && !M.failed(); ++I) {
    int Left = M.loadByte(A + I), Right = M.loadByte(B + I);
    if (Left != Right || (StopAtNull && !Left))
      return Left - Right;
  }
  return 0;
}

uint64_t search(GuestMemory &M, uint64_t From, uint8_t Byte, uint64_t Size) {
  for (uint64_t I = 0; I < Size && !M.failed(); ++I)
    if (M.loadByte(From + I) == Byte)
      return From + I;
  return 0;
}

uint64_t move(GuestMemory &M, Arguments A) {
  M.copy(A[0], A[1], A[2]);
  return A[0];
}

uint64_t copy(GuestMemory &M, Arguments A) {
  if (A[0] != A[1] && AbsoluteDifference(A[0], A[1]) < A[2])
    M.undefined("copy of overlapping memory");
  return move(M, A);
}

template <typename T> uint64_t absolute(GuestMemory &M, Arguments A) {
  if (T(A[0]) == std::numeric_limits<T>::min())
    M.undefined("signed integer overflow");
  return AbsoluteValue(T(A[0]));
}

/// Returns the address of the copy's terminator.
uint64_t copyString(GuestMemory &M, uint64_t To, uint64_t From) {
  uint64_t N = length(M, From);
  copy(M, {To, From, N + 1});
  return To + N;
}

uint64_t compareMemory(GuestMemory &M, Arguments A) {
  // The compiler may read past the first difference.
  M.requireReadable(A[0], A[2]);
  M.requireReadable(A[1], A[2]);
  return compare(M, A[0], A[1], A[2], false);
}

template <typename T>
using BitsOf = std::conditional_t<sizeof(T) == 4, uint32_t, uint64_t>;
template <typename T> T real(uint64_t Bits) {
  return bit_cast<T>(BitsOf<T>(Bits));
}
template <typename T> uint64_t bits(T Value) {
  return bit_cast<BitsOf<T>>(Value);
}

#define BODY(...)                                                              \
  [](GuestMemory &M, Arguments A) -> uint64_t { return __VA_ARGS__; }
#define MATH(NAME, PRECISION, FLOAT, DOUBLE, ...)                              \
  {#NAME "f", FLOAT,                                                           \
   [](GuestMemory &, Arguments A) {                                            \
     using T = float;                                                          \
     return bits<T>(std::NAME(__VA_ARGS__));                                   \
   },                                                                          \
   Precision::PRECISION},                                                      \
  {                                                                            \
    #NAME, DOUBLE,                                                             \
        [](GuestMemory &, Arguments A) {                                       \
          using T = double;                                                    \
          return bits<T>(std::NAME(__VA_ARGS__));                              \
        },                                                                     \
        Precision::PRECISION                                                   \
  }
#define UNARY(NAME, PRECISION) MATH(NAME, PRECISION, "ff", "dd", real<T>(A[0]))
#define BINARY(NAME, PRECISION)                                                \
  MATH(NAME, PRECISION, "fff", "ddd", real<T>(A[0]), real<T>(A[1]))

// clang-format off
const LibraryFunction Functions[] = {
    {"memcpy", "wwww", copy},
    {"memmove", "wwww", move},
    {"mempcpy", "wwww", BODY(copy(M, A) + A[2])},
    {"memset", "wwiw", BODY(M.fill(A[0], A[1], A[2]), A[0])},
    {"memcmp", "iwww", compareMemory, Precision::Sign},
    {"bcmp", "iwww", compareMemory, Precision::ZeroOrNot},
    {"memchr", "wwiw", BODY(search(M, A[0], A[1], A[2]))},
    {"__aeabi_memcpy", "vwww", move},
    {"__aeabi_memmove", "vwww", move},
    {"__aeabi_memset", "vwwi", BODY(M.fill(A[0], A[2], A[1]), 0)},
    {"__aeabi_memclr", "vww", BODY(M.fill(A[0], 0, A[1]), 0)},

    {"strlen", "ww", BODY(length(M, A[0]))},
    {"strnlen", "www", BODY(length(M, A[0], A[1]))},
    {"strcmp", "iww", BODY(compare(M, A[0], A[1], Unbounded, true)),
     Precision::Sign},
    {"strncmp", "iwww", BODY(compare(M, A[0], A[1], A[2], true)),
     Precision::Sign},
    {"strchr", "wwi", BODY(search(M, A[0], A[1], length(M, A[0]) + 1))},
    {"stpcpy", "www", BODY(copyString(M, A[0], A[1]))},
    {"strcpy", "www", BODY(copyString(M, A[0], A[1]), A[0])},
    {"strcat", "www", BODY(copyString(M, A[0] + length(M, A[0]), A[1]), A[0])},
    {"strncpy", "wwww", [](GuestMemory &M, Arguments A) {
       uint64_t N = length(M, A[1], A[2]);
       copy(M, {A[0], A[1], N});
       M.fill(A[0] + N, 0, A[2] - N);
       return A[0];
     }},

    {"malloc", "ww", BODY(M.allocateHeap(A[0]))},
    {"free", "vw", BODY(A[0] ? M.releaseHeap(A[0]) : void(), 0)},
    {"calloc", "www", [](GuestMemory &M, Arguments A) {
       uint64_t Size = SaturatingMultiply(A[0], A[1]);
       uint64_t Block = M.allocateHeap(Size);
       M.fill(Block, 0, Size);
       return Block;
     }},
    {"realloc", "www", [](GuestMemory &M, Arguments A) {
       uint64_t Block = M.allocateHeap(A[1]);
       if (A[0]) {
         M.copy(Block, A[0], std::min(A[1], M.heapSize(A[0])));
         M.releaseHeap(A[0]);
       }
       return Block;
     }},

    {"abs", "ii", absolute<int32_t>},
    {"llabs", "qq", absolute<int64_t>},

    UNARY(sqrt, Exact), UNARY(fabs, Exact), UNARY(floor, Exact),
    UNARY(ceil, Exact), UNARY(trunc, Exact), UNARY(round, Exact),
    UNARY(rint, Exact), UNARY(nearbyint, Exact), BINARY(fmod, Exact),
    BINARY(copysign, Exact),
    MATH(ldexp, Exact, "ffi", "ddi", real<T>(A[0]), int(A[1])),
    MATH(fma, Exact, "ffff", "dddd",
         real<T>(A[0]), real<T>(A[1]), real<T>(A[2])),
    BINARY(fmin, MinOrMax), BINARY(fmax, MinOrMax),

    UNARY(cbrt, Approximate), UNARY(sin, Approximate), UNARY(cos, Approximate),
    UNARY(tan, Approximate), UNARY(asin, Approximate), UNARY(acos, Approximate),
    UNARY(atan, Approximate), UNARY(sinh, Approximate),
    UNARY(cosh, Approximate), UNARY(tanh, Approximate), UNARY(exp, Approximate),
    UNARY(exp2, Approximate), UNARY(log, Approximate), UNARY(log2, Approximate),
    UNARY(log10, Approximate), BINARY(pow, Approximate),
    BINARY(atan2, Approximate), BINARY(hypot, Approximate),
};
// clang-format on

} // namespace

const LibraryFunction *findLibraryFunction(StringRef Name) {
  static const StringMap<const LibraryFunction *> ByName = [] {
    StringMap<const LibraryFunction *> Map;
    for (const LibraryFunction &F : Functions)
      Map[F.Name] = &F;
    return Map;
  }();
  // The ARM run-time ABI has a variant of each for 4- and 8-byte alignment.
  return ByName.lookup(Name.starts_with("__aeabi_mem") ? Name.rtrim("48")
                                                       : Name);
}

} // namespace locfuzz::oracles
