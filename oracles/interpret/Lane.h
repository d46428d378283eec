// A scalar in the interpreter. Vectors and aggregates are runs of lanes.
#pragma once

#include "support/LLVM.h"
#include "llvm/ADT/APInt.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include <cstdint>
#include <utility>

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
  /// Left to the compiler, such as a fused multiply-add or a frozen poison.
  Unspecified = 4,
  /// Only the sign is fixed, as in the result of strcmp.
  SignOnly = 8,
  /// It is not zero, and nothing else is fixed, as in the result of bcmp.
  AnyNonZero = 16,
  /// It is a NaN whose sign and payload are left to the compiler.
  AnyNaN = 32,
  /// An address that arithmetic has moved outside its object. It cannot be used
  /// until more arithmetic moves it back.
  OutOfBounds = 64,
};

struct Lane {
  APInt Bits;
  /// The bits that come from memory nobody wrote, or from undef.
  APInt Undef;
  uint8_t Taints = Poison;
  /// The pointer argument that this value is derived from, as numbered by
  /// CallMonitor, or 0.
  uint32_t BasedOn = 0;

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
  /// Whether the compiler may choose another value. An address does not count.
  bool isUnspecified() const { return Taints & ~(Poison | Address); }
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
