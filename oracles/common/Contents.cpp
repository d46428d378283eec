#include "oracles/common/Contents.h"
#include "llvm/Support/MathExtras.h"
#include <algorithm>
#include <bit>
#include <cstring>

namespace locfuzz::oracles {

static_assert(std::endian::native == std::endian::little,
              "guest memory is read in the host's byte order");

APInt readBits(const uint8_t *Bytes, uint64_t Offset, unsigned Size) {
  unsigned Shift = Offset % 8, Count = divideCeil(Shift + Size, 8);
  Bytes += Offset / 8;
  if (Count <= 8) {
    uint64_t Word = 0;
    std::memcpy(&Word, Bytes, Count);
    return APInt(Size, (Word >> Shift) & maskTrailingOnes<uint64_t>(Size));
  }
  APInt Whole(Count * 8, 0);
  LoadIntFromMemory(Whole, Bytes, Count);
  return Whole.extractBits(Size, Shift);
}

void writeBits(uint8_t *Bytes, uint64_t Offset, const APInt &Value) {
  unsigned Shift = Offset % 8, Size = Value.getBitWidth();
  Bytes += Offset / 8;
  if (Shift == 0 && Size % 8 == 0) {
    std::memcpy(Bytes, Value.getRawData(), Size / 8);
    return;
  }
  APInt Whole = readBits(Bytes, 0, alignTo(Shift + Size, 8));
  Whole.insertBits(Value, Shift);
  writeBits(Bytes, 0, Whole);
}

void Contents::set(uint64_t Offset, const APInt &Value,
                   const APInt &KnownBits) {
  if (Offset >= sizeInBits())
    return;
  unsigned Size =
      std::min<uint64_t>(Value.getBitWidth(), sizeInBits() - Offset);
  writeBits(Bytes.data(), Offset, (Value & KnownBits).trunc(Size));
  writeBits(Known.data(), Offset, KnownBits.trunc(Size));
}

void Contents::set(uint64_t Offset, uint64_t Size, const uint8_t *Source) {
  if (Offset >= sizeInBits())
    return;
  Size = std::min(Size, sizeInBits() - Offset);
  if (Offset % 8 || Size % 8)
    return set(Offset, readBits(Source, 0, Size));
  std::memcpy(&Bytes[Offset / 8], Source, Size / 8);
  std::memset(&Known[Offset / 8], 0xff, Size / 8);
}

} // namespace locfuzz::oracles
