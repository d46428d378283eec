// The bits of a variable, each of which is either known or not.
#pragma once

#include "support/LLVM.h"
#include "llvm/ADT/APInt.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include <cstdint>

namespace locfuzz::oracles {

/// The value of a stack byte that was never written. It is not zero, so that a
/// wrong location seldom shows the right value by luck.
inline constexpr uint8_t UnwrittenByte = 0xa5;

/// Reads \p Size bits from bit \p Offset of little-endian \p Bytes.
APInt readBits(const uint8_t *Bytes, uint64_t Offset, unsigned Size);
void writeBits(uint8_t *Bytes, uint64_t Offset, const APInt &Value);

/// Unknown bits read as zero, so equal contents compare equal.
struct Contents {
  SmallVector<uint8_t, 8> Bytes, Known;

  /// Makes this \p Size bytes of unknown bits.
  void reset(unsigned Size) {
    Bytes.assign(Size, 0);
    Known.assign(Size, 0);
  }
  uint64_t sizeInBits() const { return Bytes.size() * 8; }

  /// The setters drop whatever lies past the end.
  void set(uint64_t Offset, const APInt &Value, const APInt &KnownBits);
  void set(uint64_t Offset, const APInt &Value) {
    set(Offset, Value, APInt::getAllOnes(Value.getBitWidth()));
  }
  void set(uint64_t Offset, uint64_t Size, const uint8_t *Source);

  APInt value(uint64_t Offset, unsigned Size) const {
    return readBits(Bytes.data(), Offset, Size);
  }
  APInt known(uint64_t Offset, unsigned Size) const {
    return readBits(Known.data(), Offset, Size);
  }

  bool operator==(const Contents &) const = default;
};

} // namespace locfuzz::oracles
