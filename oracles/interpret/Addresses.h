// Arithmetic on addresses. The interpreter's addresses are not those of the
// compiled program, so a result is exact only if it is the same wherever the
// objects are placed.
#pragma once

#include "oracles/interpret/Lane.h"
#include "oracles/interpret/Memory.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include <unordered_map>

namespace llvm {
class GEPOperator;
} // namespace llvm

namespace locfuzz::oracles {

class AddressArithmetic {
public:
  AddressArithmetic(Memory &Mem, unsigned PointerBits)
      : Mem(Mem), PointerBits(PointerBits) {}

  /// The object that \p L is an address in, or was before it left its bounds.
  MemoryObject *objectOf(const Lane &L);

  /// One lane of a getelementptr. \p Operand gives that lane of each operand.
  Lane elementAddress(const GEPOperator &GEP, const DataLayout &DL,
                      function_ref<const Lane &(unsigned)> Operand);
  /// \p Result is the integer operation \p Opcode on \p A and \p B. Sets its
  /// taints more precisely if it is an offset, a difference or an alignment
  /// test of an address.
  void refine(unsigned Opcode, const Lane &A, const Lane &B, Lane &Result);
  /// Whether a comparison of two lanes, at least one of which is an address,
  /// has the same result in every correct compilation.
  bool isComparisonFixed(const Lane &A, const Lane &B, bool IsEquality);

private:
  /// Whether \p L is a whole address, and not just some bytes of one.
  bool isAddress(const Lane &L) const;
  /// Sets the taints of \p Result, which is \p Base plus an exact offset.
  void moved(const Lane &Base, Lane &Result);

  Memory &Mem;
  unsigned PointerBits;
  /// The start of the object that each out-of-bounds address came from.
  std::unordered_map<uint64_t, uint64_t> Origins;
};

} // namespace locfuzz::oracles
