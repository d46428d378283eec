// A scalar in the interpreter. Vectors and aggregates are runs of lanes.
#pragma once

#include "support/LLVM.h"
#include "llvm/ADT/APInt.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"

namespace llvm {
class DataLayout;
class Type;
} // namespace llvm

namespace locfuzz::oracles {

/// Why a compiled program might rightly compute another value.
enum Taint : uint8_t {
  Poison = 1,
  /// The address of an object, plus or minus an offset.
  Address = 2,
  /// Left to the compiler: a fused multiply-add, a NaN's bits, a frozen poison.
  Unspecified = 4,
  /// Only the sign is fixed, as in the result of strcmp.
  SignOnly = 8,
};

struct Lane {
  APInt Bits;
  /// The bits that come from memory nobody wrote, or from undef.
  APInt Undef;
  uint8_t Taints = Poison;

  Lane() = default;
  Lane(APInt Value, uint8_t Taints = 0)
      : Bits(std::move(Value)), Undef(Bits.getBitWidth(), 0), Taints(Taints) {}
  Lane(APInt Value, APInt Undef, uint8_t Taints)
      : Bits(std::move(Value)), Undef(std::move(Undef)), Taints(Taints) {}

  static Lane poison(unsigned Width) { return {APInt(Width, 0), Poison}; }
  static Lane undef(unsigned Width, uint8_t Taints = 0) {
    return {APInt(Width, 0), APInt::getAllOnes(Width), Taints};
  }

  unsigned width() const { return Bits.getBitWidth(); }
  bool isPoison() const { return Taints & Poison; }
  bool isDefined() const { return !isPoison() && Undef.isZero(); }
  uint64_t word() const { return Bits.getRawData()[0]; }
};

using Lanes = SmallVector<Lane, 2>;

/// The taints of a value computed from operands with \p Taints.
inline uint8_t derivedTaints(uint8_t Taints) {
  return (Taints & Poison) | (Taints & ~Poison ? Unspecified : 0);
}

/// Where a lane of some type lies in memory.
struct LanePlace {
  uint64_t BitOffset;
  unsigned Width;
  Type *Scalar;
};

/// Appends the lanes of \p T. Fails on scalable, opaque and huge types.
bool layOut(Type *T, const DataLayout &DL, SmallVectorImpl<LanePlace> &Places,
            uint64_t BitOffset = 0);

/// Reads the bits of \p From as the equally wide lanes of \p To.
void bitCast(ArrayRef<Lane> From, MutableArrayRef<Lane> To);

} // namespace locfuzz::oracles
